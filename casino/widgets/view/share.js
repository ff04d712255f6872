// A link, a citation and a record for the table as it stands.
/* exported fragmentOf, SharePanel */

function fragmentOf(model) {
  return model.get("_panels").share.link.replace("step=0", `step=${model.get("step")}`);
}

class SharePanel {
  constructor(model) {
    this.model = model;
    this.link = make("input", { type: "text", readonly: "" });
    this.citation = make("textarea", { rows: 4, readonly: "" });
    this.done = make("span", { role: "status" });
    this.open = make("a", {}, "Open at your own table");
    this.element = make(
      "div",
      { class: "casino-share" },
      make("p", { class: "casino-help" }, model.get("_panels").share.note ?? ""),
      make("label", {}, make("span", {}, "Link to this step"), this.link),
      make("label", {}, make("span", {}, "Citation"), this.citation),
      make(
        "p",
        { class: "casino-buttons" },
        makeButton("Copy the link", () => this.copy(this.link)),
        makeButton("Copy the citation", () => this.copy(this.citation)),
        makeButton("Download the record", () => this.download()),
        this.open,
        this.done,
      ),
    );
  }

  update() {
    const [before, after] = this.model.get("_panels").share.citation;
    const address = `${this.model.get("_book")}book/table.html#${fragmentOf(this.model)}`;
    this.link.value = this.open.href = address;
    this.citation.value = `${before}${this.model.get("step") + 1}${after}${address}`;
    this.done.textContent = "";
  }

  async copy(field) {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.done.textContent = "Copied.";
    } catch {
      this.done.textContent = "It is selected: copy it with your keyboard or menu.";
    }
  }

  download() {
    const { record, file } = this.model.get("_panels").share;
    const href = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
    make("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
