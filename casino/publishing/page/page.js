// Mounts the widget's view on each transcript of a page, and joins it to Python.

const script = document.currentScript;
const book = new URL("..", script.src).href;
const python = new Python(new URL(script.dataset.worker, script.src));
const tasks = [];

function bringToLife(root, frames) {
  const { model: state, count, recipe } = JSON.parse(root.querySelector("script").textContent);
  const _frames = { line: 0, count: count ?? frames.length, html: { ...frames } };
  const model = new PageModel({ ...state, step: 0, _frames, _book: book }, (data) =>
    prejudged ? prejudged.deliver(data) : python.deliver(model, data),
  );
  const prejudged = root.dataset.judged && new Prejudged(root.dataset.judged, model, python);
  const table = mountTable(model, root);
  if (prejudged) tasks.push(prejudged);
  if (recipe) python.add(recipe, model, Boolean(prejudged));
  if (root.dataset.kind === "sandbox") keepInAddress(table, book);
  if (root.dataset.kind === "sandbox" && location.search === "?projector") table.projector.set(true);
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

/** The tables of a folded section wait until it is opened. */
function whenShown(element, act) {
  const fold = element.closest(".fold:not([open])");
  if (fold) fold.addEventListener("toggle", act, { once: true });
  else act();
}

const tables = [];
for (const root of document.querySelectorAll(".casino-table")) {
  const frames = takeFrames(root);
  whenShown(root, () => tables.push(bringToLife(root, frames)));
}
for (const group of document.querySelectorAll(".casino-together")) {
  whenShown(group, () => {
    const together = tables.filter((table) => group.contains(table.root));
    stepTogether(together);
    together[0].go(Number(group.dataset.firstStep ?? 0));
  });
}

const linkedTo = tables.find(({ root }) => `#${root.id}` === location.hash);
const linkedStep = Number(new URLSearchParams(location.search).get("step") ?? NaN);
if (Number.isInteger(linkedStep)) linkedTo?.go(linkedStep);

const settle = () => document.documentElement.toggleAttribute("data-settled", true);
if (location.hash) {
  settle();
  // The live tables are not as tall as their transcripts, so the anchor has moved.
  document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
}

const onLine = location.protocol !== "file:" && !navigator.connection?.saveData;
const eager = "eager" in script.dataset && onLine;
if (eager) document.documentElement.dataset.python = "loading";

// The first screen comes first: the tables below it, and Python, wait until it is drawn.
addEventListener("load", async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  setTimeout(settle, 100);
  await Promise.all(tasks.map((prejudged) => prejudged.load()));
  if (eager) python.start();
});
