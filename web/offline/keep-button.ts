// The button that keeps the whole book, with its progress.

import { find, make, makeButton, setAvailable } from "../common/dom";
import { _ } from "../common/language";
import type { Ask, Status } from "./messages";

const POLL_INTERVAL = 400;

function wordsFor({ stage, ...kilobytes }: Status): [label: string, note: string] {
  const size = Math.round(kilobytes.size / 1000);
  const done = Math.floor(kilobytes.done / 1000);
  const again = _("Keep the rest of the book");
  switch (stage) {
    case "offered":
      return [
        _("Keep the whole book"),
        _("It needs {size}\u00a0MB on this device, and then works offline.", { size }),
      ];
    case "keeping":
      return [_("Kept {done} of {size}\u00a0MB", { done, size }), _("The book is downloading.")];
    case "stopped":
      return [again, _("The download has stopped. Check your connection.")];
    case "full":
      return [again, _("There is no room for the whole book on this device.")];
    case "kept":
      return [_("The whole book is kept"), _("You can read and play offline.")];
  }
}

export function addKeepButton(ask: Ask, first: Status): void {
  const button = makeButton("", keepAll);
  const progress = make("progress", { "aria-label": _("Download of the book") });
  const note = make("p", { role: "status" });
  let timer: number | undefined;

  function keepAll(): void {
    if (button.getAttribute("aria-disabled") === "true") return;
    // Asks the browser not to erase the book when it runs short of room.
    navigator.storage?.persist?.().catch(() => false);
    void ask({ kind: "keep all" }).then(show);
  }

  function refresh(): void {
    void ask({ kind: "status" }).then(show);
  }

  function show(status: Status | undefined): void {
    if (!status) return;
    const { stage, done, size } = status;
    const [label, words] = wordsFor(status);
    button.textContent = label;
    if (note.textContent !== words) note.textContent = words;
    setAvailable(button, stage !== "keeping" && stage !== "kept");
    progress.value = done / size;
    progress.hidden = stage === "offered" || stage === "kept";
    clearTimeout(timer);
    // Asking also stops the browser from ending the worker in the middle of the download.
    if (stage === "keeping") timer = setTimeout(refresh, POLL_INTERVAL);
  }

  show(first);
  find(".dark-switch").after(make("div", { class: "keep-book" }, button, progress, note));
  document.addEventListener("visibilitychange", refresh);
}
