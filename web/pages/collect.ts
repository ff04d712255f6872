// The teacher's page for collecting answers: from pasted text, from files, or from its address.
// Python first extracts the answers, which go into the collection, and then marks the collection.

import { CollectingForm, MOST_READ } from "../classroom/collecting-form";
import { Collection } from "../classroom/collection";
import { book } from "../common/book";
import { closestTo, fill, find } from "../common/dom";
import { base64Of, bytesOf, saveFile } from "../common/files";
import { _ } from "../common/language";
import { loadingNotice } from "../python/notices";
import { Python } from "../python/python";
import { classroomDrafts } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";

const FILE_TYPES: Record<string, string> = {
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  csv: "text/csv;charset=utf-8",
};
const root = find(".casino-collect");
const form = find("form", root);
const notice = find(".casino-notice", form);
const results = find(".casino-collected", root);
const python = new Python(new URL(`_static/${root.dataset.worker ?? ""}`, book));
const given = new CollectingForm(form, book);
const collection = new Collection(book);
const { setBox } = given;

/** The answers that this tab has added, and its warnings. They may quote mail, so are not saved. */
const noNews = () => ({ answers: [] as string[], ofText: [] as string[], ofFiles: [] as string[] });
let news = noNews();
/** What the results on show were made from. */
let shown = { answers: "", needsSet: false };
let lastJob = Promise.resolve();

function tell(words: string, refused = false): void {
  notice.textContent = words;
  notice.toggleAttribute("data-refused", refused);
}

/** Run a job after all earlier ones, and tell the teacher of any wait or refusal. */
function inTurn(job: () => Promise<void>): void {
  lastJob = lastJob.then(async () => {
    tell(python.state === "ready" ? "" : loadingNotice());
    try {
      await job();
      tell("");
    } catch (error) {
      results.replaceChildren();
      tell((error as Error).message, true);
    }
  });
}

/** Move the answers of the unread text and files into the collection. */
async function extract(): Promise<void> {
  const mine = news;
  const read = async (pasted: string, files: unknown[]) => {
    const found = await python.call("extract", { pasted, files, kept: collection.answers });
    if (news !== mine) return []; // The teacher has cleared the page meanwhile.
    collection.add(found.answers);
    news.answers.push(...found.answers);
    return found.warnings;
  };
  const text = given.unreadText;
  if (text !== null) {
    const before = mine.answers.length;
    mine.ofText = await read(text.slice(0, MOST_READ), []);
    given.textWasRead(text, {
      keepShown: mine.ofText.length > 0,
      inVain: mine.answers.length === before,
    });
  }
  const files = given.unreadFiles;
  if (files.length) {
    mine.ofFiles.push(...(await read("", files)));
    given.filesWereRead(files);
  }
}

async function mark(): Promise<void> {
  const [mine, kept] = [news, collection.answers];
  const warnings = [...new Set([...news.ofText, ...news.ofFiles])];
  const marks = await python.call("mark", {
    link: setBox.value,
    kept,
    new: news.answers,
    warnings,
  });
  if (news !== mine) return;
  fill(results, marks.html, book);
  shown = { answers: kept.join(), needsSet: marks.needsSet };
  if (takeSetOfOtherTab() || collection.answers.join() !== shown.answers) await mark();
}

function collect(): void {
  inTurn(async () => {
    collection.add([]);
    await extract();
    await mark();
    // Python may have taken long, and the teacher may be typing again.
    const isTyping = given.unreadText !== null;
    if (!isTyping) results.querySelector("h3")?.focus();
  });
}

/** Whatever has been pasted but not yet collected belongs in the file too. */
function download(kind: string): void {
  inTurn(async () => {
    collection.add([]);
    await extract();
    const marked = collection.answers;
    await mark();
    results.querySelector<HTMLElement>(`[data-export=${kind}]`)?.focus({ preventScroll: true });
    const data = await python.call("export", { link: setBox.value, kept: marked, kind });
    saveFile(`casino-marks.${kind}`, bytesOf(data), FILE_TYPES[kind]);
  });
}

