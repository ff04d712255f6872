// What outlasts a reload. The reader's own table lives in the address, and its drafts and history in
// the tab's storage. A Partie lives in the browser's storage, which all tabs share.
/* exported keepInAddress, keepInStorage */

// Safari throws if the address is set over 100 times in half a minute.
const ADDRESS = { quickly: 40, within: 30_000, slowly: 600 };

function keepInAddress(table, book) {
  const { model, root } = table;
  const kept = shelf(() => sessionStorage, `casino-table ${new URL(book).pathname}`);
  const earlier = parsed(kept.read());
  const times = [];
  let following = false;
  let answered = false;
  let ofASet = false;
  let timer;

  const keep = () => {
    const resuming = table.actions.waiting[0]?.action === "resume";
    const all = {
      format: 1,
      saved: resuming ? earlier.saved : answered && model.get("_panels").saved,
      step: resuming ? earlier.step : table.step,
      waiting: table.actions.waiting.slice(Number(resuming)).filter(({ kept: desk }) => !desk),
      address: location.hash,
    };
    const lost = "This browser cannot save your work. A reload keeps only what is in the link.";
    table.warn(kept.write(JSON.stringify(all)) ? "" : lost);
  };
  const follow = () => {
    const wanted = `#${fragmentOf(model)}`;
    const now = Date.now();
    const busy = now - times.at(-ADDRESS.quickly) < ADDRESS.within;
    clearTimeout(timer);
    if (following && location.hash !== wanted) {
      if (busy && now - times.at(-1) < ADDRESS.slowly) timer = setTimeout(follow, ADDRESS.slowly);
      else {
        times.push(now);
        history.replaceState(null, "", wanted);
      }
    }
    keep();
  };
  // An anchor of the page is no link to a table; anything else may be one, cut short.
  const openLink = () => {
    const link = location.hash.slice(1);
    if (!link || document.getElementById(link)) return follow();
    following = false;
    ofASet = link.startsWith("tasks.");
    table.send({ action: "link", link, opening: true });
  };

  root.addEventListener("casino-sent", keep);
  root.addEventListener("casino-answered", ({ detail: { action, refused } }) => {
    if (action === "desk") return;
    answered = true;
    // A link that will not open stays in the address, to be mended.
    following = !table.opening && !(action === "link" && refused);
    if (action === "link" && !refused) table.tools.show(ofASet ? "task" : undefined);
    follow();
  });
  model.on("change:step", () => {
    following ||= !table.opening && !location.hash;
    follow();
  });
  addEventListener("hashchange", openLink);
  // A heading's § makes no entry in the history, from which Back would bring an older table.
  document.addEventListener("click", (event) => {
    const anchor = event.target.closest('a[href^="#"]');
    if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.replace(anchor.href);
  });

  const { saved, step, waiting, address } = earlier?.format === 1 ? earlier : {};
  const reloaded = address === location.hash;
  if (saved) table.send({ action: "resume", saved, at: step, opening: true });
  keepDesk(table, book);
  if (!(reloaded && saved) && !(reloaded && waiting.some(({ opening }) => opening))) openLink();
  if (reloaded) for (const action of waiting) table.send(action);
}

/** A teacher's set and a student's essay outlast the tab, and all tabs share them. */
function keepDesk(table, book) {
  const kept = deskShelf(book);
  let stored = null;
  let ours;
  const follow = () => {
    if (kept.read() === stored || kept.read() === null) return;
    stored = kept.read();
    table.send({ action: "desk", kept: parsed(stored) || "damaged" });
  };
  table.root.addEventListener("casino-answered", ({ detail: { action } }) => {
    const { desk } = table.model.get("_panels");
    const text = JSON.stringify(desk);
    if (action === "desk") ours = text;
    const behind = table.actions.waiting.some((waiting) => waiting.action === "desk");
    const untouched = stored === null && text === blank;
    if (!desk || behind || text === ours || untouched) return;
    if (kept.write(text)) stored = ours = text;
    else table.warn("This browser cannot save your set or essay. Download its file.");
  });
  const blank = JSON.stringify(table.model.get("_panels").desk);
  addEventListener("storage", follow);
  follow();
}

function keepInStorage(table, book) {
  const { model, root } = table;
  const kept = shelf(() => localStorage, `casino-partie ${new URL(book).pathname}`);
  let stored = kept.read();
  let ours;

  /** Whether another tab has saved since this one last looked. If so, this one follows it. */
  const follow = () => {
    const now = kept.read();
    if (now === null || now === stored) return false;
    stored = now;
    table.send({ action: "resume", saved: parsed(now), following: true });
    return true;
  };
  root.addEventListener("casino-answered", ({ detail: { action } }) => {
    const { saved } = model.get("_panels");
    const text = JSON.stringify(saved);
    if (action === "resume" && stored !== null) ours = text;
    const behind = table.actions.waiting.some((waiting) => waiting.action === "resume");
    if (!saved || behind || text === ours || follow()) return;
    const written = kept.write(text);
    if (written) stored = ours = text;
    const unsaved =
      "This browser cannot save the Partie, so a reload would lose it. To keep it, copy its link.";
    table.warn(written ? "" : unsaved);
  });
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);
  table.send({ action: "resume", saved: parsed(stored), opening: true });
}
