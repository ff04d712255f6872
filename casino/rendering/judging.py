"""Judge the cards that a reader has picked: at any table, in the course and in a teacher's set."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from casino.engine.building.meanings import meanings
from casino.engine.legality import fault_in
from casino.engine.moves import Move
from casino.explain.refusals import why_refused
from casino.explain.seat_names import SeatNames
from casino.explain.tally import tally_in
from casino.lessons.challenge import Attempt, Challenge, attempt
from casino.lessons.picks import Pick, every_pick, pick_name
from casino.rendering.markup import Markup, join
from casino.rendering.panels import which_move
from casino.rendering.words import cited

Outcome = Literal["ambiguous", "illegal", "failed", "continues", "solved"]
Reply = dict[str, Any]
"""What a page is told about a pick. web/task/reply.ts describes its keys."""


class Judgement(NamedTuple):
    outcome: Outcome
    moves: list[Move]
    """What the pick means, likeliest first. A pick that is played means just one move."""
    says: Markup = Markup()
    """The question "Which move?", or the reason why the move is illegal."""
    attempt: Attempt | None = None
    """What came of the move, if it is legal."""

    def reply(self, show: Callable[[Move, Attempt], Reply]) -> Reply:
        """Make the reply for a page. ``show`` adds the words and pictures for a legal move."""
        shown = show(self.moves[0], self.attempt) if self.attempt else {"says": self.says}
        return {"outcome": self.outcome} | shown


def judge_pick(challenge: Challenge, pick: Pick, seat_names: SeatNames) -> Judgement:
    """Say which move a pick means, and how it fares.

    Where there is a goal, a refusal names no legal move, since that might be the solution.
    """
    position = challenge.position
    moves = meanings(position, *pick)
    reasons = [
        cited(why_refused(fault, position, move, seat_names, helpful=not challenge.goal))
        for move in moves
        if (fault := fault_in(position, move))
    ]
    if reasons:
        return Judgement("illegal", moves, join([reasons[0], [[". ", one] for one in reasons[1:]]]))
    if len(moves) > 1:
        return Judgement("ambiguous", moves, which_move(position, moves))
    played = attempt(challenge, moves[0])
    if played.further:
        return Judgement("continues", moves, attempt=played)
    return Judgement("solved" if played.verdict.passed else "failed", moves, attempt=played)


def reply_to_every_pick(
    challenge: Challenge,
    seat_names: SeatNames,
    show: Callable[[Move, Attempt], Reply],
) -> dict[str, Reply]:
    """Judge every pick in advance, so that a page can look the reply up by the pick's name."""
    replies: dict[str, Reply] = {}
    for held, taken in every_pick(challenge.position):
        reply = replies[pick_name(held, taken)] = {
            "tally": tally_in(challenge.position, held, taken)
        }
        if not held:
            continue
        judgement = judge_pick(challenge, Pick(held, taken), seat_names)
        reply |= judgement.reply(show)
        if judgement.outcome == "ambiguous":
            for move in judgement.moves:
                chosen = Pick(held, taken, str(move.builds or 0))
                replies[chosen.name] = judge_pick(challenge, chosen, seat_names).reply(show)
    return replies
