// The buttons under a link that is handed out. casino/classroom/views/sharing.py draws them.

import { embedAddress } from "../embed/address";
import { EmbedCode } from "../embed/code";
import { closestTo, find } from "./dom";
import { saveFile } from "./files";
import { _ } from "./language";
import { bringIntoSight } from "./scrolling";

export type ShowCode = (address: string, download: () => void) => void;

export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement,
  status: Element,
): Promise<void> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = _("Copied.");
  } catch {
    status.textContent = _("The text is selected. Copy it with your keyboard or the menu.");
  }
  bringIntoSight(status);
}

/** The code appears only on request, since few readers need it. */
async function copyEmbedCode(box: HTMLElement, link: string, status: Element): Promise<void> {
  const code = new EmbedCode();
  code.show(embedAddress(link), box.dataset.embedTitle ?? "");
  box.querySelector(".casino-embed-code")?.remove();
  box.append(code.element);
  await copyFrom(code.field, status);
}

/** Make the buttons work. They wait for `upToDate`, so that the link holds all that was typed. */
export function watchShareBoxes(
  root: HTMLElement,
  upToDate: () => Promise<void>,
  showCode?: ShowCode,
): void {
  root.addEventListener("click", (event) => {
    const button = closestTo(event, "[data-hand]");
    const place = button?.closest(".casino-handout")?.parentElement;
    if (!button || !place) return;
    void upToDate().then(async () => {
      const box = place.querySelector<HTMLElement>(".casino-handout");
      if (!box) return;
      const { file = "", note = "" } = box.dataset;
      const link = find<HTMLInputElement>("input", box);
      const download = () => saveFile(file, `${note}\n\n${link.value}\n`);
      const status = find("[role=status]", box);
      if (button.dataset.hand === "copy") await copyFrom(link, status);
      else if (button.dataset.hand === "embed") await copyEmbedCode(box, link.value, status);
      else if (button.dataset.hand === "file") download();
      else showCode?.(link.value, download);
    });
  });
}
