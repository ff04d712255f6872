"""Whether a record tells the options of a reading apart, and where its lines of play part."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from casino.engine.cards import Card, Cards
from casino.engine.moves import Move
from casino.engine.readings import READINGS
from casino.engine.rules import PIERER, Rules, one_of, ruleset
from casino.lessons.steps import Line, Step, line_of
from casino.records.record import Record, Turn


class Outcome(NamedTuple):
    """How a record ends: how many of its turns the rules allow, the scores then, and the winner."""

    turns: int
    scores: tuple[int, ...]
    winner: int | None


def outcome(line: Line) -> Outcome:
    end = line.positions[-1]
    return Outcome(len(line.positions) - 1, end.scores, end.winner)


def played_under(record: Record, rules: Rules) -> Line:
    return line_of(replace(record, setup=replace(record.setup, rules=rules)))


def under_each_option(record: Record, reading: str) -> dict[str, Line]:
    """The record played once for each option of this reading, with its other readings unchanged."""
    options = READINGS[one_of(READINGS, reading, "a reading")].options
    return {
        option: played_under(record, ruleset(record.setup.rules, **{reading: option}))
        for option in options
    }


def separates(record: Record, reading: str) -> bool:
    """Does the record end differently under every option of this reading?"""
    outcomes = [outcome(line) for line in under_each_option(record, reading).values()]
    return len(set(outcomes)) == len(outcomes)


def spare_cards(record: Record, reading: str) -> Cards:
    """The cards that could each be removed, and leave a record that still separates.

    A seat's only card counts as needed.
    """
    setup = record.setup
    places = (*(hand for hand in setup.hands if len(hand) > 1), setup.table, setup.stock)
    cards = (card for place in (*places, *setup.piles) for card in place)
    return tuple(card for card in cards if separates(without(record, card), reading))


def without(record: Record, card: Card) -> Record:
    """The card is gone from the position and from every capture; a turn that played it is dropped.

    A capture that is left with nothing to take becomes a trail.
    """

    def rest(cards: Cards) -> Cards:
        return tuple(other for other in cards if other != card)

    setup = record.setup
    setup = replace(
        setup,
        hands=tuple(map(rest, setup.hands)),
        table=rest(setup.table),
        stock=rest(setup.stock),
        piles=tuple(map(rest, setup.piles)),
    )
    turns = tuple(
        Turn(Move(turn.move.card, rest(turn.move.taken)), turn.caption) if turn.move else turn
        for turn in record.turns
        if not turn.move or turn.move.card != card
    )
    return replace(record, setup=setup, turns=turns)


def parting(lines: Sequence[Line]) -> int | None:
    """The first step, from 0, at which these lines do not all show the same thing."""
    seen = zip_longest(*(map(_shown, line.steps) for line in lines))
    return next((number for number, steps in enumerate(seen) if len(set(steps)) > 1), None)


def _shown(step: Step) -> object:
    return type(step.event), step.event.position._replace(rules=PIERER, unmarked=None)
