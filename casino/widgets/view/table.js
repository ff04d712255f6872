// The live table: it shows the frames that Python has drawn, and reports what the reader does.
/* exported mountTable */

// In a Partie a step stays for a second, and longer if there is more to read.
const pauseFor = (words) => Math.min(900 + 6 * words.length, 3500);
// A form that is being filled in is not scrolled away from, and neither is a page that is opening.
const QUIET = [
  ...["type", "words", "position", "lay", "clear", "warn", "house", "resume", "link", "uncover"],
  ...["task", "set", "homework", "prize", "desk", "code", "paper"],
];

class LiveTable {
  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.frames = new Map();
    this.actions = new Actions(model);
    this.answered = model.get("_notice")?.serial;
    this.build();
    this.listen();
    this.update();
  }

  get step() {
    return this.model.get("step");
  }

  get count() {
    return this.model.get("_frames").count;
  }

  /** Until Python answers such an action, the table shown is not the one the reader came for. */
  get opening() {
    return this.actions.waiting.some(({ opening }) => opening);
  }

  get judged() {
    return Boolean(this.story.querySelector(".casino-verdict"));
  }

  get focus() {
    const { activeElement } = this.root.getRootNode();
    return this.live.contains(activeElement) ? activeElement : null;
  }

  build() {
    const part = (name, attributes) => make("div", { class: `casino-${name}`, ...attributes });
    const send = (message) => this.send(message);
    const { kind = "example" } = this.model.get("_panels");
    this.kind = this.root.dataset.kind = kind;
    this.title = make("p", { class: "casino-title" });
    this.goal = make("p", { class: "casino-goal" });
    this.warning = make("p", { class: "casino-warning", role: "alert", hidden: "" });
    this.departs = part("departures");
    this.board = part("board");
    this.story = part("story");
    this.notice = part("notice", { role: "status" });
    this.status = new Status(() => this.show(this.status.element));
    this.voice = part("voice", { "aria-live": "polite", "aria-atomic": "true" });
    this.counter = make("span", { class: "casino-counter" });
    this.back = makeButton("Back", () => this.go(this.step - 1));
    this.next = makeButton("Next", () => this.go(this.step + 1), { class: "casino-primary" });
    this.reset = makeButton(kind === "task" ? "Try again" : "Reset", () => this.go(0));
    this.telling = part("telling");
    this.picks = new Picks(this.board, () => this.picked());
    this.playBar = new PlayBar(this.picks, send, this.model.get("_panels"), () =>
      this.go(this.count - 1),
    );
    this.projector = new Projector(this.root, this);
    this.overlay = new Overlay();
    const showCode = (address, download) =>
      this.overlay.code(address, download, () => this.send({ action: "code", address }));
    const values = makeButton("Values", () => this.showValues(values), { "aria-pressed": "true" });
    const extras = { partie: [values], sandbox: [values, this.projector.button] }[kind];
    this.tools = new Tools(this.model, showCode, ...(extras ?? [this.projector.button]));
    this.telling.append(this.story, this.projector.unveilButton);
    const steps = { task: [this.reset, this.next], partie: [this.back, this.next] }[kind];
    this.stepper = part("stepper");
    this.stepper.append(...(steps ?? [this.back, this.next, this.counter, this.reset]));
    const controls = part("controls");
    controls.append(this.stepper, this.playBar.element, this.notice, this.status.element);
    if (kind === "partie") this.playBar.history.append(this.stepper);
    this.live = make(
      "div",
      { class: "casino-live", role: "group", tabindex: "-1" },
      this.title,
      this.warning,
      this.departs,
      this.goal,
      make("div", { class: "casino-stage" }, this.board, controls, this.telling),
      this.tools.element,
      this.voice,
    );
    this.root.prepend(this.live);
    watchForms(this.live, send);
    watchHandouts(this.live, (deed) => this.whenAnswered(deed), showCode);
  }

  /** A link is not handed out until it holds all that has been typed. */
  whenAnswered(deed) {
    if (!this.actions.waiting.length) deed();
    else this.root.addEventListener("casino-answered", () => this.whenAnswered(deed), { once: true });
  }

  showValues(button) {
    button.setAttribute("aria-pressed", !this.root.toggleAttribute("data-plain"));
  }

  listen() {
    this.model.on("change:_tally", () => this.picks.showTally(this.model.get("_tally")));
    // One message from Python may change several of these: draw once, after them all.
    let due = false;
    for (const name of ["step", "_frames", "_panels", "_notice", "_status"]) {
      this.model.on(`change:${name}`, () => {
        if (due) return;
        due = true;
        queueMicrotask(() => {
          due = false;
          this.update();
        });
      });
    }
    this.live.addEventListener("click", ({ target }) => {
      const control = target.closest("[data-action], [data-go], [data-picks]");
      if (!control) return;
      const { action, go, picks } = control.dataset;
      const place = control.form?.elements.place?.value;
      const form = control.closest('[data-form="task"], [data-form="set"]')?.dataset.form;
      if (action) this.send({ form, ...control.dataset, checked: control.checked, place });
      else if (go) this.go(Number(go));
      else {
        this.picks.set(picks.split(" "));
        this.playBar.play.focus({ preventScroll: true });
        this.show(this.playBar.play, this.board);
      }
    });
    const unfolded = ({ target }) => target.open && this.show(target.children[1]);
    this.story.addEventListener("toggle", unfolded, true);
    this.live.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!by || modified || event.target.matches("input, textarea, select")) return;
      event.preventDefault();
      event.stopPropagation();
      this.go(this.step + by);
    });
  }

  /** The reader steps. Stepping back pauses a Partie, and a move sets it going again. */
  go(step) {
    if (step < 0 || step >= this.count || step === this.step) return;
    this.paused = step < this.step || (this.paused && step < this.count - 1);
    this.turnTo(step);
    this.root.dispatchEvent(new Event("casino-step"));
  }

  /** A reader who has scrolled away from the table is left in peace. */
  show(result, ...setting) {
    if (!this.projector.on && isInSight(this.live, 0)) bringIntoSight(result, ...setting);
  }

  turnTo(step) {
    if (step === this.step) return;
    this.model.set("step", step);
    this.model.save_changes();
    this.update();
  }

  send(message) {
    if (message.action === "play") this.paused = false;
    const form = message.form ?? (message.fields && message.action);
    this.actions.add({ step: this.step, ...message, form });
    this.root.dispatchEvent(new Event("casino-sent"));
    this.drawWaiting();
    if (this.status.words && !QUIET.includes(message.action)) this.show(this.status.element);
  }

  /** Something that stays true, and so stays in view; or nothing. */
  warn(text) {
    if (this.warning.textContent === text) return;
    this.warning.textContent = text;
    this.warning.hidden = !text;
    if (text) this.show(this.warning);
  }

  picked() {
    this.playBar.update();
    // A warning was about other cards than those picked now.
    if (this.notice.querySelector('[data-action="play"]')) this.notice.replaceChildren();
    this.picks.showTally(this.model.get("_tally"));
    if (this.picks.name && !this.projector.on) {
      this.model.set("_picks", this.picks.name);
      this.model.save_changes();
    }
  }

  update() {
    const focus = this.focus;
    const notice = this.model.get("_notice");
    const answer = notice?.serial !== this.answered ? notice : undefined;
    this.answered = notice?.serial;
    if (answer) this.actions.answered();
    const { shown, departed } = this;
    this.drawFrame(answer);
    this.drawPanels();
    this.drawWaiting(answer);
    const said = answer && this.drawAnswer(answer);
    if (focus && (!focus.isConnected || focus.closest("[hidden]"))) this.refocus(focus);
    if (shown) this.showResult(answer, said, shown !== this.shown, departed !== this.departed);
    this.projector.fit();
    if (answer) this.root.dispatchEvent(new CustomEvent("casino-answered", { detail: answer }));
    const due = this.picks.all("hand")[0] ?? this.playBar.prompt.querySelector("button");
    if (this.awaitsTurn && due) {
      if (due.matches("button")) this.show(due);
      if (this.focus === this.next) due.focus({ preventScroll: true });
      this.awaitsTurn = false;
    }
    this.playOn();
  }

  /** `said` holds the words of the answer, if it had any. */
  showResult(answer, said, moved, reread) {
    const quiet = QUIET.includes(answer?.action);
    // Arrow keys go through the options of a reading one by one, and the focus must stay in sight.
    if (this.focus?.matches("[type=radio]:focus-visible")) return;
    if (said && (answer.refused || !quiet)) {
      this.show(said.contains(this.focus) ? this.focus : gistOf(said));
    } else if (answer ? !quiet && (moved || reread) : moved && this.judged) {
      const banner = reread && this.departed ? [this.departs, this.title] : [];
      this.show(gistOf(this.story), this.board, ...banner);
    }
  }

  close() {
    this.projector.set(false);
    clearTimeout(this.timer);
  }

  drawFrame(answer) {
    const { line, html } = this.model.get("_frames");
    if (line !== this.line) {
      this.frames.clear();
      this.paused = false;
    }
    this.line = line;
    for (const [number, frame] of Object.entries(html)) {
      if (!this.frames.has(Number(number))) this.frames.set(Number(number), frame);
    }
    const wanted = this.frames.get(this.step);
    if (!wanted) return;
    this.root.dataset.step = this.step;
    this.counter.textContent = `${this.step + 1} of ${this.count}`;
    setAvailable(this.back, this.step > 0);
    setAvailable(this.next, this.step < this.count - 1);
    this.playBar.behind = this.step < this.count - 1;
    if (wanted === this.shown) return this.drawControls();

    const frame = make("div");
    fill(frame, wanted, this.model.get("_book"));
    const [board, prompt, story] = frame.firstElementChild.children;
    gliding(this.board, () => this.board.replaceChildren(...board.childNodes));
    this.playBar.prompt.replaceChildren(...prompt.childNodes);
    this.story.replaceChildren(...story.childNodes);
    this.story.toggleAttribute(
      "data-stopped",
      frame.firstElementChild.hasAttribute("data-stopped"),
    );
    this.notice.replaceChildren();
    this.picks.arm();
    this.playBar.invitation = frame.firstElementChild.dataset.invitation ?? "";
    this.drawControls();
    this.projector.stepped(answer);
    this.spoken = frame.firstElementChild.dataset.spoken;
    if (this.shown) this.voice.textContent = `Step ${this.counter.textContent}. ${this.spoken}`;
    this.shown = wanted;
  }

  /** A task has one row of buttons: Play, and after the move Try again, with Next if more follows. */
  drawControls() {
    this.playBar.update();
    if (this.kind !== "task") return;
    this.stepper.hidden = this.picks.armed || this.count === 1;
    this.playBar.element.hidden = !this.stepper.hidden;
    this.next.hidden = this.step === this.count - 1;
  }

  drawPanels() {
    const { title, title_mark: mark, departs = "", goal = "", redoes } = this.model.get("_panels");
    if (goal !== this.asked) fill(this.goal, (this.asked = goal), "");
    this.title.replaceChildren(title, ...(mark ? [" ", make("small", {}, mark)] : []));
    this.live.setAttribute("aria-label", title || "A game of Casino");
    if (departs !== this.departed) fill(this.departs, (this.departed = departs), "");
    setAvailable(this.playBar.redo, Boolean(redoes));
  }

  drawAnswer(answer) {
    if (answer.action === "type") return undefined;
    if (answer.action === "code" || answer.action === "paper") {
      this.overlay[answer.action === "code" ? "showCode" : "showPaper"](answer.html);
      return undefined;
    }
    const place = this.tools.noticeOf(answer.form) ?? this.notice;
    fill(place, answer.html ?? "", this.model.get("_book"));
    place.toggleAttribute("data-refused", Boolean(answer.refused));
    place.querySelector(".casino-which button")?.focus({ preventScroll: true });
    return answer.html ? place : undefined;
  }

  drawWaiting(answer) {
    const status = this.model.get("_status") ?? {};
    const failed = Boolean(status.failed);
    const unanswered = this.actions.waiting.length > 0;
    this.status.update(status, this.opening);
    if (failed) this.overlay.showCode("Python could not be loaded, so there is no code.");
    this.root.toggleAttribute("data-opening", this.opening && !failed);
    this.tools.update({ unanswered, failed, answer });
  }

  /** The focused thing is gone: go to the same card, or else to what comes next. */
  refocus(lost) {
    if (this.focus && !this.focus.closest("[hidden]")) return;
    const same = this.picks.all().find((card) => card.dataset.card === lost.dataset.card);
    const firstNew = this.notice.querySelectorAll("li button")[lost.dataset.shown];
    const stepping = [this.next, this.reset].find((button) => !button.closest("[hidden]"));
    const inHand = this.kind === "example" ? undefined : this.picks.all("hand")[0];
    (same ?? firstNew ?? inHand ?? stepping)?.focus({ preventScroll: true });
    // In a Partie the focus waits on Next while the others play, and then returns to the hand.
    this.awaitsTurn = !same && this.kind === "partie";
  }

  /** In a Partie the other seats' moves follow one another by themselves. */
  playOn() {
    clearTimeout(this.timer);
    const halted = this.paused || this.projector.on || this.model.get("_status")?.text;
    if (this.kind === "partie" && !halted && this.step < this.count - 1) {
      this.timer = setTimeout(() => this.go(this.step + 1), pauseFor(this.spoken));
    }
  }
}

function mountTable(model, root) {
  return new LiveTable(model, root);
}
