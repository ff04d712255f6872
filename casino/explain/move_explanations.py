"""Explains a move: what the cards count, how they group, and what Pierer would advise."""

from collections.abc import Iterator

from casino.engine.advice import openings, table_after
from casino.engine.building.builds import builds_among, loose
from casino.engine.captures.best import grouping
from casino.engine.captures.groups import groups_with
from casino.engine.captures.listing import captures
from casino.engine.cards import ACE, SPADES, Card, Cards
from casino.engine.events import Played
from casino.engine.legality import captures_in, first_capture
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View, as_known, view_of
from casino.explain.build_explanations import explain_build, explain_build_capture
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, cite_house_values, state, value_rule
from casino.explain.tally import sum_of
from casino.explain.wording import (
    MAX_NAMED,
    briefly,
    groups_in_words,
    honour_name,
    joined,
    listed,
    sentences,
)
from casino.language import N_, _, ngettext


def explain_move(event: Played, names: SeatNames = NUMBERED) -> Iterator[Statement]:
    view, move = view_of(event.before, event.before.to_play), event.move
    if move.builds:
        yield from explain_build(event, names)
    elif move.taken:
        yield from explain_capture_in(event.before, move, names)
        yield from _asides_on_capture(view, move)
    else:
        yield _explain_trail(view, move.card, names)
        yield from _asides_on_trail(view, move.card)


def explain_capture_in(
    position: Position, move: Move, names: SeatNames = NUMBERED
) -> Iterator[Statement]:
    """Explain why a capture is legal in this position, including any build that it takes."""
    if taken := builds_among(move.taken, position.builds):
        return explain_build_capture(position, move, taken[0], names)
    return explain_capture(move, position.rules)


def explain_capture(move: Move, rules: Rules) -> Iterator[Statement]:
    """Explain why a capture of loose cards is legal."""
    card, taken = move
    made = grouping(card, taken, rules)
    assert made is not None
    if rules.only_pairs(card):
        text = _("{card} pairs with {cards}", card=card.sign, cards=listed(taken))
        yield state(rules, "courts", text)
        return
    if len(rules.in_hand[card]) > 1:
        counts = N_("{card} counts {value} here and takes {cards}")
    else:
        counts = N_("{card} counts {value} and takes {cards}")
    text = _(counts, card=card.sign, value=made.value, cards=briefly(taken))
    yield state(rules, value_rule(rules, card, [made.value]), text, card)
    if len(made.groups) > 1:
        text = _(
            "One card may take several groups. Each of these groups makes {value}: {groups}",
            value=made.value,
            groups=groups_in_words(made.groups),
        )
        yield state(rules, "groups", text)
    elif len(taken) > 1:
        text = _(
            "A card can take cards that add up to its value: {sum}", sum=sum_of(made.groups[0])
        )
        yield state(rules, "capture", text)
    else:
        yield state(rules, "capture", _("A card can take a card of the same value"))
    for lying, value in (pair for group in made.groups for pair in group):
        if len(rules.on_table[lying]) > 1 and value != lying.rank:
            rule = "table-ace" if lying.rank == ACE else "table-casino"
            text = _("{card} on the table counts {value} here", card=lying.sign, value=value)
            yield cite_house_values(state(rules, rule, text), rules, lying)
    summed = [lying for group in made.groups if len(group) > 1 for lying, _value in group]
    if "table_honours" in rules.switches and (honours := [c for c in summed if c in rules.honours]):
        text = _(
            "On the table, {honours} (cards that score, such as {cards}) may be part of a sum",
            honours=rules.term("honours"),
            cards=listed(honours),
        )
        yield state(rules, "table-honours", text)


def explain_no_capture(card: Card, rules: Rules) -> Statement:
    """Explain why a card takes nothing. The caller must know that it does not."""
    if rules.only_pairs(card):
        text = _(
            "{card} can only take a card of the same rank, and there is none on the table",
            card=card.sign,
        )
        return state(rules, "courts", text)
    if rules.building:
        message = N_(
            "{card} counts {values}. "
            "No build and no other cards on the table make {values}, so {card} takes nothing"
        )
    else:
        message = N_(
            "{card} counts {values}. No cards on the table make {values}, so {card} takes nothing"
        )
    text = _(message, card=card.sign, values=joined(rules.in_hand[card], "or"))
    return cite_house_values(state(rules, "capture", text), rules, card)


