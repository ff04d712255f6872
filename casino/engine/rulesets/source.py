"""What a rule set's book says for each rule, where it leaves a doubt, and in which terms."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from casino.language import _, pgettext

Standing = Literal["stated", "inferred", "supplied", "house"]
Term = Literal[
    "table_nette",
    "a_table_nette",
    "table_nette_made",
    "table_nette_marked",
    "vorhand",
    "packet",
    "great_casino",
    "little_casino",
    "honours",
    "partie",
]

ENTRY = "Pierer"
"""The work that this edition prints. Its places are its phrases: s8a is the first of sentence 8."""
SENTENCES = tuple(f"s{number}" for number in range(1, 21))
PACKETS = (1, 2, 4)
"""The ways to deal four cards, by how many are dealt at a time."""


def sentence_of(phrase: str) -> str:
    return phrase.rstrip("abcdefghijklmnopqrstuvwxyz")


class Citation(NamedTuple):
    work: str
    places: tuple[str, ...]
    standing: Standing
    says: str = ""
    """The rule in plain words, for the page of the text."""

    @property
    def phrases(self) -> tuple[str, ...]:
        return self.places if self.work == ENTRY else ()

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(sentence_of, self.phrases)))

    @property
    def source(self) -> str:
        """As it is printed: "s5, s6", "Enquire Within §111" or "Foster 1914, Building"."""
        work = self.work and _(self.work)
        if self.places and self.places[0][0].isupper():
            return f"{work}, {'; '.join(self.places)}"
        return ", ".join(self.sentences) or f"{work} {', '.join(self.places)}".strip()

    @property
    def shown_says(self) -> str:
        return self.says and _(self.says)

    @property
    def shown_standing(self) -> str:
        return {
            "stated": pgettext("standing", "stated"),
            "inferred": pgettext("standing", "inferred"),
            "supplied": pgettext("standing", "supplied"),
            "house": pgettext("standing", "house"),
        }[self.standing]


class Reading(NamedTuple):
    """A doubt about one setting, put as a question. ``options`` has each answer in plain words."""

    name: str
    question: str
    options: Mapping[str, str]
    sentences: tuple[str, ...]
    rule: str
    """The rule to cite for what it decides. "{}" stands for the option in force."""

    @property
    def shown_question(self) -> str:
        return _(self.question)

    @property
    def shown_options(self) -> dict[str, str]:
        return {option: _(answer) for option, answer in self.options.items()}


class Terms(NamedTuple):
    """Pierer's words, unless a book has its own."""

    table_nette: str = "Table nette"
    a_table_nette: str = "a Table nette"
    table_nette_made: str = "Table nette"
    """As in "The next player makes ..."."""
    table_nette_marked: str = ""
    """As in "Seat 1 scores 1 point for ...", if that is not ``table_nette``."""
    vorhand: str = "the Vorhand"
    packet: str = ""
    """As in "four cards in ...", if the setting ``packet`` does not say enough."""
    great_casino: str = "the Great Casino"
    little_casino: str = "the Little Casino"
    honours: str = "honours"
    partie: str = "Partie"


class Source(NamedTuple):
    citations: Mapping[str, Mapping[str, Citation]]
    """By the option under which they hold ("ace=14"; "" for any), and then by rule."""
    otherwise: Citation
    readings: Mapping[str, Reading]
    terms: Terms
    without_rule: Mapping[str, str]
    """The places that govern nothing, each with the reason."""
