"""A set's task as the student sees it, on the course's screen."""

from dataclasses import replace

from casino.engine.events import Event
from casino.engine.moves import Move
from casino.engine.rulesets import changes
from casino.explain.seat_names import SeatNames
from casino.explain.wording import move_in_words
from casino.language import _
from casino.lessons.challenge import Attempt
from casino.lessons.goals import goal_sentence
from casino.lessons.steps import Step
from casino.records.record import Record
from casino.rendering.frames import FrameOptions, visible_statements
from casino.rendering.judging import Reply
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.svg import board
from casino.rendering.svg.scene import scene_of
from casino.rendering.words import statement_list, with_signs


def seat_names_for(task: Record) -> SeatNames:
    return SeatNames(task.setup.players, you=task.setup.begin().to_play)


def goal_text(task: Record) -> str:
    if task.goal:
        return goal_sentence(task.setup.rules, task.goal)
    return _("Answer the question below.")


def heading(task: Record) -> Markup:
    return tag("span", tag("small", with_signs(task.title), " "), with_signs(goal_text(task)))


def other_rules(task: Record) -> Content:
    departs = "; ".join(changes(task.setup.rules))
    return departs and tag(
        "p", tag("strong", _("Rules:")), " ", departs, ".", class_="casino-departs"
    )


def draw_board(task: Record, event: Event, *, pickable: bool = False) -> Markup:
    """Draw the table with every hand open, as the teacher saw it."""
    seat_names = seat_names_for(task)
    scene = replace(
        scene_of(event, seat_names),
        reader=seat_names.you,
        all_face_up=True,
        seat_names=seat_names,
        pickable=pickable,
        on_turn=pickable,
    )
    return board.table(scene)


def show_attempt(task: Record, move: Move, attempt: Attempt) -> Reply:
    """Say what a legal move did. One that solves the task is also shown, with its reasons."""
    says = with_signs(f"{move_in_words(move)}. {attempt.verdict.reason}")
    if not attempt.succeeds:
        return {"says": says}
    options = FrameOptions(seat_names=seat_names_for(task))
    statements = visible_statements(Step(attempt.events[0], turns=1), options)
    return {
        "says": says,
        "boards": [draw_board(task, event) for event in attempt.events],
        "reasons": statement_list(statements),
    }
