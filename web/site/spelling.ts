// Decides which words count as the same word in a search.

import { stemmer } from "stemmer";

/** Level the spellings of 1857, of today, of America, and of a keyboard without ß or umlauts. */
const SPELLINGS: [RegExp, string][] = [
  [/\p{M}/gu, ""],
  [/ß/g, "ss"],
  [/([aou])e(?!s?$|d$)/g, "$1"], // zaehlt, zählt
  [/(?<=..)th/g, "t"], // Werth, Wert
  [/ier/g, "ir"], // markiren, markieren
  [/(?<=...)our/g, "or"], // honour, honor
  [/(?<=[ck]a)ss(?=ino)/g, "s"], // Cassino, Casino
];

const COMMON_WORDS = new Set(
  `a an and are can did do does for how i in is it of on or s the to was what when where which who
   why das der die ein eine ist und was wer wie`.split(/\s+/),
);

/** The form under which a word is indexed and looked up. It has no ending, such as a plural's. */
export function searchForm(word: string): string {
  const levelled = SPELLINGS.reduce(
    (form, [spelling, plain]) => form.replace(spelling, plain),
    word.toLowerCase().normalize("NFD"),
  );
  return stemmer(levelled).replace(/c|qu/g, "k"); // Casino, Kasino; marquiren, markiren
}

/** Leave out words such as "the", and the s of "Foster's", unless there are no others. */
export function tellingWords(words: string[]): string[] {
  const telling = words.filter((word) => !COMMON_WORDS.has(word.toLowerCase()));
  return telling.length ? telling : words;
}
