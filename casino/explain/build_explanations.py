"""Explains the making, raising and taking of a build."""

from collections.abc import Iterator

from casino.engine.building.builds import builds_among, card_worth, is_double, loose, value_of
from casino.engine.building.judging import to_group
from casino.engine.captures.best import grouping
from casino.engine.cards import KNAVE, RANK_NAMES, Cards
from casino.engine.events import Played
from casino.engine.moves import Move
from casino.engine.position import Build, Position
from casino.engine.rulesets.rules import Rules
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, state, value_rule
from casino.explain.wording import briefly, groups_in_words, seat_name


def value_name(value: int, rules: Rules) -> str:
    """Name the rank that has this value: "nine", "ace", "Jack"."""
    card = card_worth(value, rules)
    return str(value) if not card else "Jack" if card.rank == KNAVE else RANK_NAMES[card.rank]


def with_article(value: int, rules: Rules) -> str:
    """Name a card of this value: "a nine", "an ace"."""
    name = value_name(value, rules)
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


def describe_action(position: Position, move: Move) -> str:
    """Say what a legal capture or build does, to tell it from another of the same cards."""
    if not move.builds:
        return "take it" if len(move.taken) == 1 else "take them"
    if sum(value_of(card, position.rules) for card in (move.card, *move.on)) > move.builds:
        return f"build a double {move.builds}"
    raises = builds_among(move.on, position.builds)
    return f"raise it to {move.builds}" if raises else f"build {move.builds}"


def describe_build(build: Build, rules: Rules, names: SeatNames = NUMBERED) -> Statement:
    double = "double " if is_double(build, rules) else ""
    text = f"{briefly(build.cards)} stand as {seat_name(build.owner)}’s {double}build"
    return state(
        rules, "double" if double else "build", names.personalise(f"{text} of {build.value}")
    )


def explain_build(event: Played) -> Iterator[Statement]:
    before, move, rules = event.before, event.move, event.before.rules
    made, card, seat = event.position.builds[-1], move.card, seat_name(before.to_play)
    value, used = made.value, builds_among(move.on, before.builds)
    groups = _describe_groups(to_group(before, move), value, rules)
    if raised := next((build for build in used if build.value != value), None):
        text = f"{card.sign} raises the build of {raised.value} to {value}"
        yield state(rules, "raise", f"{text}: {raised.value} + {value - raised.value} = {value}")
    elif not used:
        yield state(rules, "build", f"{card.sign} builds {value} on {briefly(move.on)}: {groups}")
    if used and groups:
        rule = "add-groups" if raised else "double"
        yield state(rules, rule, f"More is added to the build of {value}: {groups}")
    if any(build.value == value for build in used):
        text = f"Only one build of {value} may stand, so the old one is part of it"
        yield state(rules, "one-build", text)
    yield from _explain_high_values((card, *loose(move.on, used)), rules)
    if is_double(made, rules):
        yield state(rules, "double", "A build of several groups is double, and cannot be raised")
    if made.owner != before.to_play:
        partner, declared = seat_name(made.owner), with_article(value, rules)
        text = f"It is built for a partner’s card: {partner} has declared {declared}"
        yield state(rules, "for-partner", text)
        if not any(build.owner == made.owner and build.value == value for build in used):
            yield state(rules, "declared", "A declaration outlasts the build that made it")
    else:
        text = f"{seat} holds {with_article(value, rules)} to take it with, as a builder must"
        yield state(rules, "builder-holds", text)
    if made.owner != before.to_play or any(build.owner != made.owner for build in used):
        yield state(rules, "owner", f"It is now {seat_name(made.owner)}’s build")


def explain_build_capture(position: Position, move: Move, build: Build) -> Iterator[Statement]:
    rules = position.rules
    text = f"{move.card.sign} takes {seat_name(build.owner)}’s build of {build.value}"
    if build.owner != position.to_play:
        text += f", as anyone may who holds {with_article(build.value, rules)}"
    yield state(rules, "take-build", f"{text}: {briefly(build.cards)}")
    if groups := _describe_groups(loose(move.taken, [build]), build.value, rules):
        yield state(rules, "groups", f"Other groups of {build.value} may go with it: {groups}")


def _describe_groups(cards: Cards, value: int, rules: Rules) -> str:
    taker = card_worth(value, rules)
    made = taker and grouping(taker, cards, rules)
    return groups_in_words(made.groups) if made else ""


def _explain_high_values(cards: Cards, rules: Rules) -> Iterator[Statement]:
    for card in {card.rank: card for card in cards if value_of(card, rules) > 10}.values():
        value = value_of(card, rules)
        yield state(rules, value_rule(rules, card, [value]), f"{card.sign} counts {value}", card)
