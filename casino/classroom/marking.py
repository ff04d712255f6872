"""A class's answers to a set, judged afresh against the teacher's own copy."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino.classroom.answers import Reply
from casino.classroom.heaps import sift
from casino.classroom.sets import TaskSet
from casino.classroom.solving import tried
from casino.engine.errors import CasinoError, RecordError
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.records.record import Record


class Try(NamedTuple):
    move: Move
    passed: bool


class Marked(NamedTuple):
    first: Try | None
    last: Try | None
    written: str

    @property
    def result(self) -> str:
        if not (self.first and self.last):
            return "not tried"
        if self.last.passed:
            return "first try" if self.first.passed else "solved"
        return "not solved"


class Student(NamedTuple):
    name: str
    tasks: list[Marked]

    @property
    def solved(self) -> int:
        return sum(bool(task.last and task.last.passed) for task in self.tasks)


class Marks(NamedTuple):
    set: TaskSet
    students: list[Student]
    troubles: list[str]

    def wrong_first_tries(self, task: int) -> list[tuple[Move, int]]:
        """Commonest first. Who has sent twice counts once."""
        firsts = dict.fromkeys(
            (one.name.casefold(), one.tasks[task].first) for one in self.students
        )
        return Counter(t.move for _, t in firsts if t and not t.passed).most_common()

    def sheet(self) -> Iterator[list[object]]:
        """For a spreadsheet: the headings, and then a row for each student."""
        parts = "result", "first try", "last try", "written"
        numbers = range(1, len(self.set.tasks) + 1)
        yield ["name", "solved", *(f"task {n} {part}" for n in numbers for part in parts)]
        for student in self.students:
            row: list[object] = [student.name, student.solved]
            for task, marked in zip(self.set.tasks, student.tasks, strict=True):
                tries = (str(one.move) if one else "" for one in (marked.first, marked.last))
                row += marked.result if task.goal else "", *tries, marked.written
            yield row


def mark(task_set: TaskSet, papers: Iterable[tuple[str, str | bytes]]) -> Marks:
    found, troubles = sift(papers, task_set.mark)
    students = []
    for (name, _, replies), where in found:
        try:
            if len(replies) != len(task_set.tasks):
                raise RecordError("It has not one reply for each task.")
            students.append(Student(name, list(map(_marked, task_set.tasks, replies))))
        except CasinoError as error:
            troubles.append(f"{name} ({where}): It has been altered, and is left out. {error}")
    return Marks(task_set, students, troubles)


def _marked(task: Record, reply: Reply) -> Marked:
    if not (task.goal and (reply.first or reply.last)):
        return Marked(None, None, reply.written)
    moves = parse_move(reply.first), parse_move(reply.last)
    first, last = (Try(move, tried(task.setup, task.goal, move).passed) for move in moves)
    return Marked(first, last, reply.written)
