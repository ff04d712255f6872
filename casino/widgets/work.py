"""The reader's work at a table: a record, the step shown, drafts, and a history for undo."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from casino.engine.errors import CasinoError
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.lessons.steps import Line, Stopped, line_of
from casino.records.links import write_link
from casino.records.playback import take_turn
from casino.records.record import Record, Turn

MOST_UNDONE = 200


@dataclass(frozen=True)
class Sheet:
    """The work at one moment."""

    record: Record
    step: int = 0
    drafts: Mapping[str, str] = field(default_factory=dict)
    """What the reader has entered in a form, by field, where the record does not hold it."""


class Work:
    """``line`` is the record of the present sheet, played out."""

    def __init__(self, line: Line) -> None:
        self.line, self.sheet = line, Sheet(line.record)
        self._earlier: deque[Sheet] = deque(maxlen=MOST_UNDONE)

    @property
    def record(self) -> Record:
        return self.sheet.record

    @property
    def rules(self) -> Rules:
        return self.record.setup.rules

    @property
    def turns(self) -> int:
        """How many turns have been made at this step."""
        return self.line.steps[self.sheet.step].turns

    @property
    def position(self) -> Position:
        """Where the next move would be made from this step."""
        return self.line.positions[self.turns]

    @property
    def stopped(self) -> bool:
        return isinstance(self.line.steps[self.sheet.step].event, Stopped)

    def go(self, step: int) -> None:
        self.sheet = replace(self.sheet, step=max(0, min(step, self.line.last_step)))

    def draft(self, fields: Mapping[str, str]) -> None:
        self.sheet = replace(self.sheet, drafts={**self.sheet.drafts, **fields})

    def change(self, line: Line, step: int = 0) -> None:
        """Whatever this replaces can be had back by ``undo``."""
        write_link(line.record)  # A record too long for a link is refused.
        if line.record != self.record:
            self._earlier.append(self.sheet)
        self.line, self.sheet = line, replace(self.sheet, record=line.record)
        self.go(step)

    def undo(self) -> None:
        if not self._earlier:
            raise CasinoError("There is no change to undo. Back steps through the moves.")
        self.sheet = self._earlier.pop()
        self.line = line_of(self.record)

    def after(self, move: Move | None) -> Line:
        """The line that this turn, made at this step, leads to. An illegal one is refused."""
        take_turn(self.position, move)
        if self.line.goes_on_with(self.turns, move):
            return self.line
        return self.line.branch(self.turns, Turn(move))

    def under(self, rules: Rules) -> tuple[Line, int]:
        """The line under other rules, and the reader's place in it: where it stops, if it does."""
        line = line_of(self.record.under(rules))
        if line.stop:
            return line, line.last_step
        # A reading can add steps to a turn, so the place is kept by the turn.
        steps = line.steps_of(self.turns + self.stopped)
        within = 0 if self.stopped else self.sheet.step - self.line.steps_of(self.turns)[0]
        return line, steps[min(within, len(steps) - 1)]
