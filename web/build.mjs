// node web/build.mjs FOLDER
// Bundles the scripts and styles into FOLDER. casino/browser/bundles.py runs it when they change.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";

import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
const common = {
  outdir,
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  metafile: true,
};

// These go to the site. They are classic scripts, since a page that is opened from disk cannot
// load a module.
const pages = [
  "answer",
  "arrival",
  "cells",
  "collect",
  "course",
  "embed",
  "offline",
  "play",
  "search",
  "table",
  "text",
  "theme",
];
const classic = await build({
  ...common,
  format: "iife",
  entryPoints: [
    ...pages.map((page) => ({ in: `web/pages/${page}.ts`, out: `casino-${page}` })),
    { in: "web/service-worker/main.ts", out: "service-worker" },
    { in: "web/styles/book.css", out: "casino-table" },
    { in: "web/styles/partie-page.css", out: "casino-partie" },
    { in: "web/styles/cells.css", out: "casino-cells" },
    { in: "web/styles/course.css", out: "casino-course" },
    { in: "web/styles/embed.css", out: "casino-embed" },
    { in: "web/styles/classroom.css", out: "casino-classroom" },
  ],
});

const modules = await build({
  ...common,
  format: "esm",
  entryPoints: [
    { in: "web/python/worker.ts", out: "worker" },
    { in: "web/cells/editor.ts", out: "editor" },
    { in: "web/cells/runner.ts", out: "runner" },
    { in: "web/pages/widget.ts", out: "widget" },
    { in: "web/styles/widget.css", out: "widget" },
  ],
});

// For casino/third_party.py: each library that a bundle holds, with its licence.
const libraries = new Map();
const outputs = { ...classic.metafile.outputs, ...modules.metafile.outputs };
for (const [bundle, { inputs }] of Object.entries(outputs)) {
  for (const folder of new Set(Object.keys(inputs).flatMap(packageFolder))) {
    if (!libraries.has(folder)) libraries.set(folder, describe(folder));
    libraries.get(folder).found_in.push(basename(bundle));
  }
}
writeFileSync(join(outdir, "libraries.json"), JSON.stringify([...libraries.values()]));

/** The folder of the npm package that holds a file, or nothing for a file of our own. */
function packageFolder(file) {
  return /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? [];
}

function describe(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file || !license) throw new Error(`${name} cannot be credited: it comes with no licence.`);
  const text = readFileSync(join(folder, file), "utf8");
  // DOMPurify offers a choice of two licences, and comes with the text of the second.
  const licence = license.replace("(MPL-2.0 OR Apache-2.0)", "Apache-2.0");
  return { name, version, licence, text, found_in: [] };
}
