"""Defines the public ``Game``: a position with its history, which can explain and draw itself."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import SystemRandom
from typing import TYPE_CHECKING

from casino.engine import flow
from casino.engine.cards import Cards
from casino.engine.errors import OptionError, RecordError, as_int, one_of, quoted
from casino.engine.legality import moves_in
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.engine.position import Build, Position
from casino.engine.rulesets import rules_from
from casino.engine.rulesets.rules import Rules
from casino.engine.scoring import lurched
from casino.engine.setup import Setup
from casino.engine.view import Past, View, latest, turns_of, view_of
from casino.explain.event_explanations import statements_for
from casino.explain.refusals import check_turn
from casino.explain.wording import summary
from casino.language import ENGLISH, catalogue_of, languages, using
from casino.lessons.steps import line_of
from casino.records.links import read_record_or_link
from casino.records.playback import last_position, take_turn
from casino.records.record import Record, Turn
from casino.records.writer import write_record

if TYPE_CHECKING:
    from casino.lessons.review import Mistake


class Game:
    """An immutable game, from ``new_game`` or ``loads``. :meth:`play` returns a new one."""

    __slots__ = ("_known_legal", "_origin", "_past", "_position")

    def __init__(self, origin: Record, position: Position, past: Past = None) -> None:
        self._origin = origin
        self._position = position
        self._past = past
        self._known_legal: Sequence[Move] = ()  # Moves already listed, which need no second check.

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def hands(self) -> tuple[Cards, ...]:
        """Each seat's cards, by seat from 0. Seat 0 plays first in the first pack."""
        return self._position.hands

    @property
    def table(self) -> Cards:
        """The cards on the table, whether loose or in builds."""
        return self._position.table

    @property
    def builds(self) -> tuple[Build, ...]:
        """The builds on the table, each with its ``cards``, ``value`` and ``owner``, a seat."""
        return self._position.builds

    @property
    def stock(self) -> Cards:
        """The cards not yet dealt, top card first."""
        return self._position.stock

    @property
    def piles(self) -> tuple[Cards, ...]:
        """Each side's won cards. With four players, seats 0 and 2 play against 1 and 3."""
        return self._position.piles

    @property
    def scores(self) -> tuple[int, ...]:
        """Each side's points."""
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
        """The sides that lost with too few points, in a rule set that knows the lurch."""
        return lurched(self._position)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move since the first position."""
        return tuple(move for move in self._turns() if move)

    def legal_moves(self) -> Iterator[Move]:
        """Iterate over the legal moves. It is lazy, since a crowded table allows millions."""
        moves = moves_in(self._position)
        if isinstance(moves, list):
            self._known_legal = moves
        return iter(moves)

    def play(self, move: Move | str) -> "Game":
        """Return the game after this move, and after any dealing and counting that follow."""
        if type(move) is not Move:
            move = parse_move(move)
        if move not in self._known_legal:
            check_turn(self._position, move)
        return Game(self._origin, flow.advance(self._position, move), (move, self._past))

    def next_partie(self) -> "Game":
        """Go on from a won game, in the way that the reading ``after_win`` chooses."""
        return Game(self._origin, take_turn(self._position, None), (None, self._past))

    def view(self, seat: int) -> View:
        """Return what that seat has seen, and no more."""
        if type(seat) is not int or not 0 <= seat < len(self.hands):
            raise OptionError(
                f"There is no seat {seat!r}: they run from 0 to {len(self.hands) - 1}."
            )
        return view_of(self._position, seat, latest(self._past))

    def explain(self, language: str = ENGLISH) -> str:
        """Explain the latest move and what followed from it, citing a source on each line."""
        line = line_of(replace(record_of(self), about=()))
        events = [line.steps[number].event for number in line.steps_of(line.turns)]
        with using(catalogue_of(one_of(languages(), language, "a language"))):
            return "\n".join(one.in_full for event in events for one in statements_for(event))

    def _turns(self) -> list[Move | None]:
        return [*turns_of(self._past)][::-1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        ours = self._position, self._origin.setup, self._turns()
        return ours == (other._position, other._origin.setup, other._turns())

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[Callable[[Record], "Game"], tuple[Record]]:
        return game_from, (record_of(self),)

    def __repr__(self) -> str:
        return f"<Game {self.rules}: {summary(self._position)}>"

    def _repr_svg_(self) -> str:
        from casino.rendering.svg.board import picture

        return str(picture(self._position))


def new_game(rules: Rules | str | None = None, players: int = 4, seed: int | None = None) -> Game:
    """Start a Partie. The same seed gives the same game everywhere; by default one is drawn."""
    if seed is None:
        seed = SystemRandom().randrange(1_000_000)
    return game_from(Record(Setup(as_int(players), rules_from(rules), as_int(seed))))


def loads(text: str | bytes) -> Game:
    """Read a record or a link, and return the game after all its moves."""
    return game_from(read_record_or_link(text).record)


def dumps(game: Game) -> str:
    """Write a game as a record: its first position and moves, with captions but no comments."""
    _check_game(game)
    record = record_of(game)
    turns = tuple(replace(turn, comments=()) for turn in record.turns)
    return write_record(replace(record, turns=turns, comments=()))


def review(game: Game, seat: int = 0) -> "list[Mistake]":
    """Return a seat's costliest mistakes in a game: at most three, the worst first.

    Each has its ``turn`` (an index into ``game.moves``), the move ``played``, a ``better`` move
    and the ``reason``. A move is judged only by what the seat could see.
    """
    from casino.lessons.review import worst_mistakes  # The computer players are slow to import.

    _check_game(game)
    seat = game.view(as_int(seat)).seat
    line = line_of(record_of(game))
    # A record also counts the step to the next Partie as a turn, and ``game.moves`` does not.
    turns = [number for number, turn in enumerate(line.record.turns) if turn.move]
    mistakes = worst_mistakes(line, seat, turns)
    return [mistake._replace(turn=turns.index(mistake.turn)) for mistake in mistakes]


def _check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise RecordError(
            f"{quoted(game)} is not a game. Of a table, give its .game or read its .record."
        )


def game_from(record: Record) -> Game:
    past: Past = None
    for turn in record.turns:
        past = turn.move, past
    return Game(record, last_position(record), past)


def record_of(game: Game) -> Record:
    """Return a game's record, with the title and captions that it was loaded with."""
    written = game._origin.turns
    return replace(game._origin, turns=(*written, *map(Turn, game._turns()[len(written) :])))
