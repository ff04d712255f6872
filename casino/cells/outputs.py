"""Turns what a cell prints and shows into messages for the page, within limits."""

import io
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from IPython.lib.pretty import pretty

from casino.language import _
from casino.widgets import Table

MAX_CHARACTERS, MAX_LINES, MAX_VALUES = 50_000, 1_000, 100
MAX_MARKUP = 2_000_000

Output = dict[str, Any]
"""web/cells/messages.ts describes each kind."""
_T = TypeVar("_T")


class Outputs(io.TextIOBase):
    """Takes the place of standard output, and of Jupyter's ``display``."""

    def __init__(self, send: Callable[[Output], None], share: Callable[[Table], Output]) -> None:
        self._send, self._share = send, share
        self.start()

    def start(self) -> None:
        """Begin a new cell, which has the whole allowance."""
        self._characters = self._lines = self._values = 0

    def write(self, text: str) -> int:
        if text and not self._is_full():
            lines = text[: MAX_CHARACTERS - self._characters].splitlines(keepends=True)
            if kept := "".join(lines[: MAX_LINES - self._lines]):
                self._send({"kind": "print", "text": kept})
            self._characters += len(text)
            self._lines += text.count("\n")
            if self._is_full():
                self._notice(_("This cell has printed too much, so we do not show the rest."))
        return len(text)

    def _is_full(self) -> bool:
        return self._characters >= MAX_CHARACTERS or self._lines >= MAX_LINES

    def display(self, *values: object) -> None:
        for value in values:
            self._values += 1
            if self._values <= MAX_VALUES:
                self._show(value)
            elif self._values == MAX_VALUES + 1:
                self._notice(_("This cell has shown too many results, so we do not show the rest."))

    def _show(self, value: object) -> None:
        if isinstance(value, Table):
            self._send({"kind": "table", **self._share(value)})
            return
        text: str = pretty(value)  # type: ignore[no-untyped-call]
        for kind in "html", "svg":
            draw = None if isinstance(value, type) else getattr(value, f"_repr_{kind}_", None)
            if draw and (markup := draw()) and len(markup) <= MAX_MARKUP:
                self._send({"kind": kind, "markup": str(markup), "text": text[:MAX_CHARACTERS]})
                return
        self._send({"kind": "value", "text": text[:MAX_CHARACTERS]})
        if len(text) > MAX_CHARACTERS:
            self._notice(_("This result is too long, so we show only its beginning."))

    def progress(self, items: Iterable[_T], total: int) -> Iterator[_T]:
        """Yield the items, and report each further hundredth of the total."""
        reported = -1
        for done, item in enumerate(items):
            if (percent := 100 * done // total) > reported:
                self._send({"kind": "progress", "done": done, "total": total})
                reported = percent
            yield item
        self._send({"kind": "progress", "done": total, "total": total})

    def _notice(self, text: str) -> None:
        self._send({"kind": "notice", "text": text})
