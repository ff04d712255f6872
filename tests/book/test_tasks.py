"""Every task in the book can be solved, can be failed, and offers a hint."""

import pytest

from casino.lessons.examples import example_files, example_record
from casino.widgets import example

TASKS = [name for name in sorted(example_files()) if example_record(name).goal]


def verdicts(name):
    task = example(name)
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
    assert not all(verdicts(name))


@pytest.mark.parametrize("name", TASKS)
def test_there_is_a_hint(name):
    assert example_record(name).hint


@pytest.mark.parametrize(
    ("name", "answers"),
    [("take-two", 3), ("win-two-honours", 2), ("mark-three", 2), ("safe-trail", 2)],
)
def test_a_task_passes_every_answer_that_its_solution_mentions(name, answers):
    assert sum(verdicts(name)) == answers
