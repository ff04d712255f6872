"""From two names, as a reader types them, to the experiment that compares them."""

from casino.engine.errors import OptionError, one_of
from casino.engine.rulesets import RULESETS, SWITCHES, parse_rules
from casino.engine.rulesets.rules import Rules
from casino.experiments.designs import Contrast, Match
from casino.experiments.plan import RUN
from casino.experiments.playing import ENTRANTS, MOST_PACKS, entrant_name


def design_for(
    first: str,
    second: str | None = None,
    *,
    rules: str = "",
    players: int = 4,
    bot: str | None = None,
    partien: int | None = None,
    most_packs: int = MOST_PACKS,
) -> Match | Contrast:
    """A match if the names are players, a contrast if they are rules or readings."""
    base = parse_rules(rules)
    names = [_spelt(text) for text in (first, second) if text is not None]
    if all(name in ENTRANTS for name in names):
        if bot or partien:
            raise OptionError("--bot and --partien are for comparing rules, and these are players.")
        challenger, holder, *_ = *names, "greedy"
        return Match(challenger, holder, players, str(base), most_packs)
    if any(name in ENTRANTS for name in names):
        raise OptionError(
            f"Compare two players or two sets of rules, not {names[0]} with {names[1]}. "
            "--rules sets the rules for two players, and --bot the player for two sets of rules."
        )
    *_, one, other = base, *[_changed(base, name) for name in names]
    if one == other:
        raise OptionError(f"Both sides of the comparison are {one}: name something that differs.")
    partien = partien or (1 if one.after_win == other.after_win else RUN)
    player = entrant_name(bot or "greedy")
    return Contrast(str(one), str(other), player, players, partien, most_packs)


def _spelt(text: str) -> str:
    if "=" in text:
        return text
    return one_of([*ENTRANTS, *RULESETS, *SWITCHES], text, "a player, a rule set or a reading")


def _changed(base: Rules, text: str) -> Rules:
    """``text`` is a rule set, with or without readings; or readings; or one reading's name."""
    if text in SWITCHES:
        return _changed(base, f"{text}={_the_other_option(base, text)}")
    return parse_rules(text, base)


def _the_other_option(base: Rules, reading: str) -> str:
    options = base.source.readings[reading].options if reading in base.switches else [""]
    others = [option for option in options if option != base.readings.get(reading)]
    if len(others) > 1:
        choices = " or ".join(f"{reading}={option}" for option in others)
        raise OptionError(f"{reading} has more than two options: say {choices}.")
    return others[0]