function collectIfAny(): void {
  const isUnread = Boolean(given.unreadText?.trim()) || given.unreadFiles.length > 0;
  if (isUnread || collection.answers.length || news.ofFiles.length) collect();
}

function addFiles(files: File[]): void {
  const reading = given.addFiles(files);
  inTurn(() => reading);
  collect();
}

/** Replace the set, here and for every tab that is opened from now on. */
function useSet(link: string): void {
  // Answers to the old set are no mistake, so they draw no warning.
  if (collection.set?.trim() && collection.set !== link) news.answers = [];
  setBox.value = link;
  collection.useSet(link);
  given.save();
}

function openSetFile(file: File): void {
  inTurn(async () => {
    useSet(await python.call("set_in_file", { data: await base64Of(file, MOST_READ) }));
    collectIfAny();
  });
}

/** A tab that is asking for the set takes the one that the teacher gives in another. */
function takeSetOfOtherTab(): boolean {
  if (!shown.needsSet || setBox.value.trim() || !collection.set?.trim()) return false;
  setBox.value = collection.set;
  given.save();
  return true;
}

/** An answer's link leads to this page, and so does "Collect the answers" with a set. */
function takeFromAddress(): boolean {
  const { hash, href } = location;
  if (hash.startsWith("#answer.")) given.addText(href);
  else if (hash.startsWith("#tasks.")) useSet(`${book}book/tasks.html${hash}`);
  else return false;
  history.replaceState(null, "", "#collect");
  root.scrollIntoView();
  return true;
}

/** The set that the teacher last had at her own table, unless it has no tasks. */
function setFromOwnTable(): string {
  const drafts = classroomDrafts(book).value;
  return drafts?.tasks ? `${book}book/tasks.html#${drafts.sets.at(-1) ?? ""}` : "";
}

function clearPage({ keepUnread }: { keepUnread: boolean }): void {
  news = noNews();
  shown = { answers: "", needsSet: false };
  given.clear({ keepUnread });
  results.replaceChildren();
}

form.append(
  saveWarning(given.store, "pasted", _("Press Collect to keep the answers that you have pasted.")),
  saveWarning(collection.store, "collection", _("To keep the marks, download them.")),
);
if (!given.store.value) setBox.value = collection.set ?? setFromOwnTable();
news.ofFiles = given.lost.map((name) =>
  _("{file}: The page was reloaded before this file was read. Add the file again.", { file: name }),
);
takeFromAddress();
given.save();
collectIfAny();

collection.store.on("otherTab", () => {
  const answers = collection.answers.join();
  if (!answers && shown.answers) clearPage({ keepUnread: true });
  else if (takeSetOfOtherTab() || answers !== shown.answers) inTurn(mark);
});
setInterval(() => {
  if (collection.discardIfOld()) clearPage({ keepUnread: true });
}, 60_000);
addEventListener("hashchange", () => {
  if (takeFromAddress()) collectIfAny();
});
form.addEventListener("focusin", () => python.start());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  useSet(setBox.value);
  collect();
});
form.addEventListener("change", (event) => {
  const input = event.target as HTMLInputElement;
  if (input === setBox) useSet(setBox.value);
  if (!input.files?.[0]) return;
  if (input.multiple) addFiles([...input.files]);
  else openSetFile(input.files[0]);
  input.value = "";
});
find("[name=clear]", form).addEventListener("click", () => {
  if (!confirm(_("Delete the collected answers from this browser?"))) return;
  collection.clear();
  clearPage({ keepUnread: false });
});
for (const kind of ["dragover", "drop"] as const) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes("Files") || closestTo(event, "[name=setFile]")) return;
    event.preventDefault();
    if (kind === "drop") addFiles([...event.dataTransfer.files]);
  });
}
results.addEventListener("click", (event) => {
  const kind = closestTo(event, "[data-export]")?.dataset.export;
  if (kind) download(kind);
});
