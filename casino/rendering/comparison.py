"""Describes how lines of play differ."""

from collections.abc import Mapping, Sequence

from casino.engine.errors import RecordError
from casino.engine.events import LeftoversTaken, NextPartie, Played, Replaced
from casino.engine.moves import Move
from casino.engine.position import Mark, Position
from casino.explain.events.scoring import side_scores
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.wording import listed, move_in_words, score_line
from casino.language import N_, _
from casino.lessons.separation import first_difference
from casino.lessons.steps import Line, Step, Stopped
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.words import with_signs


def side_by_side(tables: Sequence[Markup], summary: Content, first: int | None = None) -> Markup:
    """Lay out tables that step together, starting from the step ``first`` if one is given."""
    together = tag("div", tables, class_="casino-together", data_first_step=first)
    return tag("div", summary, together, class_="casino-comparison", data_tables=len(tables))


def difference(lines: Mapping[str, Line]) -> Markup:
    """Show where the lines first differ, and how each ends. The keys are their titles."""
    step = first_difference(list(lines.values()))
    if step is None:
        raise RecordError("These tables never part: they show the same game.")
    cases = (
        tag("div", tag("dt", title), tag("dd", with_signs(describe_outcome(line, step))))
        for title, line in lines.items()
    )
    lead = tag("p", _("The tables first differ at step {number}.", number=step + 1))
    return tag("div", lead, tag("dl", cases), class_="casino-difference", data_parting=step)


def describe_outcome(line: Line, step: int, names: SeatNames = NUMBERED) -> str:
    """Say what happens at that step, and how the line ends."""
    there, end = line.steps[min(step, line.last_step)], line.positions[-1]
    happens = describe_step(there, names)
    if isinstance(there.event, Stopped):
        return happens
    if end.winner is not None:
        ending = _describe_win(end, end.winner, names)
    elif line.stop:
        ending = describe_step(line.steps[-1], names)
    elif end.scores == there.event.position.scores:
        ending = _describe_score(end)
    else:
        ending = _("When the example ends, the score is {score}.", score=score_line(end.scores))
    return happens if ending == happens else f"{happens} {ending}"


def describe_change(line: Line, seen: Line, step: int, names: SeatNames = NUMBERED) -> str:
    """Say what happens from this step on, if the line differs from ``seen``, the author's."""
    parted = first_difference([line, seen])
    if parted is None:
        return ""
    opening = _("This is what happens under these rules.")
    return f"{opening} {describe_outcome(line, max(step, parted), names)}"


def describe_step(step: Step, names: SeatNames = NUMBERED) -> str:
    position = step.event.position
    honours, partie = position.rules.honours.keys(), position.rules.term("partie")
    match step.event:
        case Stopped(move=None):
            return _("There is no next {partie}.", partie=partie)
        case Stopped(move=move) if move:
            return _describe_refusal(move)
        case Played(move=move) if not move.taken:
            return f"{move_in_words(move)}."
        case Played(move=move, marks=marks, before=before):
            later = bool(honours & set(move.cards)) or position.sweeps != before.sweeps
            side = position.side_of(before.to_play)
            points = _describe_points(position, side, marks, names, later=later)
            return f"{move_in_words(move)}. {points}"
        case LeftoversTaken(cards=cards, side=int(side), marks=marks):
            gets = names.about_side(
                position,
                side,
                you=N_("You get {cards}."),
                you_and_partner=N_("You and {partner} get {cards}."),
                other=N_("{name} gets {cards}."),
                partners=N_("{name} and {partner} get {cards}."),
                cards=listed(cards),
            )
            points = _describe_points(position, side, marks, names, later=bool(honours & cards))
            return f"{gets} {points}"
        case NextPartie():
            score = score_line(position.scores)
            begins = _("The next {partie} begins at {score}.", partie=partie, score=score)
            return f"{begins} {_describe_turn(position, names)}"
        case Replaced(buried=buried, turned_up=turned_up):
            return _(
                "{card} goes into the stock, and {other} is turned up.",
                card=buried.sign,
                other=turned_up.sign,
            )
    return _describe_score(position)


def _describe_refusal(move: Move) -> str:
    card = move.card.sign
    if move.builds:
        return _(
            "{card} cannot build {value} on {cards}, so the move is refused.",
            card=card,
            value=move.builds,
            cards=listed(move.on),
        )
    if move.taken:
        cards = listed(move.taken)
        return _("{card} cannot take {cards}, so the move is refused.", card=card, cards=cards)
    return _("{card} cannot be trailed, so the move is refused.", card=card)


def _describe_points(
    position: Position, side: int, marks: Sequence[Mark], names: SeatNames, *, later: bool
) -> str:
    """Say what a side scores. With ``later``, it has won something that may score at the end."""
    if points := sum(mark.points for mark in marks):
        return f"{side_scores(position, side, points, names)}."
    return _("That scores nothing yet.") if later else _("That scores nothing.")


def _describe_turn(position: Position, names: SeatNames) -> str:
    if not any(position.hands):
        return _("Nobody has any cards.")
    return names.about_seat(
        position.to_play, you=N_("It is your turn."), other=N_("It is {name}’s turn.")
    )


def _describe_score(position: Position) -> str:
    return _("The score is {score}.", score=score_line(position.scores))


def _describe_win(end: Position, winner: int, names: SeatNames) -> str:
    scores = end.scores
    return names.about_side(
        end,
        winner,
        you=N_("You win the {partie}, {score}."),
        you_and_partner=N_("You and {partner} win the {partie}, {score}."),
        other=N_("{name} wins the {partie}, {score}."),
        partners=N_("{name} and {partner} win the {partie}, {score}."),
        partie=end.rules.term("partie"),
        score=score_line([scores[winner], *scores[:winner], *scores[winner + 1 :]]),
    )
