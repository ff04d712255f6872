// What the service worker must remember, since the browser stops it whenever it is idle.

import { type Edition, FILE_LIST } from "./editions";
import { book } from "./scope";

interface State {
  editions: Record<string, Edition>;
  /** The id of the edition in which pages open. */
  current?: string;
  /** The id of the edition that the server had when we last asked. */
  latest?: string;
  /** The edition of each tab and web worker. With none, it gets every file from the server. */
  clients: Record<string, { edition?: string; opened: number }>;
  /** Whether the reader has asked for the whole book. */
  wantsAll?: boolean;
  /** When to stop waiting for an update that does not finish, and show the server's pages. */
  deadline?: number;
  /** Whether the server has no list any more, so that another site may have taken our place. */
  isGone?: boolean;
}

const CACHE = `casino-state-1 ${book}`;
const LIST_TIMEOUT = 5000;

export const state: State = { editions: {}, clients: {} };
let loading: Promise<unknown> | undefined;
let saving: Promise<unknown> = Promise.resolve();

// If storage is full or blocked, the state in memory still serves.
const carryOn = () => undefined;

/** Call this in each event. At start-up, an older worker may still be changing the state. */
export function load(): Promise<unknown> {
  return (loading ??= caches
    .match(book, { cacheName: CACHE })
    .then(async (saved) => Object.assign(state, (await saved?.json()) as State | undefined))
    .catch(carryOn));
}

export function save(): Promise<unknown> {
  const write = async () =>
    (await caches.open(CACHE)).put(book, new Response(JSON.stringify(state)));
  return (saving = saving.then(write).catch(carryOn));
}

export function editionWith(id: string | undefined): Edition | undefined {
  return id ? state.editions[id] : undefined;
}

export function assign(client: string, edition: Edition | undefined): Promise<unknown> {
  if (client) state.clients[client] = { edition: edition?.id, opened: Date.now() };
  return save();
}

/** Ask the server which edition it has, and whether it is `casino serve`. */
export async function askServer(): Promise<{ latest?: Edition; isPreview?: boolean }> {
  try {
    const signal = AbortSignal.timeout(LIST_TIMEOUT);
    const response = await fetch(book + FILE_LIST, { cache: "no-cache", signal });
    state.isGone = [404, 410].includes(response.status);
    const latest = (await response.json()) as Edition;
    if (!latest.id) return {};
    state.editions[latest.id] = latest;
    state.latest = latest.id;
    state.current ??= latest.id;
    return { latest, isPreview: response.headers.has("Casino-Preview") };
  } catch {
    return {};
  }
}
