// An edition is one build of the book. casino/publishing/offline/file_list.py lists its files.

export interface Edition {
  id: string;
  /** For each path within the book: the start of its SHA-256 hash, and its size in kB. */
  files: Record<string, [hash: string, size: number]>;
}

export interface ListedFile {
  name: string;
  hash: string;
  size: number;
}

export const FILE_LIST = "files.json";
export const OFFLINE_PAGE = "offline.html";

export function filesOf({ files }: Edition): ListedFile[] {
  return Object.entries(files).map(([name, [hash, size]]) => ({ name, hash, size }));
}

/** Find the file behind an address. Some hosts take ".html" off the addresses of pages. */
export function fileAt(address: string, edition: Edition, book: string): ListedFile | undefined {
  const { origin, pathname } = new URL(address);
  if (!(origin + pathname).startsWith(book)) return undefined;
  const path = (origin + pathname).slice(book.length);
  const names = [path, pathname.endsWith("/") ? `${path}index.html` : `${path}.html`];
  return filesOf(edition).find(({ name }) => names.includes(encodeURI(name)));
}

/** What a file is called in every edition: its name with no stamp. Pyodide's files count as one. */
export function lastingName(name: string): string {
  return name.replace(/-[0-9a-f]{10}(\/.*|(?=\.\w+$))/, "");
}

const LINK = /<(?:(?:script|img)\b[^>]*? src|link rel="(?:stylesheet|icon)"[^>]*? href)="([^"]+)"/g;

/** The addresses of the scripts, styles and images that one of our pages loads as it opens. */
export function linkedFrom(html: string, page: string): string[] {
  return [...html.matchAll(LINK)].map(([, link = ""]) => new URL(link, page).href);
}

/** The addresses of all that Python's worker loads. Its own address names them. */
export function loadedBy(worker: string, edition: Edition, book: string): string[] {
  const { searchParams } = new URL(worker);
  const named = [...searchParams.getAll("pyodide"), ...searchParams.getAll("archive")];
  return filesOf(edition)
    .filter(({ name }) => name.split("/").some((part) => named.includes(part)))
    .map(({ name }) => book + name);
}
