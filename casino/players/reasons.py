"""Putting what a move does into words."""

from casino.engine.advice import clearers, openings
from casino.engine.cards import GREAT_CASINO, HONOURS, LITTLE_CASINO, SPADES, in_order
from casino.engine.groups import group_with
from casino.engine.moves import Move
from casino.engine.rules import PIERER
from casino.engine.view import View
from casino.explain.wording import honour_name, joined, number_of
from casino.players.choices import choices
from casino.players.player import Advice
from casino.players.prices import gain

_IN_TRIALS = "when the rest of the dealing was tried out"


def cited(view: View, move: Move, reason: str, sentence: str | None = None) -> Advice:
    """Advice that names Pierer's sentence, but only in Pierer's game."""
    if sentence is None or view.rules.name != PIERER.name:
        return Advice(move, f"{reason}.")
    return Advice(move, f"{reason} ({sentence}).", sentence)


def why(view: View, move: Move) -> Advice:
    """The plainest true thing to be said for a move that was found by search."""
    moves = choices(view)
    if len(moves) == 1:
        return cited(view, move, "It is the only move")
    richest = max(moves, key=lambda other: gain(other, len(view.table)))
    if not richest.taken:
        return cited(view, move, *_for_a_trail(view, move, moves))
    if gain(move, len(view.table)) == gain(richest, len(view.table)):
        return cited(view, move, f"No capture brings in more: {haul(view, move)}", "s10")
    return cited(view, move, *_for_restraint(view, move, richest))


def _for_restraint(view: View, move: Move, richest: Move) -> tuple[str, str | None]:
    if clearers(view, richest) and not clearers(view, move):
        deed = "Taking more" if move.taken else "Capturing now"
        return f"{deed} could let the next player make Table nette", "s13"
    if move.taken:
        return f"It brings in {haul(view, move)}, and beat a richer capture {_IN_TRIALS}", None
    if not view.stock_size and move.card != richest.card:
        return f"It keeps {richest.card.sign} back, for the last capture takes what is left", "s7"
    return f"Waiting did better than capturing at once {_IN_TRIALS}", None


def _for_a_trail(view: View, move: Move, trails: list[Move]) -> tuple[str, str | None]:
    values = view.rules.values
    for card in in_order(view.hand):
        if card != move.card and any(group_with(move.card, card, view.table, values)):
            return f"If it is left lying, {card.sign} can take it next time", None
    if not clearers(view, move) and any(clearers(view, other) for other in trails):
        return "Another trail could let the next player make Table nette", None
    if not openings(view, move.card) and any(openings(view, other.card) for other in trails):
        return "Unlike another trail, it makes no sum for an honour to take", "s12"
    return "Nothing can be captured, and this trail looks the least costly", None


def haul(view: View, move: Move) -> str:
    """What a capture brings in: "3 cards, with the Great Casino and a Table nette"."""
    won = (move.card, *move.taken)
    prizes = [honour_name(casino) for casino in (GREAT_CASINO, LITTLE_CASINO) if casino in won]
    if aces := sum(card in HONOURS for card in won) - len(prizes):
        prizes.append("an ace" if aces == 1 else f"{aces} aces")
    if len(move.taken) == len(view.table):
        prizes.append("a Table nette")
    if not prizes and (spades := len(SPADES.intersection(won))):
        prizes.append(number_of(spades, "spade"))
    cards = number_of(len(won), "card")
    return f"{cards}, with {joined(prizes)}" if prizes else cards
