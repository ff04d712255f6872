"""The chapter's plots."""

from collections.abc import Callable

from casino.engine.errors import one_of
from casino.engine.rulesets import READINGS
from casino.experiments.chapter.measures import Figure
from casino.experiments.chapter.observing import CHANCE, OURS
from casino.publishing.experiments.catalogue import Catalogue, printed
from casino.publishing.experiments.plots import Axis, Group, PlotRow, Point, bar_plot, effect_plot
from casino.rendering.markup import Markup

_TABLES = {2: "Two players", 3: "Three players", 4: "Four players"}
_ALWAYS = {
    "s12": "Advice 1: avoid making a sum for an honour",
    "s13": "Advice 2: leave a card, even if that means not capturing",
    "s13-part": "Advice 2: leave a card, but still capture",
    "both": "Both pieces of advice together",
}
_WEIGHED = {
    "weighed": "Pierer’s advice alone, weighing the risk",
    "nette": "Our own tip alone",
    "odds": "Pierer’s advice and our tip together",
}
_UNCHANGED = {OURS: "Our readings", CHANCE: "Chance alone: the rules stay the same"}
_ROOM_FOR_THE_DOT = 1.08


def plot(data: Catalogue, name: str) -> Markup:
    return _PLOTS[one_of(_PLOTS, name, "a plot")](data)


def _turns(data: Catalogue) -> Markup:
    legal = sorted(data.select("positions", "greedy", "legal"), key=lambda figure: -figure.value)
    groups = [
        Group(_in_words(f.subject), _rows(data, ("positions", f.subject), "legal", "chosen"))
        for f in legal
        if f.value
    ]
    columns = dict.fromkeys(["The allowed moves change", "The chosen move changes"], 0.5)
    caption = "The share of turns at which each reading changes something. A full bar is 50%."
    return bar_plot(caption, columns, groups)


def _honours(data: Catalogue) -> Markup:
    groups = [
        Group(_in_words(subject), _rows(data, ("readings", subject), "ten", "aces", "lost"))
        for subject in (OURS, "great_casino=16", "ace=1-or-14")
    ]
    columns = dict.fromkeys(["♦10 captures", "An ace captures", "A trailed honour is lost"], 1.0)
    caption = "What happens when a player plays an honour. A full bar is 100%."
    return bar_plot(caption, columns, groups)


def _winners(data: Catalogue) -> Markup:
    chance = {f.player: f.value for f in data.select("readings", CHANCE, "winner")}
    ranked = sorted(
        data.select("readings", "greedy", "winner"), key=lambda f: (f.subject != CHANCE, -f.value)
    )
    groups = [
        Group(
            _in_words(subject),
            [
                PlotRow(f.player, f.player, [_point(f)._replace(baseline=chance[f.player])])
                for f in data.select("readings", subject, "winner")
            ],
        )
        for subject in (figure.subject for figure in ranked)
    ]
    caption = (
        "How often the winner changes when the same deal is played again. A full bar is 50%. "
        "The vertical line on each bar shows the result of chance alone."
    )
    return bar_plot(caption, {"Games with a different winner": 0.5}, groups)


def _advice(data: Catalogue) -> Markup:
    caption = "The share of games won by a side that always follows the advice."
    return _trials(data, _ALWAYS, caption)


def _weighing(data: Catalogue) -> Markup:
    caption = "The share of games won by a side that weighs the risk before it moves."
    return _trials(data, _WEIGHED, caption)


def _trials(data: Catalogue, headings: dict[str, str], caption: str) -> Markup:
    """Plot some trials of the advice, on an axis that would hold them all."""
    groups = [
        Group(
            heading,
            [
                PlotRow(f"{f.player}, {f.players}\u00a0players", f.player, [_point(f)])
                for f in data.select("advice", trial, "wins")
            ],
        )
        for trial, heading in headings.items()
    ]
    axis = _axis(data.select("advice", "wins"), 0.5, "loses more", "wins more")
    key = "The vertical line is 50%. A hollow dot is too close to 50% to be sure."
    return effect_plot(f"{caption} {key}", "Games won", axis, groups)


def _seats(data: Catalogue) -> Markup:
    groups = [Group(name, _rows(data, ("seats", n), "edge")) for n, name in _TABLES.items()]
    caption = (
        "The dealer’s wins minus Vorhand’s wins, in 100 games. "
        "The vertical line is 0. A hollow dot is too close to 0 to be sure."
    )
    axis = _axis(data.select("seats", "edge"), 0, "Vorhand leads", "dealer leads")
    return effect_plot(caption, "Dealer’s lead", axis, groups)


def _in_words(subject: str) -> str:
    if subject in _UNCHANGED:
        return _UNCHANGED[subject]
    reading, option = subject.split("=")
    return READINGS[reading].options[option]


def _rows(data: Catalogue, words: tuple[object, ...], *measures: str) -> list[PlotRow]:
    by_player = zip(*(data.select(*words, measure) for measure in measures), strict=True)
    return [PlotRow(row[0].player, row[0].player, list(map(_point, row))) for row in by_player]


def _axis(figures: list[Figure], centre: float, left: str, right: str) -> Axis:
    reach = max(max(figure.high - centre, centre - figure.low) for figure in figures)
    return Axis(centre, reach * _ROOM_FOR_THE_DOT, left, right)


def _point(figure: Figure) -> Point:
    estimate = figure.value, figure.low, figure.high
    value, low, high = (printed(number, figure.measure) for number in estimate)
    return Point(*estimate, value, f"({low.rstrip('%')} to {high.rstrip('%')})")


_PLOTS: dict[str, Callable[[Catalogue], Markup]] = {
    "turns": _turns,
    "honours": _honours,
    "winners": _winners,
    "advice": _advice,
    "weighing": _weighing,
    "seats": _seats,
}
