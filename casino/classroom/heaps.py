"""The answers in a heap of mail, chat and files; and what is wrong with the others."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino.classroom.answers import HOMEWORK, KIND, LONGEST_NAME, Answer, read_answer
from casino.classroom.parcels import Parcel, parcels
from casino.engine.errors import CasinoError, RecordError
from casino.records.text_files import lines_of

MOST_ANSWERS = 1000
MOST_BYTES = 10_000_000
_HOMEWORK_APART = "It answers the book’s homework, which is collected apart, with no set."
_ANOTHER_SET = "It answers another set, and is left out."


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
    return "\n".join(lines_of(paper, MOST_BYTES))


def _by_name(found: Found) -> str:
    return found.answer.name.casefold()


def _parcels_in(
    papers: Iterable[tuple[str, str | bytes]], troubles: list[str]
) -> Iterator[tuple[str, Parcel]]:
    size, found = 0, list[tuple[str, Parcel]]()
    for name, paper in papers:
        if (size := size + len(paper)) > MOST_BYTES:
            raise RecordError(f"That is over {MOST_BYTES // 10**6} MB. Collect it in parts.")
        try:
            text = text_of(paper)
        except CasinoError:
            troubles.append(f"{name}: It is not plain text. Open it, and paste the link.")
            continue
        own = [(name, parcel) for parcel in parcels(KIND, text)]
        if len(found := found + own) > MOST_ANSWERS:
            raise RecordError(f"That is over {MOST_ANSWERS:,} answers. Collect them in parts.")
        troubles += _mistaken(name, text) or [f"{name}: It holds no answer."] * (not own)
    return iter(found)


def _mistaken(name: str, text: str) -> list[str]:
    """Links that a student may have sent in place of an answer."""
    return [
        f"{name}, line {number}: This is a link to a {'table' if 'v=' in link[0] else 'set'}, "
        "not an answer."
        for number, line in enumerate(text.split("\n"), 1)
        if not line.startswith(">") and (link := re.search(r"#v=\d|#tasks\.v\d", line))
    ][:MOST_ANSWERS]
