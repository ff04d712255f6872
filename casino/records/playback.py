"""Plays a record through, checking each turn."""

from casino.engine import flow
from casino.engine.errors import RecordError
from casino.engine.events import Log
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.explain.refusals import RefusalError, check_turn
from casino.language import _
from casino.records.record import Record


def take_turn(
    position: Position, move: Move | None, log: Log = None, after_win: str = ""
) -> Position:
    """Check and make one turn of a record: a move or, for None, the step to the next Partie."""
    check_turn(position, move, after_win)
    if move:
        return flow.advance(position, move, log)
    return flow.next_partie(position, after_win or position.rules.after_win, log)


def last_position(record: Record) -> Position:
    """Return the position after all the turns. An illegal turn raises an error naming its line."""
    position = record.setup.begin()
    for number, turn in enumerate(record.turns, 1):
        try:
            position = take_turn(position, turn.move, None, turn.after_win)
        except RefusalError as error:
            if turn.line:
                raise RecordError.at(turn.line, error) from error
            # Translators: {cause} is one or more whole sentences.
            raise RecordError(_("Move {number}: {cause}", number=number, cause=error)) from error
    return position
