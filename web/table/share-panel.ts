// "Link and cite": a link, a citation and a record for the table as it stands.

import { make, makeButton } from "../common/dom";
import { saveFile } from "../common/files";
import { _ } from "../common/language";
import { copyFrom, type ShowCode } from "../common/share-box";
import type { Model } from "./model";

/** The part after the # of a link to this table at this step. */
export function fragmentOf(model: Model): string {
  return model.get("_panels").share?.link.replace("step=0", `step=${model.get("step")}`) ?? "";
}

export class SharePanel {
  private readonly note = make("p", { class: "casino-help" });
  readonly element = make("div", { class: "casino-share" }, this.note);
  private readonly link = make("input", { type: "text", readonly: "" });
  private readonly citation = make("textarea", { rows: 4, readonly: "" });
  private readonly status = make("span", { role: "status" });
  private readonly open = make("a", {}, _("Open at your own table"));
  private readonly controls: HTMLElement;

  constructor(
    private readonly model: Model,
    showCode: ShowCode,
  ) {
    this.controls = make(
      "div",
      {},
      make("label", {}, make("span", {}, _("Link to this step")), this.link),
      make("label", {}, make("span", {}, _("Citation")), this.citation),
      make(
        "p",
        { class: "casino-buttons" },
        makeButton(_("Copy the link"), () => void copyFrom(this.link, this.status)),
        makeButton(_("Copy the citation"), () => void copyFrom(this.citation, this.status)),
        makeButton(_("Download the record"), () => this.download()),
        makeButton(_("QR code"), () => showCode(this.link.value, () => this.download())),
        this.open,
        this.status,
      ),
    );
  }

  /** Draw the panel. The link is not offered until it holds all that the reader has done. */
  update(upToDate: boolean, pythonFailed: boolean): void {
    const {
      note = "",
      withheld,
      citation: [before, after] = ["", ""],
    } = this.model.get("_panels").share ?? {};
    const excuse = pythonFailed
      ? _("Python could not be loaded, so the link does not include your changes.")
      : _("One moment…");
    this.note.textContent = upToDate ? note : excuse;
    if (withheld || (!upToDate && !pythonFailed)) this.controls.remove();
    else if (!this.controls.parentNode) this.element.append(this.controls);
    const address = `${this.model.get("_book")}book/table.html#${fragmentOf(this.model)}`;
    this.link.value = this.open.href = address;
    this.citation.value = `${before}${this.model.get("step") + 1}${after}${address}`;
    this.status.textContent = "";
  }

  private download(): void {
    const { share } = this.model.get("_panels");
    if (share) saveFile(share.file, share.record);
  }
}
