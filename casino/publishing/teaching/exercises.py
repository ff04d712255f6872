"""The deal and the worksheet's tasks, which look one way on a page and another on paper."""

from dataclasses import dataclass, replace
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec

from casino.engine.cards import Cards
from casino.engine.errors import CasinoError, RecordError
from casino.engine.moves import Move
from casino.engine.rulesets import changes, parse_rules
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.explain.wording import seat_name
from casino.language import _, with_court_letters
from casino.lessons.challenge import Solutions, first_move_of, solutions
from casino.lessons.examples import example_record
from casino.lessons.steps import Line, line_of
from casino.publishing.teaching.quoting import table
from casino.records.record import Record, Turn
from casino.widgets import Task

ON_PAPER = "casino_on_paper"
"""The attribute under which a node keeps the Stack or Exercise that a paper shows instead."""


@dataclass(frozen=True)
class Stack:
    """A position as a dealer stacks it: each seat's packet, and then the table's (s3)."""

    setup: Setup

    @property
    def packets(self) -> dict[str, Cards]:
        hands = {seat_name(seat): hand for seat, hand in enumerate(self.setup.hands)}
        return hands | {_("Face up"): self.setup.table}


@dataclass(frozen=True)
class Exercise:
    """A task, to be solved under its own rules and then under ``other`` readings."""

    name: str
    task: Record
    other: Rules

    @property
    def supposition(self) -> str:
        return "; ".join(changes(self.other))

    def played(self, move: Move | None, rules: Rules) -> Line:
        return line_of(replace(self.task.under(rules), turns=(Turn(move),)))

    def solutions(self, rules: Rules) -> Solutions:
        return solutions(first_move_of(self.task.under(rules)))


class RecordDirective(SphinxDirective):
    required_arguments = 1

    def show(self, record: Record) -> tuple[list[nodes.Node], Stack | Exercise]:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        try:
            on_screen, on_paper = self.show(example_record(self.arguments[0]))
        except CasinoError as error:
            raise self.error(str(error)) from error
        both = nodes.container("", *on_screen)
        both[ON_PAPER] = on_paper
        return [both]


class StackDirective(RecordDirective):
    """``{stack} name`` lists the cards of an example, from the top of the pack."""

    def show(self, record: Record) -> tuple[list[nodes.Node], Stack]:
        stack = Stack(record.setup)
        rows = [
            (to, with_court_letters(", ".join(card.sign for card in cards)))
            for to, cards in stack.packets.items()
        ]
        return [table((_("Packet"), _("Cards")), rows)], stack


class ExerciseDirective(RecordDirective):
    """``{exercise} name`` with ``:then: groups=one`` sets a task under two readings."""

    option_spec: ClassVar[OptionSpec] = {"then": directives.unchanged_required}

    def show(self, record: Record) -> tuple[list[nodes.Node], Exercise]:
        exercise = Exercise(self.arguments[0], record, parse_rules(self.options.get("then", "")))
        if not (record.goal and exercise.other.departures):
            raise RecordError("An exercise needs a goal, and a reading such as :then: groups=one.")
        live = nodes.raw("", Task(record, name=exercise.name).transcript(), format="html")
        then = _(
            "Now open Readings, and choose “{reading}”. Can you still reach the goal?",
            reading=exercise.supposition,
        )
        return [live, nodes.paragraph(text=then)], exercise


def setup(app: Sphinx) -> None:
    app.add_directive("stack", StackDirective)
    app.add_directive("exercise", ExerciseDirective)
