"""Whether builds and declarations that are given card by card could have come about in play."""

from collections.abc import Iterable, Sequence

from casino.engine.building.builds import card_worth, values_of
from casino.engine.captures.best import grouping
from casino.engine.cards import Cards
from casino.engine.errors import OptionError
from casino.engine.position import Build
from casino.engine.rulesets.rules import Rules
from casino.language import _


def check_builds(
    builds: Sequence[Build],
    declared: Iterable[tuple[int, int]],
    hands: Sequence[Cards],
    rules: Rules,
) -> None:
    claims = {f"build {build.value}": (build.owner, build.value) for build in builds}
    for key, (seat, value) in [*claims.items(), *((f"declared {d[0] + 1}", d) for d in declared)]:
        if not rules.building:
            cause = _(
                "There is no building in {rules}. Remove “{key}”, or choose the rules foster-1914.",
                rules=rules.name,
                key=key,
            )
            raise OptionError(cause, key=key)
        if not 0 <= seat < len(hands):
            raise OptionError(_("There is no seat {seat} with a hand.", seat=seat + 1), key=key)
        if value not in values_of(hands[seat], rules):
            cause = _(
                "Seat {seat} must hold a card that counts {value}, to capture such a build.",
                seat=seat + 1,
                value=value,
            )
            raise OptionError(cause, key=key)
    for build in builds:
        key, taker = f"build {build.value}", card_worth(build.value, rules)
        if len(build.cards) < 2:
            raise OptionError(_("A build needs at least two cards."), key=key)
        if not (taker and grouping(taker, build.cards, rules)):
            cause = _(
                "{cards} cannot be split into groups of {value}.",
                cards=" ".join(build.cards),
                value=build.value,
            )
            raise OptionError(cause, key=key)
