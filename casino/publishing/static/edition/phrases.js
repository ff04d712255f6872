// A phrase lights up in both languages. Picked, it shows a card of the rules drawn from it.
(() => {
  const edition = document.querySelector(".casino-edition");
  const phrases = [...edition.querySelectorAll("[data-phrase]")];
  const sheet = Object.assign(document.createElement("aside"), { className: "casino-sheet" });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  const phraseAt = (target) => phrases.find((phrase) => phrase.contains(target));
  let picked = null;
  let byTouch = false;

  /** With nothing pointed at, the light returns to the phrase picked, focused or linked to. */
  function light(pointed) {
    const resting = picked ?? phraseAt(document.activeElement);
    const id = (pointed ?? resting)?.dataset.phrase ?? location.hash.slice(1);
    for (const one of phrases) one.classList.toggle("casino-lit", one.dataset.phrase === id);
  }

  /** On a phone the other language may be out of sight, so the card repeats it. */
  function counterpart(phrase) {
    const id = phrase.dataset.phrase;
    const other = phrases.find((one) => one.dataset.phrase === id && one !== phrase);
    const { lang, translate } = other.parentElement;
    const words = { className: "casino-counterpart", lang, translate, textContent: other.innerText };
    return Object.assign(document.createElement("p"), words);
  }

  function pick(phrase) {
    picked = phrase;
    light();
    if (!phrase) return sheet.remove();
    const card = edition.querySelector(`.casino-rules [data-of="${phrase.dataset.phrase}"]`);
    sheet.replaceChildren(close, counterpart(phrase), card.cloneNode(true));
    sheet.setAttribute("aria-label", `Phrase ${phrase.dataset.phrase}`);
    phrase.parentElement.after(sheet);
    const covered = phrase.getBoundingClientRect().bottom - sheet.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + 16);
  }

  function putAway() {
    if (sheet.contains(document.activeElement)) picked.focus({ preventScroll: true });
    pick(null);
  }

  for (const phrase of phrases) phrase.tabIndex = 0;
  sheet.tabIndex = -1;
  close.addEventListener("click", putAway);
  addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"));
  addEventListener("pointerover", ({ target }) => light(phraseAt(target)));
  addEventListener("focusin", ({ target }) => {
    if (!sheet.contains(target) && phraseAt(target) !== picked) pick(null);
    light(phraseAt(target));
  });
  addEventListener("click", (event) => {
    const { target } = event;
    if (sheet.contains(target)) return;
    const phrase = target.closest(".casino-mark") ? null : phraseAt(target);
    const link = target.closest("a");
    // A finger cannot hover: its first touch on a linked word shows the card, which has the link.
    if (link && phrase && byTouch && phrase !== picked) event.preventDefault();
    else if (link || !getSelection().isCollapsed) return pick(null);
    pick(phrase);
  });
  addEventListener("keydown", (event) => {
    byTouch = false;
    if (event.key === "Escape") putAway();
    if (!["Enter", " "].includes(event.key) || !phrases.includes(event.target)) return;
    event.preventDefault();
    pick(event.target);
    sheet.focus({ preventScroll: true });
  });
  addEventListener("hashchange", () => pick(null));
  light();
})();
