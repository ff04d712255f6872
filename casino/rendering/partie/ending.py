"""Draws the end of a Partie: who won, with which points, and which points came too late."""

from collections.abc import Iterable

from casino.engine.events import LeftoversTaken
from casino.engine.position import Mark, Position
from casino.engine.scoring import final_count
from casino.explain.events.scoring import explain_win
from casino.explain.seat_names import SeatNames
from casino.explain.wording import points_in_words
from casino.language import _
from casino.lessons.steps import Line
from casino.rendering import panels
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.partie.ledger import describe_mark, marks_of
from casino.rendering.words import cited, with_signs


def ending(line: Line, names: SeatNames, verdict: str, more: Content, *, won: bool) -> Markup:
    """Draw the card that lies over the table. ``more`` follows the reasons for the result."""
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
        tag("p", cited(next(explain_win(end, end.winner, names))), ". ", _winning_points(line)),
        _uncounted(end, names),
        more,
        class_="casino-ending",
        role="group",
        aria_label=_("The result"),
        tabindex=0,
    )


def uncounted_marks(end: Position) -> list[Mark]:
    """The points that the count had still to give or, in mid-pack, would give for these piles."""
    marks = final_count(end) if end.unmarked is None else end.unmarked
    return [mark for mark in marks if mark.side is not None and mark.points]


def _winning_points(line: Line) -> Content:
    event = next(step.event for step in reversed(line.steps) if marks_of(step.event))
    prizes = _labels(marks_of(event), event.position, leftovers=isinstance(event, LeftoversTaken))
    return with_signs(_("The last points were for: {prizes}.", prizes=prizes))


def _uncounted(end: Position, names: SeatNames) -> Content:
    if not (marks := uncounted_marks(end)):
        return None
    if end.unmarked is None:
        lead = _("The game ended before the captured cards were counted. They would have scored:")
    else:
        lead = _("That ended the game, so these points were never counted:")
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
    return tag("div", tag("p", lead), tag("ul", sides), class_="casino-uncounted")


def _labels(marks: Iterable[Mark], position: Position, *, leftovers: bool = False) -> str:
    return "; ".join(describe_mark(mark, position, leftovers=leftovers).label for mark in marks)
