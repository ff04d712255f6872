"""What the student's page must be told of the rules, to sketch a task before Python has loaded."""

from casino.engine.position import SIDES
from casino.engine.rulesets import CARRY_ABOVE_TARGET, DEFAULT, RULESETS, changes, shown_options
from casino.engine.rulesets.house import HOUSE_RULES
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.language import _
from casino.lessons.goals import goal_sentence
from casino.records.goal_forms import FORMS, Goal


def rule_words() -> dict[str, dict[str, str]]:
    """Give the student's page the words for every goal and change of rules, as templates."""
    house = {f"house {name}": _(rule.says) for name, rule in HOUSE_RULES.items()}
    return {
        name: {"title": "".join(changes(rules))}
        | {
            f"{reading.name}={option}": words
            for reading in rules.source.readings.values()
            for option, words in shown_options(rules, reading.name).items()
        }
        | {"after_win=carry with target": _(CARRY_ABOVE_TARGET)}
        | house
        | _goal_words(rules)
        for name, rules in RULESETS.items()
    }


def _goal_words(rules: Rules) -> dict[str, str]:
    """Word the goals that have no blank. The page words the others itself."""
    whole = (form for form in FORMS if "CARDS" not in form and " N " not in form)
    return {f"goal {form}": goal_sentence(rules, Goal(form)) for form in whole}


def seating() -> dict[int, list[list[int]]]:
    """For each number of players, list the seats of each side, counting from 1."""
    positions = {players: Setup(players, DEFAULT, seed=0).begin() for players in SIDES}
    return {
        players: [
            [seat + 1 for seat in range(players) if position.side_of(seat) == side]
            for side in range(SIDES[players])
        ]
        for players, position in positions.items()
    }
