import { expect, test } from "vitest";

import { type Edition, fileAt, lastingName, linkedFrom } from "./editions";

const BOOK = "https://example.org/casino/";
const edition: Edition = { id: "1", files: { "index.html": ["a", 1], "book/aß.html": ["b", 1] } };

test.each([
  ["?step=1#top", "index.html"],
  ["book/aß", "book/aß.html"],
  ["book/", undefined],
  ["../others/index.html", undefined],
])("the address %s leads to %s", (address, name) => {
  expect(fileAt(new URL(address, BOOK).href, edition, BOOK)?.name).toBe(name);
});

test("a file is known across editions, whatever its stamp", () => {
  expect(lastingName("python/cells-90a3249890.zip")).toBe("python/cells.zip");
  expect(lastingName("python/pyodide-9606ef0c51/pyodide.js")).toBe("python/pyodide");
  expect(lastingName("book/lesson-45.html")).toBe("book/lesson-45.html");
});

test("a page needs its scripts, styles and images, but not all that it links to", () => {
  const html = `<link rel="manifest" href="m"><link rel="stylesheet" type="text/css" href="a?v=1">
    <script data-worker="w" src="../b"></script><img alt="" src="c"><a href="d">`;
  const needed = ["book/a?v=1", "b", "book/c"].map((name) => BOOK + name);
  expect(linkedFrom(html, `${BOOK}book/page.html`)).toEqual(needed);
});
