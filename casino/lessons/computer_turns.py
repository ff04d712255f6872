"""Plays the computer's turns in a Partie against people."""

from collections.abc import Collection
from dataclasses import replace

from casino.engine.advice import clearers, table_after
from casino.engine.legality import first_capture
from casino.engine.view import View
from casino.explain.wording import honour_name, joined, sentences
from casino.language import ENGLISH, _, catalogue_of, using
from casino.lessons.steps import Line
from casino.players import Advice, Player
from casino.players.heuristic import Pierer
from casino.records.record import Turn


def play_computer_turns(line: Line, people: Collection[int], opponent: Player) -> Line:
    """Drop any illegal turns from the line, then add computer moves until a person is to play."""
    line = line.branch(line.turns)
    player = opponent.on_deal(line.record.setup.seed or 0)
    while not (position := line.positions[-1]).is_over and position.to_play not in people:
        turns = len(line.record.turns)
        view = line.view(turns, position.to_play)
        advice = player.advise(view)
        with using(catalogue_of(ENGLISH)):  # A record does not depend on the reader's language.
            caption = _caption(view, advice) if isinstance(player, Pierer) else ""
        line = line.branch(turns, Turn(advice.move, caption))
    return line


def caption_again(line: Line, turn: int, opponent: Player) -> str:
    """Say in the reader's language what a computer's turn says in the record."""
    view = line.view(turn, line.positions[turn].to_play)
    advice = opponent.on_deal(line.record.setup.seed or 0).advise(view)
    return _caption(view, advice) if advice.move == line.record.turns[turn].move else ""


def _caption(view: View, advice: Advice) -> str:
    """Say what following Pierer's advice achieved, without revealing the computer's hand."""
    if advice.sentence not in ("s12", "s13"):
        return ""
    public, table = replace(view, hand=(advice.move.card,)), table_after(view, advice.move)
    to_come = {honour_name(c, view.rules): c for c in view.rules.honours if c in public.unseen}
    idle = [name for name, card in to_come.items() if not first_capture((card,), table, view.rules)]
    said = []
    if advice.sentence == "s12" and idle:
        said.append(_("This move leaves nothing for {cards} to take", cards=joined(idle, "or")))
    if advice.sentence == "s13":
        if not clearers(public, advice.move):
            said.append(_("After this move, the next player cannot clear the table"))
        if idle and len(idle) == len(to_come):
            honours = view.rules.term("honours")
            said.append(_("None of the {honours} can capture on the next turn", honours=honours))
    return f"{sentences(*said)} ({advice.sentence})." if said else ""
