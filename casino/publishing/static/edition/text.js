// Comforts for the parallel text. Its switches, notes and citations all work without them.
(() => {
  const VIEW = "casino-view-1";
  const PRIVATE_HOST =
    /^[^.]*$|\.(local|localhost|lan|home\.arpa|internal)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
  const edition = document.querySelector(".casino-edition");
  const notes = [...edition.querySelectorAll(".casino-note")];
  const switches = [...edition.querySelectorAll(".casino-views input")];

  function tieToItsWords(note) {
    const marks = edition.querySelectorAll(`.casino-mark[href="#${note.id}"]`);
    const show = () => {
      for (const mark of marks) mark.setAttribute("aria-expanded", note.open);
      for (const words of note.closest(".casino-sentence").querySelectorAll("[data-notes]")) {
        const open = words.dataset.notes.split(" ").some((id) => document.getElementById(id).open);
        words.classList.toggle("casino-lemma-open", open);
      }
    };
    for (const mark of marks) {
      mark.setAttribute("aria-controls", note.id);
      mark.addEventListener("click", (event) => {
        event.preventDefault();
        note.open = !note.open;
        if (note.open) note.scrollIntoView({ block: "nearest" });
      });
    }
    note.addEventListener("toggle", show);
    show();
  }

  /** The address of a note that is no more begins with its sentence. */
  function followLostNote() {
    const [, sentence] = location.hash.match(/^#(s\d+)-/) ?? [];
    const note = document.getElementById(location.hash.slice(1));
    if (sentence && !notes.includes(note)) location.replace(`#${sentence}`);
  }

  function offerAllNotes() {
    const box = edition.querySelector("[name=casino-notes]");
    const show = () => notes.forEach((note) => (note.open = box.checked));
    box.closest("label").hidden = false;
    box.addEventListener("change", show);
    if (box.checked) show();
  }

  function keepTheView() {
    try {
      const chosen = sessionStorage.getItem(VIEW)?.split(" ");
      if (chosen) for (const box of switches) box.checked = chosen.includes(box.value);
    } catch {
      return; // Storage is switched off: the view lasts for this page only.
    }
    const chosen = () => switches.filter((box) => box.checked).map((box) => box.value);
    edition.addEventListener("change", () => sessionStorage.setItem(VIEW, chosen().join(" ")));
  }

  function printEveryNote() {
    let closed = [];
    addEventListener("beforeprint", () => {
      closed = notes.filter((note) => !note.open);
      closed.forEach((note) => (note.open = true));
    });
    addEventListener("afterprint", () => closed.forEach((note) => (note.open = false)));
  }

  // A configured site address is kept; a path on the reader's own disk is no use in a citation.
  function completeAddresses() {
    if (location.protocol === "file:" || !edition.querySelector(".casino-local")) return;
    for (const address of edition.querySelectorAll(".casino-address")) {
      address.textContent = `${location.origin}${location.pathname}#${address.dataset.anchor}`;
    }
    if (PRIVATE_HOST.test(location.hostname)) return;
    for (const warning of edition.querySelectorAll(".casino-local")) warning.remove();
  }

  async function copy(button) {
    const citation = button.previousElementSibling;
    const label = (button.dataset.label ??= button.textContent);
    button.addEventListener("blur", () => (button.textContent = label), { once: true });
    try {
      await navigator.clipboard.writeText(citation.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(citation);
      button.textContent = "Selected: now copy it";
    }
    edition.querySelector("[role=status]").textContent = `${label}: ${button.textContent}`;
  }

  edition.dataset.live = "";
  for (const button of edition.querySelectorAll(".casino-citation button")) button.hidden = false;
  edition.addEventListener("click", ({ target }) => {
    if (target.matches(".casino-citation button")) copy(target);
  });
  notes.forEach(tieToItsWords);
  completeAddresses();
  keepTheView();
  offerAllNotes();
  printEveryNote();
  followLostNote();
  addEventListener("hashchange", followLostNote);
})();
