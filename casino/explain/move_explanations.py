"""Explains a move: what the cards count, how they group, and what Pierer would advise."""

from collections.abc import Iterator

from casino.engine.advice import openings, table_after
from casino.engine.building.builds import builds_among, loose
from casino.engine.captures.best import grouping
from casino.engine.captures.groups import groups_with
from casino.engine.captures.listing import captures
from casino.engine.cards import ACE, RANK_NAMES, SPADES, Card, Cards
from casino.engine.events import Played
from casino.engine.legality import captures_in, first_capture
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View, as_known, view_of
from casino.explain.build_explanations import explain_build, explain_build_capture
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, cite_house_values, state, value_rule
from casino.explain.wording import (
    MAX_NAMED,
    briefly,
    groups_in_words,
    honour_name,
    joined,
    listed,
    move_in_words,
    seat_name,
)


def explain_move(event: Played) -> Iterator[Statement]:
    view, move = view_of(event.before, event.before.to_play), event.move
    if move.builds:
        yield from explain_build(event)
    elif move.taken:
        yield from explain_capture_in(event.before, move)
        yield from _asides_on_capture(view, move)
    else:
        yield _explain_trail(view, move.card)
        yield from _asides_on_trail(view, move.card)


def explain_capture_in(
    position: Position, move: Move, names: SeatNames = NUMBERED
) -> Iterator[Statement]:
    """Explain why a capture is legal in this position, including any build that it takes."""
    if taken := builds_among(move.taken, position.builds):
        return (
            s._replace(text=names.personalise(s.text))
            for s in explain_build_capture(position, move, taken[0])
        )
    return explain_capture(move, position.rules)


def explain_capture(move: Move, rules: Rules) -> Iterator[Statement]:
    """Explain why a capture of loose cards is legal."""
    card, taken = move
    made = grouping(card, taken, rules)
    assert made is not None
    if rules.only_pairs(card):
        yield state(rules, "courts", f"{card.sign} pairs with {listed(taken)}")
        return
    here = " here" if len(rules.in_hand[card]) > 1 else ""
    text = f"{card.sign} counts {made.value}{here} and takes {briefly(taken)}"
    yield state(rules, value_rule(rules, card, [made.value]), text, card)
    if len(made.groups) > 1:
        text = f"One card may take several groups, and each of these makes {made.value}"
        yield state(rules, "groups", f"{text}: {groups_in_words(made.groups)}")
    elif len(taken) > 1:
        numbers = " + ".join(str(number) for _, number in made.groups[0])
        yield state(
            rules,
            "capture",
            f"Cards that add up to its value go together: {numbers} = {made.value}",
        )
    else:
        yield state(rules, "capture", "A card takes a card of the same value")
    for lying, counts in (pair for group in made.groups for pair in group):
        if len(rules.on_table[lying]) > 1 and counts != lying.rank:
            rule = "table-ace" if lying.rank == ACE else "table-casino"
            text = f"Lying on the table, {lying.sign} is counted as {counts}"
            yield cite_house_values(state(rules, rule, text), rules, lying)
    summed = [lying for group in made.groups if len(group) > 1 for lying, _ in group]
    if "table_honours" in rules.switches and (honours := [c for c in summed if c in rules.honours]):
        text = f"An honour on the table may enter a sum, as {listed(honours)} here"
        yield state(rules, "table-honours", text)


def explain_no_capture(card: Card, rules: Rules) -> Statement:
    """Explain why a card takes nothing. The caller must know that it does not."""
    if rules.only_pairs(card):
        text = f"{card.sign} only pairs, and no other {RANK_NAMES[card.rank]} is on the table"
        return state(rules, "courts", text)
    counts = joined(rules.in_hand[card], "or")
    text = f"{card.sign} counts {counts}, and nothing on the table makes that: it takes nothing"
    if rules.building:
        text = f"{card.sign} counts {counts}, and no build or loose cards make that"
    return cite_house_values(state(rules, "capture", text), rules, card)


