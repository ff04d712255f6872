"""Draws the end of a Partie: who won, with which points, and which points came too late."""

from collections.abc import Iterable

from casino.engine.events import LeftoversTaken, marks_of
from casino.engine.position import Mark, Position
from casino.engine.scoring import final_count, is_certain
from casino.explain.events.scoring import explain_win
from casino.explain.seat_names import SeatNames
from casino.explain.wording import points_in_words
from casino.language import _
from casino.lessons.steps import Line
from casino.rendering import panels
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.partie.ledger import describe_mark
from casino.rendering.words import cited, with_signs


def ending(
    line: Line, names: SeatNames, verdict: str, *, won: bool, compared: Content, more: Content
) -> Markup:
    """Draw the card that lies over the table. ``compared`` comes before the reasons for it."""
    end = line.positions[-1]
    assert end.winner is not None
    scores = (
        tag(
            "p", tag("b", str(score)), " ", names.side_label(end, side), data_won=side == end.winner
        )
        for side, score in enumerate(end.scores)
    )
    return tag(
        "div",
        panels.verdict(verdict, passed=won),
        tag("div", scores, class_="casino-final"),
        compared,
        tag("p", cited(next(explain_win(end, end.winner, names))), ". ", _winning_points(line)),
        _uncounted(end, names),
        more,
        class_="casino-result",
        role="group",
        aria_label=_("The result"),
        tabindex=0,
    )


def _winning_points(line: Line) -> Content:
    event = next(step.event for step in reversed(line.steps) if marks_of(step.event))
    prizes = _labels(marks_of(event), event.position, leftovers=isinstance(event, LeftoversTaken))
    return with_signs(_("The last points were for: {prizes}.", prizes=prizes))


def _uncounted(end: Position, names: SeatNames) -> Content:
    """List what the count had still to give. In mid-pack, some of that was not yet decided."""
    due = final_count(end) if end.unmarked is None else end.unmarked
    marks = [mark for mark in due if mark.side is not None and mark.points]
    certain = [mark for mark in marks if end.unmarked is not None or is_certain(mark, end)]
    undecided = [mark for mark in marks if mark not in certain]
    too_late = _("These points came too late, and were never counted in this game:")
    ahead = _(
        "The game ended before the cards were counted. The cards captured so far would have scored:"
    )
    return [
        tag("div", tag("p", lead), _by_side(listed, end, names), class_="casino-uncounted")
        for lead, listed in ((too_late, certain), (ahead, undecided))
        if listed
    ]


def _by_side(marks: list[Mark], end: Position, names: SeatNames) -> Markup:
    sides = []
    for side in range(len(end.scores)):
        if own := [mark for mark in marks if mark.side == side]:
            words = _(
                "{side}: {points} ({prizes})",
                side=names.side_label(end, side),
                points=points_in_words(sum(mark.points for mark in own)),
                prizes=_labels(own, end),
            )
            sides.append(tag("li", with_signs(words)))
    return tag("ul", sides)


def _labels(marks: Iterable[Mark], position: Position, *, leftovers: bool = False) -> str:
    return "; ".join(describe_mark(mark, position, leftovers=leftovers).label for mark in marks)
