// Stores files that no page is asking for at the moment.

import { type Edition, fileAt, linkedFrom, loadedBy } from "./editions";
import { obtain } from "./files";
import { book } from "./scope";

const AT_ONCE = 4;

/** Keep these files and all that they load. If any cannot be kept, it fails after the others. */
export async function keep(addresses: string[], edition: Edition, event: ExtendableEvent) {
  const waiting = [...addresses];
  const seen = new Set<string>();
  let failure: Error | undefined;

  async function keepOne(address: string): Promise<void> {
    waiting.push(...loadedBy(address, edition, book));
    const file = fileAt(address, edition, book);
    if (!file || seen.has(file.name)) return;
    seen.add(file.name);
    const [response] = await Promise.all(obtain(file, address, event));
    if (file.name.endsWith(".html")) waiting.push(...linkedFrom(await response.text(), address));
  }

  async function work(): Promise<void> {
    for (let next; (next = waiting.shift());) {
      await keepOne(next).catch((error: Error) => (failure ??= error));
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failure) throw failure;
}
