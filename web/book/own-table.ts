// Saves the reader's own table in its tab, with its history and any actions still unanswered.

import { _ } from "../common/language";
import { ownTable } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";
import type { Table } from "../table/table";
import { TableAddress } from "./address";
import { offerClassroomTools } from "./classroom-tools";
import { belongsToDrafts, keepDrafts } from "./drafts";

export function keepOwnTable(table: Table, book: string): void {
  const store = ownTable(book);
  const earlier = store.value;
  /** What Python last said the table holds. */
  let held = { saved: earlier?.saved ?? false, texts: earlier?.texts ?? {} };

  const save = () => {
    const resuming = table.queue.waiting[0]?.action === "resume";
    store.set({
      format: 2,
      ...held,
      step: resuming && earlier ? earlier.step : table.step,
      waiting: table.queue.waiting.filter(
        (one) => one.action !== "resume" && !belongsToDrafts(one),
      ),
      address: location.hash,
    });
  };
  table.on("answered", ({ action, refused }) => {
    if (action === "resume" && refused) store.reject();
    const { saved = false, texts = {} } = table.model.get("_panels");
    if (action !== "desk") held = { saved, texts };
  });
  table.on("sent", save);
  table.addWarning(saveWarning(store, "table", _("To keep the table, copy its link.")));
  offerClassroomTools(table, book);
  const address = new TableAddress(table, save);

  const { saved, step, texts = {}, waiting = [] } = earlier ?? {};
  const reloaded = earlier?.address === location.hash;
  if (saved) table.send({ action: "resume", saved, at: step, opening: true });
  const comesBack = reloaded || !address.link;
  if (comesBack) table.tools.showTexts(texts);
  keepDrafts(table, book);
  const linkIsKnown = reloaded && (saved || waiting.some(({ opening }) => opening));
  if (!linkIsKnown) address.openLink();
  if (comesBack) for (const action of waiting) table.send(action);
}
