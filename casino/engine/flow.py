"""From one position to the next: a move, and all that follows from it unasked."""

from casino.engine.dealing import deal_pack, refill
from casino.engine.events import Counted, LeftoversTaken, Log, NextPartie, Played, RanOut, Won
from casino.engine.moves import Move
from casino.engine.position import Mark, Position
from casino.engine.rules import GAME
from casino.engine.scoring import final_count, marked, marks_for

_new = tuple.__new__  # Position._replace would take longer than all the rest of a move.


def advance(before: Position, move: Move, log: Log = None) -> Position:
    """Make a move that is known to be legal."""
    hands, table, piles, seat, last_capture, scores, stock, rules, dealer, seed, pack, _, _ = before
    card, taken = move
    hand, all_hands = [*hands[seat]], [*hands]
    hand.remove(card)
    all_hands[seat] = tuple(hand)
    hands = tuple(all_hands)
    marks: tuple[Mark, ...] = ()
    winner = None
    if taken:
        last_capture = side = seat % len(piles)
        won, left, all_piles = (card, *taken), [*table], [*piles]
        for lying in taken:
            left.remove(lying)
        all_piles[side] += won
        table, piles = tuple(left), tuple(all_piles)
        if marks := marks_for(side, won, not table, rules):
            scores, winner = marked(scores, marks)
    else:
        table += (card,)
    seat = (seat + 1) % len(hands)
    after = _new(Position, (
        hands, table, piles, seat, last_capture, scores, stock, rules, dealer, seed, pack,
        winner, None,
    ))  # fmt: skip
    if log is not None:
        log.append(Played(skip_empty_hands(after), before, move, marks))
    return after if hands[seat] and winner is None else settle(after, log)


def settle(position: Position, log: Log) -> Position:
    """Refill, count and deal again, until a player has to move or the game is over."""
    while position.winner is None:
        if any(position.hands):
            return skip_empty_hands(position)
        if position.stock:
            position = refill(position, log)
        elif position.unmarked is None:
            position = _take_leftovers(position, log)
        elif position.unmarked:
            position = _count_one(position, position.unmarked, log)
        elif position.seed is not None:
            position = deal_pack(_deal_passes(position), position.seed, log)
        else:
            if log is not None:
                log.append(RanOut(position))
            return position
    if log is not None:
        log.append(Won(position))
    return position


def next_partie(won: Position, log: Log = None) -> Position:
    """Throw the cards in (s14), or mark afresh and play on (s15, s16)."""
    carries = won.rules.after_win == "carry"
    scores = tuple(max(score - GAME, 0) if carries else 0 for score in won.scores)
    position = won._replace(scores=scores, winner=None)
    if won.rules.after_win == "throw-in":
        position = position._replace(
            hands=((),) * len(won.hands),
            piles=((),) * len(won.piles),
            table=(),
            stock=(),
            last_capture=None,
            unmarked=(),
        )
    if log is not None:
        log.append(NextPartie(skip_empty_hands(position)))
    return settle(position, log)


def skip_empty_hands(position: Position) -> Position:
    hands, seat = position.hands, position.to_play
    if hands[seat] or not any(hands):
        return position
    while not hands[seat]:
        seat = (seat + 1) % len(hands)
    return position._replace(to_play=seat)


def _take_leftovers(position: Position, log: Log) -> Position:
    cards, side, rules = position.table, position.last_capture, position.rules
    marks: tuple[Mark, ...] = ()
    if cards and side is not None:
        marks = marks_for(side, cards, rules.leftovers == "table-nette", rules)
        scores, winner = marked(position.scores, marks)
        piles = [*position.piles]
        piles[side] += cards
        position = position._replace(table=(), piles=tuple(piles), scores=scores, winner=winner)
    position = position._replace(unmarked=final_count(position))
    if cards and log is not None:
        log.append(LeftoversTaken(position, cards, side, marks))
    return position


def _count_one(position: Position, unmarked: tuple[Mark, ...], log: Log) -> Position:
    scores, winner = marked(position.scores, unmarked[:1])
    position = position._replace(scores=scores, winner=winner, unmarked=unmarked[1:])
    if log is not None:
        log.append(Counted(position, unmarked[0]))
    return position


def _deal_passes(position: Position) -> Position:
    return position._replace(dealer=position.vorhand, pack=position.pack + 1)
