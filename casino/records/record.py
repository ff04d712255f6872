"""A record as it is written down: a first position, turns, and a teacher's words about them."""

from dataclasses import dataclass, field, replace

from casino.engine.moves import Move
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.records.goal_forms import Goal


@dataclass(frozen=True)
class Turn:
    """A move, or None for the line "next Partie". ``line`` is where it stood in the text."""

    move: Move | None
    caption: str = ""
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Record:
    """Nothing here says that the turns are legal: that depends on the readings.

    ``caption`` goes with the first position and ``about`` names the sentences illustrated.
    A record with a ``goal`` is a task, and its turns are a solution.
    """

    setup: Setup
    turns: tuple[Turn, ...] = ()
    title: str = ""
    caption: str = ""
    about: tuple[str, ...] = ()
    goal: Goal | None = None
    hint: str = ""

    def under(self, rules: Rules) -> "Record":
        """The same cards and turns under other rules."""
        return replace(self, setup=replace(self.setup, rules=rules))
