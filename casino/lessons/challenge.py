"""Judge moves against a task's goal, and list the moves that solve it.

In a task of several moves, the opponent always finds the best defence.
"""

from typing import NamedTuple

from casino.engine import flow
from casino.engine.errors import RecordError
from casino.engine.events import Event
from casino.engine.legality import moves_in
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.language import _, ngettext
from casino.lessons.goals import Verdict, judge
from casino.players.prices import gain
from casino.records.goal_forms import FORMS, Goal
from casino.records.record import Record

MAX_MOVES = 3
_OF_ONE_MOVE = tuple(form for form in FORMS if form.startswith(("clear", "take N", "give away")))


class Challenge(NamedTuple):
    """A position with the learner to play, and the goal. With no goal, any legal move will do."""

    position: Position
    goal: Goal | None = None
    moves_left: int = 1
    earlier: tuple[Event, ...] = ()
    """What has happened since the task began."""


class Attempt(NamedTuple):
    """What comes of a move and any reply. ``further`` is set if the task goes on from there."""

    events: tuple[Event, ...]
    verdict: Verdict
    further: Challenge | None = None

    @property
    def succeeds(self) -> bool:
        return self.verdict.passed or self.further is not None


class Solutions(NamedTuple):
    """The moves that solve a task, and how many legal moves there are in all."""

    moves: tuple[Move, ...]
    among: int

    def __str__(self) -> str:
        if not self.moves:
            return _("The task cannot be solved, because no legal move meets the goal.")
        ways = ngettext(
            "The task can be solved in {count} way.",
            "The task can be solved in {count} ways.",
            len(self.moves),
        )
        if len(self.moves) == self.among:
            among = _("Every legal move meets the goal.")
        else:
            among = ngettext(
                "There is {count} legal move in all.",
                "There are {count} legal moves in all.",
                self.among,
            )
        return f"{ways} {among}"


def first_move_of(task: Record) -> Challenge:
    """The challenge of a task that is judged on one move."""
    return Challenge(task.setup.begin(), task.goal)


def whole_task(task: Record) -> Challenge:
    """The challenge of a task that allows as many moves as the record's own solution takes."""
    moves = (len(task.turns) + 1) // 2
    if not task.goal or task.setup.players != 2 or not 0 < moves <= MAX_MOVES:
        raise RecordError(f"A task needs two players, a goal, and 1 to {MAX_MOVES} moves to it.")
    if moves > 1 and task.goal.form in _OF_ONE_MOVE:
        raise RecordError(f"“{task.goal}” is a goal for one move, and the record has {moves}.")
    challenge = Challenge(task.setup.begin(), task.goal, moves)
    if not solutions(challenge).moves:
        raise RecordError(f"“{task.title}” cannot be solved against the best defence.")
    return challenge


def solutions(challenge: Challenge) -> Solutions:
    """Try every legal move, and list those that meet the goal or keep it within reach."""
    legal = list(moves_in(challenge.position))
    return Solutions(tuple(move for move in legal if attempt(challenge, move).succeeds), len(legal))


def attempt(challenge: Challenge, move: Move) -> Attempt:
    """Play a legal move. In a task of several moves, the opponent then replies."""
    position, played = _play(challenge, challenge.position, move)
    has_replies = challenge.moves_left > 1 or challenge.earlier
    if played.verdict.passed or not has_replies:
        return played
    defences = (_defend(challenge, position, reply, played) for reply in richest_first(position))
    return min(defences, key=lambda defence: defence.succeeds, default=played)


def richest_first(position: Position) -> list[Move]:
    """Sort the legal moves, so that the natural one comes first among equally good ones."""
    return sorted(moves_in(position), key=lambda move: -gain(move, position.table, position.rules))


def _play(
    challenge: Challenge, position: Position, move: Move, before: tuple[Event, ...] = ()
) -> tuple[Position, Attempt]:
    events = list(before)
    after = flow.advance(position, move, events)
    goal = challenge.goal
    verdict = judge(goal, [*challenge.earlier, *events]) if goal else Verdict(True, "")
    return after, Attempt(tuple(events), verdict)


def _defend(challenge: Challenge, position: Position, reply: Move, played: Attempt) -> Attempt:
    after, defended = _play(challenge, position, reply, played.events)
    if defended.verdict.passed or challenge.moves_left == 1 or after.is_over:
        return defended
    further = Challenge(
        after, challenge.goal, challenge.moves_left - 1, challenge.earlier + defended.events
    )
    if solutions(further).moves:
        return defended._replace(further=further)
    return defended._replace(
        verdict=Verdict(False, _("After that move, you can no longer reach the goal."))
    )
