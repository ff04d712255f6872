// Starts a page's card tables. Each transcript becomes a live table, which is joined to Python.

import { book, script } from "../common/book";
import { find, findAll } from "../common/dom";
import { embedded } from "../embed/address";
import { Python } from "../python/python";
import type { Panels } from "../table/model";
import { Table } from "../table/table";
import { PageModel } from "./page-model";
import { PrejudgedTask } from "./prejudged";
import { PythonWidget } from "./python-widget";
import { takeFrames } from "./transcript";

/** What casino/rendering/transcript.py puts beside the frames. */
interface TranscriptState {
  model: { _panels: Panels };
  count?: number;
  recipe?: unknown;
}

const python = new Python(new URL(script.dataset.worker ?? "", script.src));
const tables: Table[] = [];
const tasks: PrejudgedTask[] = [];

function mount(root: HTMLElement, frames: string[]): Table {
  const state = JSON.parse(find("script", root).textContent) as TranscriptState;
  const _frames = {
    line: 0,
    count: state.count ?? frames.length,
    html: Object.fromEntries(frames.entries()),
  };
  const _in_page = root.dataset.example ?? root.dataset.task ?? "";
  const model = new PageModel({ ...state.model, step: 0, _frames, _book: book, _in_page });
  if (state.recipe) connect(model, state.recipe, root.dataset.judged);
  const table = new Table(model, root);
  tables.push(table);
  return table;
}

/** Send a model's messages to Python or, if the book has `replies` for it, to those first. */
function connect(model: PageModel, recipe: unknown, replies: string | undefined): void {
  const widget = new PythonWidget(python, model, recipe, Boolean(replies));
  const task = replies ? new PrejudgedTask(replies, model, widget) : undefined;
  if (task) tasks.push(task);
  model.deliver = (message) => void (task ?? widget).deliver(message);
}

/** When the reader steps one table of a group, the others follow as far as they can. */
function stepTogether(group: HTMLElement): void {
  const together = tables.filter((table) => group.contains(table.root));
  for (const leader of together) {
    leader.on("stepped", (step) => {
      for (const table of together) table.showStep(Math.min(step, table.count - 1));
    });
  }
  together[0]?.go(Number(group.dataset.firstStep ?? 0));
}

/** Act now or, inside a folded section, when that is opened. */
function whenShown(element: Element, act: () => void): void {
  const fold = element.closest(".fold:not([open])");
  if (fold) fold.addEventListener("toggle", act, { once: true });
  else act();
}

/** Let the browser lay out the tables that are off the screen too. */
function settle(): void {
  document.documentElement.toggleAttribute("data-settled", true);
}

/** The first screen comes first: the tables below it, and Python, wait until it is drawn. */
async function afterFirstScreen(startPython: boolean): Promise<void> {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  setTimeout(settle, 100);
  await Promise.all(tasks.map((task) => task.load()));
  if (startPython) python.start();
}

export function startTables(onMount?: (table: Table) => void): void {
  for (const root of findAll(".casino-table")) {
    const frames = takeFrames(root);
    whenShown(root, () => {
      const table = mount(root, frames);
      onMount?.(table);
    });
  }
  for (const group of findAll(".casino-together")) whenShown(group, () => stepTogether(group));

  const linkedStep = Number(new URLSearchParams(location.search).get("step") ?? NaN);
  if (Number.isInteger(linkedStep)) {
    tables.find(({ root }) => embedded() || `#${root.id}` === location.hash)?.go(linkedStep);
  }
  if (location.hash) {
    settle();
    // The live tables are not as tall as their transcripts, so the anchor has moved.
    document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
  }

  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const eager = "eager" in script.dataset && location.protocol !== "file:" && !connection?.saveData;
  if (eager) document.documentElement.dataset.python = "loading";
  addEventListener("load", () => void afterFirstScreen(eager));
}
