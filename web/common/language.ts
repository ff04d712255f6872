// The scripts' messages. Each is a whole sentence or label, which `make catalogue` collects.

type Parts = Record<string, string | number>;
type Marked = string & { readonly marked: true };
const PART = /\{(\w+)\}/;

/** Fill in a message's named parts. With no parts, return the template as it is. */
export function _(message: string, parts: Parts = {}): string {
  return fill(message, parts).join("");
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
  return fill(count === 1 ? singular : plural, { count, ...parts }).join("");
}

/** Fill a template whose parts may be elements, such as a link inside a sentence. */
export function fill<Part>(template: string, parts: Record<string, Part>): (string | Part)[] {
  return template
    .split(PART)
    .map((piece, place) => (place % 2 ? (parts[piece] ?? `{${piece}}`) : piece));
}
