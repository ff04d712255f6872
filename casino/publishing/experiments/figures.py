"""The chapter's plots."""

from collections.abc import Callable, Sequence

from casino.engine.errors import one_of
from casino.engine.rulesets import READINGS
from casino.experiments.plan import alternatives
from casino.publishing.experiments.catalogue import Catalogue, Entry, printed
from casino.publishing.experiments.plots import Axis, Group, Point, Row, bar_plot, effect_plot
from casino.rendering.markup import Markup

TABLES = {2: "Two players", 3: "Three players", 4: "Four players"}
CHANGES = {"A move": "move", "The score": "score", "The winner": "winner"}

_ADVICE = {"s12": "Heeding s12", "s13": "Heeding s13", "both": "Heeding both"}
_ROOM_FOR_THE_DOT = 1.08


def plot(data: Catalogue, name: str) -> Markup:
    return _PLOTS[one_of(_PLOTS, name, "a plot")](data)


def rows(entries: Sequence[Entry], *measures: str) -> list[Row]:
    return [Row(e.player, e.player, [_point(e, measure) for measure in measures]) for e in entries]


def change_plot(caption: str, groups: Sequence[tuple[str, list[Entry]]]) -> Markup:
    plotted = [Group(heading, rows(entries, *CHANGES.values())) for heading, entries in groups]
    return bar_plot(caption, dict.fromkeys(CHANGES, 1), plotted)


def _readings(data: Catalogue, players: int) -> Markup:
    groups = [
        (reading.options[option], data.select(f"{name}={option}", players))
        for name, reading in READINGS.items()
        for option in alternatives(name)
    ]
    caption = f"{TABLES[players]}: the share of Partien in which another reading changes …"
    return change_plot(caption, groups)


def _advice(data: Catalogue) -> Markup:
    groups = [
        Group(f"{heading}, {TABLES[n].lower()}", rows(data.select("advice", advice, n), "wins"))
        for advice, heading in _ADVICE.items()
        for n in (2, 4)
    ]
    caption = "A side that heeds the advice, against its twin that does not. The line marks 50%."
    return effect_plot(caption, "Partien won", _axis(groups, 0.5, "harms", "helps"), groups)


def _seats(data: Catalogue) -> Markup:
    groups = _surveys(data, "edge")
    caption = "In 100 Partien, how many more the first dealer wins than the first Vorhand."
    return effect_plot(caption, "Dealer’s edge", _axis(groups, 0, "Vorhand", "dealer"), groups)


def _length(data: Catalogue) -> Markup:
    columns = dict.fromkeys(["First pack", "Second pack", "Later"], 1.0)
    groups = _surveys(data, "one_pack", "two_packs", "more_packs")
    return bar_plot("When the Partie is won, as a share of all Partien.", columns, groups)


def _endings(data: Catalogue) -> Markup:
    groups = _surveys(data, "moves", "mid_pack")
    longest = max(row.points[0].high for group in groups for row in group.rows)
    columns = {"Moves": longest, "Won in mid-pack": 1}
    return bar_plot("A Partie’s average length, and how often it is cut short.", columns, groups)


def _surveys(data: Catalogue, *measures: str) -> list[Group]:
    return [Group(name, rows(data.select("survey", n), *measures)) for n, name in TABLES.items()]


def _axis(groups: list[Group], centre: float, left: str, right: str) -> Axis:
    points = [point for group in groups for row in group.rows for point in row.points]
    reach = max(max(point.high - centre, centre - point.low) for point in points)
    return Axis(centre, reach * _ROOM_FOR_THE_DOT, left, right)


def _point(entry: Entry, measure: str) -> Point:
    estimate = entry.findings[measure]
    value, low, high = (printed(number, measure) for number in estimate)
    between = " to " if measure == "edge" else "–"
    return Point(*estimate, value, f"({low.rstrip('%')}{between}{high.rstrip('%')})")


_PLOTS: dict[str, Callable[[Catalogue], Markup]] = {
    "readings-four": lambda data: _readings(data, 4),
    "readings-two": lambda data: _readings(data, 2),
    "advice": _advice,
    "seats": _seats,
    "length": _length,
    "endings": _endings,
}
