// What outlasts a reload: the sandbox lives in the address, and a Partie in the browser's storage.
/* exported keepInAddress, keepInStorage */

function keepInAddress(table) {
  const { model } = table;
  let following = true;
  const openLink = () => {
    // An anchor of the page is no link to a table; anything else may be one, cut short.
    const fragment = location.hash.slice(1);
    if (!fragment || document.getElementById(fragment)) return;
    following = false;
    openWith(table, { action: "link", link: fragment });
  };
  const follow = () => {
    if (following) history.replaceState(null, "", `#${fragmentOf(model)}`);
  };
  model.on("change:_notice", () => {
    const { action, refused } = model.get("_notice");
    // A link that will not open stays in the address, to be mended.
    following = !(action === "link" && refused);
    if (action === "link" && !refused) table.tools.show(undefined);
    follow();
  });
  model.on("change:step", follow);
  addEventListener("hashchange", openLink);
  openLink();
}

function keepInStorage(table, book) {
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
  openWith(table, { action: "resume", saved: recall(key) });
}

/** Until Python answers, the table shown is not the one that the reader came for. */
function openWith(table, action) {
  const { model, root } = table;
  model.on("change:_notice", () => root.removeAttribute("data-opening"));
  model.on("change:_status", () => {
    if (!model.get("_status").failed || !root.hasAttribute("data-opening")) return;
    const html = action.link ? "The link needs Python, so this is not its table." : "";
    model.receive({ _notice: { serial: -1, action: action.action, html, refused: true } });
  });
  root.toggleAttribute("data-opening", true);
  table.send(action);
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
