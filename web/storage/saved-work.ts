// Everything that a reader makes and the browser saves: its key, its scope and its shape.
// A released format must open for ever. To change one, add a version and convert the older ones.

import * as v from "valibot";

import { isAction, type Action } from "../actions";
import { NewerFormatError, Store, type StoreOptions } from "./store";

interface Saved<Value> extends Pick<StoreOptions<Value>, "scope" | "blank"> {
  name: string;
  /** The newest version of the format. */
  version: number;
  shape: v.GenericSchema<unknown, Value>;
  id?: string;
}

/** Open a store of versioned JSON. Books on one host keep apart by their paths. */
function open<Value>(book: string, saved: Saved<Value>): Store<Value> {
  const { name, version, shape, id, scope, blank } = saved;
  const parse = (text: string) => {
    const data: unknown = JSON.parse(text);
    const { format } = v.parse(v.object({ format: v.number() }), data);
    if (format > version) throw new NewerFormatError();
    return v.parse(shape, data);
  };
  const print = (value: Value) => (value === null ? null : JSON.stringify(value));
  const key = [name, new URL(book).pathname, id].filter(Boolean).join(" ");
  return new Store({ key, scope, blank, format: { parse, print } });
}

const texts = () => v.record(v.string(), v.string());
const actions = () =>
  v.array(v.custom<Action>((one) => v.is(v.looseObject({}), one) && isAction(one)));

export function courseProgress(book: string) {
  return open(book, {
    name: "casino-course",
    scope: "browser",
    version: 1,
    shape: v.object({ format: v.literal(1), solved: v.array(v.string()) }),
    blank: { format: 1, solved: [] },
  });
}

/** Python writes it, and checks the rest of it. Version 2 is a Partie among friends. */
export type SavedPartie = NonNullable<ReturnType<typeof savedPartie>["value"]>;

export function savedPartie(book: string) {
  const shape = v.looseObject({
    format: v.picklist([1, 2]),
    link: v.string(),
    names: v.optional(texts()),
  });
  return open(book, {
    name: "casino-partie",
    scope: "browser",
    version: 2,
    shape: v.nullable(shape),
    blank: null,
  });
}

/** A Partie's actions that Python has yet to answer, and the `link` of the Partie that they follow. */
export function unansweredInPartie(book: string) {
  const shape = v.object({ format: v.literal(1), link: v.string(), waiting: actions() });
  return open(book, {
    name: "casino-partie-actions",
    scope: "tab",
    version: 1,
    shape: v.nullable(shape),
    blank: null,
  });
}

/** The reader's own table, with the actions that Python has yet to answer. */
export function ownTable(book: string) {
  const history = v.looseObject({ drafts: v.optional(texts()), spelt: v.optional(texts()) });
  const stored = v.object({
    format: v.picklist([1, 2]),
    saved: v.optional(v.union([history, v.literal(false)]), false),
    step: v.optional(v.number(), 0),
    waiting: actions(),
    address: v.string(),
    /** Since version 2: the text of every box, to show before Python has loaded. */
    texts: v.optional(texts()),
  });
  const upgraded = v.transform((table: v.InferOutput<typeof stored>) => {
    const typed = table.saved ? { ...table.saved.spelt, ...table.saved.drafts } : {};
    return { ...table, format: 2, texts: table.texts ?? typed };
  });
  return open(book, {
    name: "casino-table",
    scope: "tab",
    version: 2,
    shape: v.nullable(v.pipe(stored, upgraded)),
    blank: null,
  });
}

/** A teacher's set (`sets` ends with it, after those that Undo brings back), and the homework. */
export type Drafts = NonNullable<ReturnType<typeof classroomDrafts>["value"]>;

export function classroomDrafts(book: string) {
  const shape = v.object({
    format: v.literal(1),
    sets: v.array(v.string()),
    tasks: v.number(),
    typed: v.object({ "set title": v.string(), name: v.string(), essay: v.string() }),
  });
  return open(book, {
    name: "casino-desk",
    scope: "browser",
    version: 1,
    shape: v.nullable(shape),
    blank: null,
  });
}

export type SavedAnswers = ReturnType<typeof studentAnswers>["value"];

/**
 * A student's work on a set. Version 1 kept only one waiting try, and was saved under the
 * `checksum` of the set's link, which changes when a hint is mended. Such work is taken over.
 */
export function studentAnswers(book: string, identity: string, checksum: string) {
  const pick = v.object({
    held: v.string(),
    taken: v.union([v.array(v.string()), v.string()]),
    builds: v.optional(v.string()),
  });
  const onePick = v.pipe(
    pick,
    v.transform((one) => [one]),
  );
  const task = v.object({
    first: v.optional(v.string()),
    last: v.optional(v.string()),
    written: v.optional(v.string()),
    waiting: v.optional(v.union([v.array(pick), onePick])),
    solved: v.optional(pick),
  });
  const shape = v.object({
    format: v.pipe(
      v.picklist([1, 2]),
      v.transform(() => 2),
    ),
    name: v.string(),
    at: v.number(),
    tasks: v.record(v.string(), task),
  });
  const blank: v.InferOutput<typeof shape> = { format: 2, name: "", at: 0, tasks: {} };
  const saved = { name: "casino-answers", scope: "browser", version: 2, shape, blank } as const;
  const store = open(book, { ...saved, id: identity });
  const older = open(book, { ...saved, id: checksum });
  if (store.value === blank && !store.problem && older.value !== blank) {
    store.set(older.value);
    if (!store.problem) older.remove();
  }
  return store;
}

/** The collecting page's set, and the text and files that Python has yet to read. */
export function collectingForm(book: string) {
  const shape = v.object({
    format: v.literal(1),
    set: v.string(),
    heap: v.string(),
    files: v.array(v.tuple([v.string(), v.string()])),
    /** The names of unread files that were too large to save. */
    tooLarge: v.optional(v.array(v.string())),
  });
  return open(book, {
    name: "casino-collect",
    scope: "tab",
    version: 1,
    shape: v.nullable(shape),
    blank: null,
  });
}

/** The answers that a teacher has collected in any tab, her last set, and when she used them. */
export function collectedAnswers(book: string) {
  const shape = v.object({
    format: v.literal(1),
    set: v.optional(v.string()),
    answers: v.array(v.string()),
    used: v.number(),
  });
  return open(book, {
    name: "casino-collection",
    scope: "browser",
    version: 1,
    shape: v.nullable(shape),
    blank: null,
  });
}

/** The reader's code in one notebook, by the id of each cell that differs from the book's. */
export function changedCells(book: string, notebook: string) {
  return open(book, {
    name: "casino-cells",
    id: notebook,
    scope: "browser",
    version: 1,
    shape: v.object({ format: v.literal(1), cells: texts() }),
    blank: { format: 1, cells: {} },
  });
}

/** Each finished Partie's opponent, whether the reader won, and the scores, by its deal's name. */
export function partieResults(book: string) {
  const results = v.record(v.string(), v.tuple([v.string(), v.boolean(), v.array(v.number())]));
  return open(book, {
    name: "casino-results",
    scope: "browser",
    version: 1,
    shape: v.object({ format: v.literal(1), results }),
    blank: { format: 1, results: {} },
  });
}
