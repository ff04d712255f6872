"""The rules in force: a rule set's settings, with an option chosen for each of its readings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal

from casino.engine.cards import ACE, GREAT_CASINO, KING, KNAVE, LITTLE_CASINO, PACK, QUEEN, Card
from casino.engine.errors import OptionError
from casino.engine.rulesets.house import HOUSE_RULES, READERS_OWN, VALUED, WORD, written
from casino.engine.rulesets.source import Citation, Source, Term
from casino.language import Noun, _

COUNTED = ("honours", "most-cards", "most-spades")
Worth = Mapping[Card, tuple[int, ...]]
"""What each card can count, highest first."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Settings:
    """All that a rule set's file decides. A value is text, since it may be "1-or-14"."""

    knave: str = "11"
    queen: str = "12"
    king: str = "13"
    courts: Literal["count", "pair"] = "count"
    ace: str
    little_casino: str
    great_casino: str
    table_casino: Literal["either", "low"]
    table_honours: Literal["sums", "equal"] = "sums"

    packet: int = 4
    """So many cards are dealt at a time."""
    table_pairs: Literal["replaced", "stay"]
    refill: Literal["fours", "draw"] = "fours"
    groups: Literal["several", "one"]
    capture: Literal["optional", "compulsory"]
    building: bool = False
    after_win: Literal["throw-in", "play-on", "carry"]

    honours: Mapping[Card, int]
    """With their points, in the order in which they are counted."""
    most_cards: int
    most_spades: int
    table_nette: int
    sweeps: Literal["marked", "cancel"] = "marked"
    """A Table nette is marked at once; or last of all, less the fewest that any side made."""
    leftovers: Literal["table-nette", "plain"]
    marking: Literal["at-once", "at-end"]
    counting: tuple[str, ...]
    """Of ``COUNTED``, in order."""
    deducts: bool = False
    game: int
    lurch: int = 0


