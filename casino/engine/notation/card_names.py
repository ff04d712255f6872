"""The words, signs and letters that name half a card: a rank, or a suit.

All are given as ``spelling.folded`` leaves them: in lower case, without accents, ß as ss.
"""

from itertools import product

from casino.engine.cards import CARDS, GREAT_CASINO, LITTLE_CASINO, Card, Cards, in_order


def _meanings(names: dict[str, str]) -> dict[str, list[str]]:
    meanings: dict[str, list[str]] = {}
    for meaning, words in names.items():
        for word in words.split():
            meanings.setdefault(word, []).append(meaning)
    return meanings


_RANKS = _meanings(
    {
        "2": "2 two deuce zwei zwo deux daus",
        "3": "3 three drei trois",
        "4": "4 four vier quatre",
        "5": "5 five funf fuenf cinq",
        "6": "6 six sechs",
        "7": "7 seven sieben sept",
        "8": "8 eight acht huit",
        "9": "9 nine neun neuf",
        "10": "10 ten zehn zehne dix",
        "J": "knave jack bube buben valet",
        "Q": "queen dame konigin koenigin",
        "K": "king konig koenig roi",
        "A": "ace ass as daus",
    }
)
_SUITS = _meanings(
    {
        "S": "♠ ♤ spades spade pik pique piques schippe schippen",
        "H": "♥ ♡ ❤ hearts heart herz herzen coeur coeurs",
        "D": "♦ ♢ ◆ ◇ ◊ diamonds diamond karo caro carreau carreaux",
        "C": "♣ ♧ clubs club kreuz treff tref trefle trefles treffle",
    }
)
# Ranks and suits: by English letters, and by the German ones that are tried if those make no card.
_LETTERS = (
    (
        _RANKS | _meanings({"10": "t", "J": "j", "Q": "q", "K": "k", "A": "a"}),
        _SUITS | _meanings({"S": "s", "H": "h", "D": "d", "C": "c"}),
    ),
    (
        _RANKS | _meanings({"J": "b", "Q": "d", "K": "k", "A": "a"}),
        _SUITS | _meanings({"S": "p", "H": "h c", "D": "k c", "C": "k c"}),
    ),
)
CASINO = ("casino", "cassino", "kasino")
_SIZES = _meanings(
    {
        GREAT_CASINO: "great big grand gr gross grosse grosser grosses grossen",
        LITTLE_CASINO: "little small petit kl klein kleine kleiner kleines kleinen",
    }
)

RANKS = frozenset(name for ranks, _ in _LETTERS for name in ranks)
SUITS = frozenset(name for _, suits in _LETTERS for name in suits)
HALVES = RANKS | SUITS | {*CASINO, *_SIZES}


def cards_named(first: str, second: str) -> Cards:
    """Every card that two halves could name together: none, one, or too many."""
    if second in CASINO:
        return tuple(map(Card, _SIZES.get(first, ())))
    for ranks, suits in _LETTERS:
        if cards := {
            CARDS[rank + suit]
            for one, other in ((first, second), (second, first))
            for rank, suit in product(ranks.get(one, ()), suits.get(other, ()))
        }:
            return in_order(cards)
    return ()
