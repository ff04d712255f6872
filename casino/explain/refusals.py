"""Checks moves, and explains why an illegal one is refused."""

from itertools import product

from casino.engine.building.builds import loose
from casino.engine.building.judging import BuildFault
from casino.engine.captures.best import grouping, largest
from casino.engine.captures.groups import Grouping
from casino.engine.cards import Card, Cards
from casino.engine.errors import IllegalMoveError
from casino.engine.legality import Fault, fault_in, first_capture
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets import neighbours, ruleset
from casino.engine.rulesets.rules import Rules
from casino.explain.build_refusals import explain_build_fault
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement, cite_house_values, state, value_rule
from casino.explain.wording import (
    MAX_NAMED,
    briefly,
    joined,
    listed,
    score_line,
    seat_name,
    side_name,
)


class RefusalError(IllegalMoveError):
    """An illegal move, with the engine's cited reason."""

    def __init__(self, statement: Statement) -> None:
        super().__init__(statement)
        self.statement = statement

    def told(self, names: SeatNames) -> Statement:
        return self.statement._replace(text=names.personalise(self.statement.text))

    def __str__(self) -> str:
        return f"{self.statement}."


def check_turn(position: Position, move: Move | None, after_win: str = "") -> None:
    """Raise RefusalError unless ``move`` is legal. None stands for starting the next Partie."""
    if move and (fault := fault_in(position, move)):
        raise RefusalError(why_refused(fault, position, move))
    if not move and position.winner is None:
        score, partie = score_line(position.scores), position.rules.source.terms.partie
        text = f"There is no next {partie} until this one is won: it stands {score}"
        raise RefusalError(state(position.rules, "game", text))
    if after_win and "after_win" not in position.rules.switches:
        text = "Under these rules the cards are always thrown in after a win"
        raise RefusalError(state(position.rules, "throw-in", text))


def why_refused(
    fault: Fault | BuildFault,
    position: Position,
    move: Move,
    names: SeatNames = NUMBERED,
    *,
    helpful: bool = True,
) -> Statement:
    said = _why_refused(fault, position, move, helpful=helpful)
    return said._replace(text=names.personalise(said.text))


def _why_refused(
    fault: Fault | BuildFault, position: Position, move: Move, *, helpful: bool = True
) -> Statement:
    """Explain a fault. Only a ``helpful`` explanation may name a move that is legal."""
    rules, seat = position.rules, position.to_play
    match fault:
        case BuildFault.TAKES_NO_GROUPS:
            return why_no_capture(
                move.card, loose(move.taken, position.builds), rules, helpful=helpful
            )
        case BuildFault():
            return explain_build_fault(fault, position, move)
        case Fault.NO_BUILDING:
            text = "There is no building in these rules: a card captures, or is laid out"
            return _as_inferred(state(rules, "capture", text))
        case Fault.PARTIE_WON:
            winner, score = side_name(position, position.winner or 0), score_line(position.scores)
            text = f"The {rules.source.terms.partie} is over: {winner} has won, {score}"
            return state(rules, "game", text)
        case Fault.PLAYED_OUT:
            return state(rules, "turn", "The game is over: all the cards have been played")
        case Fault.NOT_IN_HAND:
            text = f"{seat_name(seat)} is to play, and does not hold {move.card.sign}"
            return state(rules, "turn", text)
        case Fault.NOT_ON_TABLE:
            absent = next(card for card in move.taken or move.on if card not in position.table)
            return state(rules, "capture", f"{absent.sign} is not on the table")
        case Fault.NO_CAPTURE:
            statement = why_no_capture(move.card, move.taken, rules, helpful=helpful)
            return cite_house_values(statement, rules, *move.cards)
        case Fault.MUST_CAPTURE:
            capture = first_capture(position.hands[seat], position.table, rules)
            assert capture is not None
            named = f"{capture.card.sign} can take {briefly(capture.taken)}"
            can = named if helpful else "a capture is possible"
            text = f"Under this reading nobody who can capture may trail, and {can}"
            return state(rules, "must-capture", text)._replace(knows_hand=seat)


def _as_inferred(statement: Statement) -> Statement:
    """Lower a stated citation to an inferred one, since a book does not say what it lacks."""
    if statement.citation.standing != "stated":
        return statement
    return statement._replace(citation=statement.citation._replace(standing="inferred"))


