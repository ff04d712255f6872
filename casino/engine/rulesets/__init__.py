"""The rule sets, one to each file in this folder, and their names in text."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from casino.engine.errors import OptionError, chosen_from, quoted
from casino.engine.rulesets.frozen import FrozenDict
from casino.engine.rulesets.house import HOUSE_RULES, VALUED, WORD, in_words, number_for
from casino.engine.rulesets.loading import load
from casino.engine.rulesets.rules import Rules, switched
from casino.engine.rulesets.source import Reading
from casino.language import N_, _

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
CARRY_ABOVE_TARGET = N_("After a win, play goes on, and the winner keeps any points above {target}")
"""The words for ``after_win=carry`` when a house rule sets the points to win."""
_NO_READING = N_("{given} sets no reading. Write one like this: great_casino=16.")
_NO_HOUSE_RULE = N_("{given} sets no house rule. Write one like this: game=21.")


def ruleset(name: str | Rules = DEFAULT.name, /, **readings: str | int) -> Rules:
    """The named rules, with any readings switched: ``ruleset("pierer-1857", great_casino=16)``."""
    rules = name if isinstance(name, Rules) else RULESETS[_rule_set_named(name)]
    chosen: dict[str, str] = {}
    for given, option in readings.items():
        if given in HOUSE_RULES and given not in SWITCHES:
            raise OptionError(
                _("{given} is not a reading. You can set it as a house rule.", given=quoted(given))
            )
        reading = _reading_named(given)
        if reading in rules.house:
            raise OptionError(
                _(
                    "A house rule sets {reading} here, so it is no longer a reading.",
                    reading=reading,
                )
            )
        if reading not in rules.switches:
            raise OptionError(_why_not_switched(reading, rules))
        options = rules.source.readings[reading].options
        refusal = _("{given} is not an option of {reading}.", given=quoted(option), reading=reading)
        chosen[reading] = chosen_from(options, option, refusal)
    return switched(rules, chosen) if chosen else rules


def _rule_set_named(given: str) -> str:
    return chosen_from(RULESETS, given, _("{given} is not a rule set.", given=quoted(given)))


def _reading_named(given: str) -> str:
    return chosen_from(SWITCHES, given, _("{given} is not a reading.", given=quoted(given)))


def _house_rule_named(given: str) -> str:
    return chosen_from(HOUSE_RULES, given, _("{given} is not a house rule.", given=quoted(given)))


def _why_not_switched(reading: str, rules: Rules) -> str:
    if not rules.switches:
        return _(
            "{reading} cannot be switched in {rules}, which has no readings.",
            reading=reading,
            rules=rules.name,
        )
    return _(
        "{reading} cannot be switched in {rules}. You can switch {readings}.",
        reading=reading,
        rules=rules.name,
        readings=", ".join(rules.switches),
    )


def house_rules(rules: str | Rules = DEFAULT.name, /, **numbers: int | str) -> Rules:
    """The rules with numbers of the reader's own: ``house_rules("pierer-1857", game=21)``."""
    base = rules_from(rules)
    own = dict(base.house)
    for given, number in numbers.items():
        name = _house_rule_named(given)
        if name not in house_rules_of(base):
            if name in VALUED.values():
                why = N_(
                    "{rules} can have no house rule {name}, "
                    "because each card has only one value there."
                )
            else:
                why = N_("{rules} can have no house rule {name}, because it is not counted there.")
            raise OptionError(_(why, rules=base.name, name=name))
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
    rules = ruleset(rules, **_settings(words, _reading_named, _NO_READING))
    return parse_house(house[0], rules) if house else rules


def parse_house(text: str, rules: Rules) -> Rules:
    if not (words := _words(text)):
        raise OptionError(_("No house rule is given. Write one like this: house game=21."))
    return house_rules(rules, **_settings(words, _house_rule_named, _NO_HOUSE_RULE))


@cache
def reads_back(rules: Rules) -> bool:
    """Would their text give these very rules again?"""
    return parse_rules(str(rules)) is rules


def _words(text: str) -> list[str]:
    return re.sub(" ?= ?", "=", " ".join(re.sub("[,;]", " ", text).split())).split()


def _settings(words: list[str], named: Callable[[str], str], refusal: str) -> dict[str, str]:
    settings: dict[str, str] = {}
    for word in words:
        given, equals, option = word.partition("=")
        if not equals:
            raise OptionError(_(refusal, given=quoted(word)))
        name = given if given in HOUSE_RULES else named(given)
        if name in settings:
            raise OptionError(_("{name} is set twice. Set it only once.", name=name))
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
        options["carry"] = _(CARRY_ABOVE_TARGET, target=rules.game)
    return options


def neighbours(rules: Rules) -> Iterator[tuple[Reading, Rules]]:
    """The rules that differ from these in one reading, each with that reading."""
    for name, now in rules.readings.items():
        reading = rules.source.readings[name]
        for option in reading.options:
            if option != now:
                yield reading, switched(rules, {name: option})
