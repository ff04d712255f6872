"""Everything that a task of the course can show, drawn from the engine for the page to look up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from casino.engine.errors import RecordError
from casino.engine.events import Event, Played, marks_of
from casino.engine.moves import Move
from casino.engine.position import Mark
from casino.engine.rulesets import ruleset
from casino.explain.event_explanations import explain
from casino.explain.seat_names import SeatNames
from casino.explain.wording import briefly, joined, move_in_words
from casino.language import N_, _, ngettext
from casino.lessons.challenge import (
    Attempt,
    Challenge,
    attempt,
    richest_first,
    solutions,
    whole_task,
)
from casino.lessons.picks import MAX_ON_TABLE, pickable
from casino.lessons.steps import line_of
from casino.publishing.course.plans import Plan
from casino.publishing.course.quotations import quotation
from casino.records.record import Record
from casino.rendering.judging import Reply, reply_to_every_pick
from casino.rendering.markup import Markup, tag
from casino.rendering.svg import board
from casino.rendering.svg.layout import lay_out
from casino.rendering.svg.scene import Scene, scene_of
from casino.rendering.words import with_signs

Data = dict[str, Any]
AWARDS = {
    "table-nette": N_("{points} for {table_nette}"),
    "sweeps": N_("{points} for sweeps"),
    "most-cards": N_("{points} for the most cards"),
    "most-spades": N_("{points} for the most spades"),
    "deduction": N_("{points} for the lead in the count"),
}


class Screens:
    """Draws the screens of one task under one set of rules."""

    def __init__(self, task: Record, plan: Plan) -> None:
        self.task, self.plan, self.challenge = task, plan, whole_task(task)
        self.hinted: set[Move] = set()
        self.opening = line_of(task).branch(0).steps[-1].event
        self.solving = list(_events_of_solutions(self.challenge))
        self.seat_names = SeatNames(2, self.challenge.position.to_play, (_("Opponent"),) * 2)
        # The other hand is open where the solution depends on it.
        self.open = len(task.turns) > 1 or str(task.goal).startswith("give away")
        # The tasks before the first trail have not yet taught the word.
        self.has_trail = any(turn.move and len(turn.move.cards) == 1 for turn in task.turns)
        self.middle = max(
            lay_out(self._scene(event)).middle[1] for event in (self.opening, *self.solving)
        )

    def _scene(self, event: Event, *, pickable: bool = False) -> Scene:
        return replace(
            scene_of(event, self.seat_names),
            reader=self.seat_names.you,
            all_face_up=self.open,
            seat_names=self.seat_names,
            pickable=pickable,
            on_turn=pickable,
        )

    def _board(self, event: Event, *, pickable: bool = False) -> Markup:
        return board.table(self._scene(event, pickable=pickable), self.middle)

    def turn(self, challenge: Challenge, shown: Event) -> Data:
        """Draw one turn of the learner's: the table, the reply to every pick, and the help."""
        if len(pickable(challenge.position)) > MAX_ON_TABLE:
            raise RecordError(f"“{self.task.title}” has over {MAX_ON_TABLE} cards on the table.")
        hint, solution = self._help(challenge)
        says = f"{move_in_words(solution)}. " + _("The cards are picked for you. Press Play.")
        return {
            "board": self._board(shown, pickable=True),
            "picks": reply_to_every_pick(challenge, self.seat_names, self._show),
            "hint": with_signs(hint),
            "solution": {"cards": solution.cards, "says": with_signs(says)},
        }

    def _help(self, challenge: Challenge) -> tuple[str, Move]:
        """Choose the hint for a turn, and the solution that it leads to."""
        solving = _solutions(challenge)
        if not challenge.earlier:
            own = self.task.turns[0].move
            return self.task.hint, own if own and own in solving else solving[0]
        for move, hint in self.plan.hints.items():
            if move in solving:
                self.hinted.add(move)
                return hint, move
        raise RecordError(f"“{self.task.title}” needs a hint for {joined(solving, 'or')}.")

    def _show(self, _move: Move, played: Attempt) -> Reply:
        """Say what a legal move did. If it fails, the cards stay as they are for another try."""
        events, verdict, further = played
        moves = [event for event in events if isinstance(event, Played)]
        if not played.succeeds:
            said = [say for one in moves for say in (self._describe(one), *self._lost_points(one))]
            return {"says": with_signs(" ".join([*said, verdict.reason]))}
        marks = list(self._explain_marks(events))
        if further:
            said = [_("Good."), *marks, self._describe(moves[-1]), _("It is your turn again.")]
            return {
                "says": with_signs(" ".join(said)),
                "boards": list(map(self._board, events[:-1])),
                "further": self.turn(further, events[-1]),
            }
        what = verdict.reason if len(self.task.turns) > 1 else self._describe(moves[0])
        return {
            "says": with_signs(" ".join([what, *marks, self.task.turns[-1].caption]).strip()),
            "boards": list(map(self._board, events)),
        }

    def _is_own(self, played: Played) -> bool:
        return played.before.to_play == self.seat_names.you

    def _describe(self, played: Played) -> str:
        move, card = played.move, played.move.card.sign
        if self._is_own(played):
            if move.taken or move.builds:
                return f"{move_in_words(move)}."
            if self.has_trail:
                return _("You trail {card}.", card=card)
            return _("You trail {card} (you put it on the table).", card=card)
        if move.builds:
            return _(
                "Your opponent’s {card} builds {value} on {cards}.",
                card=card,
                value=move.builds,
                cards=briefly(move.on),
            )
        if move.taken:
            return _("Your opponent’s {card} takes {cards}.", card=card, cards=briefly(move.taken))
        return _("Your opponent trails {card}.", card=card)

    def _lost_points(self, played: Played) -> Iterator[str]:
        total = sum(mark.points for mark in played.marks)
        if total and not self._is_own(played):
            yield ngettext(
                "Your opponent scores {count} point.", "Your opponent scores {count} points.", total
            )

    def _explain_marks(self, events: Sequence[Event]) -> Iterator[str]:
        """Say what each point is for, so that the score never moves without a reason."""
        marks = [mark for event in events for mark in marks_of(event) if mark.points]
        if own := [self._award(mark) for mark in marks if mark.side == 0]:
            # Translators: {awards} is a list, such as "1 for ♥A and 3 for the most cards".
            yield _("You score {awards}.", awards=joined(own))
        if others := [self._award(mark) for mark in marks if mark.side == 1]:
            yield _("Your opponent scores {awards}.", awards=joined(others))

    def _award(self, mark: Mark) -> str:
        if mark.card:
            return _("{points} for {card}", points=mark.points, card=mark.card.sign)
        term = self.task.setup.rules.term("table_nette_marked")
        return _(AWARDS[mark.reason], points=mark.points, table_nette=term)

    def quotation(self) -> Markup:
        rules = [said.citation for event in self.solving for said in explain(event).statements]
        return quotation(self.task, self.plan, rules)


