"""What can go wrong with a reader's input."""

import re
from collections.abc import Iterable
from typing import Self, SupportsIndex, TypeVar

from casino.language import _

_T = TypeVar("_T")

_ECHO = 40


class CasinoError(ValueError):
    """Bad input. The message names the cause; ``key`` is the key of a record at fault, if any."""

    def __init__(self, message: object = "", *, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class CardError(CasinoError):
    """Text that names no card, or a card that is named twice."""


class AmbiguousCardError(CardError):
    """Text that could name more than one card. ``choices`` spells out each way to read it."""

    def __init__(self, message: str, choices: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.choices = tuple(choices)


class MoveError(CasinoError):
    """Text that is not a move."""


class IllegalMoveError(MoveError):
    """A move that the rules refuse."""


class OptionError(CasinoError):
    """A rule set, reading, player or number that does not exist."""


class PlayerError(CasinoError):
    """A reader's own player failed. In a comparison, ``record`` is the ``deal`` up to there."""

    deal: int | None = None
    record: str | None = None


class RecordError(CasinoError):
    """A record or link that cannot be read or played."""

    _line: int | None = None
    _cause = ""
    """The message without the number of its line."""

    @classmethod
    def at(cls, line: int, cause: object, key: str | None = None) -> Self:
        # Translators: {cause} is one or more whole sentences.
        error = cls(_("Line {line}: {cause}", line=line, cause=cause), key=key)
        error._line, error._cause = line, str(cause)
        return error

    @property
    def line(self) -> int | None:
        """The line at fault, from 1; None if a whole file or link is at fault.

        A program that raises its own error may give the line by beginning with "Line 3: ".
        """
        named = re.match(r"Line (\d+): ", str(self))
        return self._line or (int(named[1]) if named else None)


def quoted(given: object) -> str:
    """Bad input as a message echoes it: short, on one line, with no control characters."""
    if isinstance(given, str):
        return repr(given[:_ECHO] + "…" * (len(given) > _ECHO))
    if given is None or isinstance(given, float) or (isinstance(given, int) and abs(given) < 1e20):
        return repr(given)
    return f"<{type(given).__name__}>"


def as_int(given: _T) -> _T | int:
    """A whole number from NumPy or pandas as Python's own. Anything else is left to be refused."""
    return int(given) if isinstance(given, SupportsIndex) and type(given) is not bool else given


def nearest(text: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """What a misspelt word was probably meant to be."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(text[:_ECHO], list(known), 1, likeness)), None)


def chosen_from(known: Iterable[str], given: object, refusal: str) -> str:
    """The known name that ``given`` spells, in any case and with any kind of hyphen.

    Otherwise an error that says ``refusal``, and then offers the nearest name, or all of them.
    """
    names = list(known)
    text = _plain(given if isinstance(given, str) else quoted(given))
    for name in names:
        if _plain(name) == text:
            return name
    if near := nearest(text, names):
        advice = _("Did you mean {name}?", name=near)
    else:
        advice = _("Choose from {names}.", names=", ".join(names))
    raise OptionError(f"{refusal} {advice}")


def one_of(known: Iterable[str], given: object, what: str) -> str:
    """``chosen_from`` for programmers and authors, whose messages are not translated."""
    return chosen_from(known, given, f"{quoted(given)} is not {what}.")


def _plain(name: str) -> str:
    return re.sub("[_‐‑‒–—−]", "-", name.strip().lower())