@dataclass(frozen=True, init=False, eq=False, repr=False, kw_only=True)
class Rules(Settings):
    """A rule set with its readings. Get one from :func:`ruleset`: equal rules are one object."""

    name: str
    title: str
    usual: Mapping[str, str]
    """The rule set's own option for each reading."""
    house: Mapping[str, int]
    """The settings that are the reader's own."""

    def __new__(cls, *_given: object, **settings: Any) -> "Rules":
        """Find the rules with these settings, so that ``replace`` can switch a reading."""
        from casino.engine.rulesets import house_rules, ruleset

        if settings.keys() == {field.name for field in fields(cls)}:
            house = settings["house"]
            readings = {name: settings[name] for name in settings["usual"] if name not in house}
            found = house_rules(ruleset(settings["name"], **readings), **house)
            if all(getattr(found, name) == settings[name] for name in settings.keys() - readings):
                return found
        raise OptionError('Rules come from ruleset, as in casino.ruleset("pierer-1857").')

    def __init__(self, **_settings: object) -> None:
        """Do nothing, since ``__new__`` returns rules that are already made."""

    @property
    def source(self) -> Source:
        """The book's citations, doubts and terms. It is no field, to keep ``asdict`` short."""
        return _SOURCES[self.name]

    @property
    def shown_title(self) -> str:
        """The title in the reader's language."""
        title = _(_MADE[self.name].title)
        return _("{title}, with the reader’s house rules", title=title) if self.house else title

    def term(self, name: Term) -> Noun:
        """One of the book's own terms, in the reader's language."""
        terms = self.source.terms
        if name == "table_nette_marked":
            return Noun(terms.table_nette_marked or terms.table_nette)
        return Noun(getattr(terms, name))

    @property
    def switches(self) -> tuple[str, ...]:
        return tuple(name for name in self.usual if name not in self.house)

    @property
    def readings(self) -> dict[str, str]:
        """The option in force for each reading that can be switched."""
        return {name: str(getattr(self, name)) for name in self.switches}

    @property
    def departures(self) -> dict[str, str]:
        """The readings that differ from this rule set's own."""
        return {name: now for name, now in self.readings.items() if now != self.usual[name]}

    @cached_property
    def citations(self) -> dict[str, Citation]:
        """By rule. Advice and custom hold only where they are cited."""
        in_force = ["", *map("=".join, self.readings.items())]
        tables = (self.source.citations.get(option, {}) for option in in_force)
        cited = {rule: citation for table in tables for rule, citation in table.items()}
        overridden = [rule for name in self.house for rule in HOUSE_RULES[name].overrides.split()]
        if "table_nette" in self.house and self.leftovers == "table-nette":
            overridden.append("leftovers-point")
        # Not "last-card-clears" where no book is cited for it, or it would begin to be told.
        told = (rule for rule in overridden if rule != "last-card-clears" or rule in cited)
        return cited | dict.fromkeys(told, READERS_OWN)

    def cite(self, rule: str, card: Card | None = None) -> Citation:
        """A book may give a rule in other words for one kind of card, as "value.court"."""
        if rule == "value" and self.revalues(card):
            return READERS_OWN
        for_card = card and self.citations.get(f"{rule}.{_kind(card)}")
        return for_card or self.citations.get(rule, self.source.otherwise)

    def revalues(self, *cards: Card | None) -> bool:
        """Has a house rule given any of these cards its value?"""
        return any(name in self.house for card, name in VALUED.items() if card in cards)

    @cached_property
    def in_hand(self) -> Worth:
        casinos = {GREAT_CASINO: self.great_casino, LITTLE_CASINO: self.little_casino}
        return self._by_rank | {c: _numbers(f"{c.rank}-or-{high}") for c, high in casinos.items()}

    @cached_property
    def on_table(self) -> Worth:
        return self._by_rank if self.table_casino == "low" else self.in_hand

    @cached_property
    def against(self) -> Mapping[Card, Worth]:
        """For each card played, the table's values: none for a card that it can never take."""
        if self.courts == "count":
            return dict.fromkeys(PACK, self.on_table)

        def counts(played: Card, lying: Card) -> tuple[int, ...]:
            barred = played.rank != lying.rank and (played.is_court or lying.is_court)
            return () if barred else self.on_table[lying]

        return {played: {lying: counts(played, lying) for lying in PACK} for played in PACK}

    @cached_property
    def in_no_sum(self) -> frozenset[Card]:
        """The cards that, lying on the table, can only be a group by themselves."""
        return frozenset(self.honours if self.table_honours == "equal" else ())

    def only_pairs(self, card: Card) -> bool:
        return card.is_court and self.courts == "pair"

    @cached_property
    def _by_rank(self) -> dict[Card, tuple[int, ...]]:
        named = {KNAVE: self.knave, QUEEN: self.queen, KING: self.king, ACE: self.ace}
        return {card: _numbers(named.get(card.rank, str(card.rank))) for card in PACK}

    @property
    def by_the_book(self) -> str:
        """The name and the readings, without the house rules."""
        return " ".join([self.name, *map("=".join, self.departures.items())])

    def __str__(self) -> str:
        return (
            f"{self.by_the_book} {WORD} {written(self.house)}" if self.house else self.by_the_book
        )

    def __repr__(self) -> str:
        return f"<Rules {self}>"

    def __reduce__(self) -> tuple[Callable[[str], "Rules"], tuple[str]]:
        from casino.engine.rulesets import parse_rules

        return parse_rules, (str(self),)


_MADE: dict[str, Rules] = {}
_SOURCES: dict[str, Source] = {}


def rules_of(source: Source, **settings: Any) -> Rules:
    """The one object for these settings, so that comparing and hashing rules cost nothing."""
    rules = object.__new__(Rules)
    for name, value in settings.items():
        object.__setattr__(rules, name, value)
    _SOURCES.setdefault(rules.name, source)
    return _MADE.setdefault(str(rules), rules)


def switched(rules: Rules, options: Mapping[str, str | int], **others: object) -> Rules:
    settings = {field.name: getattr(rules, field.name) for field in fields(rules)}
    chosen = {name: type(settings[name])(option) for name, option in options.items()}
    return rules_of(rules.source, **settings | others | chosen)


def _kind(card: Card) -> str:
    casinos = {GREAT_CASINO: "great-casino", LITTLE_CASINO: "little-casino"}
    return casinos.get(card) or (
        "ace" if card.rank == ACE else "court" if card.is_court else "pips"
    )


def _numbers(value: str) -> tuple[int, ...]:
    return tuple(sorted(set(map(int, value.split("-or-"))), reverse=True))
