"""Explains the making, raising and taking of a build."""

from collections.abc import Callable, Iterator, Sequence

from casino.engine.building.builds import builds_among, card_worth, is_double, loose, value_of
from casino.engine.building.judging import to_group
from casino.engine.captures.best import grouping
from casino.engine.cards import ACE, KING, KNAVE, QUEEN, Cards
from casino.engine.events import Played
from casino.engine.moves import Move
from casino.engine.position import Build, Position
from casino.engine.rulesets.rules import Rules
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, state, value_rule
from casino.explain.wording import briefly, groups_in_words, sentences
from casino.language import N_, Noun, _

_ONE_OF_RANK: dict[int, Callable[[], Noun]] = {
    2: lambda: Noun("a two"),
    3: lambda: Noun("a three"),
    4: lambda: Noun("a four"),
    5: lambda: Noun("a five"),
    6: lambda: Noun("a six"),
    7: lambda: Noun("a seven"),
    8: lambda: Noun("an eight"),
    9: lambda: Noun("a nine"),
    10: lambda: Noun("a ten"),
    KNAVE: lambda: Noun("a Jack"),
    QUEEN: lambda: Noun("a queen"),
    KING: lambda: Noun("a king"),
    ACE: lambda: Noun("an ace"),
}


def a_card_worth(value: int, rules: Rules) -> Noun:
    """Name a card of this value: "a nine", "an ace"."""
    card = card_worth(value, rules)
    return _ONE_OF_RANK[card.rank]() if card else Noun("a card worth {value}", value=value)


def builds_a_double(position: Position, move: Move) -> bool:
    total = sum(value_of(card, position.rules) for card in (move.card, *move.on))
    return total > (move.builds or total)


def describe_action(position: Position, move: Move) -> str:
    """Label a legal capture or build, to tell it from another of the same cards."""
    if not move.builds:
        return _("Take it") if len(move.taken) == 1 else _("Take them")
    if builds_a_double(position, move):
        return _("Build a double {value}", value=move.builds)
    if builds_among(move.on, position.builds):
        return _("Raise it to {value}", value=move.builds)
    return _("Build {value}", value=move.builds)


def describe_build(build: Build, rules: Rules, names: SeatNames = NUMBERED) -> Statement:
    if double := is_double(build, rules):
        you = N_("{cards} are your double build of {value}")
        other = N_("{cards} are {name}’s double build of {value}")
    else:
        you = N_("{cards} are your build of {value}")
        other = N_("{cards} are {name}’s build of {value}")
    text = names.about_seat(
        build.owner, you=you, other=other, cards=briefly(build.cards), value=build.value
    )
    return state(rules, "double" if double else "build", text)


def explain_build(event: Played, names: SeatNames) -> Iterator[Statement]:
    before, move, rules = event.before, event.move, event.before.rules
    made, card = event.position.builds[-1], move.card
    value, used = made.value, builds_among(move.on, before.builds)
    groups = _describe_groups(to_group(before, move), value, rules)
    if raised := next((build for build in used if build.value != value), None):
        text = _(
            "{card} raises the build of {old} to {value}: {old} + {added} = {value}",
            card=card.sign,
            old=raised.value,
            added=value - raised.value,
            value=value,
        )
        yield state(rules, "raise", text)
    elif not used:
        text = _(
            "{card} builds {value} on {cards}: {groups}",
            card=card.sign,
            value=value,
            cards=briefly(move.on),
            groups=groups,
        )
        yield state(rules, "build", text)
    if used and groups:
        text = _(
            "More cards are added to the build of {value}: {groups}", value=value, groups=groups
        )
        yield state(rules, "add-groups" if raised else "double", text)
    if any(build.value == value for build in used):
        text = _(
            "There can be only one build of {value}, "
            "so the old build becomes part of the new build",
            value=value,
        )
        yield state(rules, "one-build", text)
    yield from _explain_high_values((card, *loose(move.on, used)), rules)
    if is_double(made, rules):
        text = _("A build with several groups is called a double build. Nobody can raise it")
        yield state(rules, "double", text)
    yield from _explain_owner(made, used, before, names)


def _explain_owner(
    made: Build, used: Sequence[Build], before: Position, names: SeatNames
) -> Iterator[Statement]:
    rules, taker = before.rules, a_card_worth(made.value, before.rules)
    if made.owner != before.to_play:
        text = names.about_seat(
            made.owner,
            you=N_("Your partner builds for you, because you have declared that you hold {card}"),
            other=N_("This build is for the partner, {name}, who has already built for {card}"),
            card=taker,
        )
        yield state(rules, "for-partner", text)
        if not any(build.owner == made.owner and build.value == made.value for build in used):
            text = _(
                "A player declares a card by building for it. "
                "The declaration still counts after that build has gone"
            )
            yield state(rules, "declared", text)
    else:
        text = names.about_seat(
            made.owner,
            you=N_("A builder must hold a card that can take the build. You hold {card}"),
            other=N_("A builder must hold a card that can take the build. {name} holds {card}"),
            card=taker,
        )
        yield state(rules, "builder-holds", text)
    if made.owner != before.to_play or any(build.owner != made.owner for build in used):
        text = names.about_seat(
            made.owner,
            you=N_("The build is now yours"),
            other=N_("The build now belongs to {name}"),
        )
        yield state(rules, "owner", text)


def explain_build_capture(
    position: Position, move: Move, build: Build, names: SeatNames
) -> Iterator[Statement]:
    rules, value = position.rules, build.value
    text = names.about_seat(
        build.owner,
        you=N_("{card} takes your build of {value}: {cards}"),
        other=N_("{card} takes {name}’s build of {value}: {cards}"),
        card=move.card.sign,
        value=value,
        cards=briefly(build.cards),
    )
    if build.owner != position.to_play:
        anyone = _(
            "Any player who holds {card} may take this build", card=a_card_worth(value, rules)
        )
        text = sentences(text, anyone)
    yield state(rules, "take-build", text)
    if groups := _describe_groups(loose(move.taken, [build]), value, rules):
        text = _(
            "The same card may also take other groups of {value}: {groups}",
            value=value,
            groups=groups,
        )
        yield state(rules, "groups", text)


def _describe_groups(cards: Cards, value: int, rules: Rules) -> str:
    taker = card_worth(value, rules)
    made = taker and grouping(taker, cards, rules)
    return groups_in_words(made.groups) if made else ""


def _explain_high_values(cards: Cards, rules: Rules) -> Iterator[Statement]:
    for card in {card.rank: card for card in cards if value_of(card, rules) > 10}.values():
        value = value_of(card, rules)
        text = _("{card} counts {values}", card=card.sign, values=value)
        yield state(rules, value_rule(rules, card, [value]), text, card)
