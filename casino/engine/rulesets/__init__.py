"""The rule sets, one to each file in this folder, and their names in text."""

import re
from collections.abc import Iterator
from pathlib import Path

from casino.engine.errors import OptionError, one_of, quoted
from casino.engine.rulesets.loading import load
from casino.engine.rulesets.rules import Rules, switched
from casino.engine.rulesets.source import Reading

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
        reading = one_of(SWITCHES, given, "a reading")
        if reading not in rules.switches:
            can = ", ".join(rules.switches) or "nothing"
            raise OptionError(f"{reading} cannot be switched in {rules.name}; {can} can.")
        options = rules.source.readings[reading].options
        chosen[reading] = one_of(options, option, f"an option of {reading}")
    return switched(rules, chosen) if chosen else rules


def parse_rules(text: str, base: Rules = DEFAULT) -> Rules:
    """The reverse of ``str(rules)``. With no name, the readings are switched in ``base``."""
    words = re.sub(" ?= ?", "=", " ".join(re.sub("[,;]", " ", text).split())).split()
    rules = ruleset(words.pop(0)) if words and "=" not in words[0] else base
    readings: dict[str, str] = {}
    for word in words:
        given, equals, option = word.partition("=")
        if not equals:
            raise OptionError(f"{quoted(word)} sets no reading: write it as in great_casino=16.")
        reading = one_of(SWITCHES, given, "a reading")
        if reading in readings:
            raise OptionError(f"{reading} is set twice: keep one.")
        readings[reading] = option
    return ruleset(rules, **readings)


def rules_from(rules: Rules | str | None) -> Rules:
    """What an optional ``rules`` argument means."""
    if isinstance(rules, str):
        return parse_rules(rules)
    return DEFAULT if rules is None else ruleset(rules)


def changes(rules: Rules) -> list[str]:
    """In plain words, how these rules differ from the default."""
    options = [rules.source.readings[name].options[now] for name, now in rules.departures.items()]
    return options if rules.name == DEFAULT.name else [rules.title, *options]


def neighbours(rules: Rules) -> Iterator[tuple[Reading, Rules]]:
    """The rules that differ from these in one reading, each with that reading."""
    for name, reading in rules.source.readings.items():
        for option in reading.options:
            if option != rules.readings[name]:
                yield reading, switched(rules, {name: option})
