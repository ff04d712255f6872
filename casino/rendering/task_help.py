"""A task's goal, its hint and its solution."""

from dataclasses import replace

from casino.engine.notation.card_spelling import parse_cards
from casino.explain.company import Company
from casino.explain.wording import listed, seat_name, spoken_move
from casino.lessons.overtaken import overtaken
from casino.lessons.steps import Line, Stopped
from casino.records.record import Record
from casino.rendering import panels
from casino.rendering.frames import Staging, told
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.panels import button, mark_for
from casino.rendering.words import statements, with_signs


def goal_in_words(task: Record, opening: str = "") -> str:
    goal = task.goal
    assert goal is not None
    words = str(goal)
    if "CARDS" in goal.form:
        words = goal.form.replace("CARDS", listed(parse_cards(goal.blank)))
    return f"{opening or seat_name(task.setup.begin().to_play) + ' to play'}: {words}."


def with_goal(staging: Staging, line: Line, number: int) -> Staging:
    """A step of a record with a goal: the question before the first move, the verdict after it."""
    step = line.steps[number]
    if step.turns == 0 and not isinstance(step.event, Stopped):
        words = goal_in_words(line.record)
        question = tag("p", with_signs(words), class_="casino-heading")
        return replace(staging, quiet=True, above=question, announced=words)
    verdict = line.verdict if step.turns == 1 else None
    if verdict and number < line.steps_of(1)[-1]:
        verdict = verdict._replace(reason=f"{verdict.reason} Press Next to see what follows.")
    return replace(staging, verdict=verdict)


def help_with(solution: Line, company: Company) -> Markup:
    """Folded away, and readable without Python."""
    hint, move = solution.record.hint, solution.record.turns[0].move
    assert move is not None
    verdict, rules = solution.verdict, solution.record.setup.rules
    marks = {name: mark_for(seen, rules) for name, seen in overtaken(solution).items()}

    def words(name: str, text: str) -> Markup:
        return panels.overtaken(text, marks[name]) if name in marks else tag("p", with_signs(text))

    body: Content = tag("p", "Under these rules the book’s solution no longer works.")
    picks = None
    if verdict and verdict.passed:
        step = solution.steps[solution.steps_of(1)[0]]
        picks = " ".join(move.cards)
        stale = "caption 1" in marks
        why = verdict.reason if stale or not step.caption else step.caption
        body = [
            tag("p", with_signs(f"{spoken_move(move)}. {why}")),
            words("caption 1", step.caption) if stale else None,
            statements(told(step, Staging(about=solution.record.about, company=company))),
            button("Show it at the table", "solve"),
        ]
    return join(
        [
            tag("details", tag("summary", "Hint"), words("hint", hint)) if hint else None,
            tag("details", tag("summary", "Solution"), body, data_solution=picks or True),
        ]
    )
