"""Explains each kind of event, on request, as a heading and cited statements."""

from collections.abc import Collection, Iterable, Iterator
from functools import singledispatch
from typing import NamedTuple

from casino.engine.cards import ACE, PACK, Cards
from casino.engine.dealing import PACKET
from casino.engine.events import (
    Counted,
    Dealt,
    Drawn,
    Event,
    LeftoversTaken,
    NextPartie,
    Played,
    RanOut,
    Replaced,
    SetOut,
    Won,
)
from casino.engine.position import Mark, Position
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import PACKETS
from casino.engine.scoring import count_out, lurched, points_in_piles, spades_in
from casino.explain.build_explanations import describe_build
from casino.explain.move_explanations import explain_move
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, state
from casino.explain.wording import (
    briefly,
    honour_name,
    listed,
    number_of,
    score_line,
    seat_name,
    side_name,
)


class Explanation(NamedTuple):
    heading: str
    statements: tuple[Statement, ...]


def _explanation(heading: str, statements: Iterable[Statement]) -> Explanation:
    return Explanation(heading, tuple(statements))


def explain(event: Event, names: SeatNames = NUMBERED) -> Explanation:
    heading, statements = _explain(event)
    return _explanation(
        names.personalise(heading), (s._replace(text=names.personalise(s.text)) for s in statements)
    )


@singledispatch
def _explain(event: Event) -> Explanation:
    raise TypeError(f"{type(event).__name__} has no explanation.")


explain.register = _explain.register  # type: ignore[attr-defined]


def statements_for(
    event: Event, about: Collection[str] = (), names: SeatNames = NUMBERED
) -> list[Statement]:
    """Return an event's statements. An aside is kept only if it cites a sentence in ``about``."""
    return [
        statement
        for statement in explain(event, names).statements
        if not statement.aside or set(statement.citation.sentences).intersection(about)
    ]


@_explain.register
def _set_out(event: SetOut) -> Explanation:
    position = event.position
    statements = [
        _explain_sides(position),
        *(describe_build(b, position.rules) for b in position.builds),
    ]
    if any(position.hands):
        turn = f"{seat_name(position.to_play)} is to play one card"
        statements.insert(0, state(position.rules, "turn", turn))
    return _explanation("The position", statements)


@_explain.register
def _drawn(event: Drawn) -> Explanation:
    position, cards = event.position, event.cards
    rules = position.rules
    seating = f"The lowest, {cards[-1].sign}, deals from {seat_name(position.dealer)}"
    if any(card.rank == ACE for card in cards):
        seating += " (an ace is low here)"
    if len(cards) == 4:
        seating += f"; the next lowest, {cards[1].sign}, is the dealer’s partner"
    if event.ties:
        seating += "; this draw stands because, unlike the one before, it has no two ranks alike"
    pack = f"They play with a full pack of {len(PACK)} cards"
    return _explanation(
        "The draw for seats",
        [
            state(rules, "draw", f"The players draw for seats: {listed(cards)}"),
            state(rules, "seating", seating),
            _explain_sides(position),
            *([state(rules, "pack", pack)] if "pack" in rules.citations else []),
        ],
    )


def _explain_sides(position: Position) -> Statement:
    rule, text = {
        2: ("two-players", "Two play, one against the other"),
        3: ("three-players", "Three play, each alone"),
        4: ("players", "Partners sit opposite: Seats 1 and 3 are Side 1, Seats 2 and 4 are Side 2"),
    }[len(position.hands)]
    return state(position.rules, rule, text)


@_explain.register
def _dealt(event: Dealt) -> Explanation:
    position = event.position
    rules, players = position.rules, len(position.hands)
    dealer, vorhand = seat_name(position.dealer), seat_name(position.vorhand)
    statements = []
    if event.first:
        packets = rules.source.terms.packet or PACKETS[rules.packet]
        text = (
            f"{dealer} gives each player four cards in {packets}, "
            f"turns up {listed(position.table)}, and sets the rest aside"
        )
        statements.append(state(rules, "deal", text))
        if position.pack > 1:
            statements.append(state(rules, "deal-passes", "The deal has passed to the left"))
        if any(position.scores):
            statements.append(state(rules, "scores-carry", "The scores stand as they were"))
        rule = "eldest-hand" if "eldest-hand" in rules.citations else "turn"
        first = f"{vorhand}, {rules.source.terms.vorhand}, plays first"
        statements.append(state(rules, rule, first))
    else:
        short = any(len(hand) < PACKET for hand in position.hands)
        how = {1: "singly", 2: "in twos", PACKET: "in fours"}[rules.packet]
        each = f"{how} while the stock lasts" if short else "four to each player"
        statements += [
            state(rules, "refill", f"The hands are empty, so fresh cards are dealt, {each}"),
            state(rules, "no-new-layout", "No new cards are laid on the table"),
        ]
    if players == 2 and "dealings" in rules.citations and (dealing := _dealing_number(position)):
        statements.append(state(rules, "dealings", f"This is dealing {dealing} of the pack’s 6"))
    return _explanation("The deal" if event.first else "Fresh cards", statements)


