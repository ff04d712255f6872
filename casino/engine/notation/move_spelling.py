"""Moves, from their text as people type it."""

import re

from casino.engine.cards import RANK_NAMES, Card
from casino.engine.errors import MoveError, quoted
from casino.engine.moves import TRAILS, Move
from casino.engine.notation.card_spelling import parse_cards
from casino.language import N_, _

_TAKES = re.compile(r"\b(?:takes?|took|captures?|nimmt|sticht|x)\b|×|→|[-=]>", re.IGNORECASE)
_BUILDS = re.compile(r"\b(?:builds?|built|baut|raises?|increases?)\b", re.IGNORECASE)
_VALUE_ON = re.compile(r" ?(?:an? |to )?(\w+) (?:on|onto|with|auf) (.+)", re.IGNORECASE)
_VALUES = {name: rank for rank, name in RANK_NAMES.items() if rank <= 10}
_WITH = re.compile(r"\bwith\b", re.IGNORECASE)
_TRAILS = re.compile(
    r"^(?:trails?|lays?(?: out)?|legt?)\b:?|\b(?:trails?|(?:is )?trailed|takes nothing)\.?$",
    re.IGNORECASE,
)
_PLAYS = re.compile(r"^(?:plays?|spielt)\b", re.IGNORECASE)
_SEAT = re.compile(
    r"^seat [1-4](?: captures| trails| builds| raises)? ?: ?", re.IGNORECASE
)  # As replay prints.
# Translators: the examples are typed exactly like this in every language.
_HOW = N_("Write a trail as KC, and a capture as 10D takes 9H 9C.")


def parse_move(text: str | Move) -> Move:
    if isinstance(text, Move):
        return text
    if not isinstance(text, str):
        raise _with_advice(_("{text} is not a move.", text=quoted(text)))
    if text in TRAILS:
        return TRAILS[Card(text)]
    words, trails = _TRAILS.subn("", _PLAYS.sub("", _SEAT.sub("", " ".join(text.split()))))
    if _BUILDS.search(words) and _TAKES.search(words):
        raise MoveError(
            _(
                "{text} is not a move. To capture a build, name its cards, as in 9S takes 7H 2C.",
                text=quoted(text),
            )
        )
    if _BUILDS.search(words) and not trails:
        return _build(words, text)
    played, *taken = _TAKES.split(words, maxsplit=2)
    if len(taken) == 1 and not played and _WITH.search(words):
        taken[0], played = _WITH.split(taken[0], maxsplit=1)
    if len(taken) + trails > 1:
        raise _with_advice(_("{text} is more than one move.", text=quoted(text)))
    card, cards = _card_played(played, text), parse_cards("".join(taken))
    if taken and not cards:
        raise _with_advice(_("{text} does not say what is taken.", text=quoted(text)))
    return Move(card, cards)


def _build(words: str, text: str) -> Move:
    played, rest = _BUILDS.split(words, maxsplit=1)
    said = _VALUE_ON.fullmatch(rest)
    value = said and (_VALUES.get(said[1].lower()) or re.fullmatch("[1-9][0-9]?", said[1]))
    if not (said and value and played.strip()):
        raise MoveError(
            _(
                "{text} is not a whole build. Write it like this: 2C builds 9 on 7H.",
                text=quoted(text),
            )
        )
    number = value if isinstance(value, int) else int(said[1])
    return Move(_card_played(played, text), builds=number, on=said[2])


def _card_played(words: str, move: str) -> Card:
    cards = parse_cards(words)
    if not cards:
        raise _with_advice(_("{text} does not say which card is played.", text=quoted(move)))
    if len(cards) > 1:
        raise _with_advice(
            _(
                "{text} plays {count} cards, but a move plays only one.",
                text=quoted(move),
                count=len(cards),
            )
        )
    return cards[0]


def _with_advice(fault: str) -> MoveError:
    return MoveError(f"{fault} {_(_HOW)}")