def explain_openings(view: View, trailed: Card) -> Statement | None:
    """Return the warning of s12 if this trail makes a sum for an unseen honour."""
    rules = view.rules
    if "avoid-sums" not in rules.citations or not (found := openings(view, trailed)):
        return None
    said = [_("{book} warns against a trail like this", book=_(rules.cite("avoid-sums").work))]
    said += [
        _(
            "{cards} make {value}, so {honour} could take them",
            cards=listed(cards),
            value=value,
            honour=honour_name(honour, rules),
        )
        for honour, value, cards in found[:2]
    ]
    if rest := dict.fromkeys(honour_name(one.honour, rules) for one in found[2:]):
        said.append(_("There are also sums for {honours}", honours=joined(rest)))
    return _aside(view, "avoid-sums", sentences(*said))


def warning_against(view: View, move: Move) -> Statement | None:
    """Return the warning of s12 against a trail, unless every legal move would earn it."""
    if move.taken or all(not m.taken and openings(view, m.card) for m in view.legal_moves()):
        return None
    return explain_openings(view, move.card)


def _explain_trail(view: View, card: Card, names: SeatNames) -> Statement:
    if view.table:
        you = N_("You trail {card}: the card stays on the table and takes nothing")
        other = N_("{name} trails {card}: the card stays on the table and takes nothing")
    else:
        you = N_("The table is empty, so you cannot capture. You trail {card}")
        other = N_("The table is empty, so {name} cannot capture. {name} trails {card}")
    text = names.about_seat(view.seat, you=you, other=other, card=card.sign)
    return state(view.rules, "trail" if view.table else "trail-on-empty", text)


def _asides_on_trail(view: View, card: Card) -> Iterator[Statement]:
    if view.builds:
        known = as_known(view)
        found = (Move(held, taken) for held in view.hand for taken in captures_in(known, held))
        capture = next(found, None)
    else:
        capture = first_capture(view.hand, view.table, view.rules)
    if capture:
        text = _(
            "{card} could have taken {cards}, but nobody has to capture",
            card=capture.card.sign,
            cards=briefly(capture.taken),
        )
        yield state(view.rules, "free-trail", text)._replace(knows_hand=view.seat)
    if warning := explain_openings(view, card):
        yield warning
    elif view.table and "avoid-sums" in view.rules.citations:
        text = _(
            "Trailing {card} makes no new sum that an opponent could take "
            "with one of the {honours}",
            card=card.sign,
            honours=view.rules.term("honours"),
        )
        yield _aside(view, "avoid-sums", text)


def _asides_on_capture(view: View, move: Move) -> Iterator[Statement]:
    rules = view.rules
    if "leave-a-card" in rules.citations and rules.groups == "several":
        made = grouping(move.card, move.taken, rules)
        left = table_after(view, move)
        spared = [more for card in left for more in groups_with(card, move.card, left, rules)]
        if more := next((more for more in spared if made and more.value == made.value), None):
            yield _aside(view, "leave-a-card", _could_also_take(move.card, more.cards))
        elif spared:
            text = _(
                "{card} can have only one value in a move. "
                "So it cannot also count {value} and take {cards}",
                card=move.card.sign,
                value=spared[0].value,
                cards=listed(spared[0].cards),
            )
            yield _aside(view, "one-value", text)
    if "fewer-groups" in rules.citations:
        left = loose(table_after(view, move), view.builds)
        if spare := next(captures(move.card, left, rules), None):
            rule = "fewer-courts" if rules.only_pairs(move.card) else "fewer-groups"
            yield state(rules, rule, _could_also_take(move.card, spare))
    if len(stowed := cards_to_stow(move, rules)) > MAX_NAMED:
        text = _(
            "The {honours} and spades are put under the other cards in the pile at once",
            honours=rules.term("honours"),
        )
        yield _aside(view, "stow", text)
    elif stowed:
        text = ngettext(
            "{cards} is put under the other cards in the pile at once",
            "{cards} are put under the other cards in the pile at once",
            len(stowed),
            cards=listed(stowed),
        )
        yield _aside(view, "stow", text)


def _could_also_take(card: Card, cards: Cards) -> str:
    return _(
        "{card} could also take {cards}, but does not have to", card=card.sign, cards=briefly(cards)
    )


def cards_to_stow(move: Move, rules: Rules) -> Cards:
    """Return the honours and spades of a capture, if it is the custom to tuck them in (s19)."""
    won = (move.card, *move.taken) if move.taken and "stow" in rules.citations else ()
    return tuple(card for card in won if card in rules.honours or card in SPADES)


def _aside(view: View, rule: str, text: str) -> Statement:
    return state(view.rules, rule, text)._replace(aside=True, knows_hand=view.seat)
