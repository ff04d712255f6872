"""Lists the points of a Partie one by one, each with its citation and a link to its step."""

from collections.abc import Iterator

from casino.engine.events import Counted, LeftoversTaken, NextPartie, Played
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


def ledger(line: Line, seat_names: SeatNames) -> Markup:
    """Draw the table of points for the line's last Partie."""
    steps, end = line.steps, line.positions[-1]
    first = max((n for n, s in enumerate(steps) if isinstance(s.event, NextPartie)), default=0)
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
        marks = event.marks if isinstance(event, Played | LeftoversTaken) else ()
        for mark in [event.mark] if isinstance(event, Counted) else marks:
            position = event.position
            if pack not in (None, position.pack):
                yield tag("tr", tag("td", _("A new pack"), colspan=len(scores) + 1))
            pack = position.pack
            rule, words = _reason(mark, position, leftovers=isinstance(event, LeftoversTaken))
            button = tag("button", with_signs(words), type="button", data_go=number)
            points = (f"+{mark.points}" if side == mark.side else "" for side in range(len(scores)))
            source = citation_label(position.rules.cite(rule, mark.card), brief=True)
            yield _row([button, " ", source], points)


def _reason(mark: Mark, position: Position, *, leftovers: bool) -> tuple[str, str]:
    """Return the rule behind a mark, and a short label for it."""
    rules = position.rules
    if mark.card:
        return "honour", f"{honour_label(mark.card, rules)} {mark.card.sign}"
    match mark.reason:
        case "table-nette" if leftovers:
            return "leftovers-point", _("The leftovers")
        case "table-nette":
            return mark.reason, _clearing_label(rules)
        case "sweeps":
            return sweeps_rule(position), _("Sweeps, {score}", score=score_line(position.sweeps))
        case "deduction":
            return mark.reason, _("The difference between the piles")
        case "most-cards" if mark.side is None:
            return "tie", _("Most cards: a tie")
        case "most-cards":
            return mark.reason, _("Most cards")
    if mark.side is None:
        return "tie", _("Most spades: a tie")
    return mark.reason, _("Most spades")


def _clearing_label(rules: Rules) -> str:
    """Give a book's term for clearing the table. Pierer's is French, so it needs its meaning."""
    if rules.source.terms.table_nette == DEFAULT.source.terms.table_nette:
        return _("Table nette (clearing the table)")
    return term_label(rules, "table_nette")


def _row(heading: Content, cells: Iterator[str]) -> Markup:
    return tag("tr", tag("th", heading, scope="row"), (tag("td", cell) for cell in cells))
