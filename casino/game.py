"""A game: a position that remembers how it came about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import ClassVar, TypeAlias

from casino.engine import flow
from casino.engine.captures import moves_one_by_one
from casino.engine.cards import Cards
from casino.engine.errors import CasinoError, OptionError, RecordError
from casino.engine.events import Event, Log
from casino.engine.moves import Move, parse_move
from casino.engine.position import Position
from casino.engine.rules import Rules, rules_from
from casino.engine.scoring import lurched
from casino.engine.setup import Setup
from casino.engine.small_tables import moves_at_once
from casino.engine.view import View, view_of
from casino.explain.event_explanations import explain
from casino.explain.refusals import check_move, check_next_partie
from casino.explain.wording import score_line
from casino.records.record import Record, Turn

# The latest turn and all before it, so that a move costs the same however long the game.
_Past: TypeAlias = "tuple[Move | None, _Past] | None"


class Game:
    """Immutable: :meth:`play` gives a new game. Get one from ``new_game`` or ``loads``."""

    __slots__ = ("_offered", "_origin", "_past", "_position")
    _painter: ClassVar[Callable[[Position], str] | None] = None

    def __init__(self, origin: Record, position: Position, past: _Past = None) -> None:
        self._origin = origin
        self._position = position
        self._past = past
        self._offered: Sequence[Move] = ()  # Moves listed as legal, which need no second check.

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def hands(self) -> tuple[Cards, ...]:
        """By seat, from 0. Seat 0 plays first in the first pack."""
        return self._position.hands

    @property
    def table(self) -> Cards:
        return self._position.table

    @property
    def stock(self) -> Cards:
        """Top card first."""
        return self._position.stock

    @property
    def piles(self) -> tuple[Cards, ...]:
        """By side: with four players seats 0 and 2 against 1 and 3; otherwise by seat."""
        return self._position.piles

    @property
    def scores(self) -> tuple[int, ...]:
        """By side."""
        return self._position.scores

    @property
    def to_play(self) -> int:
        return self._position.to_play

    @property
    def dealer(self) -> int:
        return self._position.dealer

    @property
    def winner(self) -> int | None:
        return self._position.winner

    @property
    def lurched(self) -> tuple[int, ...]:
        """The sides that lost with under six points, in a rule set that knows the lurch."""
        return lurched(self._position)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move since the first position."""
        return tuple(move for move in self._turns() if move)

    def legal_moves(self) -> Iterator[Move]:
        """Lazily, for a crowded table allows millions."""
        position = self._position
        hand = position.hands[position.to_play] if position.winner is None else ()
        moves = moves_at_once(hand, position.table, position.rules)
        if moves is None:
            return moves_one_by_one(hand, position.table, position.rules)
        self._offered = moves
        return iter(moves)

    def play(self, move: Move | str) -> "Game":
        """The game after this move, and after any dealing and counting that follow."""
        if type(move) is not Move:
            move = parse_move(move)
        if move not in self._offered:
            check_move(self._position, move)
        return Game(self._origin, flow.advance(self._position, move), (move, self._past))

    def next_partie(self) -> "Game":
        """Go on from a won game, in the way that the reading ``after_win`` chooses."""
        return Game(self._origin, take_turn(self._position, None), (None, self._past))

    def view(self, seat: int) -> View:
        """What that seat has seen, and no more."""
        if type(seat) is not int or not 0 <= seat < len(self.hands):
            raise OptionError(
                f"There is no seat {seat!r}: they run from 0 to {len(self.hands) - 1}."
            )
        return view_of(self._position, seat, self.moves)

    def explain(self) -> str:
        """The latest move and what followed from it, line by line, each with its source."""
        events: list[Event] = []
        position = self._origin.setup.begin(events)
        for move in self._turns():
            events = []
            position = take_turn(position, move, events)
        statements = [said for event in events for said in explain(event).statements]
        return "\n".join(
            f"{said} [{said.citation.standing}]" for said in statements if not said.aside
        )

    def _turns(self) -> list[Move | None]:
        turns, past = [], self._past
        while past:
            move, past = past
            turns.append(move)
        return turns[::-1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._origin.setup == other._origin.setup and self._turns() == other._turns()

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[Callable[[Record], "Game"], tuple[Record]]:
        return game_from, (record_of(self),)

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {summary(self._position)}>"

    def _repr_svg_(self) -> str | None:
        return Game._painter(self._position) if Game._painter else None


def new_game(rules: Rules | str | None = None, players: int = 4, seed: int | None = None) -> Game:
    """One Partie. The same seed gives the same game everywhere; without one, a seed is drawn."""
    if seed is None:
        seed = SystemRandom().randrange(1_000_000)
    return game_from(Record(Setup(players, rules_from(rules), seed)))


def take_turn(position: Position, move: Move | None, log: Log = None) -> Position:
    """Check and make one turn of a record: a move or, for None, the step to the next Partie."""
    if move is None:
        check_next_partie(position)
        return flow.next_partie(position, log)
    check_move(position, move)
    return flow.advance(position, move, log)


def game_from(record: Record) -> Game:
    """The game after all of a record's turns."""
    position = record.setup.begin()
    past: _Past = None
    for number, turn in enumerate(record.turns, 1):
        try:
            position = take_turn(position, turn.move)
        except CasinoError as error:
            where = f"Line {turn.line}" if turn.line else f"Move {number}"
            raise RecordError(f"{where}: {error}") from error
        past = turn.move, past
    return Game(record, position, past)


def record_of(game: Game) -> Record:
    """A game's record, with the title and captions that it was loaded with."""
    written = game._origin.turns
    return replace(game._origin, turns=(*written, *map(Turn, game._turns()[len(written) :])))


def position_of(game: Game) -> Position:
    return game._position


def paint_games_with(painter: Callable[[Position], str]) -> None:
    """Let notebooks show a game as a picture, which the engine itself cannot draw."""
    Game._painter = painter


def summary(position: Position) -> str:
    """A position in one line, seats counted from 1."""
    if position.winner is not None:
        turn = f"side {position.winner + 1} has won"
    else:
        turn = "played out" if position.is_over else f"seat {position.to_play + 1} to play"
    table = " ".join(position.table) or "empty"
    return f"table {table}; score {score_line(position.scores)}; {turn}"
