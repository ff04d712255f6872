// Answers the question in the address, with an excerpt of each passage and a link that marks it.
/* global MiniSearch, PASSAGES, splitWords, markWords */
(() => {
  const SHORTEST_PREFIX = 4;
  const LONGEST_QUERY = 200;
  const WORDS_BEFORE = 8;
  const WORDS_SHOWN = 34;

  const wordsOf = (text = "") => splitWords(text).filter((_, place) => place % 2);

  // Levels the spellings of 1857, of today, and of a keyboard without ß or umlauts.
  const fold = (word) =>
    word
      .toLowerCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replaceAll("ß", "ss")
      .replace(/([aou])e/g, "$1");
  const withSingular = (word) => [fold(word), fold(word).replace(/(\p{L}{2}[^\Ws])s$/u, "$1")];

  const index = new MiniSearch({
    fields: ["names", "heading", "german", "english", "also"],
    extractField: (passage, field) =>
      field === "also" ? Object.keys(passage.also ?? {}) : passage[field],
    tokenize: wordsOf,
    processTerm: (word) => [...new Set(withSingular(word))],
    searchOptions: {
      processTerm: fold,
      combineWith: "AND",
      prefix: (term) => term.length >= SHORTEST_PREFIX && !/\d/.test(term),
      boost: { names: 50, heading: 3, german: 2 },
      boostDocument: (id) => (PASSAGES[id].names ? 4 : 1),
    },
  });
  index.addAll(PASSAGES.map((passage, id) => ({ ...passage, id })));

  /** The words as they stand in the passage. */
  function wordsFound({ heading, german, english, also = {} }, terms) {
    const answers = (word) => withSingular(word).some((term) => terms.includes(term));
    const meant = Object.keys(also).filter((spelling) => wordsOf(spelling).some(answers));
    const direct = [heading, german, english].flatMap(wordsOf).filter(answers);
    const words = direct.length ? direct : meant.flatMap((key) => also[key].flatMap(wordsOf));
    return new Set(words);
  }

  function element(name, properties, ...children) {
    const made = Object.assign(document.createElement(name), properties);
    made.append(...children);
    return made;
  }

  function excerpt(text, found, properties) {
    const parts = splitWords(text);
    const start = Math.max(parts.findIndex((part) => found.has(part)) - 2 * WORDS_BEFORE, 0);
    const end = start + 2 * WORDS_SHOWN;
    const words = parts.slice(start > 1 ? start : 0, end).join("");
    const line = element("p", properties, `${start > 1 ? "… " : ""}${words.trim()}`);
    if (end < parts.length - 1) line.append(" …");
    markWords(line, found);
    return line;
  }

  function result({ id, terms }) {
    const passage = PASSAGES[id];
    const found = wordsFound(passage, terms);
    const anchor = passage.names?.findLast((name) => terms.includes(name)) ?? passage.anchor;
    const marks = found.size ? `?${new URLSearchParams({ highlight: [...found].join(" ") })}` : "";
    const link = element("a", { href: `${passage.page}${marks}#${anchor}` }, passage.title);
    const lines = [
      passage.german && excerpt(passage.german, found, { lang: "de", translate: false }),
      passage.english && excerpt(passage.english, found, {}),
    ];
    return element("li", {}, link, ...lines.filter(Boolean));
  }

  const query = (new URLSearchParams(location.search).get("q") ?? "").trim();
  const status = document.querySelector(".search-summary");
  document.querySelector("main [name=q]").value = query;
  if (query.length > LONGEST_QUERY) {
    status.textContent = `That is too long: search for ${LONGEST_QUERY} characters at most.`;
  } else if (query) {
    const hits = index.search(query.replace(/\b(?:sentence|satz)\s*(?=\d)/gi, "s"));
    const count = hits.length === 1 ? "One passage" : `${hits.length || "No"} passages`;
    status.textContent = `${count} for “${query}”.`;
    document.querySelector(".search-results").append(...hits.map(result));
  }
})();
