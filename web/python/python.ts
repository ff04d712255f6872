// The Python behind a page's own tables. It runs in a worker, and starts when it is first needed.

import type { ArgumentsOf, CallName } from "../actions";
import { _ } from "../common/language";
import type { TableState } from "../table/model";
import type { Reply, SetTask } from "../task/reply";
import { Connection } from "./connection";
import type { FromPython, ToPython } from "./messages";
import { advice } from "./notices";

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

export class Python {
  state: "idle" | "loading" | "ready" | "failed" = "idle";
  private readonly connection = new Connection<ToPython, FromPython>({
    ready: () => this.setState("ready"),
    failed: () => this.fail(),
    receive: (message) => this.receive(message),
  });
  private faults = 0;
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
    this.connection.post(message);
  }

  start(): void {
    if (this.state !== "idle") return;
    this.setState("loading");
    this.connection.open(this.address);
  }

  private receive(message: FromPython): void {
    if ("fault" in message) this.answerWithFault(message.fault);
    else if ("table" in message) this.tables[message.table]?.(message.state);
    else if (message.refusal) this.calls[message.call]?.reject(new Error(message.refusal));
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

  private fail(): void {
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
