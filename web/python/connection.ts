// One worker with Python in it. Messages wait here until Python has started.

import { PYTHON_FETCHED } from "../offline/messages";
import type { Starting } from "./messages";

export interface Listener<Received> {
  ready(): void;
  failed(): void;
  receive(message: Received): void;
}

/** A sandboxed frame has no origin. It can only import the worker, if the host allows that (CORS). */
function workerScript(address: URL): URL | string {
  if (origin !== "null") return address;
  return `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(address)}`)}`;
}

export class Connection<Sent, Received extends object> {
  private worker?: Worker;
  private outbox?: Sent[] = [];

  constructor(private readonly listener: Listener<Received>) {}

  open(address: URL): void {
    try {
      if (location.protocol === "file:") throw new Error("the page is opened from disk");
      this.worker = new Worker(workerScript(address), { type: "module" });
    } catch (error) {
      this.fail(String(error));
      return;
    }
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message || "the worker did not start");
    };
    this.worker.onmessage = ({ data }: MessageEvent<Starting | Received>) => {
      if ("failed" in data) this.fail(data.failed);
      else if ("ready" in data) {
        dispatchEvent(new CustomEvent(PYTHON_FETCHED, { detail: address.href }));
        this.sendWaiting();
      } else this.listener.receive(data);
    };
  }

  post(message: Sent): void {
    if (this.outbox) this.outbox.push(message);
    else this.worker?.postMessage(message);
  }

  /** End the worker, whatever it is doing. Nothing more is heard from it. */
  close(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
  }

  private sendWaiting(): void {
    for (const waiting of this.outbox ?? []) this.worker?.postMessage(waiting);
    this.outbox = undefined;
    this.listener.ready();
  }

  private fail(cause: string): void {
    console.warn(`Python failed: ${cause}`);
    this.close();
    this.listener.failed();
  }
}
