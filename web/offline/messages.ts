// What a page and the service worker say to each other. The reply to each message is the status.

export type Message =
  { kind: "status" } | { kind: "keep all" } | { kind: "fetched"; page: string; files: string[] };

export interface Status {
  stage: "offered" | "keeping" | "stopped" | "full" | "kept";
  /** The size of the whole book, and of the part that is kept, in kB. */
  size: number;
  done: number;
  /** The files that can be opened offline. */
  addresses: string[];
}

/** There is no status if the browser lets us store nothing. */
export type Ask = (message: Message) => Promise<Status | undefined>;

/** The window gets this event when Python has started. Its detail is the web worker's address. */
export const PYTHON_FETCHED = "casino-python-fetched";
