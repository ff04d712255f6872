"""A table that steps through a record, and lets the reader take over."""

from dataclasses import replace
from itertools import islice
from typing import Any, ClassVar

import traitlets

from casino.engine.best_captures import best_captures
from casino.engine.moves import Move, parse_move
from casino.engine.notation.card_spelling import parse_card
from casino.engine.readings import READINGS
from casino.engine.rules import Rules, ruleset
from casino.game import Game, game_from, record_of, take_turn
from casino.lessons.steps import Line, Stopped, line_of
from casino.records.links import write_link
from casino.records.reader import read_record
from casino.records.record import Record, Turn
from casino.records.writer import write_record
from casino.rendering import panels, task_help
from casino.rendering.frames import Staging
from casino.rendering.markup import Content, tag
from casino.widgets.base import Message
from casino.widgets.stepper import Stepper

CAPTURES_AT_A_TIME = 5


class Table(Stepper):
    """``Table(game)``, or ``Table(text)`` for a record's text.

    The traits ``step``, ``last_step``, ``rules``, ``record`` and one for each reading
    (``great_casino`` and so on) can be linked to other widgets.
    """

    record = traitlets.Unicode()
    rules = traitlets.Unicode()
    great_casino = traitlets.CUnicode()
    ace = traitlets.CUnicode()
    table_casino = traitlets.CUnicode()
    groups = traitlets.CUnicode()
    capture = traitlets.CUnicode()
    leftovers = traitlets.CUnicode()
    marking = traitlets.CUnicode()
    after_win = traitlets.CUnicode()

    _returns_to_record: ClassVar[bool] = True
    """Whether stepping back over the reader's own moves brings back the record's."""

    def __init__(self, source: Game | Record | str, *, name: str = "table") -> None:
        super().__init__(name)
        self._fork: tuple[int, Record] | None = None
        """Where the reader left the record, and the record that was left."""
        self._least_middle = 0.0
        self._given = _as_record(source)
        self._open(self._given)

    @property
    def game(self) -> Game:
        """The game at this step, after any dealing and counting that follow it."""
        return game_from(self._line.branch(self._turns).record)

    @property
    def link(self) -> str:
        """The address of this table, at this step, on the book's sandbox page."""
        return f"{self._book}book/table.html#{write_link(self._line.record, self.step)}"

    def play(self, move: Move | str) -> None:
        """Take over at this step. An illegal move raises an error and changes nothing."""
        self._take(parse_move(move))

    def next_partie(self) -> None:
        self._take(None)

    # The reader's actions

    def _on_play(self, message: Message) -> Content:
        self.play(Move(message["held"], message["taken"]))
        return None

    def _on_next_partie(self, _: Message) -> Content:
        self.next_partie()
        return None

    def _on_ask(self, message: Message) -> Content:
        card, position = parse_card(message["held"]), self._line.positions[self._turns]
        wanted = int(message.get("shown", 0)) + CAPTURES_AT_A_TIME
        found = list(islice(best_captures(card, position.table, position.rules.values), wanted + 1))
        return panels.answer(card, found[:wanted], position.rules, more=len(found) > wanted)

    def _on_rules(self, message: Message) -> Content:
        for trait, option in message["fields"].items():
            self._read_with(self._rules_with(trait, option))
        return None

    def _on_restore_rules(self, _: Message) -> Content:
        self._read_with(self._given.setup.rules)
        return None

    # The line of play

    @property
    def _rules(self) -> Rules:
        return self._line.record.setup.rules

    def _open(self, record: Record, step: int = 0) -> None:
        self._fork = None
        line = line_of(record)
        self._least_middle = self._room(line)
        self._show(line, step)

    def _take(self, move: Move | None) -> None:
        line, turns = self._line, self._turns
        take_turn(line.positions[turns], move)
        if not line.goes_on_with(turns, move):
            if self._returns_to_record:
                left_at, record = self._fork or (turns, line.record)
                self._fork = min(left_at, turns), record
            line = self._answered(line.branch(turns, Turn(move)))
        self._show(line, line.steps_of(turns + 1)[0])

    def _answered(self, line: Line) -> Line:
        """The line with any moves that are not the reader's to make."""
        return line

    def _read_with(self, rules: Rules) -> None:
        """Replay under other rules. If a move is now illegal, go to where the table stops."""

        def under_rules(record: Record) -> Record:
            return replace(record, setup=replace(record.setup, rules=rules))

        if self._fork:
            self._fork = self._fork[0], under_rules(self._fork[1])
        line = line_of(under_rules(self._line.record))
        if line.stop:
            self._show(line, len(line.steps) - 1)
        else:
            # A reading can add steps to a turn, so the reader's place is kept by the turn.
            within = self.step - self._line.steps_of(self._turns)[0]
            steps = line.steps_of(self._turns + self._stopped_here)
            step = steps[0] if self._stopped_here else steps[min(within, len(steps) - 1)]
            self._show(self._answered(line), step)

    @property
    def _stopped_here(self) -> bool:
        return isinstance(self._line.steps[self.step].event, Stopped)

    def _stepped(self) -> None:
        if self._fork and self._turns <= self._fork[0] and not self._stopped_here:
            record, self._fork = self._fork[1], None
            self._show(line_of(record), self.step)
        else:
            super()._stepped()

    # The traits that other widgets can be linked to

    def _mirror(self) -> None:
        self.record = write_record(self._line.record)
        self.rules = self._rules.name
        for reading in READINGS:
            setattr(self, reading, getattr(self._rules, reading))

    @traitlets.validate("record", "rules", *READINGS)
    def _playable(self, proposal: Any) -> Any:
        if not self._showing:
            trait, value = proposal.trait.name, proposal.value
            if trait == "record":
                read_record(value)
            else:
                self._rules_with(trait, value)
        return proposal.value

    @traitlets.observe("record", "rules", *READINGS)
    def _set_from_outside(self, change: Any) -> None:
        if self._showing:
            return
        if change.name == "record":
            self._open(read_record(change.new))
        else:
            self._read_with(self._rules_with(change.name, change.new))

    def _rules_with(self, trait: str, option: str) -> Rules:
        if trait == "rules":
            return ruleset(option)
        if option == getattr(self._rules, trait):
            return self._rules
        return ruleset(self._rules, **{trait: option})

    # Drawing

    @property
    def _reader(self) -> int | None:
        return None

    def _staging(self, number: int) -> Staging:
        line, step = self._line, self._line.steps[number]
        position, last = line.positions[step.turns], line.steps_of(step.turns)[-1]
        settled = step.event.position == position
        prompt: Content = None
        if not settled and not position.is_over:
            prompt = tag("button", "Take over", type="button", data_go=last)
        elif number >= last and position.winner is not None:
            prompt = panels.button("Begin another Partie", "next-partie")
        elif number >= last and position.is_over:
            prompt = "No cards are left. Go back to try another move."
        own = self._fork and step.turns > self._fork[0]
        staging = Staging(
            about=line.record.about,
            reader=self._reader,
            pickable=settled and not position.is_over and self._reader in (None, position.to_play),
            least_middle=self._least_middle,
            prompt=prompt,
            above=tag("p", "Your own play. Back undoes it.", class_="casino-own") if own else None,
        )
        return task_help.with_goal(staging, line, number) if line.record.goal else staging

    def _draw_panels(self) -> dict[str, Any]:
        record = self._line.record
        return {
            "title": record.title,
            "departs": panels.departures(self._rules, self._given.setup.rules),
            "tools": [{"name": "rules", "label": "Readings", "html": panels.readings(self._rules)}],
            "asks": True,
            "share": {
                "link": self._fragment,
                "citation": panels.citation(record),
                "record": write_record(self._line.legal_part),
                "file": f"casino-{self._name}.txt",
            },
        }


def _as_record(source: Game | Record | str) -> Record:
    if isinstance(source, Game):
        return record_of(source)
    return source if isinstance(source, Record) else read_record(source)
