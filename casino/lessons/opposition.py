"""The computer's part in a Partie against a reader."""

from casino.lessons.steps import Line
from casino.players import bot
from casino.records.record import Turn


def answered(line: Line, reader: int, opponent: str) -> Line:
    """The legal part of the line, and then the computer's moves up to the reader's next turn."""
    line = line.branch(line.turns)
    player = bot(opponent, seed=line.record.setup.seed or 0)
    while not (position := line.positions[-1]).is_over and position.to_play != reader:
        turns = len(line.record.turns)
        move, _reason, sentence = player.advise(line.view(turns, position.to_play))
        # The player's own reason could give away its hand, so only its sentence is told.
        caption = (
            f"The computer goes by {sentence} here." if sentence and opponent == "pierer" else ""
        )
        line = line.branch(turns, Turn(move, caption))
    return line
