// The notes under each sentence, and the marks in the text that open them.

import { findAll } from "../common/dom";

export function watchNotes(edition: HTMLElement): void {
  const notes = findAll<HTMLDetailsElement>(".casino-note", edition);
  for (const note of notes) connectToItsWords(note, notes, edition);
  openForPrint(notes);
  followLostNote(notes);
  addEventListener("hashchange", () => followLostNote(notes));
}

function connectToItsWords(
  note: HTMLDetailsElement,
  notes: HTMLDetailsElement[],
  edition: HTMLElement,
): void {
  const marks = findAll(`.casino-mark[href="#${note.id}"]`, edition);
  const isOpen = (id: string) => notes.some((one) => one.id === id && one.open);
  const show = () => {
    for (const mark of marks) mark.setAttribute("aria-expanded", String(note.open));
    for (const words of findAll("[data-notes]", note.closest(".casino-sentence") ?? edition)) {
      const ids = words.dataset.notes?.split(" ") ?? [];
      words.classList.toggle("casino-lemma-open", ids.some(isOpen));
    }
  };
  for (const mark of marks) {
    mark.setAttribute("aria-controls", note.id);
    mark.addEventListener("click", (event) => {
      event.preventDefault();
      note.open = !note.open;
      if (note.open) note.scrollIntoView({ block: "nearest" });
    });
  }
  note.addEventListener("toggle", show);
  show();
}

export function openAllNotes(edition: HTMLElement, open: boolean): void {
  for (const note of findAll<HTMLDetailsElement>(".casino-note", edition)) note.open = open;
}

function openForPrint(notes: HTMLDetailsElement[]): void {
  let closed: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    closed = notes.filter((note) => !note.open);
    closed.forEach((note) => (note.open = true));
  });
  addEventListener("afterprint", () => closed.forEach((note) => (note.open = false)));
}

/** Lead the address of a note that no longer exists to the note that took it in, or its sentence. */
function followLostNote(notes: HTMLDetailsElement[]): void {
  const sentence = /^#(s\d+)-/.exec(location.hash)?.[1];
  if (!sentence) return;
  const target = document.getElementById(location.hash.slice(1));
  const id = notes.find((note) => note.contains(target))?.id ?? sentence;
  if (location.hash !== `#${id}`) location.replace(`#${id}`);
}
