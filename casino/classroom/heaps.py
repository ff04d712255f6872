"""The answers in a heap of mail, chat and files; and what is wrong with the others."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from casino.classroom.answers import HOMEWORK, KIND, LONGEST_NAME, Answer, read_answer
from casino.classroom.parcels import Parcel, opening, parcels, unpacked
from casino.engine.errors import CasinoError, RecordError
from casino.records.text_files import lines_of

MOST_ANSWERS = 1000
MOST_BYTES = 10_000_000
_HOMEWORK_APART = "It answers the book’s homework, which is collected apart, with no set."
_ANOTHER_SET = "It answers another set, and is left out."
_ENCLOSURE = re.compile(
    r"^content-transfer-encoding: *base64\n(?:.+\n){0,20}\n((?:[a-z0-9+/]+={0,2}$\n?)+)",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_MISTAKES = {
    r"#v=\d": "This is a link to a table, not an answer.",
    r"#tasks\.v\d": "This is a link to a set, not an answer.",
    rf"teach/tasks\.htm(?!{opening(f'l#{KIND}')}|l#tasks)l": "This link stops before its answer.",
}


class Found(NamedTuple):
    answer: Answer
    where: str


class Heap(NamedTuple):
    found: list[Found]
    troubles: list[str]


def sift(papers: Iterable[tuple[str, str | bytes]], mark: str) -> Heap:
    """``papers`` are texts or files, each with its name. Only answers to ``mark`` are kept."""
    heap, first = Heap([], []), dict[Answer, str]()
    for paper, parcel in _parcels_in(papers, heap.troubles):
        where = f"{paper}, line {parcel.line}"
        try:
            answer = read_answer(parcel)
        except CasinoError as error:
            who = (parcel.first_text() or parcel.before or "An answer")[:LONGEST_NAME]
            heap.troubles.append(f"{who} ({where}): {error}")
            continue
        if answer.mark != mark:
            foreign = _HOMEWORK_APART if answer.mark == HOMEWORK else _ANOTHER_SET
            heap.troubles.append(f"{answer.name} ({where}): {foreign}")
        elif answer in first:
            again = f"It is a duplicate of {first[answer]}, and counts once."
            heap.troubles.append(f"{answer.name} ({where}): {again}")
        else:
            first[answer] = where
    heap.found.extend(sorted(map(Found._make, first.items()), key=_by_name))
    for one, other in zip(heap.found, heap.found[1:], strict=False):
        if _by_name(one) == _by_name(other):
            both = f"Another answer has this name ({one.where}). Both are shown."
            heap.troubles.append(f"{other.answer.name} ({other.where}): {both}")
    return heap


def text_of(paper: str | bytes) -> str:
    if isinstance(paper, bytes):
        # Links are ASCII: without NULs they read alike in any encoding, or in a mixture.
        paper = paper.replace(b"\0", b"").decode(errors="ignore")
    return "\n".join(lines_of(paper, MOST_BYTES))


def _by_name(found: Found) -> str:
    return found.answer.name.casefold()


def _parcels_in(
    papers: Iterable[tuple[str, str | bytes]], troubles: list[str]
) -> Iterator[tuple[str, Parcel]]:
    size, found = 0, list[tuple[str, Parcel]]()
    for name, paper in papers:
        if (size := size + len(paper)) > MOST_BYTES:
            over = f"With {name}, that is over {MOST_BYTES // 10**6} MB."
            raise RecordError(f"{over} Leave it out, or collect in parts.")
        before = len(found), len(troubles)
        for part, text in _texts(name, paper, troubles):
            found += ((part, parcel) for parcel in parcels(KIND, text))
            if len(found) > MOST_ANSWERS:
                raise RecordError(f"That is over {MOST_ANSWERS:,} answers. Collect them in parts.")
            troubles += islice(_mistaken(part, text), MOST_ANSWERS)
        if before == (len(found), len(troubles)):
            troubles.append(f"{name}: It holds no answer.")
    return iter(found)


def _texts(name: str, paper: str | bytes, troubles: list[str]) -> Iterator[tuple[str, str]]:
    """The paper, and the parts that mail has encoded in it.

    They are found by their header, since a heap of mails is no one message that could be parsed.
    """
    try:
        text = text_of(paper)
    except CasinoError:
        troubles.append(f"{name}: It is not plain text. Open it, and paste the link.")
        return
    yield name, text
    for number, enclosure in enumerate(_ENCLOSURE.finditer(text), 1):
        data = unpacked(re.sub(r"[\n=]", "", enclosure[1]))
        yield from _texts(f"{name}, enclosure {number}", data, troubles)


def _mistaken(name: str, text: str) -> Iterator[str]:
    """Links that a student may have sent in place of an answer. Quoted ones are the teacher's."""
    for pattern, cause in _MISTAKES.items():
        line, counted = 1, 0
        for link in re.finditer(rf"(?m)^(?!>).*?{pattern}", text):
            line, counted = line + text.count("\n", counted, link.start()), link.start()
            yield f"{name}, line {line}: {cause}"