def _solutions(challenge: Challenge) -> list[Move]:
    solving = solutions(challenge).moves
    return [move for move in richest_first(challenge.position) if move in solving]


def _events_of_solutions(challenge: Challenge) -> Iterator[Event]:
    for move in _solutions(challenge):
        events, _verdict, further = attempt(challenge, move)
        yield from events
        if further:
            yield from _events_of_solutions(further)


def task_data(task: Record, plan: Plan) -> Data:
    """Draw all of a task, under each option of the reading that the learner may switch."""
    rules, reading = task.setup.rules, plan.reading
    if task.setup.begin().to_play != 0:  # The score always shows the first seat on the left.
        raise RecordError(f"In “{task.title}” the learner must hold hand 1, as in every task.")
    variants, unused = [], set(plan.hints)
    for option in rules.source.readings[reading].options if reading else [""]:
        record = task.under(ruleset(rules, **{reading: option})) if reading else task
        screens = Screens(record, plan)
        first = screens.turn(screens.challenge, screens.opening)
        variants.append({"option": option, "quotation": screens.quotation(), "turn": first})
        unused -= screens.hinted
    if unused:
        moves = joined(sorted(map(str, unused)))
        raise RecordError(f"No turn of “{task.title}” has a use for the hint for {moves}.")
    return {"goal": tag("span", with_signs(task.caption)), "variants": variants}
