// The course's page. Its address says which task is on the screen.

import { book } from "../common/book";
import { closestTo, find, findAll, make } from "../common/dom";
import { unpack } from "../common/files";
import { _ } from "../common/language";
import { embedAddress, embedded, thisPage } from "../embed/address";
import { EmbedCode } from "../embed/code";
import { courseProgress } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";
import { CourseTask, type TaskData } from "../task/course-task";
import { ProgressDots } from "../task/progress";

const course = find(".casino-course");
const root = find(".casino-screen", course);
const ending = find(".casino-ending");
const endingsPlace = ending.parentElement;
/** The stages on other books' rules. They are offered only after the course itself. */
const extraStages = findAll(".casino-map [data-extra]", course);
const offer = find(".casino-extra-offer", ending);
const tasks = findAll(".casino-map [id]", course).map((item) => {
  const name = item.id.replace("task-", "");
  item.removeAttribute("id"); // It passes to the screen, when that shows the task.
  const link = find<HTMLAnchorElement>("a", item);
  const isExtra = extraStages.some((stage) => stage.contains(item));
  return { name, link, isExtra, packed: item.dataset.answers ?? "" };
});
type Task = (typeof tasks)[number];
const mainTasks = tasks.filter((task) => !task.isExtra);
const extraTasks = tasks.filter((task) => task.isExtra);

const progress = courseProgress(book);
const dots = new ProgressDots();
const runner = new CourseTask(root, book, markSolved, goOn);
let shown: Task | undefined;

const isSolved = ({ name }: Task) => progress.value.solved.includes(name);

function markSolved(): void {
  const names = shown ? [shown.name] : [];
  progress.update((saved) => ({ ...saved, solved: [...new Set([...saved.solved, ...names])] }));
  drawProgress();
}

function goOn(): void {
  const row = shown?.isExtra ? extraTasks : mainTasks;
  const next = shown && row[row.indexOf(shown) + 1];
  location.hash = next ? next.link.hash : "finish";
}

function drawProgress(): void {
  const extrasBegun = extraTasks.some((task) => task === shown || isSolved(task));
  const extrasOpen = extrasBegun || mainTasks.every(isSolved);
  const stateOf = (task: Task) => ({ ...task, done: isSolved(task), current: task === shown });
  const states = tasks.map(stateOf);
  dots.update(states, extrasBegun ? states : mainTasks.map(stateOf));
  for (const stage of extraStages) stage.hidden = !extrasOpen;

  const nextExtra = extraTasks.find((task) => !isSolved(task));
  offer.hidden = !nextExtra || Boolean(shown);
  if (nextExtra) find<HTMLAnchorElement>("a", offer).hash = nextExtra.link.hash;
}

/** The task that the address names, or else the first unsolved main task. None means the finish. */
function wantedTask(): Task | undefined {
  if (location.hash === "#finish") return undefined;
  const named = tasks.find(({ name, link }) => name === embedded() || link.hash === location.hash);
  return named ?? mainTasks.find((task) => !isSolved(task));
}

async function showWantedTask(): Promise<void> {
  const task = wantedTask();
  const data = task && ((await unpack(task.packed, "deflate")) as TaskData);
  if (task !== wantedTask()) return;
  shown = task;
  runner.screen.element.hidden = !task;
  root.id = task ? `task-${task.name}` : "finish";
  drawProgress();
  if (task && data) {
    root.dataset.task = task.name;
    endingsPlace?.append(ending);
    runner.open(data);
  } else {
    delete root.dataset.task;
    delete root.dataset.solved;
    runner.screen.clear();
    root.append(ending);
  }
}

function scrollToTask(): void {
  scrollTo(0, 0);
  root.scrollIntoView({ block: "nearest" });
}

async function followAddress(): Promise<void> {
  if (location.hash && !/^#(task-|finish$)/.test(location.hash)) return;
  await showWantedTask();
  scrollToTask();
  const heading = shown ? runner.screen.goal : find("h2", ending);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

function embedOffer(): HTMLElement {
  const code = new EmbedCode();
  code.show(embedAddress(thisPage()), document.title);
  code.field.addEventListener("focus", () => code.field.select());
  const summary = make("summary", {}, _("Embed the course"));
  return make("details", { class: "casino-embed-offer" }, summary, code.element);
}

ending.before(embedOffer());
course.before(dots.element);
runner.screen.element.append(saveWarning(progress, "progress"));
progress.on("otherTab", drawProgress);
offer.hidden = true;
void showWantedTask();
addEventListener("hashchange", () => void followAddress());
addEventListener("load", () => {
  if (location.hash.startsWith("#task-")) scrollToTask();
});
// A link to the task on show changes no address, and would scroll the goal under the edge.
course.addEventListener("click", (event) => {
  if (closestTo<HTMLAnchorElement>(event, "a")?.href !== location.href) return;
  event.preventDefault();
  scrollToTask();
});
