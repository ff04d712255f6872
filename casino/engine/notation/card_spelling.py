"""Cards, from their text as people type it.

A card is two halves, rank and suit in either order, written as one word or as two. Text that could
be read in two ways is never guessed at.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, NoReturn

from casino.engine.cards import CARDS, GREAT_CASINO, LITTLE_CASINO, Card, Cards
from casino.engine.errors import AmbiguousCardError, CardError, nearest, quoted
from casino.engine.notation.card_names import CASINO, HALVES, RANKS, SUITS, cards_named
from casino.language import N_, _

_LONGEST = 3000  # The whole pack, in its longest names, is half of this.
_HOW = N_("Write the rank and then the suit, as in 10D. Or write a name, as in ten of diamonds.")
_BETWEEN_CARDS = re.compile(r"[,;+&/]|\b(?:and|und|et)\b", re.IGNORECASE)
# "of" binds a name together, and so does a hyphen; "the", quotes and brackets are passed over.
_WORD = re.compile(r"""[^ .'"‘’“”„«»()\[\]]+(?: (?:of|de) [^ .'"‘’“”„«»()\[\]]+)?""", re.IGNORECASE)
_PIECE = re.compile(r"[0-9]+|[a-z]+|[^-_ ]")
_PASSED_OVER = {"of", "de", "the", "der", "die", "das", "den"}


class _Word(NamedTuple):
    text: str
    halves: tuple[str, ...]


def parse_card(text: str) -> Card:
    if not isinstance(text, str):
        raise _not_a_card(text, _(_HOW))
    if card := CARDS.get(text):
        return card
    cards = parse_cards(text)
    if not cards:
        raise _not_a_card(text, _(_HOW))
    if len(cards) > 1:
        fault = _("{text} is more than one card.", text=quoted(text))
        raise CardError(f"{fault} {_(_HOW)}")
    return cards[0]


def parse_cards(text: str | Iterable[str]) -> Cards:
    """Several cards, from one text or from a text for each. No card may come twice."""
    if isinstance(text, bytes | bytearray) or not isinstance(text, Iterable):
        raise CardError(
            _("{text} is not a list of cards. Write them as in '10D 5H'.", text=quoted(text))
        )
    cards: dict[Card, None] = {}
    for card in _cards_in(text) if isinstance(text, str) else map(parse_card, text):
        if card in cards:
            raise CardError(_("{card} is named twice, but the pack has only one.", card=card))
        cards[card] = None
    return tuple(cards)


def folded(text: str) -> str:
    """In lower case, without accents or invisible characters, and with every dash a hyphen."""
    return text.lower() if text.isascii() else "".join(map(_folded, text))


# One character at a time: normalising a long run of accents takes quadratic time.
@lru_cache(maxsize=1024)
def _folded(character: str) -> str:
    if unicodedata.category(character) == "Pd" or character == "−":
        return "-"
    if (name := unicodedata.name(character, "")).startswith("PLAYING CARD "):
        return name.removeprefix("PLAYING CARD ").lower()
    parts = unicodedata.normalize("NFKD", character).casefold().replace("œ", "oe")
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf"))


def _cards_in(text: str) -> Iterator[Card]:
    words = text.split()
    if all(map(CARDS.__contains__, words)):
        yield from map(CARDS.__getitem__, words)
        return
    text = " ".join(words)
    if len(text) > _LONGEST:
        raise CardError(
            _("{text} is too long to be a list of cards. The pack has only 52.", text=quoted(text))
        )
    runs = [
        [_Word(word, halves) for word in _WORD.findall(run) if (halves := _halves(word))]
        for run in _BETWEEN_CARDS.split(text)
    ]
    if not any(runs) and any(map(str.isalpha, text)):
        _refuse(_Word(text, ()))
    for run in runs:
        yield from _only_reading(run)


def _halves(word: str) -> tuple[str, ...]:
    pieces = (piece for piece in _PIECE.findall(folded(word)) if piece not in _PASSED_OVER)
    return tuple(half for piece in pieces for half in _compound(piece))


