"""Adds ``{each-book} name``, which shows how every rule set judges some moves in one position."""

from dataclasses import replace

from casino.engine.notation.move_spelling import parse_move
from casino.engine.rulesets import DEFAULT, RULESETS
from casino.explain.event_explanations import statements_for
from casino.explain.seat_names import SeatNames
from casino.explain.wording import move_in_words
from casino.language import _
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing import assets
from casino.publishing.history.switch import STYLES, switch
from casino.publishing.tables import TableDirective, runtime
from casino.records.links import write_link
from casino.records.record import Record, Turn
from casino.rendering.comparison import describe_step
from casino.rendering.markup import Markup, tag
from casino.rendering.svg import board
from casino.rendering.svg.scene import Scene
from casino.rendering.words import book_link, citation_label, cited, with_signs


class EachBookDirective(TableDirective):
    required_arguments = 1
    has_content = True

    def html(self) -> str:
        assets.require(self.env, runtime.STYLES, STYLES)
        record = example_record(self.arguments[0])
        tries = [Turn(parse_move(line)) for line in self.content]
        books = sorted(RULESETS.values(), key=lambda rules: rules.name.rpartition("-")[2])
        panels = (_panel(record.under(rules), tries, n) for n, rules in enumerate(books))
        names = (rules.name.replace("-", " ").title() for rules in books)
        return switch("books", _("Choose a book"), names, panels, on=books.index(DEFAULT))


def _seat_names() -> SeatNames:
    return SeatNames(2, 0, (_("Opponent"),) * 2)


def _panel(record: Record, tries: list[Turn], choice: int) -> Markup:
    position = record.setup.begin()
    picture = board.table(Scene(position, reader=0, seat_names=_seat_names(), on_turn=False))
    onward = book_link(
        f"book/table.html#{write_link(record, 0)}", _("Play these cards at your own table")
    )
    return tag(
        "div",
        tag("div", picture),
        tag(
            "div",
            tag("p", tag("b", position.rules.shown_title)),
            tag("ul", (_verdict(replace(record, turns=(turn,))) for turn in tries)),
            tag("p", onward),
        ),
        data_choice=choice,
        data_rules=position.rules.name,
    )


def _verdict(record: Record) -> Markup:
    line, move = line_of(record), record.turns[0].move
    assert move is not None
    if line.stop:
        why = cited(line.stop.told(_seat_names()))
        refusal = with_signs(f"{move_in_words(move)}?"), " ", tag("small", why)
        return tag("li", tag("b", _("No")), tag("span", refusal), data_allowed="no")
    step = line.steps[line.steps_of(1)[0]]
    outcome = with_signs(describe_step(step, _seat_names()))
    why = tag("small", citation_label(statements_for(step.event)[0].citation))
    return tag("li", tag("b", _("Yes")), tag("span", outcome, " ", why), data_allowed="yes")
