// The kept files. Each is stored under its name and hash, so editions share what has not changed.

import { CacheFirst } from "workbox-strategies";

import type { ListedFile } from "./editions";
import { book } from "./scope";

const cacheName = `casino-files-1 ${book}`;

export function keyOf({ name, hash }: ListedFile): string {
  return new URL(`${name}?${hash}`, book).href;
}

/** Return a copy of the response if it holds exactly the listed file. */
async function verified(response: Response, file: ListedFile): Promise<Response | undefined> {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hash.startsWith(file.hash)) return undefined;
  // The copy has no history of redirects, which a browser would refuse for a page.
  const type = response.headers.get("Content-Type") ?? "";
  return new Response(bytes, { headers: { "Content-Type": type, "Cache-Control": "no-cache" } });
}

/** Get a file from the cache, or else download it. The second promise says when it is stored. */
export function obtain(file: ListedFile, address: string, event: ExtendableEvent) {
  const strategy = new CacheFirst({
    cacheName,
    // The browser may have the file already, from before this worker took control.
    fetchOptions: { cache: "force-cache" },
    plugins: [
      {
        cacheKeyWillBeUsed: () => Promise.resolve(keyOf(file)),
        async fetchDidSucceed({ response }) {
          const found =
            (await verified(response, file)) ??
            (await verified(await fetch(address, { cache: "reload" }), file));
          if (!found) throw new Error(`The server no longer has this edition's ${file.name}.`);
          return found;
        },
      },
    ],
  });
  return strategy.handleAll({ request: address, event });
}

export async function keptKeys(): Promise<Set<string>> {
  const requests = await (await caches.open(cacheName)).keys();
  return new Set(requests.map(({ url }) => url));
}

export async function discardAllBut(files: ListedFile[]): Promise<void> {
  const needed = new Set(files.map(keyOf));
  const cache = await caches.open(cacheName);
  for (const key of await keptKeys()) if (!needed.has(key)) await cache.delete(key);
}
