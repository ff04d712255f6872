// A dialog that covers the screen: a QR code for the class to scan, or a paper to print.

import { fill, make, makeButton } from "../common/dom";
import { _ } from "../common/language";

// Up to this length a code has at most 125 squares a side.
const LONGEST_SCANNED = 1450;
const THIS_COMPUTER = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$|\.local$/;

/** Why a QR code of this address would be of no use, or "" if it would work. */
export function whyNoCode(address: string): string {
  if (THIS_COMPUTER.test(new URL(address).hostname)) {
    return _("This address is local. It works on this computer only, so a phone cannot open it.");
  }
  return address.length > LONGEST_SCANNED ? _("This link is too long to scan.") : "";
}

export class Overlay {
  private dialog?: HTMLDialogElement;
  /** Where the code goes, while Python is drawing it. */
  private placeForCode?: HTMLElement;

  /** Open the dialog for a QR code. Returns whether Python should be asked to draw one. */
  openForCode(address: string, download: () => void): boolean {
    const refusal = whyNoCode(address);
    const buttons: HTMLElement[] = [makeButton(_("Download the file"), download)];
    if (!refusal && THIS_NETWORK.test(new URL(address).hostname)) {
      buttons.unshift(
        make("span", {}, _("This address is local. It works only on this wifi network.")),
      );
    }
    const body = this.open(_("QR code"), buttons);
    const sentences = refusal ? [refusal, _("Hand out the file instead.")] : [_("One moment…")];
    body.append(make("p", {}, sentences.join(" ")));
    this.placeForCode = refusal ? undefined : body;
    return !refusal;
  }

  showCode(html: string): void {
    if (this.placeForCode) fill(this.placeForCode, html);
    this.placeForCode = undefined;
  }

  showPaper(html: string): void {
    const button = makeButton(_("Print"), () => print(), { class: "casino-primary" });
    fill(this.open(_("To print"), [button]), html);
  }

  private open(label: string, buttons: HTMLElement[]): HTMLElement {
    this.dialog?.remove();
    const dialog = make("dialog", { class: "casino-table casino-overlay", "aria-label": label });
    const close = makeButton(_("Close"), () => dialog.close());
    const body = make("div", { class: "casino-overlaid" });
    dialog.append(make("p", { class: "casino-buttons" }, ...buttons, close), body);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    this.dialog = dialog;
    return body;
  }
}
