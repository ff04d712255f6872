// What outlasts a reload: the sandbox lives in the address, and a Partie in the browser's storage.

import { fragmentOf } from "../../widgets/view/share.js";

export function keepInAddress(table) {
  const { model } = table;
  let following = true;
  const openLink = () => {
    // An anchor of the page is no link to a table; anything else may be one, cut short.
    const fragment = location.hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return;
    following = false;
    table.root.toggleAttribute("data-opening", true);
    table.send({ action: "link", link: fragment });
  };
  const follow = () => {
    if (following) history.replaceState(null, "", `#${fragmentOf(model)}`);
  };
  model.on("change:_notice", () => {
    const { action, refused } = model.get("_notice");
    // A link that will not open stays in the address, to be mended.
    following = !(action === "link" && refused);
    table.root.removeAttribute("data-opening");
    if (action === "link" && !refused) table.tools.show(undefined);
    follow();
  });
  model.on("change:step", follow);
  addEventListener("hashchange", openLink);
  openLink();
}

export function keepInStorage(table, book) {
  const { model } = table;
  const key = `casino-partie ${new URL(book).pathname}`;
  model.on("change:_notice", () => {
    if (model.get("_notice").refused) return;
    try {
      localStorage.setItem(key, JSON.stringify(model.get("_panels").saved));
    } catch {
      // Storage is full or forbidden. The Partie goes on, and its link still keeps it.
    }
  });
  table.root.toggleAttribute("data-opening", true);
  model.on("change:_notice", () => table.root.removeAttribute("data-opening"));
  table.send({ action: "resume", saved: recall(key) });
}

function recall(key) {
  let text = null;
  try {
    text = localStorage.getItem(key);
    return JSON.parse(text);
  } catch {
    return text;
  }
}
