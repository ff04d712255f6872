"""Every rule, with the words that it rests on and how firmly it rests on them."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from casino.engine.cards import ACE, GREAT_CASINO, Card
from casino.engine.rules import BERLIN, ENGLISH, PIERER, Rules

Standing = Literal["stated", "inferred", "supplied"]


class Citation(NamedTuple):
    """``source`` is Pierer's sentences ("s5, s6") or, for another rule set, that set's own book."""

    source: str
    standing: Standing

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(word for word in self.source.split(", ") if word in SENTENCES)


SENTENCES = tuple(f"s{number}" for number in range(1, 21))

# A key "rule:option" holds where a reading has that option, and otherwise the plain key does.
_PIERER = {
    "players": Citation("s1", "stated"),
    "two-players": Citation("s1, s20", "stated"),
    "three-players": Citation("s1", "supplied"),
    "draw": Citation("s2", "stated"),
    "seating": Citation("s2", "supplied"),
    "deal-passes": Citation("s2, s5", "supplied"),
    "deal": Citation("s3", "stated"),
    "pair": Citation("s4", "stated"),
    "four-ranks": Citation("s4", "inferred"),
    "turn": Citation("s5", "stated"),
    "refill": Citation("s5", "stated"),
    "no-new-layout": Citation("s6", "inferred"),
    "dealings": Citation("s20", "inferred"),
    "leftovers": Citation("s7", "stated"),
    "leftovers-to-nobody": Citation("s7", "supplied"),
    "leftovers-point": Citation("s7, s18", "stated"),
    "leftovers-point:plain": Citation("s7, s18", "supplied"),
    "value": Citation("s8", "stated"),
    "great-casino": Citation("s8", "stated"),
    "great-casino:16": Citation("s8", "supplied"),
    "ace": Citation("s8", "stated"),
    "ace:1-or-14": Citation("s8", "supplied"),
    "table-casino": Citation("s8", "inferred"),
    "table-ace": Citation("s8", "supplied"),
    "one-value": Citation("s8", "supplied"),
    "game": Citation("s9", "stated"),
    "past-eleven": Citation("s9", "inferred"),
    "scores-carry": Citation("s9", "inferred"),
    "capture": Citation("s10", "inferred"),
    "groups": Citation("s10", "inferred"),
    "trail": Citation("s11", "stated"),
    "trail-on-empty": Citation("s11, s6", "stated"),
    "free-trail": Citation("s13, s11", "inferred"),
    "must-capture": Citation("s11", "inferred"),
    "avoid-sums": Citation("s12", "stated"),
    "leave-a-card": Citation("s13", "stated"),
    "throw-in": Citation("s14", "stated"),
    "play-on": Citation("s15, s16", "stated"),
    "piles-stay": Citation("s16", "supplied"),
    "carry": Citation("s16", "supplied"),
    "honour": Citation("s17", "stated"),
    "most-cards": Citation("s17", "stated"),
    "most-spades": Citation("s17", "stated"),
    "tie": Citation("s17", "supplied"),
    "largest-of-three": Citation("s17", "supplied"),
    "marking": Citation("s17", "inferred"),
    "marking:at-end": Citation("s18", "supplied"),
    "counting-out": Citation("s17", "supplied"),
    "table-nette": Citation("s18", "stated"),
    "stow": Citation("s19", "stated"),
}

_ALMANAC = "Spielalmanach 1810, as reported"
_BORROWED = Citation("our reconstruction of 1810", "supplied")
_PIERERS_OWN = {"avoid-sums", "stow", "dealings"}
_BERLIN = {key: _BORROWED for key in _PIERER if ":" not in key and key not in _PIERERS_OWN} | {
    "value": Citation(_ALMANAC, "stated"),
    "great-casino:16": Citation(_ALMANAC, "stated"),
    "ace:1-or-14": Citation(_ALMANAC, "stated"),
    "table-nette": Citation(_ALMANAC, "stated"),
    "marking:at-end": Citation(_ALMANAC, "stated"),
    "leave-a-card": Citation(_ALMANAC, "inferred"),
    "leftovers-point:plain": Citation(_ALMANAC, "inferred"),
}


def _enquire(section: str, standing: Standing = "stated") -> Citation:
    return Citation(f"Enquire Within §{section}", standing)


_FOSTER = Citation("Foster 1914", "supplied")
_ENGLISH = {
    "players": _enquire("112 i", "inferred"),
    "two-players": _enquire("110"),
    "three-players": _enquire("111"),
    "draw": _enquire("112 i"),
    "seating": _FOSTER,
    "deal-passes": _enquire("111", "inferred"),
    "deal": _enquire("112 i", "supplied"),
    "turn": _enquire("112 iv"),
    "eldest-hand": _FOSTER,
    "refill": _enquire("112 i"),
    "no-new-layout": _enquire("112 i"),
    "leftovers": _enquire("112 vi"),
    "leftovers-to-nobody": _enquire("112 vi", "supplied"),
    "leftovers-point": Citation("Peel 1897", "supplied"),
    "leftovers-point:plain": _enquire("112 iv", "inferred"),
    "value": _enquire("112 iv"),
    "great-casino": _enquire("112 iv", "inferred"),
    "ace": _enquire("112 iv"),
    "courts": _FOSTER,
    "game": _FOSTER,
    "past-eleven": _FOSTER,
    "scores-carry": _enquire("111", "inferred"),
    "capture": _enquire("112 iv"),
    "groups": _enquire("112 iv"),
    "groups:one": _enquire("112 iv", "supplied"),
    "trail": _enquire("112 iv"),
    "trail-on-empty": _enquire("112 iv", "inferred"),
    "free-trail": _enquire("112 iv", "supplied"),
    "must-capture": _enquire("112 iv", "inferred"),
    "throw-in": _enquire("111", "supplied"),
    "honour": _enquire("111"),
    "most-cards": _enquire("111"),
    "most-spades": _enquire("111"),
    "tie": _FOSTER,
    "largest-of-three": _enquire("111", "supplied"),
    "counted-last": _enquire("112 v"),
    "deduction": _enquire("111"),
    "lurch": _enquire("111 vi"),
    "table-nette": _enquire("112 iv"),
    "last-card-clears": _FOSTER,
    "marking": _enquire("112 iv", "supplied"),
}

CITATIONS: Mapping[str, Mapping[str, Citation]] = {
    PIERER.name: _PIERER,
    BERLIN.name: _BERLIN,
    ENGLISH.name: _ENGLISH,
}
_DEPENDS_ON = {
    "leftovers-point": "leftovers",
    "great-casino": "great_casino",
    "ace": "ace",
    "groups": "groups",
    "marking": "marking",
}


class Statement(NamedTuple):
    """One plain sentence about the game, with its authority.

    An *aside* is advice or custom, which changes nothing. ``knows_hand`` is the seat whose
    cards the statement would give away.
    """

    text: str
    rule: str
    citation: Citation
    aside: bool = False
    knows_hand: int | None = None

    def __str__(self) -> str:
        return f"{self.text} ({self.citation.source})"


def has_rule(rules: Rules, rule: str) -> bool:
    return rule in CITATIONS[rules.name]


def value_rule(rules: Rules, card: Card, values: Collection[int]) -> str:
    """The rule by which ``card`` counts these values: the doubtful ones have their own."""
    if card is GREAT_CASINO and max(rules.values.in_hand[card]) in values:
        return "great-casino"
    if card.rank == ACE and min(rules.values.in_hand[card]) in values:
        return "ace"
    return "value"


def state(rules: Rules, rule: str, text: str) -> Statement:
    """``text``, on the authority that ``rule`` has under these rules."""
    citations = CITATIONS[rules.name]
    option = getattr(rules, _DEPENDS_ON[rule]) if rule in _DEPENDS_ON else ""
    return Statement(text, rule, citations.get(f"{rule}:{option}") or citations[rule])
