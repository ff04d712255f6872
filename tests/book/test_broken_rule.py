"""The notebooks guard the rules: with one rule broken in a copy of the engine, nbval fails."""

import os
import shutil
import subprocess
import sys

import pytest

from harness.sites import CHECKOUT, copy_project

pytestmark = pytest.mark.slow
NOTEBOOK = "book/learn/count.ipynb"


@pytest.fixture
def project(tmp_path):
    copy_project(tmp_path, "casino", "book", "source_texts", "tests/harness")
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    return tmp_path


def nbval(project):
    # PYTHONPATH puts the copy ahead of an installed casino, in the kernel too.
    environment = {"PYTHONPATH": str(project), "PYTHONUTF8": "1", "PYTEST_ADDOPTS": ""}
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q", NOTEBOOK],
        cwd=project,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def change(file, old, new):
    source = file.read_text(encoding="utf-8")
    assert old in source
    file.write_text(source.replace(old, new), encoding="utf-8")


def test_nbval_fails_when_the_most_cards_earn_two_points(project):
    change(project / "casino/engine/rulesets/pierer-1857.toml", "most_cards = 3", "most_cards = 2")
    run = nbval(project)
    assert run.returncode == pytest.ExitCode.TESTS_FAILED, run.stdout
    assert f"FAILED {NOTEBOOK}" in run.stdout
    assert "mismatch 'text/plain'" in run.stdout
    assert " passed" in run.stdout.splitlines()[-1], "cells that the rule does not touch still pass"


def test_nbval_fails_when_only_an_explanation_changes(project):
    change(project / "casino/explain/events/scoring.py", "The table is clear", "It is bare")
    run = nbval(project)
    assert run.returncode == pytest.ExitCode.TESTS_FAILED, run.stdout
    assert "mismatch 'text/plain'" in run.stdout
