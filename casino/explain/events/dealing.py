"""Explains who sits where, and how the cards are dealt."""

from collections.abc import Iterator

from casino.engine.cards import ACE, PACK
from casino.engine.dealing import PACKET
from casino.engine.events import Dealt, Drawn, Replaced
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.explain.seat_names import SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import listed, sentences
from casino.language import N_, _


def explain_draw(event: Drawn, names: SeatNames) -> Iterator[Statement]:
    position, cards, rules = event.position, event.cards, event.position.rules
    text = _("The players draw cards to decide where they sit: {cards}", cards=listed(cards))
    yield state(rules, "draw", text)
    seating = [
        names.about_seat(
            position.dealer,
            you=N_("You drew the lowest card, {card}, so you deal"),
            other=N_("{name} drew the lowest card, {card}, and so deals"),
            card=cards[-1].sign,
        )
    ]
    if any(card.rank == ACE for card in cards):
        seating.append(_("For this draw only, an ace is the lowest card"))
    if len(cards) == 4:
        seating.append(
            _("The dealer’s partner drew the next lowest card, {card}", card=cards[1].sign)
        )
    if event.ties:
        seating.append(_("An earlier draw did not count, because two cards had the same rank"))
    yield state(rules, "seating", sentences(*seating))
    yield explain_sides(position, names)
    if "pack" in rules.citations:
        yield state(rules, "pack", _("The players use a full pack of 52 cards"))


def explain_sides(position: Position, names: SeatNames) -> Statement:
    rules, players = position.rules, len(position.hands)
    if players == 2:
        return state(rules, "two-players", _("Two players play against each other"))
    if players == 3:
        return state(rules, "three-players", _("There are three players, and each plays alone"))
    if names.players:
        sides = [_who_partners(position, side, names) for side in range(2)]
    else:
        sides = [_("Seats 1 and 3 are Side 1, and Seats 2 and 4 are Side 2")]
    return state(rules, "players", sentences(_("Partners sit opposite each other"), *sides))


def _who_partners(position: Position, side: int, names: SeatNames) -> str:
    first, partner = names.you_first(position.seats_of(side))
    return names.about_seat(
        first,
        you=N_("You play with {partner}"),
        other=N_("{name} plays with {partner}"),
        partner=names.seat(partner),
    )


def explain_deal(event: Dealt, names: SeatNames) -> Iterator[Statement]:
    position, rules = event.position, event.position.rules
    yield from _explain_first_deal(position, names) if event.first else _explain_refill(position)
    if len(position.hands) == 2 and "dealings" in rules.citations and (number := _round(position)):
        text = _(
            "This is round {number} of 6. In each round, both players get four cards and play them",
            number=number,
        )
        yield state(rules, "dealings", text)


def _explain_first_deal(position: Position, names: SeatNames) -> Iterator[Statement]:
    rules = position.rules
    text = sentences(
        names.about_seat(position.dealer, you=N_("You deal"), other=N_("{name} deals")),
        _how_dealt(rules),
        _(
            "{cards} go face up on the table, and the other cards are kept for later, as the stock",
            cards=listed(position.table),
        ),
    )
    yield state(rules, "deal", text)
    if position.pack > 1:
        text = _("The player to the left of the last dealer is the new dealer")
        yield state(rules, "deal-passes", text)
    if any(position.scores):
        yield state(rules, "scores-carry", _("Each side keeps the points that it already has"))
    text = names.about_seat(
        position.vorhand,
        you=N_("You are {vorhand}, so you play first"),
        other=N_("{name} is {vorhand}, and so plays first"),
        vorhand=rules.term("vorhand"),
    )
    yield state(rules, "eldest-hand" if "eldest-hand" in rules.citations else "turn", text)


def _how_dealt(rules: Rules) -> str:
    if rules.source.terms.packet:
        return _("Each player gets four cards in {packet}", packet=rules.term("packet"))
    return {
        1: _("Each player gets four cards, one at a time"),
        2: _("Each player gets four cards, two at a time"),
        PACKET: _("Each player gets four cards, all at once"),
    }[rules.packet]


def _explain_refill(position: Position) -> Iterator[Statement]:
    rules = position.rules
    if all(len(hand) >= PACKET for hand in position.hands):
        text = _("All the hands are empty, so each player gets four new cards")
    else:
        how = {
            1: _("New cards are dealt one at a time, until the stock runs out"),
            2: _("New cards are dealt two at a time, until the stock runs out"),
            PACKET: _("New cards are dealt four at a time, until the stock runs out"),
        }[rules.packet]
        text = sentences(_("All the hands are empty"), how)
    yield state(rules, "refill", text)
    yield state(rules, "no-new-layout", _("No new cards are put on the table"))


def _round(position: Position) -> int | None:
    """Return the number of this round in its pack, or None if a lesson leaves cards out."""
    places = (*position.hands, *position.piles, position.table, position.stock)
    dealt, over = divmod(len(PACK) - PACKET - len(position.stock), PACKET * len(position.hands))
    return dealt if sum(map(len, places)) == len(PACK) and not over else None


def explain_replacement(event: Replaced) -> Iterator[Statement]:
    rules = event.position.rules
    text = _(
        "{cards} are a pair. So the dealer puts {buried} back into the stock, "
        "and turns up {new} instead",
        cards=listed([event.buried, event.twin]),
        buried=event.buried.sign,
        new=event.turned_up.sign,
    )
    yield state(rules, "pair", text)
    if len({card.rank for card in event.position.table}) < PACKET:
        text = _("There is still a pair on the table, so the dealer replaces another card")
    else:
        text = _("There is no pair on the table now, so play can begin")
    yield state(rules, "four-ranks", text)