def why_no_capture(card: Card, taken: Cards, rules: Rules, *, helpful: bool = True) -> Statement:
    """Explain the sums of a failed capture. If ``helpful``, name any part of it that works."""
    worth = rules.against[card]
    if barred := [lying for lying in taken if not worth[lying]]:
        text = f"{card.sign} cannot take {briefly(barred)}: a court only pairs with its own rank"
        return state(rules, "courts", text)
    counts = f"{card.sign} counts {joined(rules.in_hand[card], 'or')}"
    if rules.groups == "one" and (several := _grouping_under(card, taken, rules, groups="several")):
        if rules.only_pairs(card):
            made = f"{listed(taken)} each pair with {card.sign}"
        else:
            made = f"{briefly(taken)} make {len(several.groups)} groups of {several.value}"
        return state(rules, "groups", f"{made}, and under this reading a card takes only one")
    if rules.table_casino == "low" and _grouping_under(card, taken, rules, table_casino="either"):
        text = f"{counts}, but under this reading a Casino on the table counts only its pips"
        return state(rules, "table-casino", f"{text}: {_sums(card, taken, rules)}")
    if rules.in_no_sum and (sums := _grouping_under(card, taken, rules, table_honours="sums")):
        summed = (lying for group in sums.groups if len(group) > 1 for lying, _ in group)
        honours = listed(lying for lying in summed if lying in rules.in_no_sum)
        text = f"{counts}, but under this reading an honour on the table enters no sum"
        return state(rules, "table-honours", f"{text}: only a card of equal value takes {honours}")
    rule = next((r.rule for r, other in neighbours(rules) if grouping(card, taken, other)), None)
    if not rule and _needs_both_values(card, taken, rules):
        text = f"{counts}, but has one value in a move, and {listed(taken)} would need both"
        return state(rules, "one-value", text)
    if len(taken) > 1:
        text = f"{counts}, but {_sums(card, taken, rules)}"
        return state(rules, rule or "capture", text + _why_no_groups(card, taken, rules, helpful))
    text = f"{counts}, but {taken[0].sign} counts {joined(worth[taken[0]], 'or')}"
    named = (card, rules.in_hand[card]), (taken[0], worth[taken[0]])
    statements = [state(rules, rule or value_rule(rules, c, worth), text, c) for c, worth in named]
    return min(statements, key=lambda statement: statement.citation.standing == "stated")


def _grouping_under(card: Card, taken: Cards, rules: Rules, **reading: str) -> Grouping | None:
    """Group the cards under another reading. Return None if they fail, or the rules lack it."""
    if reading.keys() <= set(rules.switches):
        return grouping(card, taken, ruleset(rules, **reading))
    return None


def _sums(card: Card, taken: Cards, rules: Rules) -> str:
    """Say what the cards add up to, leaving out values too high for ``card`` to use."""
    reach, worth = max(rules.in_hand[card]), rules.against[card]
    useful = [[n for n in worth[lying] if n <= reach] or worth[lying][-1:] for lying in taken]
    different: dict[tuple[int, ...], tuple[int, ...]] = {}
    for way in product(*useful):
        different.setdefault(tuple(sorted(way)), way)
    ways = sorted(different.values(), key=sum)
    if len(taken) > MAX_NAMED:
        lowest = " at their lowest" if len(ways) > 1 else ""
        return f"{briefly(taken)} make {sum(ways[0])}{lowest}"
    sums = [f"{' + '.join(map(str, way))} = {sum(way)}" for way in ways]
    if len(sums) > 2:
        return f"{listed(taken)} make {sums[0]} at their lowest, and no other count of them fits"
    return f"{listed(taken)} make {joined(sums, 'or')}"


def _why_no_groups(card: Card, taken: Cards, rules: Rules, helpful: bool) -> str:
    """Finish the sentence by saying why several groups do not help, where they are allowed."""
    if rules.groups == "one":
        return ""
    if part := largest(card, taken, rules):
        if not helpful:
            return ", and not every card fits into a group"
        over = [lying for lying in taken if lying not in part]
        return f": it can take {briefly(part)}, which leaves {briefly(over)} over"
    lowest = sum(rules.against[card][lying][-1] for lying in taken)
    divides = [value for value in rules.in_hand[card] if lowest % value == 0]
    return f", and cannot be split into groups of {joined(divides, 'or')}" if divides else ""


def _needs_both_values(card: Card, taken: Cards, rules: Rules) -> bool:
    """Tell whether the cards split into a capture for each value. Over six are not tried."""
    if len(rules.in_hand[card]) == 1 or len(taken) > 6:
        return False
    for bits in range(1, 2 ** len(taken) - 1):
        one = tuple(lying for place, lying in enumerate(taken) if bits >> place & 1)
        other = tuple(lying for lying in taken if lying not in one)
        first, second = grouping(card, one, rules), grouping(card, other, rules)
        if first and second and first.value != second.value:
            return True
    return False
