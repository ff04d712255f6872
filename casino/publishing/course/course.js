// The course: one task on the screen at a time. The engine's answers are all in the page.

const book = new URL("..", document.currentScript.src).href;
const course = document.querySelector(".casino-course");
const ending = document.querySelector(".casino-ending");
const tasks = [...course.querySelectorAll(".casino-map [id]")].map((item) => {
  const task = { name: item.id.replace("task-", ""), link: item.querySelector("a"), item };
  item.removeAttribute("id"); // It passes to the screen, when that shows the task.
  return task;
});

class CourseStage extends Stage {
  constructor(root, progress) {
    super(root, book);
    this.progress = progress;
    course.before(this.dots);
  }

  open(task) {
    clearTimeout(this.timer);
    this.task = task;
    this.live.hidden = !task;
    this.root.id = task ? `task-${task.name}` : "finish";
    this.drawProgress();
    if (!task) {
      delete this.root.dataset.task;
      delete this.root.dataset.solved;
      return this.root.append(ending);
    }
    course.after(ending);
    this.data = task.data;
    this.root.dataset.task = task.name;
    fill(this.goal, this.data.goal, book);
    const { variants } = this.data;
    const choices = variants.map((one) => makeButton(one.option, () => this.begin(one)));
    this.options.replaceChildren(...(choices.length > 1 ? choices : []));
    this.board.replaceChildren();
    this.begin(variants[0]);
  }

  begin({ option, quotation, turn }) {
    clearTimeout(this.timer);
    for (const choice of this.options.children) {
      choice.setAttribute("aria-pressed", choice.textContent === option);
    }
    fill(this.quotation, quotation, book);
    this.setSolved(false);
    this.say("");
    this.hinted = false;
    this.ask(turn);
  }

  ask(turn) {
    this.turn = turn;
    this.help.textContent = this.hinted ? "Solution" : "Hint";
    this.draw(turn.board);
  }

  addUp(name) {
    this.picks.showTally({ picks: name, words: this.turn.picks[name]?.tally });
  }

  judge(play) {
    const { question, says, boards, further, solved } = this.turn.picks[nameOfPlay(play)];
    if (question) return this.askWhich(question);
    this.say(says, solved ? "passed" : further ? "" : "failed");
    if (solved) this.succeed();
    if (boards) return this.showInTurn(boards, () => further && this.ask(further));
    this.picks.set([]);
    this.help.toggleAttribute("data-offered", true);
  }

  giveHelp() {
    if (!this.picks.armed) return;
    const { cards, says } = this.turn.solution;
    this.say(this.hinted ? says : this.data.hint);
    if (this.hinted) this.picks.set(cards);
    this.hinted = true;
    this.help.textContent = "Solution";
  }

  succeed() {
    this.warn(this.progress.add(this.task.name));
    this.setSolved(true);
    this.continue.focus({ preventScroll: true });
    this.drawProgress();
  }

  goOn() {
    const next = tasks[tasks.indexOf(this.task) + 1];
    location.hash = next ? next.link.hash : "finish";
  }

  drawProgress() {
    const done = ({ name }) => this.progress.solved.has(name);
    this.drawDots(tasks.map((task) => [task.link, done(task), task === this.task]));
  }
}

const progress = new Progress(book);
const stage = new CourseStage(course.querySelector(".casino-screen"), progress);

/** The address names a task, or the finish. Otherwise the first unsolved one is due. */
function wanted() {
  if (location.hash === "#finish") return undefined;
  const named = tasks.find(({ link }) => link.hash === location.hash);
  return named ?? tasks.find(({ name }) => !progress.solved.has(name));
}

function toTheTop() {
  scrollTo(0, 0);
  stage.root.scrollIntoView({ block: "nearest" });
}

async function showWanted() {
  const task = wanted();
  if (task) task.data ??= await unpack(task.item.dataset.answers, "deflate");
  if (task === wanted()) stage.open(task);
}

showWanted();
addEventListener("hashchange", async () => {
  if (location.hash && !/^#(task-|finish$)/.test(location.hash)) return;
  await showWanted();
  toTheTop();
  const heading = stage.task ? stage.goal : ending.querySelector("h2");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
});
addEventListener("load", () => location.hash.startsWith("#task-") && toTheTop());
addEventListener("storage", () => {
  progress.read();
  stage.drawProgress();
});
// A link to the task on show changes no address, and would scroll the goal under the edge.
course.addEventListener("click", (event) => {
  if (event.target.closest("a")?.href !== location.href) return;
  event.preventDefault();
  toTheTop();
});
