// Answers each request from one edition: the one in which its tab was opened.

import { type Edition, fileAt, OFFLINE_PAGE } from "./editions";
import { obtain } from "./files";
import { book } from "./scope";
import { askServer, assign, editionWith, load, state } from "./state";
import { update } from "./updating";

const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);

/** The edition's file at this address, or nothing if it has none or cannot get it. */
async function from(edition: Edition | undefined, address: string, event: FetchEvent) {
  const file = edition && fileAt(address, edition, book);
  if (!file) return undefined;
  const [response, stored] = obtain(file, address, event);
  stored.catch(() => undefined); // The reader gets the file even if there is no room to keep it.
  return response.catch(() => undefined);
}

/** The latest edition, if the reader should see it without waiting until it has all arrived. */
async function urgentEdition(): Promise<Edition | undefined> {
  const isOverdue = Date.now() >= (state.deadline ?? Infinity);
  if (!isLocal && !isOverdue) return undefined;
  const { latest, isPreview } = await askServer();
  return isPreview || isOverdue ? latest : undefined;
}

export async function openPage(event: FetchEvent): Promise<Response> {
  await load();
  const { request, resultingClientId } = event;
  const open = async (edition: Edition | undefined) => {
    const page = await from(edition, request.url, event);
    if (page) event.waitUntil(assign(resultingClientId, edition));
    return page;
  };
  try {
    const usual = state.isGone
      ? undefined
      : ((await urgentEdition()) ?? editionWith(state.current));
    const page = (await open(usual)) ?? addMissingSlash(request.url);
    if (page) return page;
    const { latest } = await askServer();
    const newer = latest?.id !== usual?.id && (await open(latest));
    if (newer) return newer;
    // It is none of our pages, or the host has changed it. Its files must not come from us.
    event.waitUntil(assign(resultingClientId, undefined));
    return await fetch(request);
  } catch {
    return (await open(editionWith(state.current))) ?? (await offlinePage(event));
  } finally {
    event.waitUntil(update(event));
  }
}

function addMissingSlash(address: string): Response | undefined {
  const folder = new URL(address);
  folder.pathname += "/";
  const edition = editionWith(state.current);
  return edition && fileAt(folder.href, edition, book) && Response.redirect(folder);
}

/** It stands at the address that the reader wanted, so its links must start from the book's. */
async function offlinePage(event: FetchEvent): Promise<Response> {
  const edition = editionWith(state.current);
  const page = await from(edition, book + OFFLINE_PAGE, event);
  if (!page) return Response.error();
  event.waitUntil(assign(event.resultingClientId, edition));
  const html = (await page.text()).replace(
    / (?:href|src|action)="(?!#|https?:)/g,
    (start) => start + book,
  );
  return new Response(html, { status: 503, headers: page.headers });
}

export async function loadFile(event: FetchEvent): Promise<Response> {
  await load();
  const { request, clientId, resultingClientId } = event;
  const client = state.clients[clientId];
  const own = editionWith(client ? client.edition : state.current);
  if (client && resultingClientId) event.waitUntil(assign(resultingClientId, own)); // A web worker.
  // Not every browser says which tab a web worker belongs to, but Python's files have stamped names.
  const candidates = client ? [own] : [own, ...Object.values(state.editions)];
  const edition = candidates.find((one) => one && fileAt(request.url, one, book));
  const response = await from(edition, request.url, event);
  if (response) return response;
  if (!client || !edition) return fetch(request);
  event.waitUntil(update(event)); // So that reloading the page will help.
  return Response.error();
}
