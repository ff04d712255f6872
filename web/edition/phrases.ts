// A phrase lights up in both languages. Picked, it shows a card of the rules drawn from it.

import { closestTo, find, findAll, make, makeButton } from "../common/dom";
import { _ } from "../common/language";

function isAllLinks(phrase: HTMLElement): boolean {
  const unlinked = [...phrase.childNodes].filter((node) => node.nodeName !== "A");
  return !unlinked.some((node) => /[\p{L}\d]/u.test(node.textContent ?? ""));
}

export function watchPhrases(edition: HTMLElement): void {
  const phrases = findAll("[data-phrase]", edition);
  const card = make("aside", { class: "casino-sheet", tabindex: -1 });
  const closeButton = makeButton(_("Close"), close);
  let picked: HTMLElement | undefined;
  let byTouch = false;

  const phraseAt = (target: unknown) => phrases.find((phrase) => phrase.contains(target as Node));
  const isInCard = (target: unknown) => card.contains(target as Node);

  /** Light the phrase pointed at, or else the one that is picked, focused or linked to. */
  function light(pointed?: HTMLElement): void {
    const phrase = pointed ?? picked ?? phraseAt(document.activeElement);
    const id = phrase?.dataset.phrase ?? location.hash.slice(1);
    for (const one of phrases) one.classList.toggle("casino-lit", one.dataset.phrase === id);
  }

  /** Repeat the phrase in the other language, which on a phone may be out of sight. */
  function counterpart(phrase: HTMLElement): HTMLElement {
    const id = phrase.dataset.phrase;
    const other = phrases.find((one) => one.dataset.phrase === id && one !== phrase) ?? phrase;
    const { lang, translate } = other.parentElement ?? other;
    const words = make("p", { class: "casino-counterpart" }, other.innerText);
    return Object.assign(words, { lang, translate });
  }

  function pick(phrase?: HTMLElement): void {
    picked = phrase;
    light();
    if (!phrase) return card.remove();
    const id = phrase.dataset.phrase ?? "";
    const rules = find(`.casino-rules [data-of="${id}"]`, edition);
    card.replaceChildren(closeButton, counterpart(phrase), rules.cloneNode(true));
    card.setAttribute("aria-label", _("Phrase {id}", { id }));
    phrase.parentElement?.after(card);
    const covered = phrase.getBoundingClientRect().bottom - card.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + 16);
  }

  function close(): void {
    if (isInCard(document.activeElement)) picked?.focus({ preventScroll: true });
    pick();
  }

  /**
   * Whether a press on a linked word should show the card, which has the link too. It should for a
   * finger, which cannot hover, and for a mouse if the phrase has no other word to press.
   */
  function showsCardFirst(phrase: HTMLElement, event: MouseEvent): boolean {
    const isPlainClick = event.detail > 0 && !(event.ctrlKey || event.metaKey || event.shiftKey);
    return byTouch || (isPlainClick && isAllLinks(phrase));
  }

  function onClick(event: MouseEvent): void {
    if (event.composedPath().includes(card)) return;
    const phrase = closestTo(event, ".casino-mark") ? undefined : phraseAt(event.target);
    const link = closestTo(event, "a");
    if (link && phrase && phrase !== picked && showsCardFirst(phrase, event))
      event.preventDefault();
    else if (link || !getSelection()?.isCollapsed) return pick();
    pick(phrase);
  }

  function onKey(event: KeyboardEvent): void {
    const phrase = phrases.find((one) => one === event.target);
    byTouch = false;
    if (event.key === "Escape") close();
    if (!phrase || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    pick(phrase);
    card.focus({ preventScroll: true });
  }

  for (const phrase of phrases) phrase.tabIndex = 0;
  addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));
  addEventListener("pointerover", ({ target }) => light(phraseAt(target)));
  addEventListener("focusin", ({ target }) => {
    if (!isInCard(target) && phraseAt(target) !== picked) pick();
    light(phraseAt(target));
  });
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => pick());
  light();
}
