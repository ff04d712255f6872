"""A class's answers to a set, judged afresh against the teacher's own copy."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from casino.classroom.answers import Reply
from casino.classroom.inbox import Document, FoundAnswer, Inbox, answers_to
from casino.classroom.sets import TaskSet
from casino.classroom.solving import solves
from casino.engine.errors import CasinoError, RecordError
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.language import _
from casino.records.record import Record


class Try(NamedTuple):
    move: Move
    passed: bool


class GradedTask(NamedTuple):
    first: Try | None
    last: Try | None
    written: str

    @property
    def result(self) -> str:
        """The result as the CSV file has it, in every language."""
        if not (self.first and self.last):
            return "not tried"
        if self.last.passed:
            return "first try" if self.first.passed else "solved"
        return "not solved"


class Student(NamedTuple):
    name: str
    tasks: list[GradedTask]

    @property
    def solved(self) -> int:
        return sum(bool(task.last and task.last.passed) for task in self.tasks)


class Grades(NamedTuple):
    set: TaskSet
    students: list[Student]
    warnings: list[str]

    def wrong_first_tries(self, task: int) -> list[tuple[Move, int]]:
        """Commonest first. Who has sent twice counts once."""
        firsts = dict.fromkeys(
            (one.name.casefold(), one.tasks[task].first) for one in self.students
        )
        return Counter(t.move for _name, t in firsts if t and not t.passed).most_common()

    def csv_rows(self) -> Iterator[list[object]]:
        """For a spreadsheet: the headings, and then a row for each student."""
        parts = "result", "first try", "last try", "written"
        numbers = range(1, len(self.set.tasks) + 1)
        yield ["name", "solved", *(f"task {n} {part}" for n in numbers for part in parts)]
        for student in self.students:
            row: list[object] = [student.name, student.solved]
            for task, graded in zip(self.set.tasks, student.tasks, strict=True):
                tries = (str(one.move) if one else "" for one in (graded.first, graded.last))
                row += graded.result if task.goal else "", *tries, graded.written
            yield row


def grade(task_set: TaskSet, documents: Iterable[Document]) -> Grades:
    inbox = Inbox(documents)
    return grade_answers(task_set, inbox.found, inbox.warnings)


def grade_answers(task_set: TaskSet, found: Iterable[FoundAnswer], earlier: list[str]) -> Grades:
    """Judge answers that have been extracted. ``earlier`` holds the warnings so far."""
    chosen, warnings = answers_to(task_set.fingerprint, found)
    students = []
    for one in chosen:
        name, replies = one.answer.name, one.answer.replies
        try:
            if len(replies) != len(task_set.tasks):
                raise RecordError(_("It does not have one reply for each task."))
            students.append(Student(name, list(map(_grade_task, task_set.tasks, replies))))
        except CasinoError as error:
            warnings.append(one.altered(error))
    return Grades(task_set, students, earlier + warnings)


def _grade_task(task: Record, reply: Reply) -> GradedTask:
    if not (task.goal and (reply.first or reply.last)):
        return GradedTask(None, None, reply.written)
    moves = parse_move(reply.first), parse_move(reply.last)
    first, last = (Try(move, solves(task.setup, task.goal, move)) for move in moves)
    return GradedTask(first, last, reply.written)
