// The scripts' messages. Each is a whole sentence or label, which `make catalogue` collects.

type Parts = Record<string, string | number>;
const PART = /\{(\w+)\}/;

/** Fill in a message's named parts. With no parts, return the template as it is. */
export function _(message: string, parts: Parts = {}): string {
  return fill(message, parts).join("");
}

/** Pick the form of a message that suits `count`, which is also one of its parts. */
export function ngettext(singular: string, plural: string, count: number, parts: Parts = {}) {
  return _(count === 1 ? singular : plural, { count, ...parts });
}

/** Fill a template whose parts may be elements, such as a link inside a sentence. */
export function fill<Part>(template: string, parts: Record<string, Part>): (string | Part)[] {
  return template
    .split(PART)
    .map((piece, place) => (place % 2 ? (parts[piece] ?? `{${piece}}`) : piece));
}
