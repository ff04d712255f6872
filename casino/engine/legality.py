"""Whether a move is allowed, and if it is not, why."""

from casino.engine.captures import first_capture
from casino.engine.cards import Card, Cards
from casino.engine.citations import Statement, state
from casino.engine.errors import IllegalMoveError
from casino.engine.groups import grouping, largest, takes, ways_to_count
from casino.engine.moves import Move
from casino.engine.phrases import joined, listed, score_line, seat_name, side_name, spoken_move
from casino.engine.position import Position
from casino.engine.rules import Rules, ruleset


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
        text = f"Under this reading nobody may trail who can capture, and {spoken_move(capture)}"
        raise RefusalError(state(rules, "must-capture", text))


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
        text = f"{card.sign} cannot take {listed(barred)}: a court only pairs with its own rank"
        return state(rules, "courts", text)
    counts = f"{card.sign} counts {joined(values.in_hand[card], 'or')}"
    if not values.several_groups and (
        several := grouping(card, taken, ruleset(rules, groups="several").values)
    ):
        made = f"{listed(taken)} make {len(several.groups)} groups of {several.value}"
        return state(rules, "groups", f"{made}, and under this reading a card takes only one")
    if _needs_both_values(card, taken, rules):
        text = f"{counts}, but has one value in a move, and {listed(taken)} would need both"
        return state(rules, "one-value", text)
    if len(taken) == 1:
        text = f"{counts}, but {taken[0].sign} counts {joined(worth[taken[0]], 'or')}"
        return state(rules, "value", text)
    sums = [
        f"{' + '.join(map(str, counted.values()))} = {sum(counted.values())}"
        for counted in ways_to_count(taken, worth)
    ]
    text = f"{counts}, but {listed(taken)} make {joined(sums[:1] + sums[1:][-1:], 'or')}"
    if values.several_groups and len(taken) > 2 and (part := largest(card, taken, values)):
        over = [lying for lying in taken if lying not in part]
        text += f": it can take {listed(part)}, which leaves {listed(over)} over"
    return state(rules, "capture", text)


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
