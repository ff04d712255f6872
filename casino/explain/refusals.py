"""Checks moves, and explains why an illegal one is refused."""

from collections.abc import Callable
from functools import partial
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
from casino.explain.wording import MAX_NAMED, briefly, joined, listed, score_line, sentences
from casino.language import N_, _, ngettext

Telling = Callable[[SeatNames], Statement]
"""Makes a statement, calling the seats by these names."""


class RefusalError(IllegalMoveError):
    """An illegal move, with the engine's cited reason. ``told`` says it with other seat names."""

    def __init__(self, told: Telling) -> None:
        self.told, self.statement = told, told(NUMBERED)
        super().__init__(self.statement)

    def __str__(self) -> str:
        return f"{self.statement}."

    def __reduce__(self) -> tuple[type["RefusalError"], tuple[Telling], dict[str, object]]:
        return RefusalError, (self.told,), vars(self)


def check_turn(position: Position, move: Move | None, after_win: str = "") -> None:
    """Raise RefusalError unless ``move`` is legal. None stands for starting the next Partie."""
    if move and (fault := fault_in(position, move)):
        raise RefusalError(partial(why_refused, fault, position, move))
    if not move and position.winner is None:
        raise RefusalError(partial(_not_yet_won, position))
    if after_win and "after_win" not in position.rules.switches:
        raise RefusalError(partial(_always_thrown_in, position.rules))


def _not_yet_won(position: Position, _names: SeatNames) -> Statement:
    text = _(
        "Nobody has won yet, so the next {partie} cannot begin. The score is {score}",
        partie=position.rules.term("partie"),
        score=score_line(position.scores),
    )
    return state(position.rules, "game", text)


def _always_thrown_in(rules: Rules, _names: SeatNames) -> Statement:
    text = _("Under these rules, the players always give back all the cards after a win")
    return state(rules, "throw-in", text)


def why_refused(
    fault: Fault | BuildFault,
    position: Position,
    move: Move,
    names: SeatNames = NUMBERED,
    *,
    helpful: bool = True,
) -> Statement:
    """Explain a fault. Only a ``helpful`` explanation may name a move that is legal."""
    rules, seat = position.rules, position.to_play
    match fault:
        case BuildFault.TAKES_NO_GROUPS:
            return why_no_capture(
                move.card, loose(move.taken, position.builds), rules, helpful=helpful
            )
        case BuildFault():
            return explain_build_fault(fault, position, move, names)
        case Fault.NO_BUILDING:
            text = _("These rules have no building. A player can only capture or trail")
            return _as_inferred(state(rules, "capture", text))
        case Fault.PARTIE_WON:
            return state(rules, "game", _already_won(position, names))
        case Fault.PLAYED_OUT:
            return state(
                rules, "turn", _("The game is over, because all the cards have been played")
            )
        case Fault.NOT_IN_HAND:
            text = names.about_seat(
                seat,
                you=N_("It is your turn, and you do not hold {card}"),
                other=N_("It is {name}’s turn, and {name} does not hold {card}"),
                card=move.card.sign,
            )
            return state(rules, "turn", text)
        case Fault.NOT_ON_TABLE:
            absent = next(card for card in move.taken or move.on if card not in position.table)
            return state(rules, "capture", _("{card} is not on the table", card=absent.sign))
        case Fault.NO_CAPTURE:
            statement = why_no_capture(move.card, move.taken, rules, helpful=helpful)
            return cite_house_values(statement, rules, *move.cards)
        case Fault.MUST_CAPTURE:
            capture = first_capture(position.hands[seat], position.table, rules)
            assert capture is not None
            if helpful:
                can = _(
                    "Here {card} can take {cards}",
                    card=capture.card.sign,
                    cards=briefly(capture.taken),
                )
            else:
                can = _("A capture is possible here")
            text = sentences(_("Under this reading, a player who can capture must not trail"), can)
            return state(rules, "must-capture", text)._replace(knows_hand=seat)


def _already_won(position: Position, names: SeatNames) -> str:
    won = names.about_side(
        position,
        position.winner or 0,
        you=N_("The {partie} is over, because you have won"),
        you_and_partner=N_("The {partie} is over, because you and {partner} have won"),
        other=N_("The {partie} is over, because {name} has won"),
        partners=N_("The {partie} is over, because {name} and {partner} have won"),
        partie=position.rules.term("partie"),
    )
    return sentences(won, _("The score is {score}", score=score_line(position.scores)))


def _as_inferred(statement: Statement) -> Statement:
    """Lower a stated citation to an inferred one, since a book does not say what it lacks."""
    if statement.citation.standing != "stated":
        return statement
    return statement._replace(citation=statement.citation._replace(standing="inferred"))


