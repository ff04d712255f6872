"""Putting what a move does into words."""

from casino.engine.advice import clearers, openings
from casino.engine.captures.groups import groups_with
from casino.engine.cards import ACE, GREAT_CASINO, LITTLE_CASINO, SPADES, in_order
from casino.engine.moves import Move
from casino.engine.view import View
from casino.explain.wording import honour_name, joined, number_of
from casino.players.choices import choices
from casino.players.player import Advice
from casino.players.prices import gain

_IN_TRIALS = "when the rest of the dealing was tried out"


def cited(view: View, move: Move, reason: str, rule: str | None = None) -> Advice:
    """Advice that names Pierer's sentence, where the rule behind it rests on one."""
    if not (sentences := view.rules.cite(rule).sentences if rule else ()):
        return Advice(move, f"{reason}.")
    return Advice(move, f"{reason} ({sentences[0]}).", sentences[0])


def why(view: View, move: Move) -> Advice:
    """The plainest true thing to be said for a move that was found by search."""
    moves = choices(view)
    if len(moves) == 1:
        return cited(view, move, "It is the only move")
    richest = max(moves, key=lambda other: gain(other, view.table, view.rules))
    if not richest.taken:
        return cited(view, move, *_for_a_trail(view, move, moves))
    if gain(move, view.table, view.rules) == gain(richest, view.table, view.rules):
        return cited(view, move, f"No capture brings in more: {haul(view, move)}", "capture")
    return cited(view, move, *_for_restraint(view, move, richest))


def _for_restraint(view: View, move: Move, richest: Move) -> tuple[str, str | None]:
    if clearers(view, richest) and not clearers(view, move):
        deed = "Taking more" if move.taken else "Capturing now"
        return f"{deed} could let the next player make Table nette", "leave-a-card"
    if move.taken:
        return f"It brings in {haul(view, move)}, and beat a richer capture {_IN_TRIALS}", None
    if not view.stock_size and move.card != richest.card:
        return (
            f"It keeps {richest.card.sign} back, for the last capture takes what is left",
            "leftovers",
        )
    return f"Waiting did better than capturing at once {_IN_TRIALS}", None


def _for_a_trail(view: View, move: Move, trails: list[Move]) -> tuple[str, str | None]:
    for card in in_order(view.hand):
        if card != move.card and groups_with(move.card, card, view.table, view.rules):
            return f"If it is left lying, {card.sign} can take it next time", None
    if not clearers(view, move) and any(clearers(view, other) for other in trails):
        return "Another trail could let the next player make Table nette", None
    if not openings(view, move.card) and any(openings(view, other.card) for other in trails):
        return "Unlike another trail, it makes no sum for an honour to take", "avoid-sums"
    return "Nothing can be captured, and this trail looks the least costly", None


def haul(view: View, move: Move) -> str:
    """What a capture brings in: "3 cards, with the Great Casino and a Table nette"."""
    won = (move.card, *move.taken)
    prizes = [
        honour_name(casino, view.rules) for casino in (GREAT_CASINO, LITTLE_CASINO) if casino in won
    ]
    if aces := sum(card.rank == ACE for card in won):
        prizes.append("an ace" if aces == 1 else f"{aces} aces")
    if len(move.taken) == len(view.table):
        prizes.append("a Table nette")
    if not prizes and (spades := len(SPADES.intersection(won))):
        prizes.append(number_of(spades, "spade"))
    cards = number_of(len(won), "card")
    return f"{cards}, with {joined(prizes)}" if prizes else cards
