"""The reader's work at a table: a record, the step shown, drafts, and a history for undo."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from casino.engine.errors import CasinoError
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.language import _, ngettext
from casino.lessons.steps import Line, Stopped, line_of
from casino.records.links import read_link, write_link
from casino.records.playback import take_turn
from casino.records.record import Record, Turn

MAX_UNDO_STEPS = 500
MAX_SAVED, MAX_SAVED_LETTERS = 20, 200_000
"""So much of the history outlasts a reload."""

Fields = Mapping[str, str]


@dataclass(frozen=True)
class Snapshot:
    """The record, the step shown and the text in the forms, at one moment."""

    record: Record
    step: int = 0
    drafts: Fields = field(default_factory=dict)
    """What the reader has entered, by field, where the record does not hold it."""
    spelt: Fields = field(default_factory=dict)
    """What the record does hold, as it was typed: "Karo 10" for 10D."""

    @cached_property
    def saved(self) -> dict[str, Any]:
        link = write_link(self.record, self.step)
        return {"link": link, "drafts": dict(self.drafts), "spelt": dict(self.spelt)}

    @classmethod
    def from_saved(cls, saved: Mapping[str, Any]) -> "Snapshot":
        drafts, spelt = (
            {name: str(text) for name, text in dict(saved.get(part, ())).items()}
            for part in ("drafts", "spelt")
        )
        return cls(*read_link(saved["link"]), drafts, spelt)

    @property
    def entered(self) -> object:
        """All but the bare moves, and the step."""
        record = self.record
        turns = [(turn, turn.comments) for turn in record.turns if turn.caption or turn.comments]
        return replace(record, turns=()), record.comments, turns, self.drafts, self.spelt


class EditHistory:
    """``line`` is the current snapshot's record, played out. No change loses what it replaces."""

    def __init__(self, line: Line) -> None:
        self.line, self.current = line, Snapshot(line.record)
        self.earlier: list[Snapshot] = []
        self.undone: list[Snapshot] = []
        self._typing: tuple[str, str] | None = None
        """The field of the last change, if it was typed, and the longest text that it replaced."""

    @property
    def record(self) -> Record:
        return self.current.record

    @property
    def rules(self) -> Rules:
        return self.record.setup.rules

    @property
    def turns(self) -> int:
        """How many turns have been made at this step."""
        return self.line.steps[self.current.step].turns

    @property
    def position(self) -> Position:
        """Where the next move would be made from this step."""
        return self.line.positions[self.turns]

    @property
    def stopped(self) -> bool:
        return isinstance(self.line.steps[self.current.step].event, Stopped)

    def after(self, move: Move | None, after_win: str = "") -> Line:
        """The line that this turn, made at this step, leads to. An illegal one is refused."""
        turn = Turn(move, after_win=after_win)
        take_turn(self.position, move, None, after_win)
        if self.line.goes_on_with(self.turns, turn):
            return self.line
        return self.line.branch(self.turns, turn)

    def under(self, rules: Rules) -> tuple[Line, int]:
        """The line under other rules, and the reader's place in it: where it stops, if it does."""
        line = line_of(self.record.switched_to(rules))
        if line.stop:
            return line, line.last_step
        # A reading can add steps to a turn, so the place is kept by the turn.
        steps = line.steps_of(self.turns + self.stopped)
        within = 0 if self.stopped else self.current.step - self.line.steps_of(self.turns)[0]
        return line, steps[min(within, len(steps) - 1)]

    # Changing it

    def go(self, step: int) -> None:
        self.current = replace(self.current, step=max(0, min(step, self.line.last_step)))

    def change(
        self,
        line: Line,
        step: int = 0,
        *,
        drafts: Fields | None = None,
        spelt: Fields | None = None,
        typed: str | None = None,
    ) -> None:
        """Drafts stay unless others are given. ``typed`` is the field in which a key was struck."""
        old, step = self.current, max(0, min(step, line.last_step))
        same = write_link(line.record) == write_link(old.record)  # Refuses a record too long.
        new = Snapshot(
            line.record,
            step,
            old.drafts if drafts is None else drafts,
            (old.spelt if same else {}) if spelt is None else spelt,
        )
        if not same or new.entered != old.entered:
            self._remember(old, new, typed)
        self.line, self.current = line, new

    def _remember(self, old: Snapshot, new: Snapshot, typed: str | None) -> None:
        """A run of typing is one change, until it would lose letters that no snapshot has."""
        before, after = ({**s.spelt, **s.drafts}.get(typed or "", "") for s in (old, new))
        field, kept = self._typing or (None, "")
        if typed and typed == field and (_within(before, after) or _within(before, kept)):
            return
        # Moves that were taken back give way to others. Anything else that was undone is kept.
        self.earlier += [snapshot for snapshot in self.undone if snapshot.entered != old.entered]
        self.earlier, self.undone = [*self.earlier, old][-MAX_UNDO_STEPS:], []
        self._typing = (typed, before) if typed else None

    def undo(self) -> None:
        if not self.earlier:
            raise CasinoError(_("There is no change to undo. To see earlier moves, press Back."))
        self.undone.append(self.current)
        self._turn_to(self.earlier.pop())

    def redo(self) -> None:
        if not self.undone:
            raise CasinoError(_("There is nothing to redo."))
        self.earlier.append(self.current)
        self._turn_to(self.undone.pop())

    def _turn_to(self, snapshot: Snapshot) -> None:
        self.line, self.current, self._typing = line_of(snapshot.record), snapshot, None
        self.go(snapshot.step)

    # Keeping it over a reload

    def saved(self) -> dict[str, Any]:
        return self.current.saved | {
            "earlier": _latest(self.earlier),
            "undone": _latest(self.undone),
        }

    def resume(self, saved: Mapping[str, Any]) -> None:
        snapshot = Snapshot.from_saved(saved)
        self.earlier, self.undone = (
            list(map(Snapshot.from_saved, saved.get(part, ()))) for part in ("earlier", "undone")
        )
        self._turn_to(snapshot)


def discarded(before: Record, after: Record) -> str:
    """Say how many of a record's moves and captions another one lacks, or nothing if none."""
    same = (old.move == new.move for old, new in zip(before.turns, after.turns, strict=False))
    moves = len(before.turns) - len(list(takewhile(bool, same)))
    captions = {text for name, text in before.texts.items() if name.startswith("caption") and text}
    lost = len(captions - set(after.texts.values()))
    if not moves:
        alone = ngettext(
            "Your change removed {count} caption.", "Your change removed {count} captions.", lost
        )
        return alone if lost else ""
    said = ngettext(
        "Your change removed {count} move.", "Your change removed {count} moves.", moves
    )
    also = ngettext("It also removed {count} caption.", "It also removed {count} captions.", lost)
    return f"{said} {also}" if lost else said


def _latest(snapshots: list[Snapshot]) -> list[dict[str, Any]]:
    saved = [snapshot.saved for snapshot in snapshots[-MAX_SAVED:]]
    while len(str(saved)) > MAX_SAVED_LETTERS:
        del saved[0]
    return saved


def _within(text: str, longer: str) -> bool:
    """Are its letters all there, in order?"""
    letters = iter(longer)
    return all(letter in letters for letter in text)
