"""Whether builds and declarations that are given card by card could have come about in play."""

from collections.abc import Iterable, Sequence

from casino.engine.building.builds import card_worth, values_of
from casino.engine.captures.best import grouping
from casino.engine.cards import Cards
from casino.engine.errors import OptionError
from casino.engine.position import Build
from casino.engine.rulesets.rules import Rules


def check_builds(
    builds: Sequence[Build],
    declared: Iterable[tuple[int, int]],
    hands: Sequence[Cards],
    rules: Rules,
) -> None:
    claims = {f"build {build.value}": (build.owner, build.value) for build in builds}
    for key, (seat, value) in [*claims.items(), *((f"declared {d[0] + 1}", d) for d in declared)]:
        if not rules.building:
            cause = f"There is no building in {rules.name}. Remove {key}, or choose foster-1914."
            raise OptionError(cause, key=key)
        if not 0 <= seat < len(hands):
            raise OptionError(f"There is no seat {seat + 1} with a hand.", key=key)
        if value not in values_of(hands[seat], rules):
            cause = f"Seat {seat + 1} must hold a card that counts {value}, to take such a build."
            raise OptionError(cause, key=key)
    for build in builds:
        key, taker = f"build {build.value}", card_worth(build.value, rules)
        if len(build.cards) < 2:
            raise OptionError("A build has two cards at least.", key=key)
        if not (taker and grouping(taker, build.cards, rules)):
            cause = f"{' '.join(build.cards)} cannot be split into groups of {build.value}."
            raise OptionError(cause, key=key)
