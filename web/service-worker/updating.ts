// Brings in the server's edition beside the current one, and changes over once it has all arrived.

import type { Status } from "../offline/messages";
import { type Edition, filesOf, lastingName, OFFLINE_PAGE } from "./editions";
import { discardAllBut, keptKeys, keyOf } from "./files";
import { keep } from "./keeping";
import { book, worker } from "./scope";
import { askServer, editionWith, save, state } from "./state";

const HOUR = 3_600_000;
const LONGEST_WAIT = 24 * HOUR;

let queue = Promise.resolve();
let running = 0;
let isFull = false;

/** Updates run one after another. One that fails leaves its files for the next to find. */
export function update(event: ExtendableEvent): Promise<void> {
  running++;
  return (queue = queue
    .then(() => catchUp(event))
    .catch((error: unknown) => {
      isFull = error instanceof Error && error.name === "QuotaExceededError";
      if (isFull && state.latest !== state.current) state.deadline = Date.now();
    })
    .then(save)
    .then(() => void running--));
}

async function catchUp(event: ExtendableEvent): Promise<void> {
  isFull = false;
  const { latest } = await askServer();
  if (!latest) return;
  // A reader who has kept the whole book relies on it, so only a whole edition replaces it.
  if (latest.id !== state.current && !state.wantsAll) state.deadline ??= Date.now() + LONGEST_WAIT;
  await save();
  await tidy();
  const addresses = (await wanted(latest)).map((name) => book + name);
  await keep(addresses, latest, event);
  state.current = latest.id;
  delete state.deadline;
}

/** The names of the edition's files that the reader should have. */
async function wanted(edition: Edition): Promise<string[]> {
  const kept = await keptKeys();
  const files = filesOf(edition);
  if (state.wantsAll) return files.filter((file) => !kept.has(keyOf(file))).map(({ name }) => name);
  const used = Object.values(state.editions)
    .flatMap(filesOf)
    .filter((file) => kept.has(keyOf(file)))
    .map(({ name }) => lastingName(name));
  const hasPython = used.some((name) => name.endsWith("/pyodide"));
  const isNew = edition.id !== state.current;
  // Any court card may turn up in a game.
  const isNeeded = (name: string) => name === OFFLINE_PAGE || (hasPython && name.endsWith(".webp"));
  return files
    .map(({ name }) => name)
    .filter((name) => isNeeded(name) || (isNew && used.includes(lastingName(name))));
}

/** Forget closed tabs, and discard the editions that nothing uses. */
async function tidy(): Promise<void> {
  const open = await worker.clients.matchAll({ type: "all" });
  for (const [id, { opened }] of Object.entries(state.clients)) {
    // A page is not listed while it loads, or while the Back button could bring it back.
    const isGone = Date.now() - opened > HOUR && !open.some((client) => client.id === id);
    if (isGone) delete state.clients[id];
  }
  const inTabs = Object.values(state.clients).map(({ edition }) => edition);
  for (const id of Object.keys(state.editions)) {
    if (![state.current, state.latest, ...inTabs].includes(id)) delete state.editions[id];
  }
  await discardAllBut(Object.values(state.editions).flatMap(filesOf));
}

export async function status(): Promise<Status | undefined> {
  const isBusy = running > 0;
  const keys = await keptKeys();
  const [current, latest] = [state.current, state.latest].map(editionWith);
  if (!current || !latest) return undefined;
  const kept = (edition: Edition) => filesOf(edition).filter((file) => keys.has(keyOf(file)));
  const kilobytes = (files: { size: number }[]) => files.reduce((sum, { size }) => sum + size, 0);
  const stage = (): Status["stage"] => {
    if (kept(current).length === filesOf(current).length) return "kept";
    if (!state.wantsAll) return "offered";
    if (isBusy) return "keeping";
    return isFull ? "full" : "stopped";
  };
  return {
    stage: stage(),
    size: kilobytes(filesOf(latest)),
    done: kilobytes(kept(latest)),
    addresses: kept(current).map(({ name }) => book + name),
  };
}
