"""A progress bar on standard error, for a terminal only."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDEST_BAR = 30
_SECONDS_BETWEEN_DRAWINGS = 0.1


@contextmanager
def progress(deals: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each deal, and wipes the bar at the end."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    width = shutil.get_terminal_size().columns - 1
    started = drawn = time.monotonic()
    done = 0

    def draw(line: str) -> None:
        print(f"\r{line:{width}.{width}}\r", end="", file=sys.stderr, flush=True)

    def step() -> None:
        nonlocal done, drawn
        done += 1
        if (now := time.monotonic()) - drawn >= _SECONDS_BETWEEN_DRAWINGS:
            drawn = now
            minutes, seconds = divmod(round((now - started) * (deals - done) / done), 60)
            draw(f"{_bar(done, deals, width)}, {minutes}:{seconds:02} to go")

    draw(_bar(0, deals, width))
    try:
        yield step
    finally:
        draw("")


def _bar(done: int, deals: int, width: int) -> str:
    length = min(_WIDEST_BAR, width // 3)
    return f"[{'#' * (length * done // deals):{length}}] {done:,} of {deals:,} deals"
