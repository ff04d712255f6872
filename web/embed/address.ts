// The addresses that show one part of a page alone.

/** What this page's address asks to show alone: a name, "" for its main part, or null. */
export function embedded(): string | null {
  return new URLSearchParams(location.search).get("embed");
}

/** Put `?embed` in place of an address's query. Its fragment stays. */
export function embedAddress(address: string, name = "", step = 0): string {
  const url = new URL(address);
  url.search = name ? `embed=${encodeURIComponent(name)}` : "embed";
  if (step) url.search += `&step=${step}`;
  return url.href;
}

/** The address of this page, with no fragment. */
export function thisPage(): string {
  return new URL(location.pathname, location.href).href;
}
