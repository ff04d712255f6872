// Lists the sentences, glossary entries and notes that answer a search, above Sphinx's pages.
(() => {
  const WORD = /([\p{L}\p{M}\p{N}]+)/u;
  const SHORTEST_PREFIX = 4;

  // Levels the spellings of 1857, of today, and of a keyboard without ß or umlauts.
  const fold = (word) =>
    word
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replaceAll("ß", "ss")
      .replace(/([aou])e/g, "$1");
  const wordsOf = (text) => text.split(WORD).filter((_, place) => place % 2);
  const german = (word) => fold(word).replaceAll("th", "t");
  const levelled = { de: german, en: fold };

  function answers(word, term, lang) {
    const [have, want] = [word, term].map(levelled[lang]);
    if (want.length >= SHORTEST_PREFIX) return have.startsWith(want);
    return have === want || (lang === "en" && have === `${want}s`);
  }

  function wordsFound(passage, term) {
    const direct = ["de", "en"].flatMap((lang) =>
      wordsOf(passage[lang]).filter((word) => answers(word, term, lang)),
    );
    const meant = Object.entries(passage.also)
      .filter(([spelling]) => wordsOf(spelling).some((word) => answers(word, term, "de")))
      .flatMap(([, forms]) => forms.flatMap(wordsOf));
    return direct.length ? direct : meant;
  }

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  function result(passage, found) {
    const marked = (part) => (found.has(part) ? element("mark", {}, part) : part);
    const line = (lang) => element("p", { lang }, ...passage[lang].split(WORD).map(marked));
    const link = element("a", { href: passage.href }, passage.title);
    return element("li", {}, link, line("de"), line("en"));
  }

  const terms = wordsOf(new URLSearchParams(location.search).get("q") ?? "");
  const passages = JSON.parse(document.getElementById("casino-passages").textContent);
  const results = passages.flatMap((passage) => {
    const found = terms.map((term) => wordsFound(passage, term));
    const answered = terms.length && found.every((words) => words.length);
    return answered ? [result(passage, new Set(found.flat()))] : [];
  });
  if (results.length) {
    const heading = element("h2", {}, "In the edition");
    const list = element("ul", { className: "casino-passages" }, ...results);
    document.getElementById("search-results").prepend(heading, list);
  }
})();
