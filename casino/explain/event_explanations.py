"""Explains each kind of event, on request, as a heading and cited statements."""

from collections.abc import Collection, Iterable
from functools import singledispatch
from typing import NamedTuple

from casino.engine.events import (
    Counted,
    Dealt,
    Drawn,
    Event,
    LeftoversTaken,
    NextPartie,
    Played,
    RanOut,
    Replaced,
    SetOut,
    Won,
)
from casino.explain.build_explanations import describe_build
from casino.explain.events import dealing, scoring
from casino.explain.move_explanations import explain_move
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import points_in_words, score_line
from casino.language import N_, _


class Explanation(NamedTuple):
    heading: str
    statements: tuple[Statement, ...]


def _explanation(heading: str, statements: Iterable[Statement]) -> Explanation:
    return Explanation(heading, tuple(statements))


@singledispatch
def explain(event: Event, _names: SeatNames = NUMBERED, /) -> Explanation:
    """Explain an event. The second argument says what to call the seats."""
    raise TypeError(f"{type(event).__name__} has no explanation.")


def statements_for(
    event: Event, about: Collection[str] = (), names: SeatNames = NUMBERED
) -> list[Statement]:
    """Return an event's statements. An aside is kept only if it cites a sentence in ``about``."""
    return [
        statement
        for statement in explain(event, names).statements
        if not statement.aside or set(statement.citation.sentences).intersection(about)
    ]


@explain.register
def _set_out(event: SetOut, names: SeatNames = NUMBERED) -> Explanation:
    position = event.position
    statements = [
        dealing.explain_sides(position, names),
        *(describe_build(build, position.rules, names) for build in position.builds),
    ]
    if any(position.hands):
        turn = names.about_seat(
            position.to_play,
            you=N_("It is your turn to play one card"),
            other=N_("It is {name}’s turn to play one card"),
        )
        statements.insert(0, state(position.rules, "turn", turn))
    return _explanation(_("The position"), statements)


@explain.register
def _drawn(event: Drawn, names: SeatNames = NUMBERED) -> Explanation:
    return _explanation(_("The draw for seats"), dealing.explain_draw(event, names))


@explain.register
def _dealt(event: Dealt, names: SeatNames = NUMBERED) -> Explanation:
    heading = _("The deal") if event.first else _("Fresh cards")
    return _explanation(heading, dealing.explain_deal(event, names))


@explain.register
def _replaced(event: Replaced, _names: SeatNames = NUMBERED) -> Explanation:
    return _explanation(_("A pair on the table"), dealing.explain_replacement(event))


@explain.register
def _played(event: Played, names: SeatNames = NUMBERED) -> Explanation:
    move, seat, rules = event.move, event.before.to_play, event.before.rules
    statements = [*explain_move(event, names), *scoring.explain_points(event, names)]
    if event.position.stock != event.before.stock:
        text = names.about_seat(
            seat,
            you=N_("You draw the top card of the stock"),
            other=N_("{name} draws the top card of the stock"),
        )
        statements.append(state(rules, "draw-a-card", text))
        if move.builds:
            text = _("The builder must already hold the card for the build, before drawing")
            statements.append(state(rules, "judged-undrawn", text))
    if move.taken:
        heading = names.about_seat(seat, you=N_("You capture"), other=N_("{name} captures"))
    elif move.builds:
        heading = names.about_seat(seat, you=N_("You build"), other=N_("{name} builds"))
    else:
        heading = names.about_seat(seat, you=N_("You trail"), other=N_("{name} trails"))
    return _explanation(heading, sorted(statements, key=lambda statement: statement.aside))


@explain.register
def _leftovers(event: LeftoversTaken, names: SeatNames = NUMBERED) -> Explanation:
    return _explanation(_("The leftovers"), scoring.explain_leftovers(event, names))


@explain.register
def _counted(event: Counted, names: SeatNames = NUMBERED) -> Explanation:
    return _explanation(_("The count"), scoring.explain_count(event, names))


@explain.register
def _won(event: Won, names: SeatNames = NUMBERED) -> Explanation:
    position, winner = event.position, event.position.winner
    assert winner is not None
    heading = scoring.side_wins(position, winner, names)
    return _explanation(heading, scoring.explain_win(position, winner, names))


@explain.register
def _next_partie(event: NextPartie, _names: SeatNames = NUMBERED) -> Explanation:
    heading = _("The next {partie}", partie=event.position.rules.term("partie"))
    return _explanation(heading, scoring.explain_next_partie(event))


@explain.register
def _ran_out(event: RanOut, _names: SeatNames = NUMBERED) -> Explanation:
    position, rules = event.position, event.position.rules
    if not (position.table or any(position.piles)):
        text = _(
            "In a real game, the cards would now be shuffled and dealt again. "
            "This example has no more cards, so play stops"
        )
        return _explanation(_("No cards are in play"), [state(rules, "deal", text)])
    text = _(
        "The score is {score}, and nobody has reached {points}. "
        "In a real game, the cards would now be shuffled and dealt again",
        score=score_line(position.scores),
        points=points_in_words(rules.game),
    )
    rule = "game" if "game" in rules.house else "scores-carry"
    return _explanation(_("All the cards have been played"), [state(rules, rule, text)])
