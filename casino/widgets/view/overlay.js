// What covers the whole screen: a QR code for the class to scan, or a paper to print.
/* exported Overlay */

// Up to this length a code has at most 125 squares a side.
const LONGEST_SCANNED = 1450;
const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|\.local$/;

function whyNoCode(address) {
  if (THIS_COMPUTER.test(new URL(address).hostname)) {
    return "This address is local: it opens on this computer only, so a phone could not follow it.";
  }
  return address.length > LONGEST_SCANNED ? "This link is too long to scan." : "";
}

class Overlay {
  open(label, ...buttons) {
    this.dialog?.remove();
    this.body = make("div", { class: "casino-overlaid" });
    const bar = make("p", { class: "casino-buttons" }, ...buttons);
    const dialog = make("dialog", { class: "casino-table casino-overlay", "aria-label": label });
    bar.append(makeButton("Close", () => dialog.close()));
    dialog.append(bar, this.body);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append((this.dialog = dialog));
    dialog.showModal();
    return bar;
  }

  /** `ask` has Python draw the code. */
  code(address, download, ask) {
    const bar = this.open("QR code", makeButton("Download the file", download));
    const refusal = whyNoCode(address);
    this.awaitsCode = !refusal;
    this.body.append(make("p", {}, refusal ? `${refusal} Hand out the file instead.` : "One moment…"));
    if (refusal) return;
    if (THIS_NETWORK.test(new URL(address).hostname)) {
      bar.prepend(make("span", {}, "This address is local: it opens only on this wifi."));
    }
    ask();
  }

  showCode(html) {
    if (this.awaitsCode) fill(this.body, html, "");
    this.awaitsCode = false;
  }

  showPaper(html) {
    this.open("To print", makeButton("Print", () => print(), { class: "casino-primary" }));
    fill(this.body, html, "");
  }
}
