"""The experiments behind the book's chapter."""

from typing import NamedTuple

from casino.engine.rulesets import DEFAULT, READINGS, ruleset
from casino.experiments.designs import Contrast, Design, Match, Survey
from casino.experiments.questions import RUN
from casino.players import ENTRANTS

PLAYERS = "greedy", "pierer"
TABLES = 2, 4

# For each piece of advice and kind of player: the one who heeds it, and the one who does not.
ADVICE = {
    "s12": {"greedy": ("greedy+s12", "greedy"), "pierer": ("pierer-s13", "pierer-s12-s13")},
    "s13": {"greedy": ("greedy+s13", "greedy"), "pierer": ("pierer-s12", "pierer-s12-s13")},
    "both": {"greedy": ("greedy+s12+s13", "greedy"), "pierer": ("pierer", "pierer-s12-s13")},
}


class Study(NamedTuple):
    """Designs that share their deals. The tests replay the first ``sample`` of these."""

    designs: tuple[Design, ...]
    seeds: range
    sample: int


def contrast(reading: str, option: str, player: str, players: int) -> Contrast:
    """Our reading against another."""
    other = ruleset(**{reading: option})
    return Contrast(DEFAULT, other, ENTRANTS[player], players, RUN if reading == "after_win" else 1)


def alternatives(reading: str) -> list[str]:
    return list(READINGS[reading].options)[1:]


def _seeds(first: int, deals: int) -> range:
    return range(first, first + deals)


STUDIES = {
    "readings": Study(
        tuple(
            contrast(reading, option, player, players)
            for player in PLAYERS
            for players in TABLES
            for reading in READINGS
            for option in alternatives(reading)
        ),
        _seeds(100_000, 1000),
        sample=4,
    ),
    "advice": Study(
        tuple(
            Match(ENTRANTS[pairs[player][0]], ENTRANTS[pairs[player][1]], players)
            for pairs in ADVICE.values()
            for player in PLAYERS
            for players in TABLES
        ),
        _seeds(200_000, 2000),
        sample=6,
    ),
    "seats": Study(
        tuple(Survey(ENTRANTS[player], players) for player in PLAYERS for players in (2, 3, 4)),
        _seeds(300_000, 4000),
        sample=6,
    ),
    "expert-two": Study((Survey(ENTRANTS["expert"], 2),), _seeds(300_000, 600), sample=2),
    "expert-four": Study((Survey(ENTRANTS["expert"], 4),), _seeds(300_000, 400), sample=1),
    # Of all our players only the expert often declines a capture.
    "expert-capture": Study(
        (contrast("capture", "compulsory", "expert", 2),), _seeds(100_000, 150), sample=1
    ),
}
