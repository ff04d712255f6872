// The scripts' messages. Each is a whole sentence or label, which `make catalogue` collects.

type Parts = Record<string, string | number>;
type Marked = string & { readonly marked: true };
/** casino/language/compiling.py writes this for each language. English needs none. */
export interface Catalogue {
  /** A message that depends on a number has a list of forms. */
  messages?: Record<string, string | string[]>;
  /** Which form each count up to 199 takes, as one digit for each. */
  plurals?: string;
  /** The letters of the knave, the queen and the king. */
  courts?: string;
}

/** The page's catalogue is put here by a script of its own, which may run after this one. */
const page = globalThis as { casinoCatalogue?: Catalogue };
let widgets: Catalogue | undefined;
const catalogue = () => widgets ?? page.casinoCatalogue ?? {};

/** A table in a notebook gets its catalogue from its widget. */
export function useCatalogue(given: Catalogue): void {
  widgets = given;
}

export function isTranslated(): boolean {
  return catalogue().messages !== undefined;
}

/** Translate a task's title or hint if it is the book's own. A teacher's words stay as they are. */
export function fromTheBook(text: string): string {
  return lookUp(text) ?? text;
}

function lookUp(message: string, count = 0): string | undefined {
  const { messages = {}, plurals } = catalogue();
  const found = Object.hasOwn(messages, message) ? messages[message] : undefined;
  if (!Array.isArray(found)) return found;
  return found[Number(plurals?.[count < 100 ? count : 100 + (count % 100)])];
}

/** Write a card's rank as the language does: Q is D in German. */
export function rankLetter(rank: string): string {
  return catalogue().courts?.["JQK".indexOf(rank)] ?? rank;
}

const PART = /\{(\w+)\}/;

/** Fill in a message's named parts. With no parts, return the template as it is. */
export function _(message: string, parts: Parts = {}): string {
  return fill(lookUp(message) ?? message, parts).join("");
}

/** Mark a message in a constant for the catalogue. Pass it to `translate` when it is shown. */
export function N_(message: string): Marked {
  return message as Marked;
}

/** Look up a message that `N_` has marked. */
export const translate: (message: Marked, parts?: Parts) => string = _;

/** Join names as in a sentence: "a, b and c". */
export function listed(names: string[]): string {
  const [others, last = ""] = [names.slice(0, -1).join(", "), names.at(-1)];
  return others ? _("{others} and {last}", { others, last }) : last;
}

/** Pick the form of a message that suits `count`, which is also one of its parts. */
export function ngettext(singular: string, plural: string, count: number, parts: Parts = {}) {
  const form = lookUp(singular, count) ?? (count === 1 ? singular : plural);
  return fill(form, { count, ...parts }).join("");
}

/** Fill a template whose parts may be elements, such as a link inside a sentence. */
export function fill<Part>(template: string, parts: Record<string, Part>): (string | Part)[] {
  return template
    .split(PART)
    .map((piece, place) => (place % 2 ? (parts[piece] ?? `{${piece}}`) : piece));
}
