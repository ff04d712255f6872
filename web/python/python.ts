// A page's one Python. It runs in a worker, and starts when it is first needed.

import type { ArgumentsOf, CallName } from "../actions";
import { _ } from "../common/language";
import type { TableState } from "../table/model";
import type { Reply, SetTask } from "../task/reply";
import type { FromPython, ToPython } from "./messages";

/** What each function of casino/classroom/calls.py returns. */
interface Results {
  set_in_file: string;
  open_set: SetTask[];
  add_up: string;
  play: Reply & { move: string };
  hand_in: string;
  extract: { answers: string[]; warnings: string[] };
  mark: { html: string; needsSet: boolean };
  export: string;
}

export const DOWNLOAD_MB = 8;

export function loadingNotice(): string {
  return _("Python, which runs the game, is loading (about {size}\u00a0MB, the first time only).", {
    size: DOWNLOAD_MB,
  });
}

/** What the reader can do if Python does not load. */
export function advice(): string {
  return location.protocol === "file:"
    ? _(
        "Python cannot start when the book is opened from disk. See “Without a network” under Teach.",
      )
    : _("Reload the page to try again.");
}

export class Python {
  state: "idle" | "loading" | "ready" | "failed" = "idle";
  private worker?: Worker;
  private faults = 0;
  private readonly outbox: ToPython[] = [];
  private readonly calls: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  private readonly tables: ((state: Partial<TableState>) => void)[] = [];
  private readonly stateListeners: (() => void)[] = [];

  constructor(private readonly address: URL) {}

  /** Run a function of casino/classroom/calls.py. A refusal becomes an error with its words. */
  call<Name extends CallName>(name: Name, given: ArgumentsOf<Name>): Promise<Results[Name]> {
    return new Promise((resolve, reject) => {
      const call = this.calls.push({ resolve, reject }) - 1;
      this.post({ call, name, arguments: given });
      if (this.state === "failed") this.rejectCalls();
    });
  }

  /** Listen for a widget's changes. Returns the number that its messages must carry. */
  addTable(listener: (state: Partial<TableState>) => void): number {
    return this.tables.push(listener) - 1;
  }

  onStateChange(listener: () => void): void {
    this.stateListeners.push(listener);
  }

  post(message: ToPython): void {
    this.start();
    if (this.state === "ready") this.worker?.postMessage(message);
    else this.outbox.push(message);
  }

  start(): void {
    if (this.state !== "idle") return;
    this.setState("loading");
    try {
      if (location.protocol === "file:") throw new Error("the page is opened from disk");
      this.worker = new Worker(this.address, { type: "module" });
    } catch (error) {
      this.fail(String(error));
      return;
    }
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "the worker did not start");
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromPython>) => this.receive(data);
  }

  private receive(message: FromPython): void {
    if ("failed" in message) this.fail(message.failed);
    else if ("fault" in message) this.answerWithFault(message.fault);
    else if ("table" in message) this.tables[message.table]?.(message.state);
    else if ("ready" in message) {
      for (const waiting of this.outbox.splice(0)) this.worker?.postMessage(waiting);
      this.setState("ready");
    } else if (message.refusal) this.calls[message.call]?.reject(new Error(message.refusal));
    else this.calls[message.call]?.resolve(message.result);
  }

  /** Answer a message that Python failed on. One fault need not stop every table of the page. */
  private answerWithFault(message: ToPython): void {
    const words = _(
      "That did not work, because of a fault in this book. The table has not changed.",
    );
    if ("call" in message) this.calls[message.call]?.reject(new Error(words));
    else if ("data" in message && message.data.method === "custom") {
      const _notice = { serial: `fault ${this.faults++}`, html: words, refused: true };
      this.tables[message.table]?.({ _notice });
    }
  }

  private fail(cause: string): void {
    console.warn(`Python failed: ${cause}`);
    this.worker?.terminate();
    this.setState("failed");
    this.rejectCalls();
  }

  private rejectCalls(): void {
    const error = new Error([_("Python could not be loaded."), advice()].join(" "));
    for (const call of this.calls) call.reject(error);
  }

  private setState(state: Python["state"]): void {
    this.state = document.documentElement.dataset.python = state;
    for (const listener of this.stateListeners) listener();
  }
}
