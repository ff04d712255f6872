// Mounts the widget's view on each transcript of a page, and joins it to Python.

import { mountTable } from "../../widgets/view/table.js";
import { keepInAddress, keepInStorage } from "./memory.js";
import { PageModel } from "./model.js";
import { Python } from "./python.js";

const script = document.currentScript;
const book = new URL("..", script.src).href;
const python = new Python(new URL(script.dataset.worker, script.src));

function bringToLife(root) {
  const { model: state, count, recipe } = JSON.parse(root.querySelector("script").textContent);
  const frames = [...root.querySelectorAll(".casino-frame")].map((frame) => frame.outerHTML);
  // The transcript stays for printing, but the cards that count are now those of the live table.
  for (const hook of ["data-card", "data-pick", "data-seat", "data-place"]) {
    for (const element of root.querySelectorAll(`[${hook}]`)) element.removeAttribute(hook);
  }
  const _frames = { line: 0, count: count ?? frames.length, html: { ...frames } };
  const model = new PageModel({ ...state, step: 0, _frames, _book: book }, (data) =>
    python.deliver(model, data),
  );
  const table = mountTable(model, root);
  if (recipe) {
    python.add(recipe, model);
    root.addEventListener("casino-touch", () => python.open(model));
  }
  if (root.dataset.kind === "sandbox") keepInAddress(table);
  if (root.dataset.kind === "partie") keepInStorage(table, book);
  return table;
}

/** When the reader steps one table of a group, the others follow as far as they can. */
function stepTogether(tables) {
  for (const leader of tables) {
    leader.root.addEventListener("casino-step", () => {
      for (const table of tables) table.turnTo(Math.min(leader.step, table.count - 1));
    });
  }
}

const tables = [...document.querySelectorAll(".casino-table")].map(bringToLife);
for (const group of document.querySelectorAll(".casino-together")) {
  stepTogether(tables.filter((table) => group.contains(table.root)));
}
// The live tables are not as tall as their transcripts, so the anchor has moved.
document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
if ("eager" in script.dataset && !navigator.connection?.saveData && location.protocol !== "file:") {
  python.start();
}
