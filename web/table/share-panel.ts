// "Link and cite": a link, a citation, a record and the embed code for the table as it stands.

import { make, makeButton } from "../common/dom";
import { saveFile } from "../common/files";
import { _, isTranslated } from "../common/language";
import { copyFrom, type ShowCode } from "../common/share-box";
import { embedAddress, thisPage } from "../embed/address";
import { EmbedCode } from "../embed/code";
import type { Model, Panels } from "./model";

/** The part after the # of a link to this table at this step. */
export function fragmentOf(model: Model): string {
  return model.get("_panels").share?.link.replace("step=0", `step=${model.get("step")}`) ?? "";
}

export class SharePanel {
  private readonly note = make("p", { class: "casino-help" });
  readonly element = make("div", { class: "casino-share" }, this.note);
  private readonly link = make("input", { type: "text", readonly: "" });
  private readonly citation = make("textarea", { rows: 4, readonly: "" });
  private readonly code = new EmbedCode();
  private readonly status = make("span", { role: "status" });
  private readonly open = make("a", {}, _("Open at your own table"));
  private readonly controls: HTMLElement;
  private readonly atFirst: Panels;

  constructor(
    private readonly model: Model,
    showCode: ShowCode,
  ) {
    this.atFirst = model.get("_panels");
    this.controls = make(
      "div",
      {},
      make("label", {}, make("span", {}, _("Link to this step")), this.link),
      make("label", {}, make("span", {}, _("Citation")), this.citation),
      this.code.element,
      make(
        "p",
        { class: "casino-buttons" },
        makeButton(_("Copy the link"), () => void copyFrom(this.link, this.status)),
        makeButton(_("Copy the citation"), () => void copyFrom(this.citation, this.status)),
        makeButton(_("Copy the embed code"), () => void copyFrom(this.code.field, this.status)),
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
    const language = isTranslated() && !withheld ? _("The link opens a page in English.") : "";
    this.note.textContent = upToDate ? `${note} ${language}`.trim() : excuse;
    if (withheld || (!upToDate && !pythonFailed)) this.controls.remove();
    else if (!this.controls.parentNode) this.element.append(this.controls);
    const address = `${this.model.get("_book")}book/table.html#${fragmentOf(this.model)}`;
    this.link.value = this.open.href = address;
    this.citation.value = `${before}${this.model.get("step") + 1}${after}${address}`;
    this.showEmbedCode(address);
    this.status.textContent = "";
  }

  /** Embed this page's own table if it can stand for the reader's, and otherwise the link. */
  private showEmbedCode(link: string): void {
    const { kind, title, departs, share } = this.model.get("_panels");
    const name = this.model.get("_in_page");
    let address = embedAddress(link);
    if (kind === "partie" && name === "") {
      address = embedAddress(thisPage());
    } else if (name && kind === "task") {
      // A teacher who has tried the task does not mean to hand out her move.
      if (departs === this.atFirst.departs) address = embedAddress(thisPage(), name);
    } else if (name && share?.link === this.atFirst.share?.link) {
      address = embedAddress(thisPage(), name, this.model.get("step"));
    }
    this.code.show(address, kind === "partie" ? document.title : title);
  }

  private download(): void {
    const { share } = this.model.get("_panels");
    if (share) saveFile(share.file, share.record);
  }
}
