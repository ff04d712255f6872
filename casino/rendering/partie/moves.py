"""Says each step of a Partie in one line: under the cards, and in the list of earlier moves."""

from casino.engine.cards import Cards
from casino.engine.events import Counted, Dealt, Event, LeftoversTaken, Played, Replaced
from casino.engine.moves import Move
from casino.explain.event_explanations import explain
from casino.explain.seat_names import SeatNames
from casino.explain.wording import briefly, listed, move_in_words, term_label
from casino.language import N_, _, ngettext
from casino.lessons.steps import Line
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.partie.ledger import describe_mark
from casino.rendering.svg import faces
from casino.rendering.words import with_signs

_MAX_NAMED = 3


def move_before(line: Line, number: int) -> int:
    """The step that the line under the cards is about. Fresh cards do not hide the last move."""
    event = line.steps[number].event
    is_refill = isinstance(event, Dealt) and not event.first
    if is_refill and number and isinstance(line.steps[number - 1].event, Played):
        return number - 1
    return number


def last_move(event: Event, names: SeatNames) -> Markup:
    """Draw the line under the cards. Captured cards lie here, so that they are off the table."""
    taken = event.move.cards if isinstance(event, Played) and event.move.taken else ()
    counting = isinstance(event, Counted | LeftoversTaken)
    return line_under_cards(
        _in_one_line(event, names), _("Why?"), _captured(taken), counting=counting
    )


def line_under_cards(
    words: Content, more: str = "", picture: Content = None, *, counting: bool = False
) -> Markup:
    """``more`` is the label of a button that opens the step's whole explanation."""
    button = tag("button", more, type="button", data_opens="story") if more else None
    return tag(
        "div", picture, tag("p", words), button, class_="casino-last", data_counting=counting
    )


def earlier_moves(line: Line, names: SeatNames) -> Markup:
    """List the steps of the present Partie, latest first. Each leads to its step and its rule."""
    steps = (
        tag("li", tag("button", _in_one_line(line.steps[number].event, names), type="button",
                      data_go=number, data_opens="story"))
        for number in range(line.last_step, line.partie_begins - 1, -1)
    )  # fmt: skip
    advice = _("Choose a move to see its cards, and the words behind it.")
    return tag("div", tag("p", advice, class_="casino-help"), tag("ol", steps, reversed=True))


def _in_one_line(event: Event, names: SeatNames) -> Content:
    if isinstance(event, Played):
        return [with_signs(_describe_move(event, names)), _points(event)]
    heading = explain(event, names).heading
    if isinstance(event, Counted):
        label, side = describe_mark(event.mark, event.position).label, event.mark.side
        if side is None:
            return [heading, ". ", with_signs(label), "."]
        winner = _("{prize}: {side}.", prize=label, side=names.side_label(event.position, side))
        return [heading, ". ", with_signs(winner), _badge(event.mark.points)]
    if isinstance(event, LeftoversTaken) and event.side is not None:
        words = names.about_side(
            event.position,
            event.side,
            you=N_("You get the last cards on the table."),
            you_and_partner=N_("You and {partner} get the last cards on the table."),
            other=N_("{name} gets the last cards on the table."),
            partners=N_("{name} and {partner} get the last cards on the table."),
        )
        return [words, _badge(sum(mark.points for mark in event.marks))]
    if isinstance(event, Replaced):
        return _("The table had a pair, so one of its cards is replaced.")
    return f"{heading}."


def _describe_move(event: Played, names: SeatNames) -> str:
    move, seat = event.move, event.before.to_play
    if move.builds:
        who = names.about_seat(seat, you=N_("You build"), other=N_("{name} builds"))
        return f"{who}. {move_in_words(move)}."
    if not move.taken:
        return names.about_seat(
            seat,
            you=N_("You put {card} on the table."),
            other=N_("{name} puts {card} on the table."),
            card=move.card.sign,
        )
    return names.about_seat(
        seat,
        you=N_("You take {cards} with {card}."),
        other=N_("{name} takes {cards} with {card}."),
        cards=named_if_few(move.taken),
        card=move.card.sign,
    )


def as_advice(move: Move) -> str:
    card = move.card.sign
    if move.builds:
        return _(
            "Put {card} on {cards} to build {value}.",
            card=card,
            cards=briefly(move.on),
            value=move.builds,
        )
    if move.taken:
        return _("Take {cards} with {card}.", cards=briefly(move.taken), card=card)
    return _("Put {card} on the table.", card=card)


def named_if_few(cards: Cards) -> str:
    count = len(cards)
    return (
        listed(cards) if count <= _MAX_NAMED else ngettext("{count} card", "{count} cards", count)
    )


def _points(event: Played) -> Content:
    clears = event.move.taken and not event.position.table
    cheer = _("{term}!", term=term_label(event.before.rules, "table_nette"))
    return [[" ", cheer] if clears else None, _badge(sum(mark.points for mark in event.marks))]


def _badge(points: int) -> Content:
    if not points:
        return None
    words = ngettext("+{count} point", "+{count} points", points)
    return [" ", tag("b", words, class_="casino-points")]


def _captured(cards: Cards) -> Content:
    box = f"0 0 {faces.WIDTH} {faces.HEIGHT}"
    small = [
        tag("svg", tag("use", href=f"#{faces.face_id(card)}"), viewBox=box, data_card=card)
        for card in cards
    ]
    fan = f"--taken:{len(cards) - 1}"
    return (
        tag("div", small, aria_hidden="true", data_place="gathered", style=fan) if small else None
    )
