// A task answers from what the engine said when the book was built. Only other rules need Python.
/* exported Prejudged */

class Prejudged {
  constructor(address, model, python) {
    Object.assign(this, { address, model, python });
    this.start = { _frames: model.get("_frames"), _panels: model.get("_panels") };
    this.made = [];
    this.serial = 0;
    // If Python never comes, the action that waited for it is over, and the task goes on as before.
    model.on("change:_status", () => {
      if (!this.handedOver || !model.get("_status").failed) return;
      this.handedOver = false;
      this.answer({});
    });
  }

  load() {
    return (this.loading ??= loadData(this.address).catch(() => undefined));
  }

  async deliver(data) {
    const judged = await this.load();
    if (judged && !this.handedOver && this.lookUp(judged, data)) return;
    if (this.python.state === "failed" && data.method === "update") return;
    this.handedOver = true;
    this.python.open(this.model, this.made);
    this.python.deliver(this.model, data);
  }

  /** Whether there was an answer. */
  lookUp({ picks, solution }, { state, content }) {
    if (state) {
      const { _picks: name, step } = state;
      if (name) this.model.receive({ _tally: { picks: name, words: picks[name].tally } });
      if (step === 0 && this.made.pop()) this.model.receive(this.start);
      return true;
    }
    const { action } = content;
    if (action !== "play" && action !== "solve") return false;
    const name = action === "solve" ? solution : nameOfPlay(content);
    const { refusal, question, frames, share } = picks[name];
    if (refusal) this.answer({ action, html: refusal, refused: true });
    else if (question) this.answer({ action, html: question });
    else {
      const html = { ...this.start._frames.html, ...frames };
      const _frames = { line: name, count: Object.keys(html).length, html };
      this.made = [content];
      this.answer({ action }, { step: 1, _frames, _panels: { ...this.start._panels, share } });
    }
    return true;
  }

  answer(notice, changes = {}) {
    this.model.receive({ ...changes, _notice: { ...notice, serial: `page ${this.serial++}` } });
  }
}
