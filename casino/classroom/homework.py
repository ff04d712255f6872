"""Hands in and collects the book's homework: a student's own position, and an essay on it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from casino.classroom.answers import HOMEWORK, Answer, Reply, make_answer
from casino.classroom.inbox import Document, FoundAnswer, Inbox, answers_to
from casino.engine.errors import CasinoError, RecordError
from casino.engine.rulesets import neighbours
from casino.language import _
from casino.lessons.separation import first_difference
from casino.lessons.steps import line_of
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.writer import write_record

MAX_MOVES = 60


class Essay(NamedTuple):
    name: str
    record: Record
    written: str
    separates: list[str]


class Essays(NamedTuple):
    students: list[Essay]
    warnings: list[str]

    def csv_rows(self) -> Iterator[list[object]]:
        yield ["name", "title", "separates", "words", "essay", "record"]
        for name, record, written, separates in self.students:
            words = len(written.split())
            yield [name, record.title, "; ".join(separates), words, written, write_record(record)]


def hand_in(name: str, record: Record, essay: str) -> Answer:
    return make_answer(name, HOMEWORK, [Reply(write_record(_check_length(record)), written=essay)])


def separated_by(record: Record) -> list[str]:
    """List the readings for which another option changes some step of the record."""
    own, names = line_of(_check_length(record)), []
    for reading, other in neighbours(record.setup.rules):
        with suppress(CasinoError):  # Those rules may not hold the position at all.
            if first_difference([own, line_of(record.under(other))]) is not None:
                names.append(reading.name)
    return list(dict.fromkeys(names))


def read_essays(documents: Iterable[Document]) -> Essays:
    inbox = Inbox(documents)
    return essays_in(inbox.found, inbox.warnings)


def essays_in(found: Iterable[FoundAnswer], earlier: list[str]) -> Essays:
    """Open answers that have been extracted. ``earlier`` holds the warnings so far."""
    chosen, warnings = answers_to(HOMEWORK, found)
    essays = []
    for one in chosen:
        name, reply = one.answer.name, one.answer.replies[0]
        try:
            record = read_record(reply.first)
            essays.append(Essay(name, record, reply.written, separated_by(record)))
        except CasinoError as error:
            warnings.append(one.altered(error))
    return Essays(essays, earlier + warnings)


def _check_length(record: Record) -> Record:
    if len(record.turns) > MAX_MOVES:
        raise RecordError(_("The homework can have at most {most} moves.", most=MAX_MOVES))
    return record
