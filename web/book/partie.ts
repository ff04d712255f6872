// Saves the Partie. All tabs share it, so a tab follows the moves that are made in another.

import { _ } from "../common/language";
import {
  partieResults,
  savedPartie,
  unansweredInPartie,
  type SavedPartie,
} from "../storage/saved-work";
import { saveWarning } from "../storage/warning";
import type { Table } from "../table/table";

export function keepPartie(table: Table, book: string): void {
  const store = savedPartie(book);
  /** The Partie as Python last had it, so that only a change is saved. */
  let known: string | undefined;

  const results = keepResults(table, book);

  table.on("answered", ({ action, refused }) => {
    const { saved } = table.model.get("_panels");
    const before = known;
    known = JSON.stringify(saved);
    if (action === "resume" && refused) store.reject();
    const justOpened = action === "resume" && !refused && store.value !== null;
    const outOfDate = store.refresh() || table.queue.waiting.some((one) => one.action === "resume");
    if (!justOpened && !outOfDate && known !== before) store.set(saved as SavedPartie);
  });
  store.on("otherTab", () => {
    if (store.value)
      table.send({ action: "resume", saved: store.value, results: results(), following: true });
  });

  table.addWarning(saveWarning(store, "partie", _("To keep the Partie, copy its link.")));
  table.send({ action: "resume", saved: store.value, results: results(), opening: true });
  table.tools.showTexts(store.value?.names ?? {});
  keepUnanswered(table, book, () => store.value?.link ?? "");
  openChallenges(table);
}

/** Save each finished Partie's result, unless its deal has one. Returns a way to read them all. */
function keepResults(table: Table, book: string): () => unknown {
  const store = partieResults(book);
  table.tools.element.prepend(saveWarning(store, "results"));
  table.on("answered", () => {
    const { result = {} } = table.model.get("_panels");
    if (Object.keys(result).every((deal) => deal in store.value.results)) return;
    store.update(({ format, results }) => ({ format, results: { ...result, ...results } }));
  });
  return () => {
    store.refresh();
    return store.value.results;
  };
}

/** A challenge stays in the address until the reader has accepted or declined it. */
function openChallenges(table: Table): void {
  const open = () => {
    const link = location.hash.slice(1);
    if (link.startsWith("challenge")) {
      table.send({ action: "challenge", link, opening: true });
    }
  };
  open();
  addEventListener("hashchange", open);
  table.on("answered", ({ action, refused }) => {
    const asks = table.notice.querySelector('[data-action="challenge"]');
    if (action === "challenge" && !refused && !asks && table.queue.isEmpty) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  });
}

/** Save typed names and a played move for as long as they are not in the saved Partie. */
function keepUnanswered(table: Table, book: string, savedLink: () => string): void {
  const store = unansweredInPartie(book);
  const { link, waiting: earlier = [] } = store.value ?? {};
  // A move is of no use if another tab has played on since.
  for (const action of earlier)
    if (action.action === "type" || link === savedLink()) table.send(action);
  const save = () => {
    const waiting = table.queue.waiting.filter(
      ({ action }) => action === "type" || action === "play",
    );
    store.set(waiting.length ? { format: 1, link: savedLink(), waiting } : null);
  };
  table.on("sent", save);
  table.on("answered", save);
}
