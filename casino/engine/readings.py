"""The eight places where the text can be read in more than one way."""

from collections.abc import Mapping
from typing import NamedTuple


class Reading(NamedTuple):
    """A doubt, put as a question. ``options`` gives each answer in plain words, ours first."""

    name: str
    sentences: tuple[str, ...]
    question: str
    options: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.options))


READINGS = {
    reading.name: reading
    for reading in (
        Reading(
            "great_casino",
            ("s8",),
            "What is the Great Casino’s high value?",
            {"18": "The Great Casino counts 10 or 18", "16": "The Great Casino counts 10 or 16"},
        ),
        Reading(
            "ace",
            ("s8",),
            "What does an ace count?",
            {"14": "An ace counts 14", "1-or-14": "An ace counts 1 or 14"},
        ),
        Reading(
            "table_casino",
            ("s8",),
            "What does a Casino count when it lies on the table?",
            {
                "either": "A Casino on the table has either of its values",
                "low": "A Casino on the table counts its pips only",
            },
        ),
        Reading(
            "groups",
            ("s10",),
            "How much can one card take?",
            {"several": "A card may take several groups", "one": "A card takes one group only"},
        ),
        Reading(
            "capture",
            ("s11", "s13"),
            "Must you capture if you can?",
            {"optional": "You may always trail", "compulsory": "You must capture if you can"},
        ),
        Reading(
            "leftovers",
            ("s7", "s18"),
            "Do the cards left at the end earn a point?",
            {
                "table-nette": "Taking the leftovers scores a Table nette",
                "plain": "Taking the leftovers is no Table nette",
            },
        ),
        Reading(
            "marking",
            ("s9", "s14", "s17"),
            "When are honours marked?",
            {
                "at-once": "Honours are marked as they are captured",
                "at-end": "Honours are marked when the pack is over",
            },
        ),
        Reading(
            "after_win",
            ("s14", "s15", "s16"),
            "What happens after a win?",
            {
                "throw-in": "After a win the cards are thrown in",
                "play-on": "After a win play goes on, from 0 all round",
                "carry": "After a win play goes on, and the winner keeps any points above 11",
            },
        ),
    )
}
