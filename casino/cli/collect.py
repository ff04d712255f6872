"""Judge a class's answers to a set of tasks, or to the book's homework."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from casino.classroom.answers import HOMEWORK
from casino.classroom.grading import Grades, grade
from casino.classroom.homework import Essays, read_essays
from casino.classroom.mail.letters import MAX_BYTES, text_of
from casino.classroom.sets import holds_a_set, read_set
from casino.cli.terminal import printable
from casino.engine.errors import CasinoError
from casino.explain.wording import joined
from casino.rendering.spreadsheet import csv_text, workbook


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("set", metavar="SET", help=f"your set’s file or link; or the word {HOMEWORK}")
    add(
        "answers",
        metavar="FILE",
        nargs="+",
        help="a text, mail, mailbox or zip file, or a folder of them; - is standard input",
    )
    add("--xlsx", metavar="OUT", type=Path, help="also write the marks as a workbook")
    add(
        "--csv",
        action="store_true",
        help="print the marks as CSV, with an apostrophe before whatever might run as a formula",
    )


def run(arguments: argparse.Namespace) -> None:
    given, out = arguments.set, arguments.xlsx
    if out:
        _check_replaceable(out)
    documents = _documents(arguments.answers, skipping=out and out.resolve())
    collected: Grades | Essays
    if given == HOMEWORK:
        collected = read_essays(documents)
    else:
        collected = grade(
            read_set(given if holds_a_set(given) else text_of(_read(given))), documents
        )
    for warning in collected.warnings:
        print(printable(warning, sys.stderr.encoding), file=sys.stderr)
    if out:
        out.write_bytes(workbook(collected.csv_rows()))
    if arguments.csv:
        text = csv_text(collected.csv_rows())
        sys.stdout.buffer.write(text.encode(errors="replace"))
        return
    for line in _grades(collected) if isinstance(collected, Grades) else _essays(collected):
        print(printable(line, sys.stdout.encoding))


def _check_replaceable(out: Path) -> None:
    """With OUT forgotten, `--xlsx *.eml` would write over a student's mail."""
    if out.suffix.lower() != ".xlsx" and out.is_file() and out.stat().st_size:
        raise CasinoError(f"{out} exists, and is not a workbook. Give a name that ends in .xlsx.")


def _read(name: str) -> bytes:
    """Read a file or standard input, stopping one byte past the limit so that it is refused."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _documents(names: list[str], skipping: Path | None) -> Iterator[tuple[str, bytes]]:
    """Read files and folders, but no hidden file, and not the workbook of an earlier run."""
    for name in names:
        if Path(name).is_dir():
            yield from _documents(sorted(map(str, Path(name).glob("[!.]*"))), skipping)
        elif Path(name).resolve() != skipping:
            yield name, _read(name)


def _grades(grades: Grades) -> Iterator[str]:
    tasks = grades.set.tasks
    width = max([len("Name"), *(len(student.name) for student in grades.students)])
    yield f"{grades.set.name}: {_counted(len(grades.students), 'answer')}"
    yield ""
    rows = [["Name", "Solved", *(str(n + 1) for n in range(len(tasks)))]]
    for student in grades.students:
        graded = zip(tasks, student.tasks, strict=True)
        results = (one.result if task.goal else "" for task, one in graded)
        rows.append([student.name, str(student.solved), *results])
    for name, *cells in rows:
        yield f"{name:{width}}  {''.join(f'{cell:12}' for cell in cells)}".rstrip()
    for place, task in enumerate(tasks):
        yield ""
        yield f"{place + 1}. {task.title}"
        for move, count in grades.wrong_first_tries(place):
            yield f"  Wrong first try, {_counted(count, 'student')}: {move}"
        for student in grades.students:
            if written := student.tasks[place].written:
                yield f"  {student.name}: {written}"


def _essays(essays: Essays) -> Iterator[str]:
    yield f"The book’s homework: {_counted(len(essays.students), 'answer')}"
    for name, record, written, separates in essays.students:
        yield from ("", f"{name}: {record.title}", f"  It separates {joined(separates)}.")
        yield from (f"  {line}" for line in written.splitlines())


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count or 'no'} {thing}s"
