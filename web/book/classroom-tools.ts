// Shows the teacher's tools and the homework's form only to readers who came for them.

import { findAll } from "../common/dom";
import { embedded } from "../embed/address";
import { classroomDrafts } from "../storage/saved-work";
import { Store } from "../storage/store";
import type { Table } from "../table/table";

const TOOLS = ["task", "homework"];

/** The anchors of book/table.md that ask for a tool. */
const ASKS_FOR: Record<string, string> = {
  "#teacher-tools": "task",
  "#handing-out-an-example": "task",
  "#homework-tools": "homework",
};

const toolAt = (hash: string) => (hash.startsWith("#tasks.") ? "task" : ASKS_FOR[hash]);

/** The tools that this tab has shown. The address cannot say, since it holds the table's link. */
function shownInTab(book: string): Store<string[]> {
  return new Store<string[]>({
    key: `casino-tools-1 ${new URL(book).pathname}`,
    scope: "tab",
    blank: [],
    format: { parse: (text) => text.split(" "), print: (names) => names.join(" ") },
  });
}

export function offerClassroomTools(table: Table, book: string): void {
  if (embedded() !== null) {
    for (const name of TOOLS) table.tools.offer(name, false);
    return;
  }
  const shown = shownInTab(book);
  const drafts = classroomDrafts(book);

  const inUse = () => {
    const { sets = [], tasks = 0, typed } = drafts.value ?? {};
    const names = table.tools.inUse;
    if (tasks || sets.length > 1 || typed?.["set title"]) names.push("task");
    if (typed?.name || typed?.essay) names.push("homework");
    return names;
  };

  const offer = (hash = "") => {
    const wanted = [...shown.value, ...inUse(), toolAt(hash)];
    const names = TOOLS.filter((name) => wanted.includes(name));
    if (names.join() !== shown.value.join()) shown.set(names);
    for (const name of TOOLS) table.tools.offer(name, names.includes(name));
  };

  offer(location.hash);
  // By now the table may have put its own link back into the address.
  addEventListener("hashchange", ({ newURL }) => offer(new URL(newURL).hash));
  table.on("answered", () => offer());
  drafts.on("otherTab", () => offer());

  for (const link of findAll<HTMLAnchorElement>('a[href^="#"][href$="-tools"]')) {
    link.addEventListener("click", (event) => {
      const name = toolAt(link.hash);
      if (!name || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      offer(link.hash);
      table.tools.goTo(name);
    });
  }
}
