"""Computes a study's figures from its rows. Every measure is one total divided by another."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from casino.engine.position import SIDES
from casino.experiments import intervals
from casino.experiments.chapter.observing import OURS
from casino.experiments.chapter.studies import DealRow, Study
from casino.experiments.choosing import PARTIEN_PER_RUN

CHANGE = "_change"


class Figure(NamedTuple):
    study: str
    subject: str
    player: str
    players: int
    deals: int
    measure: str
    value: float
    low: float
    high: float


class Ratio(NamedTuple):
    """The definition of a measure. ``of`` gives what one deal adds to each of its two totals."""

    meaning: str
    of: Callable[[Any], tuple[int, int]]
    is_share: bool = True


def _dealer_won(row: Any) -> bool:
    return bool(row["winner"] == SIDES[row["players"]] - 1)


MEASURES = {
    "legal": Ratio(
        "The share of turns at which the reading changes which moves are allowed.",
        lambda r: (r["legal"], r["turns"]),
    ),
    "chosen": Ratio(
        "The share of turns at which the computer player chooses a different move.",
        lambda r: (r["chosen"], r["turns"]),
    ),
    "winner": Ratio(
        "The share of games whose winner is not the same as with our readings. "
        "Compare it with the subject chance, which changes no rule.",
        lambda r: (r["winner"] != r[OURS]["winner"], 1),
    ),
    "ten": Ratio(
        "How often the Great Casino captures when it is played.",
        lambda r: (r["tens_in"], r["tens_played"]),
    ),
    "aces": Ratio(
        "How often an ace captures when it is played.", lambda r: (r["aces_in"], r["aces_played"])
    ),
    "lost": Ratio(
        "The share of trailed honours that the next player captures at once.",
        lambda r: (r["honours_lost"], r["honours_laid"]),
    ),
    "declined": Ratio(
        "How often a player who could capture trails a card instead.",
        lambda r: (r["declined"], r["declined"] + r["captures"]),
    ),
    "nettes": Ratio(
        "The average number of times in a game that a capture clears the table.",
        lambda r: (r["nettes"], 1),
        False,
    ),
    "moves": Ratio("The average number of moves in a game.", lambda r: (r["moves"], 1), False),
    "mid_pack": Ratio(
        "The share of games that are won with cards still to play.", lambda r: (r["mid_pack"], 1)
    ),
    "two_packs": Ratio(
        "The share of games that are won within two packs.", lambda r: (r["packs"] <= 2, 1)
    ),
    "vorhand": Ratio(
        "The share of games won by the side that plays first.", lambda r: (r["winner"] == 0, 1)
    ),
    "dealer": Ratio(
        "The share of games won by the side that deals first.", lambda r: (_dealer_won(r), 1)
    ),
    "edge": Ratio(
        "The measure dealer minus the measure vorhand.",
        lambda r: (_dealer_won(r) - (r["winner"] == 0), 1),
        False,
    ),
    "again": Ratio(
        "In a series of games, how often the winner of one game also wins the next.",
        lambda r: (
            sum(r[f"winner_{n}"] == r[f"winner_{n + 1}"] for n in range(1, PARTIEN_PER_RUN)),
            PARTIEN_PER_RUN - 1,
        ),
    ),
    "later_moves": Ratio(
        "The average number of moves in the second and third games of a series.",
        lambda r: (r["later_moves"], PARTIEN_PER_RUN - 1),
        False,
    ),
    "wins": Ratio(
        "The share of games won by the side that follows the advice.",
        lambda r: (r["won"], r["partien"]),
    ),
    "differed": Ratio(
        "The share of games in which following the advice changes a move.",
        lambda r: (r["differed"], r["partien"]),
    ),
}
_MEASURES_BY_STUDY = {
    "positions": "legal chosen",
    "readings": "winner ten aces lost declined nettes moves mid_pack vorhand",
    "evenings": "again later_moves",
    "seats": "dealer edge moves two_packs mid_pack declined",
    "advice": "wins differed",
}


def figures_of(study: Study, rows: list[DealRow]) -> Iterator[Figure]:
    subjects: dict[str, list[DealRow]] = {}
    for row in rows:
        subjects.setdefault(str(row["subject"]), []).append(row)
    for subject, own in subjects.items():
        setting = study.kind, subject, study.player, study.players, len(own)
        for measure, found in _estimates(study.kind, own, subjects.get(OURS, own)):
            yield Figure(*setting, measure, *(round(end, 5) + 0.0 for end in found))


def _estimates(
    kind: str, own: list[DealRow], ours: list[DealRow]
) -> Iterator[tuple[str, intervals.Estimate]]:
    """Yield each measure, and how far it lies from that of the same deals under our readings."""
    for name in _MEASURES_BY_STUDY[kind].split():
        if name == "winner" and own is ours:
            continue
        ratio = MEASURES[name]
        numbers = _by_deal(ratio, own, ours)
        yield name, (intervals.share if ratio.is_share else intervals.mean)(numbers)
        if name != "winner" and own is not ours:
            pairs = zip(numbers, _by_deal(ratio, ours, ours), strict=True)
            yield name + CHANGE, intervals.mean([other - usual for other, usual in pairs])


def _by_deal(ratio: Ratio, own: list[DealRow], ours: list[DealRow]) -> list[float]:
    terms = (ratio.of({**row, OURS: usual}) for row, usual in zip(own, ours, strict=True))
    counts, chances = zip(*terms, strict=True)
    return intervals.by_deal(counts, chances)
