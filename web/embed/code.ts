// The HTML that a teacher pastes into another website, to show a part of the book there.

import { make } from "../common/dom";
import { _ } from "../common/language";

/** In pixels. The cards and their buttons fit at any width. A long explanation may scroll. */
const HEIGHT = 680;

export class EmbedCode {
  readonly field = make("textarea", { rows: 3, readonly: "" });
  readonly element = make(
    "label",
    { class: "casino-embed-code" },
    make("span", {}, _("Embed code, for a website such as Moodle")),
    this.field,
  );

  /** `address` must have `?embed`. The browser does the escaping. */
  show(address: string, title: string): void {
    this.field.value = make("iframe", {
      src: address,
      title: title || _("A game of Casino"),
      width: "100%",
      height: HEIGHT,
      style: "border:0",
      allow: "fullscreen; clipboard-write",
      loading: "lazy",
    }).outerHTML;
  }
}
