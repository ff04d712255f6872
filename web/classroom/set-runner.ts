// Takes a student through a teacher's set. The browser keeps the work, and Python only judges it.

import type { Pick } from "../cards/pick";
import { fill, find, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import { DOWNLOAD_MB } from "../python/notices";
import type { Python } from "../python/python";
import { studentAnswers } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";
import { ProgressDots } from "../task/progress";
import type { SetTask } from "../task/reply";
import { TaskScreen } from "../task/screen";
import { HandIn } from "./hand-in";
import { sketchOf, type RuleWords, type Seating } from "./sketch";
import { StudentWork } from "./student-work";
import { identityOf } from "./task-record";

export interface TaskSet {
  link: string;
  checksum: string;
  records: string[];
}

const whileLoading = () =>
  _(
    "The card values are still loading (about {size}\u00a0MB, the first time only). You can play now, and your move counts as a try.",
    { size: DOWNLOAD_MB },
  );

export class SetRunner {
  private readonly root: HTMLElement;
  private readonly work: StudentWork;
  private readonly screen: TaskScreen;
  private readonly handIn: HandIn;
  private readonly links: HTMLElement[];
  private readonly handInLink: HTMLElement;
  private readonly dots = new ProgressDots();
  private readonly skip = makeButton(_("Skip"), () => this.goTo(this.place + 1));
  private readonly rules = make("div");
  private readonly asked = make("span");
  private readonly written = make("textarea", { rows: 3 });
  private readonly question = make("label", { class: "casino-question" }, this.asked, this.written);
  private readonly failure = make("p", { class: "casino-warning", role: "alert", hidden: "" });
  private tasks: SetTask[];
  /** Whether `tasks` are Python's drawings, and no longer sketches. */
  private drawn = false;
  /** The task on show. One past the last is the screen for handing in. */
  private place = 0;

  constructor(
    page: HTMLElement,
    private readonly book: string,
    private readonly python: Python,
    private readonly set: TaskSet,
  ) {
    const store = studentAnswers(book, identityOf(set.records), set.checksum);
    const ruleWords = JSON.parse(page.dataset.ruleWords ?? "{}") as RuleWords;
    const seating = JSON.parse(page.dataset.seating ?? "{}") as Seating;
    const handlers = {
      picked: () => void this.showTally(),
      play: (pick: Pick) => this.play(pick),
      help: () => this.screen.say(this.tasks[this.place]?.hint ?? ""),
      goOn: () => this.goTo(this.place + 1),
    };
    this.root = find(".casino-screen", page);
    this.tasks = set.records.map((record) => sketchOf(record, ruleWords, seating));
    this.work = new StudentWork(store, (place, pick) => this.judge(place, pick));
    this.screen = new TaskScreen(this.root, book, handlers, this.skip);
    this.handIn = new HandIn(
      this.work,
      book,
      () => this.drawAnswer(),
      () => this.goTo(0),
    );
    this.links = this.tasks.map((_task, place) => this.linkTo(place));
    this.handInLink = this.linkTo(this.tasks.length);

    this.handInLink.textContent = _("Hand in");
    const items = [...this.links, this.handInLink].map((link) => make("li", {}, link));
    find(".casino-map ol", page).append(...items);
    page.before(this.dots.element);
    this.screen.goal.after(this.rules);
    this.screen.verdict.after(this.question);
    this.root.append(this.handIn.element, saveWarning(store, "work"), this.failure);
    this.root.hidden = false;
    this.written.addEventListener("input", () => {
      this.work.write(this.place, this.written.value);
      this.drawProgress();
    });
    store.on("otherTab", () => this.followOtherTab());
    this.open(Math.min(store.value.at, this.tasks.length));
    python
      .call("open_set", { link: set.link })
      .then((tasks) => this.replaceSketches(tasks), this.fail);
  }

  private linkTo(place: number): HTMLElement {
    const link = make("a", { href: location.hash });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      this.goTo(place);
    });
    return link;
  }

  private goTo(place: number): void {
    this.work.set({ at: place });
    this.open(place);
    scrollTo(0, 0);
    (this.tasks[place] ? this.screen.goal : this.handIn.heading).focus({ preventScroll: true });
  }

  private open(place: number): void {
    const task = this.tasks[(this.place = place)];
    this.screen.element.hidden = !task;
    this.handIn.element.hidden = Boolean(task);
    if (task) {
      this.root.dataset.task = String(place + 1);
      this.showTask(task);
      void this.showVerdict(place);
    } else {
      delete this.root.dataset.task;
      this.handIn.update();
    }
    this.drawProgress();
  }

  /** Put Python's drawings in the sketches' place. What was picked stays picked. */
  private replaceSketches(tasks: SetTask[]): void {
    const picked = this.screen.picker.picked();
    const task = tasks[this.place];
    this.tasks = tasks;
    this.drawn = true;
    if (task) {
      this.showTask(task);
      this.screen.picker.set(picked);
    }
    this.drawProgress();
  }

  private showTask({ goal, board, rules = "", hint, question = "" }: SetTask): void {
    const { screen } = this;
    fill(screen.goal, goal, this.book);
    fill(this.rules, rules, this.book);
    screen.quotation.replaceChildren();
    screen.clear();
    screen.say(this.drawn ? "" : whileLoading());
    screen.draw(board);
    screen.setSolved(!screen.picker.canPlay);
    screen.help.hidden ||= !hint;
    this.skip.hidden = !screen.picker.canPlay;
    this.question.hidden = !question;
    this.asked.textContent = question;
    this.showWritten();
  }

  private showWritten(): void {
    const { written = "" } = this.work.task(this.place);
    if (this.written.value !== written) this.written.value = written;
  }

  private async showTally(): Promise<void> {
    const { picker } = this.screen;
    const picks = picker.name;
    if (!picks || !this.drawn) return picker.showTally();
    const cards = { held: picker.pick?.held ?? null, taken: picker.picked("table") };
    const words = await this.python.call("add_up", {
      link: this.set.link,
      place: this.place,
      ...cards,
    });
    picker.showTally({ picks, words });
  }

  private play(pick: Pick): void {
    this.work.play(this.place, pick);
    if (!this.drawn) this.drawProgress();
    void this.showVerdict(this.place, true);
  }

  private judge(place: number, pick: Pick) {
    return this.python.call("play", { link: this.set.link, place, pick });
  }

  /** Judge any tries that are waiting, and show the verdict. A solved task shows its solution. */
  private async showVerdict(place: number, justPlayed = false): Promise<void> {
    if (!this.drawn && this.work.task(place).waiting?.length) {
      this.screen.say(_("Your move is saved. It will be checked in a moment."));
    }
    try {
      const fresh = await this.work.judgeWaiting(place);
      const { solved } = this.work.task(place);
      const reply = solved && fresh?.outcome !== "solved" ? await this.judge(place, solved) : fresh;
      this.drawProgress();
      if (!reply || place !== this.place) return;
      this.screen.showReply(reply);
      this.skip.hidden = reply.outcome === "solved";
      const next = this.question.hidden ? this.screen.continue : this.written;
      if (justPlayed && reply.outcome === "solved") next.focus();
    } catch (error) {
      this.fail(error as Error);
    }
  }

  private async drawAnswer(): Promise<string> {
    const places = [...this.tasks.keys()];
    await Promise.all(places.map((place) => this.work.judgeWaiting(place)));
    this.drawProgress();
    const { name } = this.work.store.value;
    const replies = places.map((place) => this.work.replyTo(place));
    return this.python.call("hand_in", { link: this.set.link, name, replies });
  }

  private followOtherTab(): void {
    if (this.tasks[this.place]) this.showWritten();
    else this.handIn.update();
    this.drawProgress();
  }

  private readonly fail = ({ message }: Error) => {
    this.screen.say("");
    this.failure.textContent = message;
    this.failure.hidden = false;
  };

  private missingFrom({ board, question }: SetTask, place: number): string[] {
    const { first, solved, waiting, written } = this.work.task(place);
    const isOpen = board.includes("data-pick") && !solved && !waiting?.length;
    const task = { task: this.nameOf(place) };
    const missing = [];
    if (waiting?.length)
      missing.push(_("Your move in “{task}” is saved, but it has not been checked yet.", task));
    if (isOpen && first) missing.push(_("You have not solved “{task}” yet.", task));
    if (isOpen && !first) missing.push(_("You have not made a move in “{task}”.", task));
    if (question && !written?.trim())
      missing.push(_("You have not answered the question in “{task}”.", task));
    return missing;
  }

  /** What the map and "Hand in" call a task. Its number is added if its title does not tell it apart. */
  private nameOf(place: number): string {
    const [title, number] = [this.tasks[place]?.title, place + 1];
    if (!title) return _("Task {number}", { number });
    const isShared = this.tasks.filter((task) => task.title === title).length > 1;
    return isShared ? _("Task {number}: {title}", { number, title }) : title;
  }

  private drawProgress(): void {
    const states = this.links.map((link, place) => {
      const { board = "" } = this.tasks[place] ?? {};
      const { solved, written } = this.work.task(place);
      link.textContent = this.nameOf(place);
      const done = board.includes("data-pick") ? solved : written?.trim();
      return { link, done: Boolean(done), current: place === this.place };
    });
    this.dots.update(states);
    this.skip.textContent =
      !this.drawn && this.work.task(this.place).waiting?.length ? _("Go on") : _("Skip");
    this.handIn.showMissing(this.tasks.flatMap((task, place) => this.missingFrom(task, place)));
    this.handInLink.toggleAttribute("data-current", this.place === this.tasks.length);
  }
}
