"""Lists the points of a Partie one by one, each with its citation and a link to its step."""

from collections.abc import Iterator
from typing import NamedTuple

from casino.engine.events import LeftoversTaken, marks_of
from casino.engine.position import Mark, Position
from casino.engine.rulesets import DEFAULT
from casino.engine.rulesets.rules import Rules
from casino.explain.events.scoring import sweeps_rule
from casino.explain.seat_names import SeatNames
from casino.explain.wording import honour_label, score_line, term_label
from casino.language import _
from casino.lessons.steps import Line
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.words import citation_label, with_signs


class Prize(NamedTuple):
    """What some points are for: the rule behind them, and a short label."""

    rule: str
    label: str


def ledger(line: Line, seat_names: SeatNames) -> Markup:
    """Draw the table of points for the line's last Partie."""
    end, first = line.positions[-1], line.partie_begins
    sides = (seat_names.side_label(end, side) for side in range(len(end.scores)))
    head = tag("tr", (tag("th", title, scope="col") for title in (_("For"), *sides)))
    return tag(
        "table",
        tag("caption", _("How the points were scored")),
        tag("thead", head),
        tag("tbody", _rows(line, first)),
        tag("tfoot", _row(_("Total"), map(str, end.scores))),
        class_="casino-ledger",
    )


def _rows(line: Line, first: int) -> Iterator[Markup]:
    scores, pack = line.steps[first].event.position.scores, None
    if any(scores):
        yield _row(_("At the start"), map(str, scores))
    for number, event in enumerate((step.event for step in line.steps[first:]), first):
        for mark in marks_of(event):
            position = event.position
            if pack not in (None, position.pack):
                yield tag("tr", tag("td", _("A new pack"), colspan=len(scores) + 1))
            pack = position.pack
            rule, words = describe_mark(mark, position, leftovers=isinstance(event, LeftoversTaken))
            button = tag("button", with_signs(words), type="button", data_go=number)
            points = (f"+{mark.points}" if side == mark.side else "" for side in range(len(scores)))
            source = citation_label(position.rules.cite(rule, mark.card), brief=True)
            yield _row([button, " ", source], points)


def describe_mark(mark: Mark, position: Position, *, leftovers: bool = False) -> Prize:
    rules = position.rules
    if mark.card:
        return Prize("honour", f"{honour_label(mark.card, rules)} {mark.card.sign}")
    match mark.reason:
        case "table-nette" if leftovers:
            return Prize("leftovers-point", _("The leftovers"))
        case "table-nette":
            return Prize(mark.reason, _clearing_label(rules))
        case "sweeps":
            return Prize(
                sweeps_rule(position), _("Sweeps, {score}", score=score_line(position.sweeps))
            )
        case "deduction":
            return Prize(mark.reason, _("The difference between the piles"))
        case "most-cards" if mark.side is None:
            return Prize("tie", _("Most cards: a tie"))
        case "most-cards":
            return Prize(mark.reason, _("Most cards"))
    if mark.side is None:
        return Prize("tie", _("Most spades: a tie"))
    return Prize(mark.reason, _("Most spades"))


def _clearing_label(rules: Rules) -> str:
    """Give a book's term for clearing the table. Pierer's is French, so it needs its meaning."""
    if rules.source.terms.table_nette == DEFAULT.source.terms.table_nette:
        return _("Table nette (clearing the table)")
    return term_label(rules, "table_nette")


def _row(heading: Content, cells: Iterator[str]) -> Markup:
    return tag("tr", tag("th", heading, scope="row"), (tag("td", cell) for cell in cells))
