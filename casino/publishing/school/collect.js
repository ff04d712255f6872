// The teacher's desk for collecting. What she has pasted or dropped outlasts a reload, not the tab.

const FORMAT = 1;
const MOST_READ = 10_000_001;
const book = new URL("..", document.currentScript.src).href;
const root = document.querySelector(".casino-collect");
const form = root.querySelector("form");
const { set, heap, count, clear } = form.elements;
const notice = form.querySelector(".casino-notice");
const collected = root.querySelector(".casino-collected");
const python = new Python(new URL(`_static/${root.dataset.worker}`, book));
const kept = shelf(() => sessionStorage, `casino-collect ${new URL(book).pathname}`);
let files = [];
let csv = "";

function tell(words, refused = false) {
  notice.textContent = words;
  notice.toggleAttribute("data-refused", refused);
}

function keep() {
  count.value = files.length ? `${files.length} file${files.length > 1 ? "s" : ""}` : "";
  const all = { format: FORMAT, set: set.value, heap: heap.value, files };
  if (!kept.write(JSON.stringify(all))) tell("This is too much to keep over a reload.");
}

async function asking(call, then) {
  tell(python.state === "ready" ? "" : "Python is on its way (about 7 MB, once).");
  try {
    then(await call);
    tell("");
  } catch (error) {
    collected.replaceChildren();
    tell(error.message, true);
  }
}

function collect() {
  asking(python.call("collect", set.value, heap.value.slice(0, MOST_READ), files), (answer) => {
    fill(collected, answer.html, book);
    ({ csv } = answer);
    collected.firstChild.focus();
  });
}

async function add(given) {
  const read = async (file) => [file.name, await base64Of(file, MOST_READ)];
  files.push(...(await Promise.all([...given].map(read))));
  keep();
  collect();
}

/** An answer's link leads here, and so joins the heap. */
function takeFromAddress() {
  if (!location.hash.startsWith("#answer.")) return;
  heap.value = `${heap.value}\n${location.href}`.trimStart();
  history.replaceState(null, "", "#collect");
  root.scrollIntoView();
  keep();
  collect();
}

const earlier = parsed(kept.read());
if (earlier?.format === FORMAT) {
  [set.value, heap.value, files] = [earlier.set, earlier.heap, earlier.files];
} else {
  // The set that she last had at her own table, unless it has no tasks.
  const desk = parsed(deskShelf(book).read());
  if (desk?.format === 1 && desk.tasks) set.value = `${book}book/tasks.html#${desk.sets.at(-1)}`;
}
if (files.length) keep();
if (location.hash.startsWith("#answer.")) takeFromAddress();
else if (heap.value.trim() || files.length) collect();

addEventListener("hashchange", takeFromAddress);
form.addEventListener("focusin", () => python.start());
form.addEventListener("input", keep);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  collect();
});
form.addEventListener("change", async ({ target }) => {
  if (!target.files?.length) return;
  if (target.multiple) await add(target.files);
  else {
    const file = await base64Of(target.files[0], MOST_READ);
    await asking(python.call("set_in_file", file), (link) => (set.value = link));
    keep();
  }
  target.value = "";
});
clear.addEventListener("click", () => {
  if (!confirm("Clear the answers from this page?")) return;
  [heap.value, files] = ["", []];
  collected.replaceChildren();
  keep();
});
for (const kind of ["dragover", "drop"]) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer.types.includes("Files") || event.target.name === "setFile") return;
    event.preventDefault();
    if (kind === "drop") add(event.dataTransfer.files);
  });
}
collected.addEventListener("click", ({ target }) => {
  if (target.matches("[data-export]")) saveFile("casino-marks.csv", csv, "text/csv");
});
