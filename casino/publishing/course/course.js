// The course: one task on the screen at a time. The engine's answers are all in the page.

const PAUSE = 1100;
const book = new URL("..", document.currentScript.src).href;
const course = document.querySelector(".casino-course");
const ending = document.querySelector(".casino-ending");
const tasks = [...course.querySelectorAll(".casino-map [id]")].map((item) => {
  const task = { name: item.id.replace("task-", ""), link: item.querySelector("a"), item };
  item.removeAttribute("id"); // It passes to the screen, when that shows the task.
  return task;
});

function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

class Stage {
  constructor(root, progress) {
    this.root = root;
    this.progress = progress;
    const part = (name, attributes) => make("div", { class: `casino-${name}`, ...attributes });
    this.dots = part("dots", { role: "img" });
    this.goal = make("h2", { class: "casino-goal", tabindex: "-1" });
    this.board = part("board");
    this.verdict = part("says", { role: "status" });
    this.verdict.addEventListener("click", ({ target }) => {
      if (target.dataset.builds) this.lookUp(nameOfPlay(target.dataset));
    });
    this.options = part("options", { role: "group", "aria-label": "Your reading" });
    this.quotation = part("story");
    this.warning = make("p", { class: "casino-warning", role: "alert", hidden: "" });
    this.help = makeButton("Hint", () => this.giveHelp());
    this.play = makeButton("Play", () => this.lookUp(), { class: "casino-primary" });
    // It stands where Play stood, and a double tap must not skip the verdict.
    const onward = ({ detail }) => detail < 2 && this.goOn();
    this.continue = makeButton("Continue", onward, { class: "casino-primary" });
    this.picks = new Picks(this.board, () => this.picked());
    const buttons = part("turn");
    buttons.append(this.help, this.options, this.play, this.continue);
    this.live = part("live");
    this.live.append(this.goal, this.board, buttons, this.verdict, this.quotation, this.warning);
    root.append(this.live);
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

  draw(board) {
    const focused = this.board.contains(document.activeElement);
    gliding(this.board, () => fill(this.board, board, book));
    this.picks.arm();
    this.picked();
    if (focused) this.play.focus({ preventScroll: true });
  }

  picked() {
    const { name, card } = this.picks;
    this.picks.showTally({ picks: name, words: this.turn.picks[name]?.tally });
    setAvailable(this.play, Boolean(card));
    this.verdict.querySelector(".casino-which")?.remove();
  }

  say(html, verdict = "") {
    const opening = { passed: "Solved. ", failed: "Not yet. " }[verdict];
    fill(this.verdict, html, book);
    if (opening) this.verdict.prepend(make("strong", {}, opening));
    this.verdict.dataset.verdict = verdict;
  }

  lookUp(name = this.picks.name) {
    if (!this.picks.card) return this.picks.armed && this.say("Pick a card in your hand.");
    const { question, says, boards, further, solved } = this.turn.picks[name];
    if (question) {
      this.say(question);
      return this.verdict.querySelector("button").focus({ preventScroll: true });
    }
    if (this.verdict.contains(document.activeElement)) this.play.focus({ preventScroll: true });
    this.say(says, solved ? "passed" : further ? "" : "failed");
    if (solved) this.succeed();
    if (boards) return this.showInTurn(boards, () => further && this.ask(further));
    this.picks.set([]);
    this.help.toggleAttribute("data-offered", true);
  }

  showInTurn([board, ...later], then) {
    if (!board) return then();
    this.draw(board);
    this.timer = setTimeout(() => this.showInTurn(later, then), PAUSE);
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
    const trouble = this.progress.add(this.task.name);
    this.warning.textContent = trouble;
    this.warning.hidden = !trouble;
    this.setSolved(true);
    this.continue.focus({ preventScroll: true });
    this.drawProgress();
  }

  setSolved(solved) {
    this.root.toggleAttribute("data-solved", solved);
    this.play.hidden = this.help.hidden = solved;
    this.continue.hidden = !solved;
    this.help.removeAttribute("data-offered");
  }

  goOn() {
    const next = tasks[tasks.indexOf(this.task) + 1];
    location.hash = next ? next.link.hash : "finish";
  }

  drawProgress() {
    const done = tasks.filter(({ name }) => this.progress.solved.has(name));
    const dots = tasks.map((task) => {
      const dot = make("span");
      for (const mark of [dot, task.link]) {
        mark.toggleAttribute("data-done", done.includes(task));
        mark.toggleAttribute("data-current", task === this.task);
      }
      task.link.setAttribute("aria-current", task === this.task && "step");
      task.link.title = done.includes(task) ? "Solved" : "";
      return dot;
    });
    this.dots.replaceChildren(...dots);
    this.dots.setAttribute("aria-label", `${done.length} of ${tasks.length} tasks solved`);
  }
}

const progress = new Progress(book);
const stage = new Stage(course.querySelector(".casino-screen"), progress);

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
  if (task) task.data ??= await unpack(task.item.dataset.answers);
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
