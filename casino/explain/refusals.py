"""Whether a move is allowed, and if it is not, why."""

from casino.engine.captures import first_capture
from casino.engine.cards import Card, Cards
from casino.engine.errors import IllegalMoveError
from casino.engine.groups import Grouping, grouping, largest, takes, ways_to_count
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rules import Rules, ruleset
from casino.explain.statements import Statement, state, value_rule
from casino.explain.wording import (
    MOST_NAMED,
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

    def __str__(self) -> str:
        return f"{self.statement}."


def check_move(position: Position, move: Move) -> None:
    """Raise a refusal unless ``move`` is legal here."""
    card, taken = move
    hand, table, rules = position.hands[position.to_play], position.table, position.rules
    if card not in hand or position.winner is not None:
        raise RefusalError(_not_playable(position, card))
    if taken:
        for wanted in taken:
            if wanted not in table:
                raise RefusalError(state(rules, "capture", f"{wanted.sign} is not on the table"))
        if not takes(card, taken, rules.values):
            raise RefusalError(why_not(card, taken, rules))
    elif rules.capture == "compulsory" and (capture := first_capture(hand, table, rules.values)):
        can = f"{capture.card.sign} can take {briefly(capture.taken)}"
        text = f"Under this reading nobody who can capture may trail, and {can}"
        raise RefusalError(state(rules, "must-capture", text)._replace(knows_hand=position.to_play))


def check_next_partie(position: Position) -> None:
    if position.winner is None:
        score = score_line(position.scores)
        text = f"There is no next Partie until this one is won: it stands {score}"
        raise RefusalError(state(position.rules, "game", text))


def why_not(card: Card, taken: Cards, rules: Rules) -> Statement:
    """The arithmetic of a capture that fails."""
    values = rules.values
    worth = values.against[card]
    if barred := [lying for lying in taken if not worth[lying]]:
        text = f"{card.sign} cannot take {briefly(barred)}: a court only pairs with its own rank"
        return state(rules, "courts", text)
    counts = f"{card.sign} counts {joined(values.in_hand[card], 'or')}"
    if rules.groups == "one" and (several := _if_read(card, taken, rules, groups="several")):
        if card.is_court and rules.courts_only_pair:
            made = f"{listed(taken)} each pair with {card.sign}"
        else:
            made = f"{briefly(taken)} make {len(several.groups)} groups of {several.value}"
        return state(rules, "groups", f"{made}, and under this reading a card takes only one")
    if rules.table_casino == "low" and _if_read(card, taken, rules, table_casino="either"):
        text = f"{counts}, but under this reading a Casino on the table counts only its pips"
        return state(rules, "table-casino", f"{text}: {_sums(card, taken, rules)}")
    if _needs_both_values(card, taken, rules):
        text = f"{counts}, but has one value in a move, and {listed(taken)} would need both"
        return state(rules, "one-value", text)
    if len(taken) == 1:
        text = f"{counts}, but {taken[0].sign} counts {joined(worth[taken[0]], 'or')}"
        named = (card, values.in_hand[card]), (taken[0], worth[taken[0]])
        statements = [state(rules, value_rule(rules, *each), text) for each in named]
        return min(statements, key=lambda statement: statement.citation.standing == "stated")
    return state(
        rules, "capture", f"{counts}, but {_sums(card, taken, rules)}{_rest(card, taken, rules)}"
    )


def _if_read(card: Card, taken: Cards, rules: Rules, **reading: str) -> Grouping | None:
    """How the capture would be made under another reading, if these rules have it."""
    if reading.keys() <= set(rules.switches):
        return grouping(card, taken, ruleset(rules, **reading).values)
    return None


def _sums(card: Card, taken: Cards, rules: Rules) -> str:
    """What the cards add up to, leaving out values too high for ``card`` to have a use for."""
    reach, worth = max(rules.values.in_hand[card]), rules.values.against[card]
    useful = {
        lying: tuple(counts for counts in worth[lying] if counts <= reach) or worth[lying][-1:]
        for lying in taken
    }
    ways = sorted((list(way.values()) for way in ways_to_count(taken, useful)), key=sum)
    if len(taken) > MOST_NAMED:
        return f"{briefly(taken)} make {sum(ways[0])}{' at their lowest' if ways[1:] else ''}"
    sums = [f"{' + '.join(map(str, way))} = {sum(way)}" for way in ways]
    if len(sums) > 2:
        return f"{listed(taken)} make {sums[0]} at their lowest, and no other count of them fits"
    return f"{listed(taken)} make {joined(sums, 'or')}"


def _rest(card: Card, taken: Cards, rules: Rules) -> str:
    """Where groups might have helped, why they do not."""
    values = rules.values
    if not values.several_groups:
        return ""
    if part := largest(card, taken, values):
        over = [lying for lying in taken if lying not in part]
        return f": it can take {briefly(part)}, which leaves {briefly(over)} over"
    lowest = sum(values.against[card][lying][-1] for lying in taken)
    divides = [value for value in values.in_hand[card] if lowest % value == 0]
    return f", and cannot be split into groups of {joined(divides, 'or')}" if divides else ""


def _needs_both_values(card: Card, taken: Cards, rules: Rules) -> bool:
    """Is this two good captures, one for each of the card's values? Asked of small ones only."""
    values = rules.values
    if len(values.in_hand[card]) == 1 or len(taken) > 6:
        return False
    for bits in range(1, 2 ** len(taken) - 1):
        one = tuple(lying for place, lying in enumerate(taken) if bits >> place & 1)
        other = tuple(lying for lying in taken if lying not in one)
        first, second = grouping(card, one, values), grouping(card, other, values)
        if first and second and first.value != second.value:
            return True
    return False


def _not_playable(position: Position, card: Card) -> Statement:
    rules = position.rules
    if position.winner is not None:
        winner = side_name(position, position.winner)
        return state(
            rules, "game", f"The Partie is over: {winner} has won, {score_line(position.scores)}"
        )
    if position.is_over:
        return state(rules, "turn", "The game is over: all the cards have been played")
    seat = seat_name(position.to_play)
    return state(rules, "turn", f"{seat} is to play, and does not hold {card.sign}")
