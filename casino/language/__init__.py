"""Looks up the program's messages in a gettext catalogue, and fills in their named parts.

A message is a whole sentence, or a whole label. `make catalogue` collects them in casino.pot.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Any, Self

CASES = ("nominative", "accusative", "dative")
ENGLISH = "en"
FOLDER = Path(__file__).parent
COURT_LETTERS = "court letters", "JQK"
"""The context and the English of the message that gives the knave's, queen's and king's letters."""
_COURT_SIGN = re.compile(r"(?<=[♠♥♦♣])[JQK](?!\w)")
_NO_TRANSLATION = NullTranslations()
_catalogue = ContextVar("catalogue", default=_NO_TRANSLATION)


@cache
def languages() -> tuple[str, ...]:
    """English, and then each language that has a catalogue."""
    return (ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.mo")))


@cache
def catalogue_of(language: str) -> NullTranslations:
    if language == ENGLISH:
        return _NO_TRANSLATION
    with (FOLDER / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def script_messages(language: str) -> dict[str, Any]:
    """The part of a catalogue that the scripts need, as web/common/language.ts describes it."""
    return {} if language == ENGLISH else json.loads((FOLDER / f"{language}.json").read_bytes())


def current_language() -> str:
    return _catalogue.get().info().get("language", ENGLISH)


def switch_to(language: str) -> None:
    """Speak this language from now on. For a single block of code, prefer ``using``."""
    _catalogue.set(catalogue_of(language))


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
    return _fill(_catalogue.get().ngettext(singular, plural, count), {"count": count, **parts})


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """Look up a message whose English has several meanings. ``context`` tells them apart."""
    return _fill(_catalogue.get().pgettext(context, message), parts)


def from_the_book(text: str) -> str:
    """Translate a title, caption or hint if it is the book's own. Others stay as they are."""
    return _(text) if text and current_language() != ENGLISH else text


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
    return with_court_letters(template.format_map(parts)) if parts else template


def court_letter(english: str) -> str:
    """Return the language's letter for J, Q or K. Any other rank is written as in English."""
    if current_language() == ENGLISH:
        return english
    # Translators: the letters for the knave, the queen and the king. Do not move J, Q or K to
    # another rank, because a card's sign may be converted twice.
    letters = pgettext("court letters", "JQK")
    return english.translate(str.maketrans(COURT_LETTERS[1], letters))


def with_court_letters(text: str) -> str:
    """Write the cards in a text as the language does: ♦Q is ♦D in German."""
    if current_language() == ENGLISH:
        return text
    return _COURT_SIGN.sub(lambda letter: court_letter(letter[0]), text)
