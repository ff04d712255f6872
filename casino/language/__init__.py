"""Looks up the program's messages in a gettext catalogue, and fills in their named parts.

A message is a whole sentence, or a whole label. `make catalogue` collects them in casino.pot.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Self

CASES = ("nominative", "accusative", "dative")
_ENGLISH = NullTranslations()
_catalogue = ContextVar("catalogue", default=_ENGLISH)


@contextmanager
def using(catalogue: NullTranslations) -> Iterator[None]:
    """Take all messages from this catalogue while the block runs."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def _(message: str, /, **parts: object) -> str:
    """Look up a message and fill it in. With no parts, return the template as it is.

    >>> _("{card} takes {cards}", card="♠9", cards="♥5 and ♣4")
    '♠9 takes ♥5 and ♣4'
    """
    return _fill(_catalogue.get().gettext(message), parts)


def ngettext(singular: str, plural: str, count: int, /, **parts: object) -> str:
    """Look up the form of a message that suits ``count``, which is also one of its parts.

    >>> ngettext("{count} card", "{count} cards", 3)
    '3 cards'
    """
    return _catalogue.get().ngettext(singular, plural, count).format(count=count, **parts)


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """Look up a message whose English has several meanings. ``context`` tells them apart."""
    return _fill(_catalogue.get().pgettext(context, message), parts)


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Mark a message for the catalogue. Pass it to ``_`` when it is shown."""
    return message


class Noun(str):
    """The name of a card or a term of the game, with one entry in the catalogue for each case.

    A translation picks the case in its template, as in "für {honour:accusative}".
    """

    __slots__ = ("_message", "_parts")
    _message: str
    _parts: dict[str, object]

    def __new__(cls, message: str, /, **parts: object) -> Self:
        noun = super().__new__(cls, pgettext(CASES[0], message, **parts))
        noun._message, noun._parts = message, parts
        return noun

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Copy and pickle as plain text."""
        return str, (str(self),)

    def __format__(self, case: str) -> str:
        if case not in CASES:
            return super().__format__(case)
        return pgettext(case, self._message, **self._parts)


def _fill(template: str, parts: dict[str, object]) -> str:
    return template.format_map(parts) if parts else template
