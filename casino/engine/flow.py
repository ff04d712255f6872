"""From one position to the next: a move, and all that follows from it unasked."""

from collections.abc import Sequence

from casino.engine.building.builds import rebuilt
from casino.engine.cards import Cards, without
from casino.engine.dealing import deal_pack, refill
from casino.engine.events import Counted, LeftoversTaken, Log, NextPartie, Played, RanOut, Won
from casino.engine.moves import Move
from casino.engine.position import Mark, Position
from casino.engine.scoring import final_count, marked, marks_for


def advance(position: Position, move: Move, log: Log = None) -> Position:
    """One plays, then the next, until nobody has a card; then each has four more (s5)."""
    after = play(position, move, log)
    return after if after.hands[after.to_play] and after.winner is None else settle(after, log)


def play(before: Position, move: Move, log: Log = None) -> Position:
    """A card, known to be legal, takes others from the table (s10) or is laid out (s11)."""
    seat, card, taken, rules = before.to_play, move.card, move.taken, before.rules
    held = [*before.hands]
    held[seat] = without(held[seat], (card,))
    hands, following = tuple(held), next_to_play(held, seat + 1)
    marks: tuple[Mark, ...] = ()
    if taken:
        side, won, table = before.side_of(seat), (card, *taken), without(before.table, taken)
        piles = _brought_in(before.piles, side, won)
        after = before.but(
            hands=hands, to_play=following, table=table, piles=piles, last_capture=side
        )
        if not table and rules.sweeps == "cancel":
            after = after.but(sweeps=tuple(n + (s == side) for s, n in enumerate(after.sweeps)))
        if marks := marks_for(side, won, not table, rules):
            after = marked(after, marks)
    else:
        after = before.but(hands=hands, to_play=following, table=(*before.table, card))
    if rules.building:
        after = after.but(**rebuilt(before, move))
    if rules.refill == "draw":
        after = _drawn(after, seat)
    if log is not None:
        log.append(Played(after, before, move, marks))
    return after


def settle(position: Position, log: Log) -> Position:
    """Refill, count and deal again, until a player has to move or the game is over."""
    while position.winner is None:
        if any(position.hands):
            return position
        if position.stock:
            position = refill(position, log)
        elif position.unmarked is None:
            position = _take_leftovers(position, log)
        elif position.unmarked:
            position = _count_one(position, position.unmarked, log)
        elif position.seed is not None:
            passed_on = position.but(dealer=position.vorhand, pack=position.pack + 1)
            position = deal_pack(passed_on, position.seed, log)
        else:
            break
    if log is not None:
        log.append(RanOut(position) if position.winner is None else Won(position))
    return position


def next_partie(won: Position, after_win: str, log: Log = None) -> Position:
    """Throw the cards in (s14), or mark afresh and play on (s15, s16)."""
    carries = after_win == "carry"
    game = won.rules.game  # A house rule can make it so low that a whole game would be carried.
    scores = tuple(min(max(score - game, 0), game - 1) if carries else 0 for score in won.scores)
    position = won.but(scores=scores, winner=None)
    if after_win == "throw-in":
        position = position.but(
            hands=((),) * len(won.hands),
            piles=((),) * len(won.piles),
            table=(),
            stock=(),
            last_capture=None,
            unmarked=(),
            builds=(),
            declared=frozenset(),
            sweeps=(0,) * len(won.piles),
        )
    if log is not None:
        log.append(NextPartie(position, after_win))
    return settle(position, log)


def next_to_play(hands: Sequence[Cards], seat: int) -> int:
    """This seat or, if its hand alone is empty, the next with a card."""
    seat %= len(hands)
    return seat if hands[seat] or not any(hands) else next_to_play(hands, seat + 1)


def _drawn(position: Position, seat: int) -> Position:
    """The player takes the top of the stock, while it lasts."""
    hands = [*position.hands]
    hands[seat] += position.stock[:1]
    following = next_to_play(hands, seat + 1)
    return position.but(hands=tuple(hands), stock=position.stock[1:], to_play=following)


def _brought_in(piles: tuple[Cards, ...], side: int, cards: Cards) -> tuple[Cards, ...]:
    grown = [*piles]
    grown[side] += cards
    return tuple(grown)


def _take_leftovers(position: Position, log: Log) -> Position:
    """They belong to whoever made the last capture (s7)."""
    cards, side = position.table, position.last_capture
    marks: tuple[Mark, ...] = ()
    if cards and side is not None:
        marks = marks_for(side, cards, position.rules.leftovers == "table-nette", position.rules)
        piles = _brought_in(position.piles, side, cards)
        position = marked(position.but(table=(), piles=piles), marks)
    position = position.but(unmarked=final_count(position))
    if cards and log is not None:
        log.append(LeftoversTaken(position, cards, side, marks))
    return position


def _count_one(position: Position, unmarked: tuple[Mark, ...], log: Log) -> Position:
    position = marked(position.but(unmarked=unmarked[1:]), unmarked[:1])
    if log is not None:
        log.append(Counted(position, unmarked[0]))
    return position
