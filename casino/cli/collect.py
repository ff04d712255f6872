"""Judge a class's answers to a set of tasks, or to the book's homework."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from casino.classroom.answers import HOMEWORK
from casino.classroom.heaps import MOST_BYTES, text_of
from casino.classroom.homework import Essays, read_essays
from casino.classroom.marking import Marks, mark
from casino.classroom.sets import holds_a_set, read_set
from casino.cli.terminal import printable
from casino.explain.wording import joined, number_of
from casino.rendering.spreadsheet import csv_text


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("set", metavar="SET", help=f"your set’s file or link; or the word {HOMEWORK}")
    add(
        "answers",
        metavar="FILE",
        nargs="+",
        help="a file or folder of answers (hidden files are skipped); - is standard input",
    )
    add("--csv", action="store_true", help="print a table for a spreadsheet")


def run(arguments: argparse.Namespace) -> None:
    given, papers = arguments.set, _papers(arguments.answers)
    collected: Marks | Essays
    if given == HOMEWORK:
        collected = read_essays(papers)
    else:
        collected = mark(read_set(given if holds_a_set(given) else text_of(_read(given))), papers)
    for trouble in collected.troubles:
        print(printable(trouble, sys.stderr.encoding), file=sys.stderr)
    if arguments.csv:
        text = csv_text(collected.sheet())
        sys.stdout.buffer.write(text.encode(errors="replace"))
        return
    for line in _marks(collected) if isinstance(collected, Marks) else _essays(collected):
        print(printable(line, sys.stdout.encoding))


def _read(name: str) -> bytes:
    """One byte past the limit is enough to be refused."""
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _papers(names: list[str]) -> Iterator[tuple[str, bytes]]:
    for name in names:
        if Path(name).is_dir():
            yield from _papers(sorted(map(str, Path(name).glob("[!.]*"))))
        else:
            yield name, _read(name)


def _marks(marks: Marks) -> Iterator[str]:
    tasks = marks.set.tasks
    width = max([len("Name"), *(len(student.name) for student in marks.students)])
    yield f"{marks.set.name}: {number_of(len(marks.students), 'answer')}"
    yield ""
    rows = [["Name", "Solved", *(str(n + 1) for n in range(len(tasks)))]]
    for student in marks.students:
        results = (one.result * bool(t.goal) for t, one in zip(tasks, student.tasks, strict=True))
        rows.append([student.name, str(student.solved), *results])
    for name, *cells in rows:
        yield f"{name:{width}}  {''.join(f'{cell:12}' for cell in cells)}".rstrip()
    for place, task in enumerate(tasks):
        yield ""
        yield f"{place + 1}. {task.title}"
        for move, count in marks.wrong_first_tries(place):
            yield f"  Wrong first try, {number_of(count, 'student')}: {move}"
        for student in marks.students:
            if written := student.tasks[place].written:
                yield f"  {student.name}: {written}"


def _essays(essays: Essays) -> Iterator[str]:
    yield f"The book’s homework: {number_of(len(essays.students), 'answer')}"
    for name, record, written, separates in essays.students:
        yield from ("", f"{name}: {record.title}", f"  It separates {joined(separates)}.")
        yield from (f"  {line}" for line in written.splitlines())
