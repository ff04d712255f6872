"""Every task in the book can be solved, can be failed, and offers a hint."""

import lxml.html
import pytest

from casino.engine.rulesets import DEFAULT, neighbours
from casino.lessons.examples import example_files, example_record
from casino.widgets import example

TASKS = [name for name in sorted(example_files()) if example_record(name).goal]


def verdicts(task):
    for move in task.game.legal_moves():
        task.reset()
        task.play(move)
        yield task.verdict.passed


@pytest.mark.parametrize("name", TASKS)
def test_the_solution_passes(name):
    task = example(name)
    assert task.verdict is None
    task.solve()
    assert task.verdict.passed, task.verdict.reason


@pytest.mark.parametrize("name", TASKS)
def test_some_legal_move_fails(name):
    assert not all(verdicts(example(name)))


@pytest.mark.parametrize("name", TASKS)
def test_there_is_a_hint(name):
    assert example_record(name).hint


@pytest.mark.parametrize(
    ("name", "answers"),
    [("take-two", 3), ("win-two-honours", 2), ("mark-three", 2), ("safe-trail", 2)],
)
def test_a_task_passes_every_answer_that_its_solution_mentions(name, answers):
    assert sum(verdicts(example(name))) == answers


def offered(task):
    frame = lxml.html.fromstring(task.transcript())
    (solution,) = frame.xpath("//details[@data-solution]")
    return solution


def test_a_reading_that_spoils_the_solution_brings_one_that_works():
    task = example("worksheet-eighteen")
    task.great_casino = "16"
    assert set(offered(task).get("data-solution").split()) == {"10D", "7H", "9C"}  # 7 + 9 = 16
    assert "no longer works. Here is a move that does work" in offered(task).text_content()
    task.solve()
    assert task.verdict.passed
    task.reset()
    task.great_casino = "18"
    assert set(offered(task).get("data-solution").split()) == {"10D", "JS", "7H"}  # 11 + 7 = 18
    assert "no longer works" not in offered(task).text_content()


@pytest.mark.parametrize("name", [name for name in TASKS if name.startswith("worksheet")])
def test_under_each_reading_a_solution_is_offered_if_any_move_passes(name):
    for reading, rules in neighbours(DEFAULT):
        task = example(name)
        setattr(task, reading.name, rules.readings[reading.name])
        is_offered = bool(offered(task).get("data-solution"))
        assert is_offered == any(verdicts(task)), rules
        if is_offered:
            task.solve()
            assert task.verdict.passed, rules
