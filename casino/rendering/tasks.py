"""A task's goal, its hint and its solution."""

from casino.engine.phrases import listed, seat_name, spoken_move
from casino.engine.record import Record
from casino.engine.spelling import parse_cards
from casino.engine.steps import Line
from casino.rendering import prose
from casino.rendering.frames import Staging, told
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.panels import button


def goal_in_words(task: Record) -> str:
    goal = task.goal
    assert goal is not None
    words = str(goal)
    if "CARDS" in goal.form:
        words = goal.form.replace("CARDS", listed(parse_cards(goal.blank)))
    return f"{seat_name(task.setup.begin().to_play)} to play: {words}."


def goal(task: Record) -> Markup:
    return tag("p", prose.with_signs(goal_in_words(task)), class_="casino-heading")


def help_with(solution: Line) -> Markup:
    """Folded away, and readable without Python."""
    hint, move = solution.record.hint, solution.record.turns[0].move
    assert move is not None
    verdict = solution.verdict
    body: Content = tag("p", "Under these rules the book’s solution no longer works.")
    picks = None
    if verdict and verdict.passed:
        step = solution.steps[solution.steps_of(1)[0]]
        picks = " ".join((move.card, *move.taken))
        body = [
            tag("p", prose.with_signs(f"{spoken_move(move)}. {step.caption or verdict.reason}")),
            prose.statements(told(step, Staging(about=solution.record.about))),
            button("Show it at the table", "solve"),
        ]
    return join(
        [
            tag("details", tag("summary", "Hint"), tag("p", prose.with_signs(hint)))
            if hint
            else None,
            tag("details", tag("summary", "Solution"), body, data_solution=picks or True),
        ]
    )
