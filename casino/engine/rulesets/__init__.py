"""The rule sets, one to each file in this folder, and their names in text."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from casino.engine.errors import OptionError, one_of, quoted
from casino.engine.rulesets.frozen import FrozenDict
from casino.engine.rulesets.house import HOUSE_RULES, VALUED, WORD, in_words, number_for
from casino.engine.rulesets.loading import load
from casino.engine.rulesets.rules import Rules, switched
from casino.engine.rulesets.source import Reading
from casino.language import _

_DEFAULT_FILE = Path(__file__).with_name("pierer-1857.toml")
DEFAULT = load(_DEFAULT_FILE, {})
READINGS = DEFAULT.source.readings
"""The doubts of the entry itself."""
RULESETS = {DEFAULT.name: DEFAULT} | {
    file.stem: load(file, READINGS)
    for file in sorted(_DEFAULT_FILE.parent.glob("*.toml"))
    if file != _DEFAULT_FILE
}
SWITCHES = tuple({name: None for rules in RULESETS.values() for name in rules.switches})
"""The name of every reading of any rule set."""


def ruleset(name: str | Rules = DEFAULT.name, /, **readings: str | int) -> Rules:
    """The named rules, with any readings switched: ``ruleset("pierer-1857", great_casino=16)``."""
    rules = name if isinstance(name, Rules) else RULESETS[one_of(RULESETS, name, "a rule set")]
    chosen: dict[str, str] = {}
    for given, option in readings.items():
        if given in HOUSE_RULES and given not in SWITCHES:
            raise OptionError(f"{quoted(given)} is not a reading. It can be set as a house rule.")
        reading = one_of(SWITCHES, given, "a reading")
        if reading in rules.house:
            raise OptionError(f"{reading} is set by a house rule here, and is no longer a reading.")
        if reading not in rules.switches:
            can = ", ".join(rules.switches) or "nothing"
            raise OptionError(f"{reading} cannot be switched in {rules.name}; {can} can.")
        options = rules.source.readings[reading].options
        chosen[reading] = one_of(options, option, f"an option of {reading}")
    return switched(rules, chosen) if chosen else rules


def house_rules(rules: str | Rules = DEFAULT.name, /, **numbers: int | str) -> Rules:
    """The rules with numbers of the reader's own: ``house_rules("pierer-1857", game=21)``."""
    base = rules_from(rules)
    own = dict(base.house)
    for given, number in numbers.items():
        name = one_of(HOUSE_RULES, given, "a house rule")
        if name not in house_rules_of(base):
            why = "a card has one value there" if name in VALUED.values() else "it is not counted"
            raise OptionError(f"{base.name} can have no house rule {name}: {why}.")
        own[name] = number_for(name, number)
    if not own:
        return base
    house = FrozenDict({name: own[name] for name in HOUSE_RULES if name in own})
    title = f"{RULESETS[base.name].title}, with the reader’s house rules"
    return switched(base, house, house=house, title=title)


def house_rules_of(rules: Rules) -> list[str]:
    """Those that would mean something under these rules."""
    barred = [*VALUED.values()] if rules.building else []
    barred += [] if "most-spades" in rules.counting else ["most_spades"]
    return [name for name in HOUSE_RULES if name not in barred]


def parse_rules(text: str, base: Rules = DEFAULT) -> Rules:
    """The reverse of ``str(rules)``. With no name, the readings are switched in ``base``."""
    book, *house = re.split(rf"\b{WORD}\b:?", text, maxsplit=1, flags=re.IGNORECASE)
    words = _words(book)
    rules = ruleset(words.pop(0)) if words and "=" not in words[0] else base
    rules = ruleset(rules, **_settings(words, SWITCHES, "reading", "great_casino=16"))
    return parse_house(house[0], rules) if house else rules


def parse_house(text: str, rules: Rules) -> Rules:
    if not (words := _words(text)):
        raise OptionError("No house rule is given: write one as in house game=21.")
    return house_rules(rules, **_settings(words, HOUSE_RULES, "house rule", "game=21"))


@cache
def reads_back(rules: Rules) -> bool:
    """Would their text give these very rules again?"""
    return parse_rules(str(rules)) is rules


def _words(text: str) -> list[str]:
    return re.sub(" ?= ?", "=", " ".join(re.sub("[,;]", " ", text).split())).split()


def _settings(words: list[str], known: Collection[str], what: str, like: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for word in words:
        given, equals, option = word.partition("=")
        if not equals:
            raise OptionError(f"{quoted(word)} sets no {what}: write it as in {like}.")
        name = given if given in HOUSE_RULES else one_of(known, given, f"a {what}")
        if name in settings:
            raise OptionError(f"{name} is set twice: keep one.")
        settings[name] = option
    return settings


def rules_from(rules: Rules | str | None) -> Rules:
    """What an optional ``rules`` argument means."""
    if isinstance(rules, str):
        return parse_rules(rules)
    return DEFAULT if rules is None else ruleset(rules)


def changes(rules: Rules) -> list[str]:
    """In plain words, how these rules differ from the default."""
    options = [answer_in_force(rules, name) for name in rules.departures]
    book = [] if rules.name == DEFAULT.name else [RULESETS[rules.name].shown_title]
    return [*book, *options, *in_words(rules.house)]


def answer_in_force(rules: Rules, reading: str) -> str:
    """In plain words, the option that these rules choose for a reading."""
    return shown_options(rules, reading)[rules.readings[reading]]


def shown_options(rules: Rules, reading: str) -> dict[str, str]:
    """A reading's options in plain words. None names a target that a house rule has changed."""
    options = rules.source.readings[reading].shown_options
    if reading == "after_win" and "carry" in options and "game" in rules.house:
        options["carry"] = _(
            "After a win, play goes on, and the winner keeps any points above {target}",
            target=rules.game,
        )
    return options


def neighbours(rules: Rules) -> Iterator[tuple[Reading, Rules]]:
    """The rules that differ from these in one reading, each with that reading."""
    for name, now in rules.readings.items():
        reading = rules.source.readings[name]
        for option in reading.options:
            if option != now:
                yield reading, switched(rules, {name: option})
