"""House rules: the numbers that a reader may change, on no book's authority."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from casino.engine.cards import GREAT_CASINO, LITTLE_CASINO
from casino.engine.errors import OptionError, as_int, quoted
from casino.engine.rulesets.source import Citation
from casino.language import N_, _

WORD = "house"
"""In the rules' text, the house rules follow this word."""
READERS_OWN = Citation(N_("the reader’s own rule"), (), "house")


class HouseRule(NamedTuple):
    """``overrides`` names the rules whose statements would tell this number."""

    subject: str
    says: str
    allowed: range
    overrides: str


HOUSE_RULES = {
    "game": HouseRule(
        N_("Points to win"),
        N_("House rule: the number of points needed to win is {number}"),
        range(1, 122),
        "game past-eleven carry",
    ),
    "great_casino": HouseRule(
        N_("High value of ♦10"),
        N_("House rule: the high value of ♦10 is {number}"),
        range(10, 26),
        "great-casino",
    ),
    "little_casino": HouseRule(
        N_("High value of ♠2"),
        N_("House rule: the high value of ♠2 is {number}"),
        range(2, 26),
        "",
    ),
    "most_cards": HouseRule(
        N_("Points for the most cards"),
        N_("House rule: winning the most cards scores {number}"),
        range(11),
        "most-cards",
    ),
    "most_spades": HouseRule(
        N_("Points for the most spades"),
        N_("House rule: winning the most spades scores {number}"),
        range(11),
        "most-spades",
    ),
    "table_nette": HouseRule(
        N_("Points for clearing the table"),
        N_("House rule: clearing the table scores {number}"),
        range(11),
        "table-nette last-card-clears sweeps-cancel sweeps-of-three",
    ),
}
VALUED = {GREAT_CASINO: "great_casino", LITTLE_CASINO: "little_casino"}


def number_for(name: str, given: object) -> int:
    allowed, number = HOUSE_RULES[name].allowed, as_int(given)
    if isinstance(given, str) and re.fullmatch("[0-9]{1,4}", given.strip()):
        number = int(given)
    if type(number) is not int or number not in allowed:
        message = _(
            "The house rule {name} must be a whole number from {low} to {high}, not {given}.",
            name=name,
            low=allowed[0],
            high=allowed[-1],
            given=quoted(given),
        )
        raise OptionError(message)
    return number


def written(house: Mapping[str, int]) -> str:
    return " ".join(f"{name}={number}" for name, number in house.items())


def in_words(house: Mapping[str, int]) -> list[str]:
    return [_(HOUSE_RULES[name].says, number=number) for name, number in house.items()]
