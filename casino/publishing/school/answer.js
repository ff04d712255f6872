// A student answers a teacher's set. The work is kept here, and Python is only asked to judge it.

const FORMAT = 1;
const book = new URL("..", document.currentScript.src).href;
const course = document.querySelector(".casino-course");
const opening = course.querySelector(".casino-entrance");
const python = new Python(new URL(`_static/${course.dataset.worker}`, book));
const LINK = /tasks\.v1\.([\w-]+)\.([0-9a-f]{8})/;

/** The name, and for each task the first and last try and what was written. Tabs share it. */
class Work {
  constructor(checksum, warn) {
    this.kept = shelf(() => localStorage, `casino-answers ${new URL(book).pathname} ${checksum}`);
    this.warn = warn;
    this.clear();
    this.read();
  }

  clear() {
    this.saved = { format: FORMAT, name: "", at: 0, tasks: {} };
  }

  read() {
    const saved = parsed(this.kept.read());
    this.newer = saved?.format > FORMAT;
    if (saved?.format === FORMAT && saved.tasks && !this.unsaved) this.saved = saved;
  }

  at(place) {
    return (this.saved.tasks[place] ??= {});
  }

  change(deed) {
    this.read();
    deed(this.saved);
    this.unsaved = this.newer || !this.kept.write(JSON.stringify(this.saved));
    this.warn(this.unsaved ? "This browser cannot save your work, so a reload will lose it." : "");
  }
}

class AnswerStage extends Stage {
  constructor(root, link, checksum, records) {
    super(root, book);
    Object.assign(this, { link, tasks: records.map(sketchOf) });
    this.work = new Work(checksum, (trouble) => this.warn(trouble));
    this.skip = makeButton("Skip", () => this.goOn());
    this.options.replaceWith(this.skip);
    this.asked = make("span");
    this.written = make("textarea", { rows: 3, oninput: () => this.write() });
    this.question = make("label", { class: "casino-question" }, this.asked, this.written);
    this.verdict.after(this.question);
    this.links = [...this.tasks, "Hand in"].map((_, place) => {
      const onclick = (event) => {
        event.preventDefault();
        this.open(place, true);
      };
      return make("a", { href: location.hash, onclick });
    });
    course.querySelector(".casino-map ol").append(...this.links.map((one) => make("li", {}, one)));
    course.before(this.dots);
    this.buildEnding();
    root.append(this.warning);
    this.open(Math.min(Number(this.work.saved.at) || 0, this.tasks.length));
  }

  buildEnding() {
    this.name = make("input", { type: "text", autocomplete: "name", oninput: () => this.sign() });
    this.parcel = make("div", { "aria-live": "polite" });
    const afresh = () => {
      if (!confirm("Clear this name and all these answers from the browser?")) return;
      this.work.change(() => this.work.clear());
      this.open(0, true);
    };
    this.ending = make(
      "div",
      { class: "casino-ending" },
      make("h2", { tabindex: "-1" }, "Hand in"),
      make("p", {}, "Send your teacher the link or the file. Nothing is sent by itself."),
      make("label", {}, make("span", {}, "Your name"), this.name),
      this.parcel,
      makeButton("Start afresh, for the next student", afresh),
    );
    watchHandouts(this.parcel, (deed) => this.sealing.then(deed));
    this.root.append(this.ending);
  }

  /** Python's drawing takes the sketch's place, and what was picked stays picked. */
  complete(tasks) {
    const picked = this.picks.picked();
    this.tasks = tasks;
    this.ready = true;
    if (!this.live.hidden) this.show();
    this.picks.set(picked);
    this.drawProgress();
  }

  open(place, byTheReader) {
    this.place = place;
    if (byTheReader) this.work.change((saved) => (saved.at = place));
    this.live.hidden = place === this.tasks.length;
    this.ending.hidden = !this.live.hidden;
    if (this.live.hidden) {
      this.root.removeAttribute("data-task");
      this.name.value = this.work.saved.name;
      this.seal();
    } else {
      this.root.dataset.task = place + 1;
      this.show();
      const { waiting, solved } = this.work.at(place);
      if (solved ?? waiting) this.judge(solved ?? waiting);
    }
    this.drawProgress();
    if (!byTheReader) return;
    scrollTo(0, 0);
    (this.live.hidden ? this.ending.firstChild : this.goal).focus({ preventScroll: true });
  }

  show() {
    const { goal, board, rules = "", hint, question = "" } = this.tasks[this.place];
    clearTimeout(this.timer);
    if (this.ready) fill(this.goal, goal, book);
    else this.goal.textContent = goal || "The question is on its way.";
    fill(this.quotation, rules, book);
    this.say(this.ready ? "" : "You can pick your cards while the judge loads (about 7 MB, once).");
    this.board.replaceChildren();
    this.draw(board);
    this.setSolved(!this.picks.armed);
    this.help.hidden ||= !hint;
    this.question.hidden = !question;
    this.asked.textContent = question;
    this.written.value = this.work.at(this.place).written ?? "";
  }

