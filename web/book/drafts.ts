// Saves a teacher's set and a student's homework. They outlast the tab, and all tabs share them.

import { typedIn, type Action } from "../actions";
import { _ } from "../common/language";
import { classroomDrafts } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";
import type { Table } from "../table/table";

const BOXES = ["set title", "name", "essay"];

/** Whether an action is saved here, and so need not be saved with the table. */
export function belongsToDrafts(action: Action): boolean {
  const boxes = "fields" in action ? Object.keys(action.fields ?? {}) : [];
  return action.action === "desk" || boxes.some((box) => BOXES.includes(box));
}

export function keepDrafts(table: Table, book: string): void {
  const store = classroomDrafts(book);
  const blank = table.model.get("_panels").desk;
  if (!blank) return;
  let inPython = blank;

  /** Keep the homework form from contradicting its boxes while Python loads. */
  const coverForPython = () => {
    if (!table.model.get("_status")?.text) return;
    const words = store.value?.typed.essay.match(/\S+/g)?.length ?? 0;
    const note = _("Your link will appear here when the page has finished loading.");
    table.tools.showTexts({ "essay words": String(words), "homework note": note });
  };

  const open = () => {
    const drafts = store.value;
    if (!drafts) return;
    table.send({ action: "desk", kept: drafts });
    table.tools.showTexts({ ...drafts.typed, "set size": String(drafts.tasks) });
    coverForPython();
  };

  // What is typed is saved at once, whether or not Python has come.
  table.on("sent", (action) => {
    const [box = "", text] = typedIn(action) ?? [];
    if (!BOXES.includes(box)) return;
    store.update((saved) => {
      const drafts = saved ?? blank;
      return { ...drafts, typed: { ...drafts.typed, [box]: text } };
    });
    coverForPython();
  });

  table.on("answered", ({ action, refused }) => {
    const before = inPython;
    const now = (inPython = table.model.get("_panels").desk ?? blank);
    if (action === "desk" && refused) store.reject();
    if (action === "desk" || now.sets.join() === before.sets.join()) return;
    // Undo, or opening another set, also changes the title. Python's echo of typing may be stale.
    const title = now.typed["set title"];
    const typedSince = table.queue.waiting.some((one) => typedIn(one)?.[0] === "set title");
    const retitled = action !== "type" && !typedSince && title !== before.typed["set title"];
    store.update((saved) => {
      const { typed } = saved ?? blank;
      return { ...now, typed: retitled ? { ...typed, "set title": title } : typed };
    });
    // Another tab's older set is on its way to Python, and would replace the one just saved.
    if (table.queue.waiting.some((waiting) => waiting.action === "desk")) open();
  });

  table.addWarning(saveWarning(store, "drafts", _("To keep your work, download its file.")));
  store.on("otherTab", open);
  open();
}