def _dealing_number(position: Position) -> int | None:
    """Return the number of this dealing in its pack, or None if a lesson leaves cards out."""
    places = (*position.hands, *position.piles, position.table, position.stock)
    dealt, over = divmod(len(PACK) - PACKET - len(position.stock), PACKET * len(position.hands))
    return dealt if sum(map(len, places)) == len(PACK) and not over else None


@_explain.register
def _replaced(event: Replaced) -> Explanation:
    rules = event.position.rules
    alike = len({card.rank for card in event.position.table}) < PACKET
    return _explanation(
        "A pair on the table",
        [
            state(
                rules,
                "pair",
                f"{listed([event.buried, event.twin])} are alike, so the dealer puts "
                f"{event.buried.sign} into the stock and turns up {event.turned_up.sign} instead",
            ),
            state(
                rules,
                "four-ranks",
                "Two cards are still alike, so this is done again"
                if alike
                else "Four different ranks now show, and play can begin",
            ),
        ],
    )


@_explain.register
def _played(event: Played) -> Explanation:
    before, after, move = event.before, event.position, event.move
    seat, rules = seat_name(before.to_play), before.rules
    statements = [*explain_move(event), *(_explain_mark(after, mark) for mark in event.marks)]
    if after.sweeps != before.sweeps:
        text = f"The table is clear: that is {rules.source.terms.a_table_nette}, to be counted last"
        statements.append(state(rules, _clearing_rule(after), text))
    if "sweeps-stand" in rules.citations and not after.table:
        statements.append(state(rules, "sweeps-stand", "A sweep that is pegged is never cancelled"))
    if "as-one-item" in rules.citations and len(event.marks) > 1 and after.winner is not None:
        statements.append(state(rules, "as-one-item", "All that a move brings is pegged together"))
    if move.taken:
        statements += _explain_unmarked_honours(rules, (move.card, *move.taken))
    if after.stock != before.stock:
        statements.append(state(rules, "draw-a-card", f"{seat} draws the top card of the stock"))
        if move.builds:
            text = "The card for a build must be held before the draw"
            statements.append(state(rules, "judged-undrawn", text))
    heading = f"{seat} {'captures' if move.taken else 'builds' if move.builds else 'trails'}"
    return _explanation(heading, sorted(statements, key=lambda statement: statement.aside))


@_explain.register
def _leftovers(event: LeftoversTaken) -> Explanation:
    position, cards = event.position, briefly(event.cards)
    rules = position.rules
    if event.side is None:
        text = f"Nobody has captured, so nobody gets {cards}"
        return _explanation("The leftovers", [state(rules, "leftovers-to-nobody", text)])
    side = side_name(position, event.side)
    point = (
        f"That counts as {rules.source.terms.a_table_nette}: {side} marks {rules.table_nette}"
        if rules.leftovers == "table-nette"
        else f"That does not count as {rules.source.terms.a_table_nette}"
    )
    return _explanation(
        "The leftovers",
        [
            state(rules, "leftovers", f"{side} made the last capture, and so gets {cards}"),
            state(rules, "leftovers-point", point),
            *(_explain_mark(position, mark) for mark in event.marks if mark.card),
            *_explain_unmarked_honours(rules, event.cards),
        ],
    )


@_explain.register
def _counted(event: Counted) -> Explanation:
    position, mark = event.position, event.mark
    statements = list(_explain_deduction(position, mark)) if mark.reason == "deduction" else []
    if not statements:
        statements.append(_explain_mark(position, mark))
        if mark.card:
            honours = position.rules.source.terms.honours.capitalize()
            text = f"{honours} are marked only when the pack is over, in a fixed order"
            statements.append(state(position.rules, "counting-out", text))
    return _explanation("The count", statements)


def _explain_deduction(position: Position, mark: Mark) -> Iterator[Statement]:
    yield state(
        position.rules, "counted-last", "Only now, with every card played, are the piles counted"
    )
    for item in count_out(position):
        yield _explain_mark(position, item, "counts")
    totals = sorted(points_in_piles(position), reverse=True)
    sum_ = " − ".join(map(str, totals))
    if len(totals) == 2:
        how = "The lower total is taken from the higher"
    else:
        how = "Both lower totals are taken from the highest"
    if mark.side is None:
        text = f"{how}: {sum_} leaves nothing, and nobody marks"
    else:
        text = f"{how}: {side_name(position, mark.side)} marks {sum_} = {mark.points}"
    yield state(position.rules, "deduction", text)