  setSolved(solved) {
    super.setSolved(solved);
    this.skip.hidden = solved;
  }

  async addUp(name) {
    const { card, taken } = this.picks;
    const asking = name && this.ready && python.call("add_up", this.link, this.place, card, taken);
    this.picks.showTally({ picks: this.ready && name, words: await asking });
  }

  /** A try counts once it is played, even if Python has yet to come or the page is reloaded. */
  async judge(play, place = this.place) {
    const { work } = this;
    const again = Boolean(work.at(place).solved);
    if (!again) work.change(() => (work.at(place).waiting = play));
    if (!this.ready) this.say("Your move is noted, and will be judged in a moment.");
    const answer = await this.ask(python.call("play", this.link, place, play));
    if (!answer) return;
    const { question, move, says, boards, reasons } = answer;
    work.change(() => {
      const task = work.at(place);
      delete task.waiting;
      if (question || task.solved) return;
      Object.assign(task, { first: task.first ?? move, last: move, solved: boards && play });
    });
    this.drawProgress();
    if (place !== this.place) return;
    if (question) return this.askWhich(question);
    this.say(says, boards ? "passed" : "failed");
    if (!boards) return this.picks.set([]);
    fill(this.quotation, reasons, book);
    this.setSolved(true);
    clearTimeout(this.timer);
    this.showInTurn(boards);
    if (!again) (this.question.hidden ? this.continue : this.written).focus();
  }

  ask(call) {
    return call.catch((error) => this.warn(error.message));
  }

  giveHelp() {
    this.say(this.tasks[this.place].hint);
  }

  goOn() {
    this.open(this.place + 1, true);
  }

  write() {
    this.work.change(() => (this.work.at(this.place).written = this.written.value));
    this.drawProgress();
  }

  sign() {
    this.work.change((saved) => (saved.name = this.name.value));
    this.seal();
  }

  seal() {
    if (!this.ready) this.parcel.textContent = "One moment…";
    this.sealing = this.sealed();
  }

  async sealed() {
    const { work, link } = this;
    const places = [...this.tasks.keys()];
    try {
      const unjudged = places.filter((place) => work.at(place).waiting);
      for (const place of unjudged) await this.judge(work.at(place).waiting, place);
      const replies = places.map((place) => {
        const { first = "", last = "", written = "" } = work.at(place);
        return [first, last, written];
      });
      fill(this.parcel, await python.call("hand_in", link, work.saved.name, replies), book);
    } catch (error) {
      this.parcel.replaceChildren(make("p", { class: "casino-help" }, error.message));
    }
  }

  drawProgress() {
    const states = this.tasks.map(({ title, board }, place) => {
      const { solved, written } = this.work.at(place);
      this.links[place].textContent = title || `Task ${place + 1}`;
      const done = board.includes("data-pick") ? solved : written?.trim();
      return [this.links[place], Boolean(done), place === this.place];
    });
    this.drawDots(states);
    this.links.at(-1).textContent = "Hand in";
    this.links.at(-1).toggleAttribute("data-current", this.live.hidden);
  }
}

function refuse(error) {
  opening.hidden = false;
  opening.querySelector("[role=alert]").textContent = error.message;
}

async function openSet() {
  const link = location.hash.slice(1);
  const screen = course.querySelector(".casino-screen");
  if (!link.includes("tasks.")) return (opening.hidden = false);
  const drawn = python.call("open_set", link);
  drawn.catch(() => {});
  let stage;
  try {
    const [, data, checksum] = link.match(LINK);
    const packed = data.replaceAll("-", "+").replaceAll("_", "/");
    const [title, ...records] = await unpack(packed, "deflate-raw");
    if (title) document.querySelector("article h1").firstChild.data = document.title = title;
    stage = new AnswerStage(screen, link, checksum, records);
    screen.hidden = false;
  } catch {
    // Python will say what is wrong with the link, or mend it.
    return python.call("set_in_file", btoa(link.replace(/%../g, ""))).then((mended) => {
      if (mended !== link) location.replace(`#${mended}`);
    }, refuse);
  }
  drawn.then(
    (tasks) => stage.complete(tasks),
    (error) => {
      stage.say("");
      stage.warn(error.message);
    },
  );
}

opening.addEventListener("submit", (event) => event.preventDefault());
opening.addEventListener("input", async ({ target }) => {
  const given = target.files ? target.files[0] : new Blob([target.value]);
  if (!given?.size) return;
  const link = (await given.slice(0, 1_000_000).text()).match(LINK)?.[0];
  try {
    location.hash = link ?? (await python.call("set_in_file", await base64Of(given, 1_000_000)));
  } catch (error) {
    refuse(error);
  }
});
addEventListener("hashchange", () => location.hash.includes("tasks.") && location.reload());
// Another anchor of the page must not take the set out of the address.
document.addEventListener("click", (event) => {
  const anchor = event.target.closest('a[href^="#"]');
  if (!anchor || !LINK.test(location.hash) || event.defaultPrevented) return;
  event.preventDefault();
  course.querySelector("h2").focus();
});
openSet();
