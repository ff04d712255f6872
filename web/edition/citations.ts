// The citation of each sentence: its address on this site, and a button that copies it.

import { find, findAll } from "../common/dom";
import { _ } from "../common/language";

const PRIVATE_HOST =
  /^[^.]*$|\.(local|localhost|lan|home\.arpa|internal)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

export function watchCitations(edition: HTMLElement): void {
  for (const button of findAll(".casino-citation button", edition)) {
    button.hidden = false;
    button.addEventListener("click", () => void copy(button, find("[role=status]", edition)));
  }
  completeAddresses(edition);
}

/** Cite the page's own address, unless one was configured or the page is on the reader's disk. */
function completeAddresses(edition: HTMLElement): void {
  if (location.protocol === "file:" || !edition.querySelector(".casino-local")) return;
  for (const address of findAll(".casino-address", edition)) {
    address.textContent = `${location.origin}${location.pathname}#${address.dataset.anchor ?? ""}`;
  }
  if (PRIVATE_HOST.test(location.hostname)) return;
  for (const warning of findAll(".casino-local", edition)) warning.remove();
}

async function copy(button: HTMLElement, status: HTMLElement): Promise<void> {
  const citation = button.previousElementSibling as HTMLElement;
  const label = (button.dataset.label ??= button.textContent);
  button.addEventListener("blur", () => (button.textContent = label), { once: true });
  try {
    await navigator.clipboard.writeText(citation.textContent);
    button.textContent = _("Copied");
    status.textContent = _("{button}: Copied", { button: label });
  } catch {
    getSelection()?.selectAllChildren(citation);
    button.textContent = _("Selected: now copy it");
    status.textContent = _("The text is selected. Copy it with your keyboard or the menu.");
  }
}
