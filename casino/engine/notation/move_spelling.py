"""Moves, from their text as people type it."""

import re

from casino.engine.cards import Card
from casino.engine.errors import MoveError, quoted
from casino.engine.moves import TRAILS, Move
from casino.engine.notation.card_spelling import parse_cards

_TAKES = re.compile(r"\b(?:takes?|took|captures?|nimmt|sticht|x)\b|×|→|[-=]>", re.IGNORECASE)
_WITH = re.compile(r"\bwith\b", re.IGNORECASE)
_TRAILS = re.compile(
    r"^(?:trails?|lays?(?: out)?|legt?)\b:?|\b(?:trails?|(?:is )?trailed|takes nothing)\.?$",
    re.IGNORECASE,
)
_PLAYS = re.compile(r"^(?:plays?|spielt)\b", re.IGNORECASE)
_SEAT = re.compile(r"^seat [1-4](?: captures| trails)? ?: ?", re.IGNORECASE)  # As replay prints.
_HOW = "Write a trail as KC, and a capture as 10D takes 9H 9C."


def parse_move(text: str | Move) -> Move:
    if isinstance(text, Move):
        return text
    if not isinstance(text, str):
        raise MoveError(f"{quoted(text)} is not a move. {_HOW}")
    if text in TRAILS:
        return TRAILS[Card(text)]
    words, trails = _TRAILS.subn("", _PLAYS.sub("", _SEAT.sub("", " ".join(text.split()))))
    played, *taken = _TAKES.split(words, maxsplit=2)
    if len(taken) == 1 and not played and _WITH.search(words):
        taken[0], played = _WITH.split(taken[0], maxsplit=1)
    if len(taken) + trails > 1:
        raise MoveError(f"{quoted(text)} is more than one move. {_HOW}")
    card, cards = _card_played(played, text), parse_cards("".join(taken))
    if taken and not cards:
        raise MoveError(f"{quoted(text)} does not say what is taken. {_HOW}")
    return Move(card, cards)


def _card_played(words: str, move: str) -> Card:
    cards = parse_cards(words)
    if not cards:
        raise MoveError(f"{quoted(move)} does not say which card is played. {_HOW}")
    if len(cards) > 1:
        raise MoveError(f"{quoted(move)} plays {len(cards)} cards, and a move plays one. {_HOW}")
    return cards[0]
