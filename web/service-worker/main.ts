// The service worker, which lets the book work offline. See docs/offline.md.

import { clientsClaim } from "workbox-core";
import { registerRoute } from "workbox-routing";

import type { Message } from "../offline/messages";
import { keep } from "./keeping";
import { loadFile, openPage } from "./responding";
import { book, worker } from "./scope";
import { assign, editionWith, load, save, state } from "./state";
import { status, update } from "./updating";

let firstUpdate: Promise<void> | undefined;

/** Keep what a tab has fetched without us. A page that matches our list joins that edition. */
async function adopt(page: string, files: string[], event: ExtendableMessageEvent): Promise<void> {
  const { id } = event.source as Client;
  if (!state.current) await (firstUpdate ??= update(event));
  firstUpdate = undefined; // If it has failed, the next page tries again.
  const edition = editionWith(state.clients[id]?.edition ?? state.latest);
  if (!edition) return;
  await keep([page], edition, event);
  await assign(id, edition);
  await keep(files, edition, event);
}

async function receive(event: ExtendableMessageEvent): Promise<void> {
  const message = event.data as Message;
  await load();
  if (message.kind === "keep all") {
    state.wantsAll = true;
    event.waitUntil(Promise.all([save(), update(event)]));
  } else if (message.kind === "fetched") {
    // A file that cannot be kept now is kept when a page next asks for it.
    await adopt(message.page, message.files, event).catch(() => undefined);
  }
  event.ports[0]?.postMessage(await status().catch(() => undefined));
}

clientsClaim();
registerRoute(
  ({ url }) => url.href.startsWith(book),
  ({ request, event }) => (request.mode === "navigate" ? openPage : loadFile)(event as FetchEvent),
);
worker.addEventListener("message", (event) => event.waitUntil(receive(event)));
