"""The book's homework: a position of the student's own, and an essay on the doubt that it shows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from casino.classroom.answers import HOMEWORK, Answer, Reply, answer
from casino.classroom.heaps import sift
from casino.engine.errors import CasinoError, RecordError
from casino.engine.rulesets import neighbours
from casino.lessons.separation import parting
from casino.lessons.steps import line_of
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.writer import write_record

MOST_MOVES = 60


class Essay(NamedTuple):
    name: str
    record: Record
    written: str
    separates: list[str]


class Essays(NamedTuple):
    students: list[Essay]
    troubles: list[str]

    def sheet(self) -> Iterator[list[object]]:
        yield ["name", "title", "separates", "words", "essay", "record"]
        for name, record, written, separates in self.students:
            words = len(written.split())
            yield [name, record.title, "; ".join(separates), words, written, write_record(record)]


def hand_in(name: str, record: Record, essay: str) -> Answer:
    return answer(name, HOMEWORK, [Reply(write_record(_short(record)), written=essay)])


def separated_by(record: Record) -> list[str]:
    """The readings under another option of which the record's steps do not all show the same."""
    own, names = line_of(_short(record)), []
    for reading, other in neighbours(record.setup.rules):
        with suppress(CasinoError):  # Those rules may not hold the position at all.
            if parting([own, line_of(record.under(other))]) is not None:
                names.append(reading.name)
    return list(dict.fromkeys(names))


def read_essays(papers: Iterable[tuple[str, str | bytes]]) -> Essays:
    found, troubles = sift(papers, HOMEWORK)
    essays = []
    for (name, _, (reply, *_)), where in found:
        try:
            record = read_record(reply.first)
            essays.append(Essay(name, record, reply.written, separated_by(record)))
        except CasinoError as error:
            troubles.append(f"{name} ({where}): It has been altered, and is left out. {error}")
    return Essays(essays, troubles)


def _short(record: Record) -> Record:
    if len(record.turns) > MOST_MOVES:
        raise RecordError(f"The homework can have {MOST_MOVES} moves at most.")
    return record
