"""The 52 cards, and what they are called."""

from collections.abc import Callable, Iterable
from typing import NoReturn

from casino.language import Noun

KNAVE, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_LETTERS = dict(enumerate(["2", "3", "4", "5", "6", "7", "8", "9", "10", *"JQKA"], start=2))
RANK_NAMES = {
    2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight", 9: "nine",
    10: "ten", KNAVE: "knave", QUEEN: "queen", KING: "king", ACE: "ace",
}  # fmt: skip
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_RANK_NOUNS: dict[int, Callable[[], Noun]] = {
    2: lambda: Noun("two"),
    3: lambda: Noun("three"),
    4: lambda: Noun("four"),
    5: lambda: Noun("five"),
    6: lambda: Noun("six"),
    7: lambda: Noun("seven"),
    8: lambda: Noun("eight"),
    9: lambda: Noun("nine"),
    10: lambda: Noun("ten"),
    KNAVE: lambda: Noun("knave"),
    QUEEN: lambda: Noun("queen"),
    KING: lambda: Noun("king"),
    ACE: lambda: Noun("ace"),
}
_SUIT_NOUNS: dict[str, Callable[[], Noun]] = {
    "S": lambda: Noun("spades"),
    "H": lambda: Noun("hearts"),
    "D": lambda: Noun("diamonds"),
    "C": lambda: Noun("clubs"),
}


def rank_noun(rank: int) -> Noun:
    return _RANK_NOUNS[rank]()


def suit_noun(suit: str) -> Noun:
    return _SUIT_NOUNS[suit]()


class Card(str):
    """A card, equal to its own text: ``"10D" in game.table`` does what it says."""

    __slots__ = ("bit", "rank", "suit")
    rank: int
    suit: str
    bit: int

    def __new__(cls, text: str) -> "Card":
        try:
            return CARDS[text]
        except (KeyError, TypeError):
            from casino.engine.notation.card_spelling import parse_card

        return parse_card(text)

    @property
    def sign(self) -> str:
        """The card as the book prints it: ♦10."""
        return SUIT_SIGNS[self.suit] + RANK_LETTERS[self.rank]

    @property
    def name(self) -> str:
        """The card's name, always in English: ten of diamonds."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def spoken(self) -> Noun:
        """The card's name in the reader's language."""
        return Noun("{rank} of {suit}", rank=rank_noun(self.rank), suit=suit_noun(self.suit))

    @property
    def is_court(self) -> bool:
        return KNAVE <= self.rank <= KING

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)


Cards = tuple[Card, ...]


def _printed(place: int, rank: int, suit: str) -> Card:
    card = str.__new__(Card, RANK_LETTERS[rank] + suit)
    for field, value in ("rank", rank), ("suit", suit), ("bit", 1 << place):
        object.__setattr__(card, field, value)
    return card


# Every shuffle starts from this order, so it can never change.
PACK: Cards = tuple(
    _printed(place, rank, suit)
    for place, (rank, suit) in enumerate((r, s) for r in range(ACE, 1, -1) for s in "SHDC")
)
CARDS: dict[str, Card] = {str(card): card for card in PACK}

GREAT_CASINO, LITTLE_CASINO = Card("10D"), Card("2S")
ACES = Card("AS"), Card("AC"), Card("AH"), Card("AD")
SPADES = frozenset(card for card in PACK if card.suit == "S")


_place_in_pack = {card: place for place, card in enumerate(PACK)}.__getitem__


def bits_of(cards: Iterable[Card]) -> int:
    """Distinct cards as one number, a bit for each."""
    return sum([card.bit for card in cards])


def in_order(cards: Iterable[Card]) -> Cards:
    """Highest first."""
    ordered = [*cards]
    ordered.sort(key=_place_in_pack)
    return tuple(ordered)


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    left = [*cards]
    for card in gone:
        left.remove(card)
    return tuple(left)
