"""Extracts the students' answers from what a class has sent, and warns of what went wrong."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice
from typing import NamedTuple

from casino.classroom.answers import HOMEWORK, KIND, LONGEST_NAME, Answer, read_answer
from casino.classroom.mail.letters import Letter, LimitError, Limits
from casino.classroom.mail.stray_links import stray_links, strays_among_answers
from casino.classroom.tokens import Token, find_tokens
from casino.engine.errors import CasinoError
from casino.language import N_, _

MAX_ANSWERS = 1000
MAX_ALIKE = 3
"""More warnings of one kind than this are put together in one."""
MAX_NAMED = 40
_NO_ANSWER = N_("It holds no answer.")
_HOMEWORK_APART = N_(
    "It answers the book’s homework. To collect the homework, leave the set’s link empty."
)
_ANOTHER_SET = N_("It answers another set, so it is left out.")
_SORTED_AS = str.maketrans({"æ": "ae", "œ": "oe", "ı": "i", "ð": "d", "þ": "th"})

Document = tuple[str, str | bytes]
"""A pasted text or a file, with its name."""


class Trouble(NamedTuple):
    """A warning: whom or what it is about, and its cause."""

    about: str
    cause: str

    def __str__(self) -> str:
        # Translators: {about} is a student, file or mail. {cause} is one or more whole sentences.
        return _("{about}: {cause}", about=self.about, cause=self.cause)


class FoundAnswer(NamedTuple):
    answer: Answer
    where: str = ""

    @property
    def label(self) -> str:
        return f"{self.answer.name} ({self.where})" if self.where else self.answer.name

    def altered(self, cause: CasinoError) -> str:
        """Warn that this answer cannot have come from the book's pages."""
        fault = _("The answer has been altered, so it is left out.")
        return str(Trouble(self.label, f"{fault} {cause}"))


class _Copy(NamedTuple):
    answer: Answer
    where: str
    is_quoted: bool


class Inbox:
    """The answers in some documents, to whichever set. ``kept`` ones count towards the limit."""

    def __init__(self, documents: Iterable[Document] = (), kept: Collection[Answer] = ()) -> None:
        self._kept = set(kept)
        self._copies: dict[Answer, list[_Copy]] = {}
        self._troubles: list[Trouble] = []
        limits = Limits()
        for name, document in documents:
            self.add(name, document, limits)

    def add(self, name: str, document: str | bytes, limits: Limits) -> None:
        """Take in a document, or raise LimitError and take in none of it."""
        # Most pages import this module, and should not wait for the libraries that read mail.
        from casino.classroom.mail.unpacking import letters_in

        copies, troubles = list[_Copy](), list[Trouble]()
        try:
            for letter in letters_in(name, document, limits):
                found, wrong = _read(letter, limits)
                copies += found
                troubles += wrong
            if len({*self._kept, *self._copies, *(one.answer for one in copies)}) > MAX_ANSWERS:
                raise LimitError(_("There would be over {most:,} answers.", most=MAX_ANSWERS))
        except LimitError as error:
            advice = _("Leave it out, or collect the answers in parts.")
            fault = _("It is too much to collect at once.")
            raise LimitError(str(Trouble(name, f"{fault} {error} {advice}"))) from None
        for copy in copies:
            self._copies.setdefault(copy.answer, []).append(copy)
        self._troubles += troubles if copies or troubles else [Trouble(name, _(_NO_ANSWER))]

    @property
    def found(self) -> list[FoundAnswer]:
        return [FoundAnswer(answer, copies[0].where) for answer, copies in self._copies.items()]

    @property
    def warnings(self) -> list[str]:
        return in_brief(self._troubles) + self._duplicates()

    def _duplicates(self) -> list[str]:
        sent = ([one for one in copies if not one.is_quoted] for copies in self._copies.values())
        twice = [copies[:2] for copies in sent if len(copies) > 1]
        if len(twice) > MAX_ALIKE:
            names = _listed([first.answer.name for first, _again in twice])
            return [
                _(
                    "{count} answers have duplicates, but each counts only once: {names}.",
                    count=len(twice),
                    names=names,
                )
            ]
        return [
            _(
                "{name} ({place}): It is a duplicate of {first}, and counts only once.",
                name=first.answer.name,
                place=again.where,
                first=first.where,
            )
            for first, again in twice
        ]


def answers_to(
    fingerprint: str, found: Iterable[FoundAnswer]
) -> tuple[list[FoundAnswer], list[str]]:
    """Choose the answers to one set, in the order of their names. Warn of others, and namesakes."""
    chosen, others = [], []
    for one in sorted(found, key=lambda one: _alphabetical(one.answer.name)):
        if one.answer.fingerprint == fingerprint:
            chosen.append(one)
        else:
            reason = _HOMEWORK_APART if one.answer.fingerprint == HOMEWORK else _ANOTHER_SET
            others.append(Trouble(one.label, _(reason)))
    warnings = in_brief(others)
    for _name, group in groupby(chosen, lambda one: one.answer.name.casefold()):
        *earlier, last = group
        if earlier:
            warnings.append(str(Trouble(last.label, _namesakes(earlier))))
    return chosen, warnings


