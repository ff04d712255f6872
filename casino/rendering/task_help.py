"""A task's goal, its hint and its solution."""

from dataclasses import replace

from casino.explain.seat_names import SeatNames
from casino.explain.wording import move_in_words, seat_name
from casino.language import _
from casino.lessons.goals import goal_sentence
from casino.lessons.stale_captions import stale_captions
from casino.lessons.steps import Line, Stopped
from casino.records.record import Record
from casino.rendering import panels
from casino.rendering.frames import FrameOptions, visible_statements
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.panels import button, stale_notice
from casino.rendering.words import statement_list, with_signs


def goal_in_words(task: Record, opening: str = "") -> str:
    """Put a task's goal after a label. The label names the seat, unless ``opening`` gives one."""
    assert task.goal is not None
    label = opening or _("Goal for {name}", name=seat_name(task.setup.begin().to_play))
    return f"{label}: {goal_sentence(task.setup.rules, task.goal)}"


def with_goal(options: FrameOptions, line: Line, number: int) -> FrameOptions:
    """A step of a record with a goal: the question before the first move, the verdict after it."""
    step = line.steps[number]
    if step.turns == 0 and not isinstance(step.event, Stopped):
        words = goal_in_words(line.record)
        question = tag("p", with_signs(words), class_="casino-heading")
        return replace(options, quiet=True, above=question, announced=words)
    verdict = line.verdict if step.turns == 1 else None
    if verdict and number < line.steps_of(1)[-1]:
        onward = _("Press Next to see what follows.")
        verdict = verdict._replace(reason=f"{verdict.reason} {onward}")
    return replace(options, verdict=verdict)


def hint_and_solution(own: Line, solution: Line | None, seat_names: SeatNames) -> Markup:
    """Draw a task's hint and solution, folded away, and readable without Python.

    ``own`` plays the record's move, and ``solution`` a move that works under the rules in force.
    """
    hint, rules = own.record.hint, own.record.setup.rules
    notices = {name: stale_notice(seen, rules) for name, seen in stale_captions(own).items()}

    def words(name: str, text: str) -> Markup:
        return (
            panels.stale_caption(text, notices[name])
            if name in notices
            else tag("p", with_signs(text))
        )

    spoilt = _("Under these rules, the book’s solution no longer works.")
    body: Content = tag("p", spoilt)
    picks = None
    if solution:
        move, verdict = solution.record.turns[0].move, solution.verdict
        assert move is not None
        assert verdict is not None
        step = solution.steps[solution.steps_of(1)[0]]
        picks = " ".join(move.cards)
        is_own = move == own.record.turns[0].move
        stale = is_own and "caption 1" in notices
        why = verdict.reason if stale or not step.caption else step.caption
        body = [
            None if is_own else tag("p", spoilt, " ", _("Here is a move that does work.")),
            tag("p", with_signs(f"{move_in_words(move)}. {why}")),
            words("caption 1", step.caption) if stale else None,
            statement_list(
                visible_statements(
                    step, FrameOptions(about=solution.record.about, seat_names=seat_names)
                )
            ),
            button(_("Show it at the table"), "solve"),
        ]
    return join(
        [
            tag("details", tag("summary", _("Hint")), words("hint", hint)) if hint else None,
            tag("details", tag("summary", _("Solution")), body, data_solution=picks or True),
        ]
    )
