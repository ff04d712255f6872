// Comforts for the parallel text. Its switches, notes and citations all work without them.
(() => {
  const edition = document.querySelector(".casino-edition");
  const notes = [...edition.querySelectorAll(".casino-note")];

  function tieToItsWords(note) {
    const mark = edition.querySelector(`.casino-mark[href="#${note.id}"]`);
    const show = () => {
      mark.setAttribute("aria-expanded", note.open);
      for (const words of note.closest(".casino-sentence").querySelectorAll("[data-notes]")) {
        const covering = words.dataset.notes.trim().split(" ");
        const open = covering.some((id) => document.getElementById(id).open);
        words.classList.toggle("casino-lemma-open", open);
      }
    };
    mark.setAttribute("aria-controls", note.id);
    mark.addEventListener("click", (event) => {
      event.preventDefault();
      note.open = !note.open;
      if (note.open) note.scrollIntoView({ block: "nearest" });
    });
    note.addEventListener("toggle", show);
    show();
  }

  function openLinkedNote() {
    const note = notes.find(({ id }) => `#${id}` === location.hash);
    if (note) note.open = true;
  }

  function offerAllNotes() {
    const box = edition.querySelector("[name=casino-notes]");
    box.closest("label").hidden = false;
    box.addEventListener("change", () => notes.forEach((note) => (note.open = box.checked)));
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
  function completeAddress(address) {
    if (location.protocol === "file:" || /^https?:/.test(address.textContent)) return;
    const sentence = address.closest(".casino-sentence").id;
    address.textContent = `${location.origin}${location.pathname}#${sentence}`;
  }

  function offerCopying(button) {
    const citation = button.previousElementSibling;
    const label = button.textContent;
    button.hidden = false;
    button.addEventListener("blur", () => (button.textContent = label));
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(citation.textContent);
        button.textContent = "Copied";
      } catch {
        getSelection().selectAllChildren(citation);
        button.textContent = "Selected: now copy it";
      }
      edition.querySelector("[role=status]").textContent = `${label}: ${button.textContent}`;
    });
  }

  notes.forEach(tieToItsWords);
  edition.querySelectorAll(".casino-address").forEach(completeAddress);
  edition.querySelectorAll(".casino-citation button").forEach(offerCopying);
  offerAllNotes();
  printEveryNote();
  openLinkedNote();
  addEventListener("hashchange", openLinkedNote);
})();
