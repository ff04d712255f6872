"""Explains why a move breaks one of the rules of building."""

from casino.engine.building.builds import (
    build_of,
    builds_among,
    card_worth,
    is_double,
    loose,
    own_builds,
    value_of,
)
from casino.engine.building.judging import BuildFault, to_group
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.explain.build_explanations import a_card_worth
from casino.explain.seat_names import SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import briefly, sentences
from casino.language import N_, _


def explain_build_fault(
    fault: BuildFault, position: Position, move: Move, names: SeatNames
) -> Statement:
    rules, seat = position.rules, position.to_play
    match fault:
        case BuildFault.TRAILS_ON_OWN_BUILD:
            text = names.about_seat(
                seat,
                you=N_(
                    "You have a build of {value} on the table, so you cannot trail. "
                    "You must capture or build"
                ),
                other=N_(
                    "{name} has a build of {value} on the table, and so cannot trail. "
                    "{name} must capture or build"
                ),
                value=own_builds(position)[0].value,
            )
            return state(rules, "no-trail", text)
        case BuildFault.STRANDS_OWN_BUILD:
            text = names.about_seat(
                seat,
                you=N_(
                    "You must keep {card}, "
                    "because it is your only card that can take the build of {value}"
                ),
                other=N_(
                    "{name} must keep {card}, "
                    "because no other card in that hand can take the build of {value}"
                ),
                card=move.card.sign,
                value=value_of(move.card, rules),
            )
            return state(rules, "keep-card", text)._replace(knows_hand=seat)
        case BuildFault.SPLITS_A_BUILD | BuildFault.TAKES_OTHER_VALUE:
            return _why_not_taken(position, move)
        case BuildFault.COURT:
            court = next(filter(rules.only_pairs, (move.card, *move.on)))
            text = _("{card} has no value, so it cannot be part of a build", card=court.sign)
            return state(rules, "courts", text)
        case BuildFault.RAISES_A_DOUBLE | BuildFault.RAISES_WRONGLY:
            return _why_not_raised(position, move)
    return _why_not_built(fault, position, move)


def _why_not_taken(position: Position, move: Move) -> Statement:
    rules, named = position.rules, move.taken or move.on
    used, value = builds_among(named, position.builds), value_of(move.card, rules)
    split = [build for build in used if not set(named).issuperset(build.cards)]
    build = (split or [build for build in used if build.value != value])[0]
    taker = a_card_worth(build.value, rules)
    if not split and build.value < value and (len(used) > 1 or loose(named, used)):
        text = _(
            "A build cannot be part of a sum. Only {card} can take this build of {value}",
            card=taker,
            value=build.value,
        )
        return state(rules, "no-sum-with-build", text)
    parts = [card for card in build.cards if card in named]
    same_rank = [card for card in parts if card.rank == move.card.rank]
    if same_rank or split:
        part = (same_rank or parts)[0]
        what = _("{card} is now part of a build of {value}", card=part.sign, value=build.value)
    else:
        what = _(
            "{cards} are now a build of {value}", cards=briefly(build.cards), value=build.value
        )
    if value == build.value or move.builds:
        why = _("A build cannot be split")
    else:
        why = _("Only {card} can take it, and must take the whole build", card=taker)
    return state(rules, "take-build", sentences(what, why))


def _why_not_raised(position: Position, move: Move) -> Statement:
    rules, adds = position.rules, value_of(move.card, position.rules)
    raised = [b for b in builds_among(move.on, position.builds) if b.value != move.builds]
    if double := next((build for build in raised if is_double(build, rules)), None):
        text = _(
            "The build of {value} is a double build, so it cannot be raised. "
            "Only {card} can take it",
            value=double.value,
            card=a_card_worth(double.value, rules),
        )
        return state(rules, "double", text)
    old = next(build.value for build in raised if build.value + adds != move.builds)
    if len(raised) > 1 or loose(move.on, position.builds):
        rule = _("Only the card that is played can raise a build. A card from the table cannot")
    else:
        rule = _("Only the card that is played can raise a build")
    sum_ = f"{old} + {adds} = {old + adds}"
    result = _("The new value would be {sum}, not {value}", sum=sum_, value=move.builds)
    return state(rules, "raise", sentences(rule, result))


def _why_not_built(fault: BuildFault, position: Position, move: Move) -> Statement:
    rules, value = position.rules, move.builds or 0
    if fault is BuildFault.BUILDS_NO_GROUPS:
        return state(rules, "build", _why_no_groups(position, move, value))
    if fault is BuildFault.SECOND_OF_A_VALUE:
        old = build_of(value, position.builds)
        assert old is not None
        text = _(
            "There is already a build of {value}, so a new build of {value} must include {cards}",
            value=value,
            cards=briefly(old.cards),
        )
        return state(rules, "one-build", text)
    if not card_worth(value, rules):
        card = move.card.sign
        if raised := [old for old in builds_among(move.on, position.builds) if old.value != value]:
            would = _(
                "{card} would raise the build of {old} to {value}",
                card=card,
                old=raised[0].value,
                value=value,
            )
        else:
            would = _(
                "{card} would build {value} on {cards}",
                card=card,
                value=value,
                cards=briefly(move.on),
            )
        why = _("No card counts {value}, so nobody could take that build", value=value)
        return state(rules, "builder-holds", sentences(would, why))
    taker = a_card_worth(value, rules)
    if len(position.hands) == 4:
        rule = "for-partner"
        text = _(
            "To build {value}, a player must also hold {card}, "
            "or have a partner who has built for {card}",
            value=value,
            card=taker,
        )
    else:
        rule = "builder-holds"
        text = _(
            "To build {value}, a player must also hold {card} that can take the build later",
            value=value,
            card=taker,
        )
    return state(rules, rule, text)._replace(knows_hand=position.to_play)


def _why_no_groups(position: Position, move: Move, value: int) -> str:
    cards = to_group(position, move)
    total = sum(value_of(card, position.rules) for card in cards)
    if len(cards) == 1:
        return _("{card} counts {total}, not {value}", card=cards[0].sign, total=total, value=value)
    if total < 2 * value:
        return _(
            "{cards} make {total}, not {value}", cards=briefly(cards), total=total, value=value
        )
    return _(
        "{cards} make {total}, and cannot be split into groups of {value}",
        cards=briefly(cards),
        total=total,
        value=value,
    )