def why_no_capture(card: Card, taken: Cards, rules: Rules, *, helpful: bool = True) -> Statement:
    """Explain the sums of a failed capture. If ``helpful``, name any part of it that works."""
    worth = rules.against[card]
    if barred := [lying for lying in taken if not worth[lying]]:
        text = _(
            "{card} cannot take {cards}. A court card can only pair with a card of the same rank",
            card=card.sign,
            cards=briefly(barred),
        )
        return state(rules, "courts", text)
    if barred_by_reading := _why_not_under_this_reading(card, taken, rules):
        return barred_by_reading
    rule = next((r.rule for r, other in neighbours(rules) if grouping(card, taken, other)), None)
    if not rule and _needs_both_values(card, taken, rules):
        text = _(
            "{card} counts {values}, but it can have only one value in a move. "
            "It would need both values to take {cards}",
            card=card.sign,
            values=joined(rules.in_hand[card], "or"),
            cards=listed(taken),
        )
        return state(rules, "one-value", text)
    text = _mismatch(card, taken, rules)
    if len(taken) > 1:
        return state(
            rules, rule or "capture", sentences(text, _why_no_groups(card, taken, rules, helpful))
        )
    named = (card, rules.in_hand[card]), (taken[0], worth[taken[0]])
    statements = [state(rules, rule or value_rule(rules, c, worth), text, c) for c, worth in named]
    return min(statements, key=lambda statement: statement.citation.standing == "stated")


def _why_not_under_this_reading(card: Card, taken: Cards, rules: Rules) -> Statement | None:
    """Name the reading that forbids a capture, if it is one that limits groups or sums."""
    if rules.groups == "one" and (several := _grouping_under(card, taken, rules, groups="several")):
        if rules.only_pairs(card):
            made = _("{cards} each pair with {card}", cards=listed(taken), card=card.sign)
        else:
            made = ngettext(
                "{cards} make {count} group of {value}",
                "{cards} make {count} groups of {value}",
                len(several.groups),
                cards=briefly(taken),
                value=several.value,
            )
        only_one = _("Under this reading, a card can take only one group")
        return state(rules, "groups", sentences(made, only_one))
    if rules.table_casino == "low" and _grouping_under(card, taken, rules, table_casino="either"):
        low = _("Under this reading, a Casino on the table counts only the number on the card")
        return state(rules, "table-casino", sentences(low, _mismatch(card, taken, rules)))
    if rules.in_no_sum and (sums := _grouping_under(card, taken, rules, table_honours="sums")):
        summed = (lying for group in sums.groups if len(group) > 1 for lying, _value in group)
        text = _(
            "Under this reading, {honours} on the table cannot be part of a sum. "
            "Only a card of the same value can take {cards}",
            honours=rules.term("honours"),
            cards=listed(lying for lying in summed if lying in rules.in_no_sum),
        )
        return state(rules, "table-honours", text)
    return None


def _grouping_under(card: Card, taken: Cards, rules: Rules, **reading: str) -> Grouping | None:
    """Group the cards under another reading. Return None if they fail, or the rules lack it."""
    if reading.keys() <= set(rules.switches):
        return grouping(card, taken, ruleset(rules, **reading))
    return None


def _mismatch(card: Card, taken: Cards, rules: Rules) -> str:
    """Set a card's values against what the others make, leaving out values too high to use."""
    reach, worth = max(rules.in_hand[card]), rules.against[card]
    parts = {"card": card.sign, "values": joined(rules.in_hand[card], "or")}
    if len(taken) == 1:
        other = taken[0]
        return _(
            "{card} counts {values}, but {other} counts {other_values}",
            **parts,
            other=other.sign,
            other_values=joined(worth[other], "or"),
        )
    useful = [[n for n in worth[lying] if n <= reach] or worth[lying][-1:] for lying in taken]
    different: dict[tuple[int, ...], tuple[int, ...]] = {}
    for way in product(*useful):
        different.setdefault(tuple(sorted(way)), way)
    ways = sorted(different.values(), key=sum)
    if len(taken) > MAX_NAMED:
        sums, shown = [str(sum(way)) for way in ways], 1
    else:
        sums, shown = [f"{' + '.join(map(str, way))} = {sum(way)}" for way in ways], 2
    parts["cards"] = briefly(taken)
    if len(sums) <= shown:
        return _(
            "{card} counts {values}, but {cards} make {sums}", **parts, sums=joined(sums, "or")
        )
    return _(
        "{card} counts {values}, but {cards} make {sum} with their lowest values. "
        "Their other values do not work either",
        **parts,
        sum=sums[0],
    )


def _why_no_groups(card: Card, taken: Cards, rules: Rules, helpful: bool) -> str:
    """Say why several groups do not help, where they are allowed."""
    if rules.groups == "one":
        return ""
    if part := largest(card, taken, rules):
        if not helpful:
            return _("Not every card fits into a group")
        over = [lying for lying in taken if lying not in part]
        return _(
            "{card} can take {cards}, but not {rest} as well",
            card=card.sign,
            cards=briefly(part),
            rest=briefly(over),
        )
    lowest = sum(rules.against[card][lying][-1] for lying in taken)
    if divides := [value for value in rules.in_hand[card] if lowest % value == 0]:
        return _(
            "These cards cannot be split into groups of {values}", values=joined(divides, "or")
        )
    return ""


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
