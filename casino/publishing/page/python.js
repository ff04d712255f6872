// The page's one Python, in a worker, shared by all its tables.
/* exported Python */

const WORDS = {
  loading: "Python is on its way (about 7 MB, once).",
  failed:
    "Python could not be loaded, so you cannot play here just now. Back and Next still work. ",
};
const RETRY = "Reload the page to try again.";
const FROM_DISK =
  "A book opened from disk cannot start Python: see “Without a network” under Teach.";

class Python {
  constructor(address) {
    this.address = address;
    this.tables = [];
    this.outbox = [];
    this.calls = [];
  }

  /** What a function of casino/widgets/calls.py returns. A refusal is an error with its words. */
  call(name, ...given) {
    this.start();
    return new Promise((resolve, reject) => {
      const call = this.calls.push({ resolve, reject }) - 1;
      if (this.state === "failed") this.report();
      else this.post({ call, name, given });
    });
  }

  add(recipe, model, prejudged) {
    this.tables.push({ recipe, model, prejudged, id: this.tables.length });
  }

  /** Pass on what a model sends. Mere stepping through the page's own frames needs no Python. */
  deliver(model, data) {
    const table = this.tables.find((one) => one.model === model);
    const stepping = data.method === "update" && data.state.step in model.get("_frames").html;
    if (!table || (stepping && !table.opened)) return;
    this.open(model);
    this.post({ table: table.id, data });
  }

  /** A widget is made only when it is first needed, after any actions `made` without it. */
  open(model, made = []) {
    const table = this.tables.find((one) => one.model === model);
    this.start();
    if (!table) return;
    const { id, recipe, opened } = table;
    table.opened = true;
    if (!opened) this.post({ table: id, recipe, made, step: model.get("step") });
    if (!opened || this.state === "failed") this.report();
  }

  post(message) {
    if (this.state === "ready") this.worker.postMessage(message);
    else this.outbox.push(message);
  }

  start() {
    if (this.state) return;
    this.become("loading");
    if (location.protocol === "file:") return this.fail("opened from disk");
    try {
      this.worker = new Worker(this.address, { type: "module" });
    } catch (error) {
      return this.fail(error);
    }
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message ?? "the worker did not start");
    };
    this.worker.onmessage = ({ data }) => this.hear(data);
  }

  hear({ ready, failed, table, state, call, result, refusal }) {
    if (failed) this.fail(failed);
    else if (ready) {
      this.become("ready");
      for (const message of this.outbox.splice(0)) this.worker.postMessage(message);
    } else if (call === undefined) this.tables[table].model.receive(state);
    else if (refusal) this.calls[call].reject(new Error(refusal));
    else this.calls[call].resolve(result);
  }

  fail(cause) {
    console.warn(`Python failed: ${cause}`);
    this.worker?.terminate();
    this.become("failed");
  }

  become(state) {
    this.state = document.documentElement.dataset.python = state;
    this.report();
  }

  /** A failure is told at every table that needs Python; waiting, only where the reader is waiting. */
  report() {
    const advice = location.protocol === "file:" ? FROM_DISK : RETRY;
    for (const { reject } of this.state === "failed" ? this.calls : []) {
      reject(new Error(`Python could not be loaded. ${advice}`));
    }
    for (const { model, opened, prejudged } of this.tables) {
      const failed = this.state === "failed" && (opened || !prejudged);
      let text = opened && this.state === "loading" ? WORDS.loading : "";
      if (failed) text = WORDS.failed + advice;
      model.receive({ _status: { text, failed } });
    }
  }
}
