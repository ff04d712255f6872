"""The three rule sets, and the readings chosen within one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from casino.engine.errors import OptionError, nearest, quoted
from casino.engine.readings import READINGS
from casino.engine.values import Values, values_under

GAME = 11
LURCH = 6


@dataclass(frozen=True, repr=False)
class Rules:
    """A rule set with its readings. Get one from :func:`ruleset`."""

    name: str
    title: str
    great_casino: str = "18"
    ace: str = "14"
    table_casino: str = "either"
    groups: str = "several"
    capture: str = "optional"
    leftovers: str = "table-nette"
    marking: str = "at-once"
    after_win: str = "throw-in"
    little_casino: str = "15"
    courts_only_pair: bool = False
    replaces_pairs: bool = True
    deducts: bool = False
    lurches: bool = False
    switches: tuple[str, ...] = tuple(READINGS)

    @property
    def readings(self) -> dict[str, str]:
        """The option in force for each reading that can be switched."""
        return {name: getattr(self, name) for name in self.switches}

    @property
    def departures(self) -> dict[str, str]:
        """The readings that differ from this rule set's own."""
        usual = RULESETS[self.name].readings
        return {name: option for name, option in self.readings.items() if option != usual[name]}

    @cached_property
    def values(self) -> Values:
        return values_under(
            great_casino=int(self.great_casino),
            little_casino=int(self.little_casino),
            ace=tuple(map(int, self.ace.split("-or-"))),
            low_on_table=self.table_casino == "low",
            courts_only_pair=self.courts_only_pair,
            several_groups=self.groups == "several",
        )

    def __str__(self) -> str:
        return " ".join([self.name, *map("=".join, self.departures.items())])

    def __repr__(self) -> str:
        return f"<Rules {self}>"


PIERER = Rules("pierer-1857", "Pierer, 1857")
BERLIN = Rules(
    "berlin-1810",
    "Berlin, 1810 (a partial reconstruction, at second hand)",
    great_casino="16",
    ace="1-or-14",
    leftovers="plain",
    marking="at-end",
)
ENGLISH = Rules(
    "english-1894",
    "Enquire Within, London, 1894",
    great_casino="10",
    little_casino="2",
    ace="1",
    table_casino="low",
    leftovers="plain",
    marking="at-end",
    courts_only_pair=True,
    replaces_pairs=False,
    deducts=True,
    lurches=True,
    switches=("groups", "capture", "leftovers"),
)
RULESETS = {rules.name: rules for rules in (PIERER, BERLIN, ENGLISH)}


def ruleset(name: str | Rules = PIERER.name, /, **readings: str | int) -> Rules:
    """The named rules, with any readings switched: ``ruleset("pierer-1857", great_casino=16)``."""
    rules = name if isinstance(name, Rules) else RULESETS[one_of(RULESETS, name, "a rule set")]
    chosen: dict[str, str] = {}
    for given, option in readings.items():
        reading = one_of(READINGS, given, "a reading")
        if reading not in rules.switches:
            raise OptionError(
                f"{reading} cannot be switched in {rules.name}; {', '.join(rules.switches)} can."
            )
        chosen[reading] = one_of(READINGS[reading].options, option, f"an option of {reading}")
    return replace(rules, **chosen) if chosen else rules  # type: ignore[arg-type]


def parse_rules(text: str) -> Rules:
    """The reverse of ``str(rules)``. With no name, the readings are Pierer's."""
    words = re.sub(" ?= ?", "=", " ".join(re.sub("[,;]", " ", text).split())).split()
    rules = ruleset(words.pop(0)) if words and "=" not in words[0] else PIERER
    readings: dict[str, str] = {}
    for word in words:
        given, equals, option = word.partition("=")
        if not equals:
            raise OptionError(f"{quoted(word)} sets no reading: write it as in great_casino=16.")
        reading = one_of(READINGS, given, "a reading")
        if reading in readings:
            raise OptionError(f"{reading} is set twice: keep one.")
        readings[reading] = option
    return ruleset(rules, **readings)


def rules_from(rules: Rules | str | None) -> Rules:
    """What an optional ``rules`` argument means."""
    if isinstance(rules, str):
        return parse_rules(rules)
    return PIERER if rules is None else ruleset(rules)


def one_of(known: Iterable[str], given: object, what: str) -> str:
    """The known name that ``given`` spells, in any case and with any kind of hyphen.

    Otherwise an error that offers the nearest name, or all of them.
    """
    names = list(known)
    text = _plain(given if isinstance(given, str) else quoted(given))
    for name in names:
        if _plain(name) == text:
            return name
    near = nearest(text, names)
    advice = f"Did you mean {near}?" if near else f"Choose from {', '.join(names)}."
    raise OptionError(f"{quoted(given)} is not {what}. {advice}")


def _plain(name: str) -> str:
    return re.sub("[_‐‑‒–—−]", "-", name.strip().lower())