def _compound(piece: str) -> tuple[str, ...]:
    """Two letters (KD) or two words (Herzdame); but "kings" is not the king of spades."""
    if piece.isalpha() and piece not in HALVES and len(piece) < 20:
        for cut in (1,) if len(piece) == 2 else range(2, len(piece) - 1):
            if piece[:cut] in HALVES and piece[cut:] in HALVES:
                return piece[:cut], piece[cut:]
    return (piece,)


def _only_reading(words: Sequence[_Word]) -> Cards:
    """The cards in words that only spaces divide. Two readings are enough to have to ask."""
    readings: list[list[Cards]] = [[()], *([] for _word in words)]
    doubtful: list[tuple[str, Cards]] = []
    for start in range(len(words)):
        for length, choices in _next_cards(words[start : start + 2]) if readings[start] else ():
            if len(choices) > 1:
                text = " ".join(word.text for word in words[start : start + length])
                doubtful.append((text, tuple(cards[0] for cards in choices)))
            further = readings[start + length]
            further += [before + cards for before in readings[start] for cards in choices]
            further[:] = list(dict.fromkeys(further))[:2]
    if not readings[-1]:
        stuck = max(place for place, found in enumerate(readings) if found)
        _refuse(_at_fault(*words[stuck : stuck + 2]))
    if len(readings[-1]) == 1:
        return readings[-1][0]
    if doubtful:
        _ask(*doubtful[0])
    one, other = (" ".join(cards) for cards in readings[-1])
    raise AmbiguousCardError(
        _(
            "{text} could be {one}, or {other}. Put commas between the cards.",
            text=quoted(" ".join(word.text for word in words)),
            one=one,
            other=other,
        ),
        (one, other),
    )


def _next_cards(words: Sequence[_Word]) -> Iterator[tuple[int, list[Cards]]]:
    """Each way to go on from here: how many words it uses, and what they could be."""
    text, halves = words[0]
    if len(halves) == 1 and len(words) > 1 and len(words[1].halves) == 1:
        yield 2, [(card,) for card in cards_named(*halves, *words[1].halves)]
    if halves == ("as",):  # Both the German ace, and A and S.
        halves = "a", "s"
    if len(halves) % 2 == 0:
        named = list(map(cards_named, halves[::2], halves[1::2]))
        if len(named) == 1:
            yield 1, [(card,) for card in named[0]]
        elif all(named):
            for cards in named:
                if len(cards) > 1:
                    _ask(text, cards)
            yield 1, [tuple(card for (card,) in named)]


def _at_fault(word: _Word, following: _Word | None = None) -> _Word:
    """The word where reading stops, with the next if that is its other half, misspelt."""
    if following and len(word.halves) == len(following.halves) == 1:
        (half,), (other,) = word.halves, following.halves
        if half in HALVES and other not in HALVES:
            return _Word(f"{word.text} {following.text}", (half, other))
    return word


def _ask(text: str, cards: Cards) -> NoReturn:
    *others, last = (_("{card} (the {name})", card=card, name=card.spoken) for card in cards)
    choices = _("{others} or {last}", others=", ".join(others), last=last)
    doubt = _(
        "{text} could be {cards}. Write the card that you mean.", text=quoted(text), cards=choices
    )
    raise AmbiguousCardError(doubt, cards)


def _refuse(word: _Word) -> NoReturn:
    text, halves = word
    advice = _(_HOW)
    if "?" in text or "\ufffd" in text:
        advice = _(
            "Perhaps a suit sign was lost. Save the file as UTF-8, or use the letters S H D C."
        )
    elif unknown := [half for half in halves if half not in HALVES]:
        if len(unknown[0]) > 2 and (near := nearest(unknown[0], sorted(HALVES), 0.75)):
            advice = _("Did you mean {name} for {text}?", name=near, text=quoted(unknown[0]))
    elif len(halves) == 1:
        if halves[0] in CASINO:
            _ask(text, (GREAT_CASINO, LITTLE_CASINO))
        if (halves[0] in RANKS) != (halves[0] in SUITS):
            lack = (
                _("It needs a suit beside it.")
                if halves[0] in RANKS
                else _("It needs a rank beside it.")
            )
            advice = f"{lack} {advice}"
    raise _not_a_card(text, advice)


def _not_a_card(given: object, advice: str) -> CardError:
    fault = _("{text} is not a card.", text=quoted(given))
    return CardError(f"{fault} {advice}")
