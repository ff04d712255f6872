"""The computer's part in a Partie against people."""

from collections.abc import Collection

from casino.engine.advice import clearers, table_after
from casino.engine.legality import first_capture
from casino.engine.view import View
from casino.explain.wording import honour_name, joined
from casino.lessons.steps import Line
from casino.players import Advice, bot
from casino.records.record import Turn


def answered(line: Line, people: Collection[int], opponent: str) -> Line:
    """The legal part of the line, and then the computer's moves up to a person's turn."""
    line = line.branch(line.turns)
    player = bot(opponent, seed=line.record.setup.seed or 0)
    while not (position := line.positions[-1]).is_over and position.to_play not in people:
        turns = len(line.record.turns)
        view = line.view(turns, position.to_play)
        advice = player.advise(view)
        line = line.branch(turns, Turn(advice.move, _aim(view, advice) * (opponent == "pierer")))
    return line


def _aim(view: View, advice: Advice) -> str:
    """What Pierer's advice has gained. The player's own reason could give away its hand."""
    table = table_after(view, advice.move)
    if advice.sentence == "s13":
        left = "nothing for an honour" if clearers(view, advice.move) else "no Table nette"
        return f"It leaves you {left} (s13)."
    if advice.sentence != "s12":
        return ""
    seen = set(table).union(*view.piles)
    to_come = {honour_name(card): card for card in view.rules.honours if card not in seen}
    idle = [name for name, card in to_come.items() if not first_capture((card,), table, view.rules)]
    if idle:
        return f"It leaves you no sum for {joined(idle, 'or')} (s12)."
    return "Another card would have left you more sums for the honours (s12)."
