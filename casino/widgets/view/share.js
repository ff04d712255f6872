// A link, a citation and a record for the table as it stands.
/* exported fragmentOf, SharePanel */

function fragmentOf(model) {
  return model.get("_panels").share.link.replace("step=0", `step=${model.get("step")}`);
}

class SharePanel {
  constructor(model, showCode) {
    this.model = model;
    this.link = make("input", { type: "text", readonly: "" });
    this.citation = make("textarea", { rows: 4, readonly: "" });
    this.done = make("span", { role: "status" });
    this.open = make("a", {}, "Open at your own table");
    this.note = make("p", { class: "casino-help" });
    this.element = make("div", { class: "casino-share" }, this.note);
    this.controls = make(
      "div",
      {},
      make("label", {}, make("span", {}, "Link to this step"), this.link),
      make("label", {}, make("span", {}, "Citation"), this.citation),
      make(
        "p",
        { class: "casino-buttons" },
        makeButton("Copy the link", () => copyFrom(this.link, this.done)),
        makeButton("Copy the citation", () => copyFrom(this.citation, this.done)),
        makeButton("Download the record", () => this.download()),
        makeButton("QR code", () => showCode(this.link.value, () => this.download())),
        this.open,
        this.done,
      ),
    );
  }

  /** The link is not offered until it holds all that the reader has done. */
  update({ unanswered, failed }) {
    const waiting = unanswered && !failed;
    let note = this.model.get("_panels").share.note ?? "";
    if (unanswered) note = failed ? "Without Python, your changes are not in it." : "One moment…";
    this.note.textContent = note;
    if (waiting) this.controls.remove();
    else if (!this.controls.parentNode) this.element.append(this.controls);
    const [before, after] = this.model.get("_panels").share.citation;
    const address = `${this.model.get("_book")}book/table.html#${fragmentOf(this.model)}`;
    this.link.value = this.open.href = address;
    this.citation.value = `${before}${this.model.get("step") + 1}${after}${address}`;
    this.done.textContent = "";
  }

  download() {
    const { record, file } = this.model.get("_panels").share;
    saveFile(file, record);
  }
}