def explain_openings(view: View, trailed: Card) -> Statement | None:
    """Return the warning of s12 if this trail makes a sum for an unseen honour."""
    if "avoid-sums" not in view.rules.citations or not (found := openings(view, trailed)):
        return None
    sums = "; ".join(
        f"{listed(cards)} make {value} for {honour_name(honour, view.rules)}"
        for honour, value, cards in found[:2]
    )
    if rest := dict.fromkeys(honour_name(one.honour, view.rules) for one in found[2:]):
        sums += f"; other sums suit {joined(rest)}"
    book = view.rules.cite("avoid-sums").work
    return _aside(view, "avoid-sums", f"{book} warns against such a trail: {sums}")


def warning_against(view: View, move: Move) -> Statement | None:
    """Return the warning of s12 against a trail, unless every legal move would earn it."""
    if move.taken or all(not m.taken and openings(view, m.card) for m in view.legal_moves()):
        return None
    return explain_openings(view, move.card)


def _explain_trail(view: View, card: Card) -> Statement:
    seat = seat_name(view.seat)
    if not view.table:
        text = f"The table is empty, so {seat} can only lay out a card: {card.sign}"
        return state(view.rules, "trail-on-empty", text)
    return state(view.rules, "trail", f"{seat} lays out {card.sign} and takes nothing")


def _asides_on_trail(view: View, card: Card) -> Iterator[Statement]:
    if view.builds:
        known = as_known(view)
        found = (Move(held, taken) for held in view.hand for taken in captures_in(known, held))
        capture = next(found, None)
    else:
        capture = first_capture(view.hand, view.table, view.rules)
    if capture:
        text = f"A capture was possible ({move_in_words(capture)}), but nobody has to make one"
        yield state(view.rules, "free-trail", text)._replace(knows_hand=view.seat)
    if warning := explain_openings(view, card):
        yield warning
    elif view.table and "avoid-sums" in view.rules.citations:
        text = f"With the cards on the table, {card.sign} makes no sum for an honour still unseen"
        yield _aside(view, "avoid-sums", text)


def _asides_on_capture(view: View, move: Move) -> Iterator[Statement]:
    rules = view.rules
    if "leave-a-card" in rules.citations and rules.groups == "several":
        made = grouping(move.card, move.taken, rules)
        left = table_after(view, move)
        spared = [more for card in left for more in groups_with(card, move.card, left, rules)]
        if more := next((more for more in spared if made and more.value == made.value), None):
            text = f"{move.card.sign} could take {listed(more.cards)} as well, but does not have to"
            yield _aside(view, "leave-a-card", text)
        elif spared:
            also = f"{listed(spared[0].cards)} as {spared[0].value}"
            text = f"{move.card.sign} has one value in a move, so it cannot also take {also}"
            yield _aside(view, "one-value", text)
    if "fewer-groups" in rules.citations:
        left = loose(table_after(view, move), view.builds)
        if spare := next(captures(move.card, left, rules), None):
            text = f"{move.card.sign} could take {briefly(spare)} as well, but does not have to"
            yield state(
                rules, "fewer-courts" if rules.only_pairs(move.card) else "fewer-groups", text
            )
    if stowed := cards_to_stow(move, rules):
        which = listed(stowed) if len(stowed) <= MAX_NAMED else "The honours and spades"
        are = "is" if len(stowed) == 1 else "are"
        text = f"{which} {are} at once tucked beneath (or in among) the other cards won"
        yield _aside(view, "stow", text)


def cards_to_stow(move: Move, rules: Rules) -> Cards:
    """Return the honours and spades of a capture, if it is the custom to tuck them in (s19)."""
    won = (move.card, *move.taken) if move.taken and "stow" in rules.citations else ()
    return tuple(card for card in won if card in rules.honours or card in SPADES)


def _aside(view: View, rule: str, text: str) -> Statement:
    return state(view.rules, rule, text)._replace(aside=True, knows_hand=view.seat)
