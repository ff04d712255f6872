"""Describes an error by the reader's own lines, and leaves out the lines of any library."""

import ast
import linecache
import re
import traceback
from collections.abc import Iterator
from typing import Any, NoReturn

from casino.engine.errors import PlayerError, RecordError
from casino.language import _

MAX_PLACES, MAX_MESSAGE = 4, 2_000
_FILE = re.compile(r"<cell (?P<id>.+) run \d+>")


class UnavailableError(Exception):
    """A cell has asked for something that only Jupyter can do."""


def file_name(cell: str, run: int) -> str:
    """Name a cell's code. A function keeps its own lines, even after its cell has run again."""
    return f"<cell {cell} run {run}>"


def refuse_input(*_arguments: object) -> NoReturn:
    raise UnavailableError(
        _(
            "A cell in this page cannot ask you for input. "
            'Write the value into the code instead, as in: card = "10D"'
        )
    )


def describe(error: BaseException) -> dict[str, Any]:
    """Return the message, and the reader's lines that led to the error, the innermost last."""
    places = list(dict.fromkeys(_places(error)))[-MAX_PLACES:]
    message = _message(error)
    if isinstance(error, RecordError) and (place := _place_in_record(error)):
        places, message = [place], f"RecordError: {error._cause}"
    return {
        "kind": "error",
        "text": message[:MAX_MESSAGE],
        "places": [{"cell": cell, "line": line, "code": code} for cell, line, code in places],
    }


def _places(error: BaseException) -> Iterator[tuple[str, int, str]]:
    lines = [
        (one.filename, one.lineno, one.line) for one in traceback.extract_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError):
        lines.append((error.filename or "", error.lineno, error.text))
    for file, number, code in lines:
        if cell := _FILE.fullmatch(file):
            yield cell["id"], number or 1, (code or "").strip()[:MAX_MESSAGE]
    if error.__cause__:  # An error in a reader's own player comes wrapped in a PlayerError.
        yield from _places(error.__cause__)


def _place_in_record(error: RecordError) -> tuple[str, int, str] | None:
    """A record counts its own lines. If it is the cell's one long text, find the cell's line."""
    files = (one.filename for one in traceback.extract_tb(error.__traceback__))
    cells = [cell for file in files if (cell := _FILE.fullmatch(file))]
    if not (cells and error.line and error._cause):
        return None
    lines = linecache.getlines(cells[-1].string)
    texts = [
        node
        for node in ast.walk(ast.parse("".join(lines)))
        if isinstance(node, ast.Constant) and node.end_lineno != node.lineno
    ]
    if len(texts) != 1 or (number := texts[0].lineno + error.line - 1) > len(lines):
        return None
    return cells[-1]["id"], number, lines[number - 1].strip()[:MAX_MESSAGE]


def _message(error: BaseException) -> str:
    if isinstance(error, UnavailableError):
        return str(error)
    if isinstance(error, PlayerError) and error.record:  # The record would bury the reader's line.
        return f"PlayerError: {str(error).splitlines()[0]}"
    if isinstance(error, ModuleNotFoundError) and error.name:
        return _(
            "The package “{name}” is not available in this page. Here you can import casino, "
            "tabulate, pygal and most of Python’s standard library. To use other packages, "
            "download the notebook and open it in Jupyter.",
            name=error.name,
        )
    if isinstance(error, SyntaxError):
        if (error.text or "").lstrip().startswith(("%", "!")):
            return _("Commands that begin with % or ! work only in Jupyter, and not in this page.")
        return f"{type(error).__name__}: {error.msg}"
    # Python's own wording adds hints, such as "Did you mean: 'glutton'?".
    words = next(traceback.TracebackException.from_exception(error).format_exception_only())
    if isinstance(error, ImportError):
        words = words.replace(f" ({error.path})", "")
    return words.strip().removeprefix(f"{type(error).__module__}.")
