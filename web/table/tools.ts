// The row of tools under a table. Each opens a panel, and one panel is open at a time.

import type { Fields } from "../actions";
import { findAll, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import { bringIntoSight } from "../common/scrolling";
import type { ShowCode } from "../common/share-box";
import type { ActionQueue } from "./action-queue";
import { OwnTexts, redraw } from "./forms";
import type { Model } from "./model";
import { SharePanel } from "./share-panel";

interface Panel {
  element: HTMLElement;
  button: HTMLElement;
  /** The markup that it was last drawn from. A panel is first drawn when it is opened. */
  html?: string;
}

export class Tools {
  private readonly bar = make("div", { class: "casino-toolbar" });
  readonly element = make("div", { class: "casino-tools" }, this.bar);
  readonly ownTexts = new OwnTexts();
  /** The name of the open panel. */
  open?: string;
  private readonly panels = new Map<string, Panel>();
  private readonly share?: SharePanel;

  constructor(
    private readonly model: Model,
    private readonly queue: ActionQueue,
    showCode: ShowCode,
    switches: HTMLElement[],
  ) {
    const { tools = [], share } = model.get("_panels");
    for (const { name, label } of tools) this.add(name, label);
    if (share) {
      this.share = new SharePanel(model, showCode);
      this.add("share", _("Link and cite")).append(this.share.element);
    }
    this.bar.append(...switches);
    this.show(tools.find((tool) => tool.open)?.name);
  }

  /** The tools that Python marks as holding some of the reader's work. */
  get inUse(): string[] {
    const tools = this.model.get("_panels").tools ?? [];
    return tools.filter((tool) => tool.in_use).map((tool) => tool.name);
  }

  /** Put a tool's button in the row, or take it out. At first every tool is there. */
  offer(name: string, offered: boolean): void {
    this.panels.get(name)?.button.toggleAttribute("hidden", !offered);
  }

  /** Open a panel from elsewhere on the page, and take the reader there. */
  goTo(name: string): void {
    this.show(name);
    this.panels.get(name)?.button.focus({ preventScroll: true });
    this.bar.scrollIntoView();
  }

  /** Open this panel and close the others. */
  show(name: string | undefined): void {
    this.open = name;
    for (const [key, { element, button }] of this.panels) {
      element.hidden = key !== name;
      button.setAttribute("aria-expanded", String(key === name));
    }
    this.update();
  }

  /** Show saved texts in the boxes, until Python has opened the work that they belong to. */
  showTexts(texts: Fields): void {
    this.ownTexts.restore(texts, this.element);
  }

  /** Redraw the panels, unless Python's markup is out of date because actions are waiting. */
  update(afterAnswer = false): void {
    const upToDate = this.queue.isEmpty;
    const failed = Boolean(this.model.get("_status")?.failed);
    const opensLink = this.queue.waiting.some(({ action }) => action === "link");
    if (opensLink) this.ownTexts.unknown = Object.keys(this.model.get("_panels").texts ?? {});
    else if (upToDate) this.ownTexts.unknown = [];
    if (afterAnswer && upToDate) this.ownTexts.caughtUp();
    if (!upToDate) this.ownTexts.applyTo(this.element);
    for (const { name, label, html } of this.model.get("_panels").tools ?? []) {
      const panel = this.panels.get(name);
      // "New Partie" becomes "New game" under an English book's rules.
      if (panel && panel.button.textContent !== label) {
        panel.button.textContent = panel.element.ariaLabel = label;
      }
      // A refused action changes no markup, and its form must still go back to what it was.
      const stale = upToDate && (afterAnswer || panel?.html !== html);
      if (!panel || !(panel.html ? stale : name === this.open)) continue;
      panel.html = html;
      redraw(panel.element, html, this.model.get("_book"), this.ownTexts);
    }
    // Without Python a choice changes nothing, and must not look as if it had.
    for (const radio of failed ? findAll<HTMLInputElement>("[type=radio]", this.element) : []) {
      radio.checked = radio.defaultChecked;
    }
    if (this.open === "share") this.share?.update(upToDate, failed);
  }

  /** The place where a form shows Python's answers, if it has one. */
  noticeOf(form: string): HTMLElement | null {
    return this.element.querySelector(`form[data-form="${form}"] .casino-notice`);
  }

  private add(name: string, label: string): HTMLElement {
    // A notebook loads this script anew for each table, so a counter would repeat itself.
    const id = `casino-${name}-${Math.random().toString(36).slice(2)}`;
    const element = make("div", { id, class: "casino-panel", role: "group", "aria-label": label });
    const button = makeButton(label, () => {
      this.show(this.open === name ? undefined : name);
      if (this.open) bringIntoSight(element.querySelector("label") ?? element);
    });
    this.panels.set(name, { element, button });
    this.bar.append(button);
    this.element.append(element);
    return element;
  }
}
