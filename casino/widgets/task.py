"""A table that sets a task. The record's moves are one solution, hidden until asked for."""

from dataclasses import replace
from typing import Any, ClassVar

from casino.actions import Message, handles
from casino.classroom.solving import solutions_if_few
from casino.engine.errors import RecordError
from casino.explain.seat_names import SeatNames
from casino.language import _
from casino.lessons.goals import Verdict
from casino.lessons.stale_captions import stale_captions
from casino.lessons.steps import Line, line_of
from casino.records.record import Record, Turn
from casino.records.writer import write_record
from casino.rendering import task_help
from casino.rendering.frames import FrameOptions
from casino.rendering.transcript import tallest_middle
from casino.rendering.words import with_signs
from casino.widgets.table import Table


class Task(Table):
    """A table for a record with a ``goal:``. It judges the reader's first move by its outcome."""

    _kind: ClassVar[str] = "task"

    @property
    def verdict(self) -> Verdict | None:
        """Whether the reader's move meets the goal, and why; None before a move is made."""
        return self._history.line.verdict

    def solve(self) -> None:
        """Play the record's own solution or, if the rules in force spoil it, one that works."""
        self.reset()
        move = (self._solution or self._own_solution).record.turns[0].move
        assert move is not None
        self.play(move)

    @handles("solve")
    def _on_solve(self, _message: Message) -> None:
        self.solve()

    def _first_line(self, record: Record) -> Line:
        if not (record.goal and record.turns and record.turns[0].move):
            raise RecordError("A task needs a goal, and a move that solves it.")
        line, self._task = super()._first_line(replace(record, turns=())), record
        self._min_middle = tallest_middle(line_of(record).steps)
        return line

    @property
    def _own_solution(self) -> Line:
        """The record's own move, under the rules in force."""
        task = self._task.switched_to(self._history.rules)
        return line_of(replace(task, turns=task.turns[:1]))

    @property
    def _solution(self) -> Line | None:
        """A move that meets the goal under the rules in force: the record's own, if it does."""
        own = self._own_solution
        if own.verdict and own.verdict.passed:
            return own
        assert own.record.goal is not None
        found = solutions_if_few(own.record.setup, own.record.goal)
        return own.branch(0, Turn(found.moves[0])) if found and found.moves else None

    def _find_stale_captions(self) -> dict[str, Line]:
        stale = stale_captions(self._own_solution)
        return {name: stale[name] for name in ("title", "caption 0") if name in stale}

    def _describe_change(self, _seen: Line, _number: int) -> str:
        return ""  # It would give the solution away.

    @property
    def _seat_names(self) -> SeatNames:
        position = self._history.line.positions[0]
        return SeatNames(len(position.hands), you=position.to_play)

    def _frame_options(self, number: int) -> FrameOptions:
        options = super()._frame_options(number)
        if self._history.line.steps[number].turns:
            return replace(options, pickable=False, prompt=None, above=None)
        if options.quiet:
            help_ = task_help.hint_and_solution(
                self._own_solution, self._solution, self._seat_names
            )
            options = replace(options, above=None, announced=self._goal, below=help_)
        return replace(options, invitation=_("Pick a card in your hand."))

    @property
    def _goal(self) -> str:
        return task_help.goal_in_words(self._history.record, _("Your goal"))

    def _draw_panels(self) -> dict[str, Any]:
        drawn = super()._draw_panels()
        if not self._history.record.turns:
            drawn["share"]["record"] = write_record(self._task.switched_to(self._history.rules))
        return drawn | {"goal": with_signs(self._goal)}

    def _recipe(self) -> dict[str, Any]:
        return super()._recipe() | {"record": write_record(self._task)}
