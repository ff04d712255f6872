"""Runs a page's cells, which share their variables."""

import ast
import builtins
import io
import linecache
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import count
from types import ModuleType
from typing import Any

from casino.cells import mistakes
from casino.cells.needs import Cell, Planner
from casino.cells.outputs import Output, Outputs
from casino.widgets import Table


class Session:
    """``send`` takes each output to the page. ``share`` joins a card table to the page."""

    def __init__(self, send: Callable[[Output], None], share: Callable[[Table], Output]) -> None:
        self._send = send
        self.outputs = Outputs(send, share)
        self._planner, self._runs = Planner(), count(1)
        self.variables: dict[str, Any] = {
            "__name__": "__main__",
            "__builtins__": vars(builtins)
            | {"display": self.outputs.display, "input": mistakes.refuse_input},
        }

    def run(self, cells: Sequence[Cell]) -> None:
        """Run the last of the cells, after those that it needs. Stop at the first error."""
        imported = {name for name, one in self.variables.items() if isinstance(one, ModuleType)}
        for cell in self._planner.plan(cells, imported):
            self._send({"kind": "start", "cell": cell.id})
            self._planner.note_run(cell, succeeded=False)
            with self.watching():
                self._execute(cell)
                self._planner.note_run(cell, succeeded=True)
                continue
            return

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
        if not isinstance(last, ast.Expr) or cell.source.rstrip().endswith(";"):
            exec(compile(tree, file, "exec"), self.variables)
            return
        tree.body.pop()
        exec(compile(tree, file, "exec"), self.variables)
        value = eval(compile(ast.Expression(last.value), file, "eval"), self.variables)
        if value is not None:
            self.outputs.display(value)
