"""Helpers that put cards, moves, seats and scores into words."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from casino.engine.building.builds import loose
from casino.engine.captures.groups import Group
from casino.engine.cards import ACE, GREAT_CASINO, KNAVE, LITTLE_CASINO, SPADES, Card, rank_noun
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Term
from casino.language import CASES, N_, Noun, _, ngettext

MAX_NAMED = 8
MAX_GROUPS_SHOWN = 5
CASINOS: dict[Card, Term] = {GREAT_CASINO: "great_casino", LITTLE_CASINO: "little_casino"}
_LABELS = {"the Great Casino": N_("Great Casino"), "the Little Casino": N_("Little Casino")}


class _List(str):
    """Words joined as in prose. The case that a translation asks for goes to each ``Noun``."""

    __slots__ = ("_conjunction", "_words")
    _words: Sequence[object]
    _conjunction: str

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Copy and pickle as plain text."""
        return str, (str(self),)

    def __format__(self, case: str) -> str:
        if case not in CASES:
            return super().__format__(case)
        declined = [format(word, case) if isinstance(word, Noun) else word for word in self._words]
        return _join(declined, self._conjunction)


def joined(words: Iterable[object], conjunction: Literal["and", "or"] = "and") -> str:
    """Join words as in prose: "a", "a and b", "a, b and c", or "nothing" if there are none."""
    items = list(words) or [Noun("nothing")]
    text = _List(_join(items, conjunction))
    text._words, text._conjunction = items, conjunction
    return text


def _join(words: Sequence[object], conjunction: str) -> str:
    *others, last = map(str, words)
    if not others:
        return last
    if conjunction == "or":
        return _("{others} or {last}", others=", ".join(others), last=last)
    return _("{others} and {last}", others=", ".join(others), last=last)


def sentences(*texts: str) -> str:
    """Put whole sentences side by side. Like a statement, each comes without its full stop."""
    return ". ".join(filter(None, texts))


def listed(cards: Iterable[Card]) -> str:
    return joined(card.sign for card in cards)


def briefly(cards: Collection[Card]) -> str:
    """List the cards if there are few, and otherwise count them: "23 cards"."""
    if len(cards) <= MAX_NAMED:
        return listed(cards)
    return ngettext("{count} card", "{count} cards", len(cards))


def groups_in_words(groups: Iterable[Group]) -> str:
    sums = [" + ".join(card.sign for card, _value in group) for group in groups]
    if len(sums) > MAX_GROUPS_SHOWN:
        sums[3:] = [ngettext("and {count} more group", "and {count} more groups", len(sums) - 3)]
    return "; ".join(sums)


def points_in_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def move_in_words(move: Move) -> str:
    card = move.card.sign
    if move.builds:
        return _(
            "{card} builds {value} on {cards}", card=card, value=move.builds, cards=briefly(move.on)
        )
    if move.taken:
        return _("{card} takes {cards}", card=card, cards=briefly(move.taken))
    return _("{card} is trailed", card=card)


def seat_name(seat: int) -> str:
    return _("Seat {number}", number=seat + 1)


def side_name(position: Position, side: int) -> str:
    """Name a side: "Side 1" for partners, and the seat's name for a lone player."""
    if len(position.seats_of(side)) > 1:
        return _("Side {number}", number=side + 1)
    return seat_name(side)


def scores_as_spade(honour: Card, rules: Rules) -> bool:
    """Tell whether this is a spade, under rules in which every spade scores."""
    return honour in SPADES and SPADES.issubset(rules.honours)


def honour_name(honour: Card, rules: Rules) -> Noun:
    """Name an honour inside a sentence: "the Great Casino", "an ace"."""
    as_spade = scores_as_spade(honour, rules)
    if as_spade and rules.honours[honour] == 1:
        return Noun("a spade")
    if honour in CASINOS:
        return rules.term(CASINOS[honour])
    if as_spade and honour.rank == KNAVE:
        return Noun("the Jack of spades")
    if honour.rank == ACE and not as_spade:
        return Noun("an ace")
    # Translators: {card} is a card's spoken name, such as "ace of spades".
    return Noun("the {card}", card=honour.spoken)


def honour_label(honour: Card, rules: Rules) -> str:
    """Name an honour at the head of a row: "Great Casino", "Ace"."""
    as_spade = scores_as_spade(honour, rules)
    if as_spade and rules.honours[honour] == 1:
        return _("Spade")
    if honour in CASINOS:
        return term_label(rules, CASINOS[honour])
    if as_spade and honour.rank == KNAVE:
        return _("Jack of spades")
    return as_label(rank_noun(ACE) if honour.rank == ACE and not as_spade else honour.spoken)


def term_label(rules: Rules, name: Term) -> str:
    """Name a term at the head of a row: "Great Casino", "Sweep"."""
    label = _LABELS.get(getattr(rules.source.terms, name))
    return _(label) if label else as_label(rules.term(name))


def as_label(noun: Noun) -> str:
    return noun[:1].upper() + noun[1:]


def score_line(scores: Iterable[int]) -> str:
    first, second, *third = scores
    if third:
        return _("{first} to {second} to {third}", first=first, second=second, third=third[0])
    # Translators: a score, such as "7 to 4".
    return _("{first} to {second}", first=first, second=second)


def table_line(position: Position) -> str:
    """Write the table on one line, as "KS 3D [9: 7H 2C for 1]". Seats count from 1."""
    builds = [f"[{b.value}: {' '.join(b.cards)} for {b.owner + 1}]" for b in position.builds]
    return " ".join([*loose(position.table, position.builds), *builds]) or "empty"


def summary(position: Position) -> str:
    """Summarise a position on one line. Seats count from 1."""
    if position.winner is not None:
        turn = f"side {position.winner + 1} has won"
    else:
        turn = "played out" if position.is_over else f"seat {position.to_play + 1} to play"
    return f"table {table_line(position)}; score {score_line(position.scores)}; {turn}"
