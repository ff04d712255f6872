// What a page of the book says while its Python is missing. In a notebook Python is always there.
/* exported Status */

const STALLED_AFTER = 30_000;

class Status {
  constructor(onStall) {
    this.onStall = onStall;
    this.element = make("div", { class: "casino-status", role: "status" });
  }

  /** While a table is `opening`, the steps shown are not those that the reader came for. */
  update({ text = "", failed = false }, opening) {
    const loading = Boolean(text) && !failed;
    let words = text;
    if (failed && opening) words += " This is not the table that you came for.";
    if (loading && !opening) words += " Back and Next work meanwhile.";
    if (words === this.words) return;
    this.element.textContent = this.words = words;
    this.element.toggleAttribute("data-refused", failed);
    clearTimeout(this.timer);
    if (loading) this.timer = setTimeout(() => this.stalled(), STALLED_AFTER);
  }

  stalled() {
    this.element.replaceChildren(
      make("p", {}, "Python has not come yet: the download is slow, or has stalled."),
      makeButton("Reload and try again", () => location.reload()),
    );
    this.element.toggleAttribute("data-refused", true);
    this.onStall();
  }
}
