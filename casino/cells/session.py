"""Runs a page's cells, which share their variables."""

import ast
import builtins
import io
import linecache
import sys
import tokenize
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import count
from types import ModuleType

from casino.cells import mistakes
from casino.cells.needs import Cell, Planner, dependents
from casino.cells.outputs import Output, Outputs
from casino.engine.errors import CasinoError, PlayerError
from casino.widgets import Table


class Session:
    """``send`` takes each output to the page. ``share`` joins a card table to the page."""

    def __init__(self, send: Callable[[Output], None], share: Callable[[Table], Output]) -> None:
        self._send = send
        self.outputs = Outputs(send, share)
        self._planner, self._runs = Planner(), count(1)
        self.main = ModuleType("__main__")
        self.variables = vars(self.main)
        self.variables["__builtins__"] = vars(builtins) | {
            "display": self.outputs.display,
            "input": mistakes.refuse_input,
        }

    def run(self, cells: Sequence[Cell], below: Sequence[Cell] = ()) -> None:
        """Run the last of the cells, after those that it needs. Stop at the first error."""
        for cell, imports in self._planner.plan(cells, self.variables):
            self._send({"kind": "start", "cell": cell.id})
            if self._planner.is_new(cell) and (stale := dependents([*cells, *below], cell)):
                self._send({"kind": "stale", "cells": stale})
            self._planner.note_run(cell, succeeded=False)
            with self.watching():
                exec("\n".join(imports), self.variables)
                self._execute(cell)
                self._planner.note_run(cell, succeeded=True)
                continue
            return

    def report_failed_player(self, error: CasinoError) -> None:
        """A table says only that a reader's player has failed, so add the line where it did."""
        if isinstance(error, PlayerError) and error.__cause__:
            self._send(mistakes.describe(error.__cause__))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Send all that a block prints to the page, and any error that ends it."""
        self.outputs.start()
        keyboard, sys.stdin = sys.stdin, io.StringIO()
        try:
            with redirect_stdout(self.outputs), redirect_stderr(self.outputs):
                yield
        except BaseException as error:  # noqa: BLE001 (even sys.exit() must not end the session)
            self._send(mistakes.describe(error))
        finally:
            sys.stdin = keyboard

    def _execute(self, cell: Cell) -> None:
        """Run a cell, and show its last value unless that is None or a semicolon follows it."""
        file = mistakes.file_name(cell.id, next(self._runs))
        linecache.cache[file] = (len(cell.source), None, cell.source.splitlines(True), file)
        tree = ast.parse(cell.source, file)
        last = tree.body[-1] if tree.body else None
        if not isinstance(last, ast.Expr) or _ends_in_semicolon(cell.source):
            exec(compile(tree, file, "exec"), self.variables)
            return
        tree.body.pop()
        exec(compile(tree, file, "exec"), self.variables)
        value = eval(compile(ast.Expression(last.value), file, "eval"), self.variables)
        if value is not None:
            self.outputs.display(value)


def _ends_in_semicolon(source: str) -> bool:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    code = [one.string for one in tokens if one.string.strip() and one.type != tokenize.COMMENT]
    return code[-1] == ";"
