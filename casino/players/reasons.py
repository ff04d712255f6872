"""Puts a computer player's reason for a move into words."""

from casino.engine.building.builds import build_of, builds_among, loose, value_of
from casino.engine.captures.groups import groups_with
from casino.engine.cards import ACE, SPADES, in_order, without
from casino.engine.moves import Move
from casino.engine.view import View
from casino.explain.wording import CASINOS, joined
from casino.language import Noun, _, ngettext
from casino.players.candidates import candidate_moves
from casino.players.dangers import clearers, sums_opened
from casino.players.player import Advice
from casino.players.prices import gain

Reason = tuple[str, str | None]
"""A sentence without its full stop, and the rule on which it rests, if any."""


def cited_advice(view: View, move: Move, reason: str, rule: str | None = None) -> Advice:
    """Make advice that names the sentence of Pierer's on which ``rule`` rests, if any."""
    if not (sentences := view.rules.cite(rule).sentences if rule else ()):
        return Advice(move, f"{reason}.")
    return Advice(move, f"{reason} ({sentences[0]}).", sentences[0])


def advice_for(view: View, move: Move) -> Advice:
    """Give the simplest true reason for a move that was found by search."""
    return cited_advice(view, move, *_move_reason(view, move))


def best_capture_reason(view: View, move: Move) -> str:
    cards = describe_winnings(view, move)
    if len(move.taken) == len(view.table):
        return _(
            "No capture is worth more than this one, which clears the table and wins {cards}",
            cards=cards,
        )
    return _("No capture is worth more than this one, which wins {cards}", cards=cards)


def _move_reason(view: View, move: Move) -> Reason:
    moves = candidate_moves(view)
    if len(moves) == 1:
        return _("This is the only possible move"), None
    if move.builds:
        return _build_reason(view, move), None
    richest = max(moves, key=lambda other: gain(other, view.table, view.rules))
    if not richest.taken:
        return _trail_reason(view, move, [other for other in moves if not other.builds])
    if gain(move, view.table, view.rules) == gain(richest, view.table, view.rules):
        return best_capture_reason(view, move), "capture"
    return _reason_to_take_less(view, move, richest)


def _build_reason(view: View, move: Move) -> str:
    value, used = move.builds or 0, builds_among(move.on, view.builds)
    kept = in_order(without(view.hand, [move.card]))
    taker = next(
        (card.sign for card in kept if value_of(card, view.rules) == value), Noun("your partner")
    )
    parts = {"value": value, "taker": taker, "count": len(move.on) + 1}
    raised = next((build for build in used if build.value != value), None)
    if not (old := raised or build_of(value, used)):
        return _("This move builds {value}, so that {taker} can take {count} cards later", **parts)
    ours = old.owner % len(view.piles) == view.side
    if raised and ours:
        reason = _(
            "This move raises the build of {old} to {value}, "
            "so that {taker} can take {count} cards later"
        )
    elif raised:
        reason = _(
            "This move raises an opponent’s build of {old} to {value}, "
            "so that {taker} can take {count} cards later"
        )
    elif ours:
        reason = _(
            "This move adds to the build of {old}, so that {taker} can take {count} cards later"
        )
    else:
        reason = _(
            "This move adds to an opponent’s build of {old}, "
            "so that {taker} can take {count} cards later"
        )
    return reason.format(old=old.value, **parts)


def _reason_to_take_less(view: View, move: Move, richest: Move) -> Reason:
    if clearers(view, richest) and not clearers(view, move):
        if move.taken:
            return _("Taking more could let the next player clear the table"), "leave-a-card"
        return _("Capturing now could let the next player clear the table"), "leave-a-card"
    if move.taken:
        reason = _(
            "This move wins {cards}, and it did better than a bigger capture when we tested both",
            cards=describe_winnings(view, move),
        )
        return reason, None
    if not view.stock_size and move.card != richest.card:
        reason = _(
            "This move saves {card} for later, "
            "because the last capture also wins the cards left on the table",
            card=richest.card.sign,
        )
        return reason, "leftovers"
    return _("Waiting did better than capturing now when we tested both"), None


def _trail_reason(view: View, move: Move, trails: list[Move]) -> Reason:
    lying = loose(view.table, view.builds)
    for card in in_order(view.hand):
        if card != move.card and groups_with(move.card, card, lying, view.rules):
            reason = _(
                "If {trailed} stays on the table, {card} can take it on your next turn",
                trailed=move.card.sign,
                card=card.sign,
            )
            return reason, None
    if not clearers(view, move) and any(clearers(view, other) for other in trails):
        return _("Trailing a different card could let the next player clear the table"), None
    if not sums_opened(view, move.card) and any(sums_opened(view, other.card) for other in trails):
        reason = _(
            "Trailing a different card could make a sum that one of the {honours} can take",
            honours=view.rules.term("honours"),
        )
        return reason, "avoid-sums"
    return _("No capture is possible, and this card looks the safest one to trail"), None


def describe_winnings(view: View, move: Move) -> str:
    """Name what a capture wins: "3 cards, including the Great Casino and an ace"."""
    won = (move.card, *move.taken)
    prizes: list[str] = [view.rules.term(name) for card, name in CASINOS.items() if card in won]
    if aces := sum(card.rank == ACE for card in won):
        prizes.append(ngettext("{count} ace", "{count} aces", aces))
    if not prizes and (spades := len(SPADES.intersection(won))):
        prizes.append(ngettext("{count} spade", "{count} spades", spades))
    if not prizes:
        return ngettext("{count} card", "{count} cards", len(won))
    # Translators: this always follows "wins".
    return _("{count} cards, including {prizes}", count=len(won), prizes=joined(prizes))
