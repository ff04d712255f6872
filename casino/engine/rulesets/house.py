"""House rules: the numbers that a reader may change, on no book's authority."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from casino.engine.cards import GREAT_CASINO, LITTLE_CASINO
from casino.engine.errors import OptionError, as_int, quoted
from casino.engine.rulesets.source import Citation

WORD = "house"
"""In the rules' text, the house rules follow this word."""
READERS_OWN = Citation("the reader’s own rule", (), "house")


class HouseRule(NamedTuple):
    """``overrides`` names the rules whose statements would tell this number."""

    subject: str
    allowed: range
    overrides: str


HOUSE_RULES = {
    "game": HouseRule("Points to win", range(1, 122), "game past-eleven carry"),
    "great_casino": HouseRule("High value of ♦10", range(10, 26), "great-casino"),
    "little_casino": HouseRule("High value of ♠2", range(2, 26), ""),
    "most_cards": HouseRule("Points for the most cards", range(11), "most-cards"),
    "most_spades": HouseRule("Points for the most spades", range(11), "most-spades"),
    "table_nette": HouseRule(
        "Points for clearing the table",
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
        bounds = f"a whole number from {allowed[0]} to {allowed[-1]}"
        raise OptionError(f"The house rule {name} is {bounds}, not {quoted(given)}.")
    return number


def written(house: Mapping[str, int]) -> str:
    return " ".join(f"{name}={number}" for name, number in house.items())


def in_words(house: Mapping[str, int]) -> list[str]:
    return [
        f"The reader’s house rule: {HOUSE_RULES[name].subject[0].lower()}"
        f"{HOUSE_RULES[name].subject[1:]}, {number}"
        for name, number in house.items()
    ]