def _explain_unmarked_honours(rules: Rules, won: Cards) -> Iterator[Statement]:
    if rules.marking == "at-end" and (honours := [card for card in won if card in rules.honours]):
        wait = f"{rules.source.terms.honours} wait until the pack is over"
        text = f"Nothing is marked yet for {listed(honours)}: {wait}"
        yield state(rules, "counted-last" if rules.deducts else "marking", text)


def _explain_mark(position: Position, mark: Mark, verb: str = "marks") -> Statement:
    rules = position.rules
    marks = "" if mark.side is None else f"{side_name(position, mark.side)} {verb} {mark.points}"
    if mark.card:
        text = f"{marks} for {honour_name(mark.card, rules)}, {mark.card.sign}"
        return state(rules, "honour", text, mark.card)
    if mark.reason == "table-nette":
        terms = rules.source.terms
        name = terms.table_nette_marked or terms.table_nette
        return state(rules, _clearing_rule(position), f"The table is clear: {marks} for {name}")
    if mark.reason == "sweeps":
        made = f"The sweeps stand {score_line(position.sweeps)}"
        text = f"{marks} for the difference" if marks else "they cancel, and nobody marks for them"
        return state(rules, sweeps_rule(position), f"{made}: {text}")
    thing = mark.reason.removeprefix("most-")
    counts = sorted(map(len if thing == "cards" else spades_in, position.piles), reverse=True)
    tally = score_line(counts)
    if mark.side is None:
        return state(rules, "tie", f"The {thing} are tied, {tally}: nobody {verb} for them")
    plurality = len(counts) == 3 and counts[0] <= sum(counts[1:])
    rule = "largest-of-three" if plurality and f"most_{thing}" not in rules.house else mark.reason
    return state(rules, rule, f"{marks} for the most {thing}, {tally}")


def _clearing_rule(position: Position) -> str:
    last = not (any(position.hands) or position.stock)
    cited = "last-card-clears" in position.rules.citations
    return "last-card-clears" if last and cited else "table-nette"


def sweeps_rule(position: Position) -> str:
    return "sweeps-cancel" if len(position.sweeps) == 2 else "sweeps-of-three"


@_explain.register
def _won(event: Won) -> Explanation:
    position = event.position
    rules, winner = position.rules, position.winner
    assert winner is not None
    side, score = side_name(position, winner), position.scores[winner]
    partie = rules.source.terms.partie
    statements = [
        state(rules, "game", f"{side} is the first to mark {rules.game}, and wins the {partie}")
    ]
    if score > rules.game:
        text = f"Going past {rules.game}, to {score}, wins too"
        statements.append(state(rules, "past-eleven", text))
    if any(position.hands) or position.stock:
        if rules.marking == "at-once":
            marked = "Points are marked as they are made"
        else:
            marked = f"The point for {rules.source.terms.a_table_nette} is marked at once"
        text = f"{marked}, so a {partie} can end in the middle of a pack"
        statements.append(state(rules, "marking", text))
    for loser in lurched(position):
        text = f"{side_name(position, loser)} has under {rules.lurch}, and is lurched"
        statements.append(state(rules, "lurch", text))
    return _explanation(f"{side} wins", statements)


@_explain.register
def _next_partie(event: NextPartie) -> Explanation:
    position = event.position
    rules, partie = position.rules, position.rules.source.terms.partie
    if event.after_win == "throw-in":
        text = f"The cards are thrown in, and a new {partie} begins from 0"
        return _explanation(f"The next {partie}", [state(rules, "throw-in", text)])
    statements = [
        state(rules, "play-on", "Play goes on with the same cards, and the marking starts afresh"),
        state(rules, "piles-stay", "The piles stay for the count, but no honour scores twice"),
    ]
    if event.after_win == "carry":
        if kept := max(position.scores):
            points = number_of(kept, "point")
            text = f"The winner carries over the {points} marked above {rules.game}"
        else:
            text = f"The winner had exactly {rules.game}, and so has nothing to carry over"
        statements.append(state(rules, "carry", text))
    return _explanation(f"The next {partie}", statements)


@_explain.register
def _ran_out(event: RanOut) -> Explanation:
    position = event.position
    if not (position.table or any(position.piles)):
        text = (
            "At a real table a new pack would be dealt, but this record has no seed to shuffle one"
        )
        return _explanation("No cards are in play", [state(position.rules, "deal", text)])
    score, game = score_line(position.scores), position.rules.game
    text = f"The score is {score} and nobody has {game}, so at a real table a new pack would follow"
    rule = "game" if "game" in position.rules.house else "scores-carry"
    return _explanation("The cards are played out", [state(position.rules, rule, text)])
