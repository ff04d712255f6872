"""A set's task as the student sees it, on the course's screen."""

from dataclasses import replace

from casino.engine.events import Event
from casino.engine.rulesets import changes
from casino.explain.company import Company
from casino.lessons.steps import Step
from casino.records.record import Record
from casino.rendering.felt import board
from casino.rendering.felt.scene import scene_of
from casino.rendering.frames import Staging, told
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.task_help import goal_in_words
from casino.rendering.words import statements, with_signs


def company_at(task: Record) -> Company:
    return Company(task.setup.players, you=task.setup.begin().to_play)


def asked(task: Record) -> str:
    return goal_in_words(task, "Your goal") if task.goal else "Answer the question below."


def heading(task: Record) -> Markup:
    return tag("span", tag("small", with_signs(task.title), " "), with_signs(asked(task)))


def other_rules(task: Record) -> Content:
    departs = "; ".join(changes(task.setup.rules))
    return departs and tag("p", tag("strong", "Rules: "), departs, ".", class_="casino-departs")


def felt(task: Record, event: Event, *, pickable: bool = False) -> Markup:
    """Every hand is open, as it was to the teacher."""
    company = company_at(task)
    scene = replace(
        scene_of(event, company),
        reader=company.you,
        all_face_up=True,
        company=company,
        pickable=pickable,
        on_turn=pickable,
    )
    return board.table(scene)


def reasons(task: Record, step: Step) -> Markup:
    return join([other_rules(task), statements(told(step, Staging(company=company_at(task))))])
