// A link to another page would put the whole book into the frame, and end the reader's game.

import { closestTo } from "../common/dom";

const withoutFragment = (address: string) => address.replace(/#.*/, "");

/** Tables draw their links anew at each step, so a link gets its target when it is pressed. */
export function openLinksInNewTab(): void {
  const aim = (event: Event) => {
    const link = closestTo<HTMLAnchorElement>(event, "a[href]");
    if (link && withoutFragment(link.href) !== withoutFragment(location.href)) {
      link.target = "_blank";
    }
  };
  addEventListener("click", aim, { capture: true });
}
