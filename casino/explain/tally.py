"""Describes what the cards picked so far add up to, and which groups they make."""

from casino.engine.building.builds import builds_among, loose
from casino.engine.building.meanings import meanings, total_of
from casino.engine.captures.best import grouping, largest
from casino.engine.captures.groups import Group
from casino.engine.cards import Card, Cards, in_order, without
from casino.engine.legality import fault_in
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.explain.build_explanations import builds_a_double
from casino.explain.wording import joined, listed, sentences
from casino.language import _, ngettext

MAX_TERMS = 8


def tally_in(position: Position, held: Card | None, picked: Cards) -> str:
    """Describe a pick as ``tally`` does, adding the possible builds if the rules allow any."""
    rules, builds = position.rules, builds_among(picked, position.builds)
    if not (rules.building and picked and set(picked) <= set(position.table)):
        return tally(held, picked, rules)
    moves = meanings(position, held, picked) if held else []
    legal = [move for move in moves if not fault_in(position, move)]
    if not builds and not any(move.builds for move in moves):
        return tally(held, picked, rules)
    if legal:
        first, *others = sorted(legal, key=lambda move: bool(move.builds))
        return sentences(_can(position, first), *(_can_also(position, move) for move in others))
    if moves and moves[0].builds:
        return _("Together they make {total}", total=total_of(position, moves[0].cards))
    rest = loose(picked, builds)
    parts = [_("A build of {value}", value=build.value) for build in builds]
    return "; ".join([*parts, *([_running_sum(rest, rules)] if rest else [])])


def _can(position: Position, move: Move) -> str:
    card, value = move.card.sign, move.builds
    if not value:
        return ngettext("{card} can take it", "{card} can take them", len(move.taken), card=card)
    if builds_a_double(position, move):
        return _("{card} can build a double {value}", card=card, value=value)
    if builds_among(move.on, position.builds):
        return _("{card} can raise the build to {value}", card=card, value=value)
    return _("{card} can build {value}", card=card, value=value)


def _can_also(position: Position, move: Move) -> str:
    if builds_a_double(position, move):
        return _("Or it can build a double {value}", value=move.builds)
    if builds_among(move.on, position.builds):
        return _("Or it can raise the build to {value}", value=move.builds)
    return _("Or it can build {value}", value=move.builds)


def tally(held: Card | None, picked: Cards, rules: Rules) -> str:
    """Describe the groups that the picked cards make for the held card, and what is left over.

    >>> from casino.engine.rulesets import DEFAULT
    >>> tally(Card("9S"), (Card("5H"), Card("4C"), Card("9D"), Card("3C")), DEFAULT)
    '9; 5 + 4 = 9; left over: 3'
    """
    picked = in_order(picked)
    if not held:
        return _running_sum(picked, rules)
    if rules.only_pairs(held):
        if picked:
            return _("{card} can only pair. Picked: {cards}", card=held.sign, cards=listed(picked))
        return _("{card} can only pair", card=held.sign)
    values = joined(rules.in_hand[held], "or")
    if not picked:
        return _("{card} counts {values}", card=held.sign, values=values)
    made = grouping(held, picked, rules) or grouping(held, largest(held, picked, rules), rules)
    if not made and any(map(rules.only_pairs, picked)):
        return _running_sum(picked, rules)
    if not made:
        return _("{sum}, not {values}", sum=_running_sum(picked, rules), values=values)
    groups = "; ".join(map(sum_of, made.groups))
    if len(made.cards) > MAX_TERMS:
        groups = ngettext(
            "{count} group of {value}",
            "{count} groups of {value}",
            len(made.groups),
            value=made.value,
        )
    if over := without(picked, made.cards):
        return _("{groups}; left over: {sum}", groups=groups, sum=_running_sum(over, rules))
    return _("{value} takes {groups}", value=made.value, groups=groups)


def sum_of(group: Group) -> str:
    numbers = [number for _card, number in group]
    return " + ".join(map(str, numbers)) + (f" = {sum(numbers)}" if len(numbers) > 1 else "")


def _running_sum(cards: Cards, rules: Rules) -> str:
    if any(rules.only_pairs(card) for card in cards):
        return _("{cards} (a court card has no value)", cards=listed(cards[:MAX_TERMS]))
    values = [sorted(rules.on_table[card]) for card in cards]
    totals = {0}
    for either in values:
        totals = {total + value for total in totals for value in either}
    total = (
        joined(sorted(totals), "or")
        if len(totals) <= 4
        else _("{total} or more", total=min(totals))
    )
    if len(cards) == 1:
        return total
    terms = " + ".join(f"({joined(v, 'or')})" if len(v) > 1 else str(v[0]) for v in values)
    if len(cards) > MAX_TERMS:
        terms = ngettext("{count} card", "{count} cards", len(cards))
    return f"{terms} = {total}"
