"""What the browser's stand-in for Jupyter's kernel runs, shows and reports."""

import pytest

from casino.cells.needs import Cell
from casino.cells.outputs import MAX_CHARACTERS, MAX_LINES, MAX_VALUES
from casino.cells.session import Session


class Page:
    """Cells are named a, b, c and so on. Running one returns all that is sent to the page."""

    def __init__(self, *sources):
        self.cells = dict(zip("abcdefg", sources, strict=False))
        self.originals = dict(self.cells)
        self.sent = []
        self.session = Session(self.sent.append, share=lambda table: {"name": table._name})

    def run(self, last):
        self.sent.clear()
        cells = [Cell(name, code, self.originals[name]) for name, code in self.cells.items()]
        self.session.run(
            [cell for cell in cells if cell.id <= last], [cell for cell in cells if cell.id > last]
        )
        return [one for one in self.sent if one["kind"] not in ("start", "stale")]

    def cells_run_for(self, last):
        self.run(last)
        return "".join(one["cell"] for one in self.sent if one["kind"] == "start")


def shown(code):
    return [(one["kind"], one.get("text")) for one in Page(code).run("a")]


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        (("x = 1", "y = 2", "x"), "ac"),
        (("x = 1", "x = 2", "x"), "bc"),
        (("x = 1", "x += 1", "x"), "abc"),
        (("x = []", "x.append(1)", "x"), "abc"),
        (("x = {}", "x[1] = 2", "x"), "abc"),
        (("x = 1", "def f(): return x", "f()"), "abc"),
        (("x = 1", "y = 2", "def f(x): return x"), "c"),
        (("x = 1", "y = 2", "x = 3\nx"), "c"),
        (("import math\n1 / 0", "math.floor(1.5)", "math.pi"), "c"),
        (("from math import *", "y = 2", "sqrt(4)"), "c"),
        (("for row in [1]: 1 / 0", "y = 2", "for row in [1]: print(row)"), "c"),
        (("x = 1", "y = [0 for x in [5]]", "x"), "ac"),
        (("t = 0", "y = 2", "for i in range(3): t += i"), "ac"),
        (("def f(): return k", "k = 3", "f()"), "abc"),
        (("n = 2", "y = 2", "[n * one for one in (1, 2)]"), "ac"),
    ],
)
def test_a_cell_runs_after_just_the_cells_that_it_needs(sources, expected):
    page = Page(*sources)
    assert page.cells_run_for("c") == expected
    assert "error" not in [one["kind"] for one in page.sent]


def test_a_cell_that_runs_again_does_not_undo_the_cell_below_it():
    page = Page("x = 1; y = 1", "x = 2", "x, y")
    page.run("c")
    page.cells["a"] = "x = 1; y = 5"
    assert page.run("c") == [{"kind": "value", "text": "(2, 5)"}]


def test_a_needed_cell_runs_again_only_after_a_change():
    page = Page("x = 1", "y = x + 1", "y")
    assert [page.cells_run_for("c"), page.cells_run_for("c")] == ["abc", "c"]
    page.cells["a"] = "x = 10"
    assert page.run("c") == [{"kind": "value", "text": "11"}]


def test_a_cell_between_runs_again_if_the_cell_that_it_needs_was_changed_and_run():
    page = Page("x = 1", "y = x + 1", "y")
    page.run("c")
    page.cells["a"] = "x = 10"
    page.run("a")
    assert page.run("c") == [{"kind": "value", "text": "11"}]


def test_a_needed_cell_that_cannot_be_parsed_is_reported_and_ends_the_run():
    page = Page("x = 1", "print(x)")
    page.cells["a"] = "x = (1"
    (error,) = page.run("b")
    assert error["text"].startswith("SyntaxError")
    assert error["places"] == [{"cell": "a", "line": 1, "code": "x = (1"}]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("1 + 1", [("value", "2")]),
        ("1 + 1;", []),
        ("1 + 1;  # Two", []),
        ("1  # One;", [("value", "1")]),
        ("None", []),
        ("", []),
        ("# Only a comment", []),
        ("display('a', 2)", [("value", "'a'"), ("value", "2")]),
        ("import sys\nsys.stderr.write('oh');", [("print", "oh")]),
        ("import casino\ncasino.Game", [("value", "casino.game.Game")]),
    ],
)
def test_a_cell_shows_what_jupyter_would(code, expected):
    assert shown(code) == expected


def test_endless_output_is_cut_off_with_one_notice():
    *printed, notice = shown(f"for _ in range({2 * MAX_LINES}): print('ab')")
    assert ("".join(text for _, text in printed), notice[0]) == ("ab\n" * MAX_LINES, "notice")
    (_, text), notice = shown(f"print('a' * {2 * MAX_CHARACTERS})")
    assert (len(text), notice[0]) == (MAX_CHARACTERS, "notice")
    kinds = [kind for kind, _ in shown(f"display(*range({2 * MAX_VALUES}))")]
    assert kinds == ["value"] * MAX_VALUES + ["notice"]


def test_an_error_in_a_readers_player_names_her_lines_and_none_of_ours():
    page = Page(
        "def clumsy(view):\n    return view.hand[9]",
        "import casino\ncasino.compare(clumsy, 'random', deals=2, workers=1)",
    )
    error = page.run("b")[-1]
    assert [(one["cell"], one["line"]) for one in error["places"]] == [("b", 2), ("a", 2)]
    assert "IndexError" in error["text"]
    assert ".py" not in error["text"]


def test_a_failed_import_does_not_say_where_our_files_are():
    ((_, message),) = shown("from casino import roulette")
    assert message == "ImportError: cannot import name 'roulette' from 'casino'"


def test_an_error_in_a_record_names_the_line_of_the_cell():
    record = "players: 2\nhand 1: 7H\nhand 2: 1X"
    (error,) = Page(f'import casino\n\nrecord = """\n{record}\n"""\ncasino.loads(record)').run("a")
    assert error["places"] == [{"cell": "a", "line": 6, "code": "hand 2: 1X"}]
    assert "Line" not in error["text"]


def test_a_change_marks_the_results_that_depend_on_it():
    page = Page("x = 1", "y = x", "z = 0", "y")
    page.run("a")
    assert [one for one in page.sent if one["kind"] == "stale"] == []
    page.cells["a"] = "x = 2"
    page.run("a")
    assert {"kind": "stale", "cells": ["b", "d"]} in page.sent
