"""A position in the middle of a game, as the first position of a new record."""

from casino.engine.position import Position
from casino.engine.setup import Setup


def setup_at(position: Position) -> Setup:
    """The seats are numbered afresh from Vorhand, who in a record is always the first."""
    first, players, sides = position.vorhand, len(position.hands), len(position.piles)
    side, last_capture = position.side_of(first), position.last_capture
    return Setup(
        players,
        position.rules,
        # Another seed, or the packs already played would be dealt again.
        seed=None if position.seed is None else position.seed + position.pack,
        hands=position.hands[first:] + position.hands[:first],
        table=position.table,
        stock=position.stock,
        piles=position.piles[side:] + position.piles[:side],
        scores=position.scores[side:] + position.scores[:side],
        to_play=(position.to_play - first) % players,
        last_capture=None if last_capture is None else (last_capture - side) % sides,
    )
