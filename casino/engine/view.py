"""What one seat has seen of a game."""

from collections.abc import Iterator
from dataclasses import dataclass

from casino.engine.cards import PACK, Cards
from casino.engine.legality import legal_moves, moves_in
from casino.engine.moves import Move
from casino.engine.position import Build, Position
from casino.engine.rulesets.rules import Rules


@dataclass(frozen=True)
class View:
    """The seat's own hand and all that is public. Of the other cards, only how many there are."""

    seat: int
    hand: Cards
    table: Cards
    piles: tuple[Cards, ...]
    scores: tuple[int, ...]
    moves: tuple[Move, ...]
    hand_sizes: tuple[int, ...]
    stock_size: int
    to_play: int
    dealer: int
    last_capture: int | None
    winner: int | None
    rules: Rules
    builds: tuple[Build, ...] = ()
    declared: frozenset[tuple[int, int]] = frozenset()
    sweeps: tuple[int, ...] = ()

    @property
    def side(self) -> int:
        return self.seat % len(self.piles)

    @property
    def unseen(self) -> Cards:
        """The cards that could be in another hand or in the stock, highest first."""
        seen = set(self.hand).union(self.table, *self.piles)
        return tuple(card for card in PACK if card not in seen)

    def legal_moves(self) -> Iterator[Move]:
        """The seat's moves, lazily; none unless it is this seat's turn."""
        may_move = self.seat == self.to_play and self.winner is None
        if may_move and self.rules.building:
            return iter(moves_in(as_known(self)))
        return iter(legal_moves(self.hand if may_move else (), self.table, self.rules))


def view_of(position: Position, seat: int, moves: tuple[Move, ...] = ()) -> View:
    return View(
        seat=seat,
        hand=position.hands[seat],
        table=position.table,
        piles=position.piles,
        scores=position.scores,
        moves=moves,
        hand_sizes=tuple(map(len, position.hands)),
        stock_size=len(position.stock),
        to_play=position.to_play,
        dealer=position.dealer,
        last_capture=position.last_capture,
        winner=position.winner,
        rules=position.rules,
        builds=position.builds,
        declared=position.declared,
        sweeps=position.sweeps,
    )


def imagined(view: View, hands: tuple[Cards, ...], stock: Cards) -> Position:
    """The position that a seat would be in, if the hidden cards lay so. It ends with its pack."""
    return Position(
        hands=hands,
        table=view.table,
        piles=view.piles,
        to_play=view.to_play,
        last_capture=view.last_capture,
        scores=view.scores,
        stock=stock,
        rules=view.rules,
        dealer=view.dealer,
        builds=view.builds,
        declared=view.declared,
        sweeps=view.sweeps,
    )


def as_known(view: View) -> Position:
    """The position with no hidden card in it: enough to judge the seat's own move."""
    seats = range(len(view.hand_sizes))
    return imagined(view, tuple(view.hand if seat == view.seat else () for seat in seats), ())
