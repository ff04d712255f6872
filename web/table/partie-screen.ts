// A Partie's screen. The cards take the room, and all else is on one of three sheets: the words
// behind the move, the earlier moves, and the menu. A sheet lies over the cards on a phone, and
// beside them on a wide screen.

import { isQuiet } from "../actions";
import { CAPTURE_MS, prepareCapture } from "../cards/capture-motion";
import { closestTo, fill, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import type { Notice } from "./model";
import type { Table } from "./table";

/** The count decides the game, so each of its steps stays for longer. */
const COUNTING_MS = 2400;

type Sheet = "story" | "moves" | "menu";

export function addPartieScreen(table: Table): void {
  if (!table.kind.playsOn) return;
  table.screen = new PartieScreen(table);
  table.playOn();
}

export class PartieScreen {
  private open?: Sheet;
  private seed?: string;
  private wasPaused = false;
  private shownMoves?: string;
  private readonly moves = make("div", { class: "casino-moves" });
  private readonly sheet = make("div", { class: "casino-sheet", tabindex: 0, role: "group" });
  private readonly closeButton = makeButton(_("Close"), () => this.close(), {
    class: "casino-close",
  });
  private readonly pages: Record<Sheet, { element: HTMLElement; label: string }>;
  private readonly buttons = {
    moves: makeButton(_("Moves"), () => this.toggle("moves")),
    menu: makeButton(_("Menu"), () => this.toggle("menu")),
  };

  constructor(private readonly table: Table) {
    const { element, header, playBar, explanation, tools, frame } = table;
    this.pages = {
      story: { element: explanation, label: _("The words behind the move") },
      moves: { element: this.moves, label: _("Moves") },
      menu: { element: tools.element, label: _("Menu") },
    };
    const { moves, menu } = this.buttons;
    const top = [header.title, playBar.redo, playBar.undo, moves, menu];
    element.prepend(make("div", { class: "casino-top" }, ...top));
    this.sheet.append(this.closeButton, explanation, this.moves, tools.element);
    frame.board.parentElement?.append(this.sheet);
    element.addEventListener("click", (event) => this.onClick(event));
    element.addEventListener("keydown", ({ key }) => key === "Escape" && this.open && this.close());
    frame.firstMotion = prepareCapture;
    this.seed = table.model.get("_panels").seed;
    this.show(undefined);
  }

  /** How long to show a step before the next: long enough to read its line and see a capture. */
  get pause(): number {
    const line = this.table.frame.board.querySelector(".casino-last");
    if (line?.hasAttribute("data-counting")) return COUNTING_MS;
    const reading = Math.min(350 + 16 * (line?.querySelector("p")?.textContent.length ?? 0), 1500);
    return line?.querySelector("[data-card]") ? Math.max(reading, CAPTURE_MS + 150) : reading;
  }

  /** Whether the game must wait, because the reader has opened the words behind this move. */
  get isBeingRead(): boolean {
    return this.open === "story" && this.closeButton.offsetParent !== null;
  }

  /** Close the sheet if the reader needs the cards: to play on, or to see Python's answer. */
  update(answer?: Notice): void {
    const { paused, model } = this.table;
    const { seed } = model.get("_panels");
    const isAnswered = answer?.html && !answer.form && !isQuiet(answer.action);
    const isNewGame = seed !== this.seed && answer?.action !== "resume";
    const playsOn =
      this.open === "story" && (answer?.action === "play" || (this.wasPaused && !paused));
    if (this.open && (isAnswered || isNewGame || playsOn || answer?.action === "review"))
      this.close();
    [this.seed, this.wasPaused] = [seed, paused];
    this.drawMoves();
  }

  private onClick(event: Event): void {
    const wanted = closestTo(event, "[data-opens]")?.dataset.opens;
    if (!wanted) return;
    this.show(wanted === "story" ? wanted : "menu");
    if (wanted !== "story") this.table.tools.show(wanted);
    this.sheet.focus({ preventScroll: true });
  }

  private toggle(sheet: Sheet): void {
    this.show(this.open === sheet ? undefined : sheet);
    if (this.open) this.sheet.focus({ preventScroll: true });
  }

  private close(): void {
    const opener = this.open === "moves" || this.open === "menu" ? this.open : "moves";
    const hadFocus = this.sheet.contains(this.table.focused);
    this.show(undefined);
    const [card] = this.table.picker.cards("hand");
    if (hadFocus) (card ?? this.buttons[opener]).focus({ preventScroll: true });
  }

  private show(sheet: Sheet | undefined): void {
    this.open = sheet;
    this.table.element.dataset.sheet = sheet ?? "none";
    const shown = this.pages[sheet ?? "story"];
    for (const page of Object.values(this.pages)) page.element.hidden = page !== shown;
    for (const [name, button] of Object.entries(this.buttons)) {
      button.setAttribute("aria-expanded", String(name === sheet));
    }
    this.sheet.ariaLabel = shown.label;
    this.sheet.scrollTop = 0;
    this.drawMoves();
    this.table.playOn();
  }

  private drawMoves(): void {
    const { moves = "" } = this.table.model.get("_panels");
    if (this.open !== "moves" || moves === this.shownMoves) return;
    fill(this.moves, (this.shownMoves = moves));
  }
}