def _namesakes(earlier: list[FoundAnswer]) -> str:
    if place := earlier[0].where:
        fault = _("Another answer has this name ({place}).", place=place)
    else:
        fault = _("Another answer has this name.")
    if len(earlier) == 1:
        shown = _("Both are shown.")
    else:
        shown = _("All {count} are shown.", count=len(earlier) + 1)
    return f"{fault} {shown}"


def in_brief(troubles: Iterable[Trouble]) -> list[str]:
    """Put troubles into words, with many of one cause in a single warning."""
    by_cause: dict[str, list[str]] = {}
    for about, cause in dict.fromkeys(troubles):
        by_cause.setdefault(cause, []).append(about)
    warnings = []
    for cause, places in by_cause.items():
        if len(places) > MAX_ALIKE:
            lead = _(
                "The same warning applies to each of these {count}: {places}.",
                count=len(places),
                places=_listed(places),
            )
            warnings.append(f"{lead} {cause}")
        else:
            warnings += (str(Trouble(about, cause)) for about in places)
    return warnings


def _listed(names: list[str]) -> str:
    listed, more = "; ".join(names[:MAX_NAMED]), len(names) - MAX_NAMED
    return _("{names}; and {count} more", names=listed, count=more) if more > 0 else listed


def _read(letter: Letter, limits: Limits) -> tuple[list[_Copy], list[Trouble]]:
    whole, broken = list[tuple[Token, Answer]](), list[tuple[Token, str]]()
    known: dict[str, Answer] = {}
    for token in (token for text in letter.texts for token in find_tokens(KIND, text)):
        limits.links.spend(1)
        try:
            if token.digits not in known:
                known[token.digits] = read_answer(token)
                limits.decoded.spend(len(token.data))
            whole.append((token, known[token.digits]))
        except LimitError:
            raise
        except CasinoError as error:
            broken.append((token, str(error)))
            limits.decoded.spend(len(token.data))
    # A mail holds its link as text and as HTML, and a line of chat as words and as an address.
    copies = {
        (answer, letter.place(token.line)): token.is_quoted
        for token, answer in sorted(whole, key=lambda one: not one[0].is_quoted)
    }
    troubles = [
        Trouble(f"{_sender(token)} ({letter.place(token.line)})", cause)
        for token, cause in broken
        if not _is_part_of_a_whole_one(token, whole, letter)
    ]
    if whole:
        troubles += _beside_answers(letter, whole)
    elif not broken:
        troubles += _instead_of_an_answer(letter)
    return [_Copy(answer, where, quoted) for (answer, where), quoted in copies.items()], troubles


def _sender(token: Token) -> str:
    return (token.first_text() or token.before or _("An answer"))[:LONGEST_NAME]


def _is_part_of_a_whole_one(
    token: Token, whole: list[tuple[Token, Answer]], letter: Letter
) -> bool:
    """Mail programs shorten the words of a link, and keep its whole address beside them."""
    start, name = token.unbroken_start, token.first_text()
    return any(
        other.digits.startswith(start) and (answer.name == name or not letter.is_plain)
        for other, answer in whole
    )


def _beside_answers(letter: Letter, whole: list[tuple[Token, Answer]]) -> Iterator[Trouble]:
    """Whoever sends one answer may link to anything. A class's chat may hide another's mistake."""
    if letter.is_plain and len({answer for _token, answer in whole}) > 1:
        for link in strays_among_answers(letter.texts[0], whole[0][0].line):
            yield Trouble(letter.place(link.line), link.cause)


def _instead_of_an_answer(letter: Letter) -> list[Trouble]:
    links = [link for text in letter.texts for link in islice(stray_links(text), MAX_ANSWERS)]
    if links:
        return [Trouble(letter.place(link.line), link.cause) for link in links]
    causes = [str(one) for one in letter.unreadable[:1]] or (
        [] if letter.is_filler else [_(_NO_ANSWER)]
    )
    return [Trouble(letter.name, cause) for cause in causes]


def _alphabetical(name: str) -> tuple[str, str]:
    """Sort Ä as A and Ł as L, as a class list does."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_SORTED_AS)
    bare = "".join(_bare(letter) for letter in letters if not unicodedata.combining(letter))
    return bare, name.casefold()


def _bare(letter: str) -> str:
    with suppress(KeyError, ValueError):
        return unicodedata.lookup(unicodedata.name(letter).partition(" WITH ")[0])
    return letter
