"""Plays a record into steps, one for each event, stopping at any move that the rules refuse."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from casino.engine.cards import Card, Cards
from casino.engine.errors import CasinoError
from casino.engine.events import Event, NextPartie, Played
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets import answer_in_force, neighbours
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View, view_of
from casino.explain.event_explanations import Explanation, explain
from casino.explain.move_explanations import cards_to_stow
from casino.explain.refusals import RefusalError, Telling
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import listed, sentences
from casino.language import N_, _
from casino.lessons.goals import Verdict, judge
from casino.records.playback import last_position, take_turn
from casino.records.record import Record, Turn

_MAX_TURNS_TRACED = 2000  # Finding the reading at fault takes a replay for each option.


@dataclass(frozen=True)
class Stopped(Event):
    """The end of a line whose next turn is illegal under these readings."""

    move: Move | None
    told: Telling = field(compare=False, repr=False)

    @property
    def reason(self) -> Statement:
        return self.told(NUMBERED)


@dataclass(frozen=True)
class Stowed(Event):
    """A side's pile, with the honours and spades just won tucked into it (s19)."""

    side: int
    pile: Cards
    tucked: Cards


class Step(NamedTuple):
    """An event, how many turns have been made by then, and the record's caption for it."""

    event: Event
    turns: int
    caption: str = ""


@dataclass(frozen=True)
class Line:
    """A line of play. Links count its steps, so their number and order can never change."""

    record: Record
    steps: tuple[Step, ...]
    positions: tuple[Position, ...]
    """The position before each legal turn, and after the last."""

    @property
    def turns(self) -> int:
        """How many of the record's turns the rules allow."""
        return len(self.positions) - 1

    @property
    def last_step(self) -> int:
        return len(self.steps) - 1

    @property
    def partie_begins(self) -> int:
        """The first step of the line's last Partie."""
        starts = (n for n, step in enumerate(self.steps) if isinstance(step.event, NextPartie))
        return max(starts, default=0)

    @property
    def turns_before_partie(self) -> int:
        """How many turns come before the first move of the line's last Partie."""
        return self.steps[self.partie_begins].turns

    @property
    def stop(self) -> Stopped | None:
        last = self.steps[-1].event
        return last if isinstance(last, Stopped) else None

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the first move, or None if the record lacks a goal or a move."""
        first = [self.steps[number].event for number in self.steps_of(1)]
        if self.record.goal and first and isinstance(first[0], Played):
            return judge(self.record.goal, first)
        return None

    def steps_of(self, turns: int) -> list[int]:
        """Return the numbers of one turn's steps: its move and what follows from it."""
        return [
            number
            for number in range(
                bisect_left(self.steps, turns, key=_turns),
                bisect_right(self.steps, turns, key=_turns),
            )
            if not isinstance(self.steps[number].event, Stopped)
        ]

    def view(self, turns: int, seat: int) -> View:
        moves = tuple(turn.move for turn in self.record.turns[:turns] if turn.move)
        return view_of(self.positions[turns], seat, moves)

    def goes_on_with(self, turns: int, turn: Turn) -> bool:
        written = self.record.turns[turns : turns + 1]
        return any((own.move, own.after_win) == (turn.move, turn.after_win) for own in written)

    def branch(self, turns: int, *more: Turn) -> "Line":
        """Return a line that keeps the first ``turns`` turns and goes on with ``more``."""
        record = replace(self.record, turns=(*self.record.turns[:turns], *more))
        steps = self.steps[: self.steps_of(turns)[-1] + 1]
        return _play_remaining(record, list(steps), list(self.positions[: turns + 1]))


def line_of(record: Record) -> Line:
    events: list[Event] = []
    position = record.setup.begin(events)
    return _play_remaining(record, _steps(events, 0, record.caption), [position])


def _play_remaining(record: Record, steps: list[Step], positions: list[Position]) -> Line:
    for turn in record.turns[len(positions) - 1 :]:
        events: list[Event] = []
        try:
            positions.append(take_turn(positions[-1], turn.move, events, turn.after_win))
        except RefusalError as refusal:
            told = _root_cause(record, len(positions), refusal)
            steps.append(Step(Stopped(positions[-1], turn.move, told), len(positions) - 1))
            break
        if "s19" in record.about and isinstance(events[0], Played):
            events[1:1] = _stow_events(events[0])
        steps += _steps(events, len(positions) - 1, turn.caption)
    return Line(record, tuple(steps), tuple(positions))


def _root_cause(record: Record, turns: int, refusal: RefusalError) -> Telling:
    """Cite the reading that put a turn out of place, if one did, instead of the refusal's rule."""
    rules, move, rule = record.setup.rules, record.turns[turns - 1].move, refusal.statement.rule
    if rule not in ("turn", "game") or turns > _MAX_TURNS_TRACED:
        return refusal.told
    for reading, other in neighbours(rules):
        with suppress(CasinoError):
            last_position(replace(record.under(other), turns=record.turns[:turns]))
            cause = move.card if move and rule == "turn" else refusal.told
            return partial(_blame_reading, rules, reading.name, cause)
    thrown_in = turns > 1 and not record.turns[turns - 2].move and "after_win" not in rules.switches
    if move and thrown_in and rules.after_win == "throw-in" and record.setup.seed is None:
        return partial(_blame_throwing_in, rules, move.card)
    return refusal.told


def _blame_reading(rules: Rules, name: str, refused: Card | Telling, names: SeatNames) -> Statement:
    if isinstance(refused, Card):
        result = _("So {card} cannot be played", card=refused.sign)
    else:
        result = refused(names).text
    rule = rules.source.readings[name].rule.format(rules.readings[name])
    return state(rules, rule, sentences(answer_in_force(rules, name), result))


def _blame_throwing_in(rules: Rules, card: Card, _names: SeatNames) -> Statement:
    text = _(
        "After a win, the players give back all the cards. So {card} cannot be played",
        card=card.sign,
    )
    return state(rules, "throw-in", text)


def _steps(events: list[Event], turns: int, caption: str) -> list[Step]:
    return [Step(event, turns, "" if number else caption) for number, event in enumerate(events)]


def _turns(step: Step) -> int:
    return step.turns


def _stow_events(played: Played) -> list[Event]:
    position = played.position
    if not (tucked := cards_to_stow(played.move, position.rules)):
        return []
    side = position.side_of(played.before.to_play)
    others = [won for won in position.piles[side] if won not in tucked]
    middle = len(others) // 2
    return [Stowed(position, side, (*others[:middle], *tucked, *others[middle:]), tucked)]


@explain.register
def _explain_stop(event: Stopped, names: SeatNames = NUMBERED) -> Explanation:
    return Explanation(_("The table stops here"), (event.told(names),))


@explain.register
def _explain_pile(event: Stowed, names: SeatNames = NUMBERED) -> Explanation:
    text = sentences(
        names.about_side(
            event.position,
            event.side,
            you=N_("You put {cards} under the other cards in your pile at once"),
            you_and_partner=N_(
                "You and {partner} put {cards} under the other cards in your pile at once"
            ),
            other=N_("{name} puts {cards} under the other cards in the pile at once"),
            partners=N_(
                "{name} and {partner} put {cards} under the other cards in their pile at once"
            ),
            cards=listed(event.tucked),
        ),
        _(
            "The German word “unter” can mean “under” or “among”. "
            "This custom changes no move and no score"
        ),
    )
    return Explanation(_("The pile"), (state(event.position.rules, "stow", text),))
