"""Lists the book's own one-move tasks, for a teacher to put in a set."""

from functools import cache

from casino.engine.errors import chosen_from, quoted
from casino.language import _
from casino.lessons.examples import example_files, example_record
from casino.paths import project_root
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.writer import write_record

GATHERED = "book/tasks.txt"
"""The file that holds all the tasks for the browser, which has no book to search."""
_DIVIDER = "\f"


@cache
def book_tasks() -> dict[str, str]:
    """Map each task's title to its record text."""
    gathered = project_root() / GATHERED
    text = gathered.read_text(encoding="utf-8") if gathered.is_file() else gather()
    return {task.partition("\n")[0].removeprefix("# "): task for task in text.split(_DIVIDER)}


def book_task(title: str) -> Record:
    refusal = _("{text} is not a task of the book.", text=quoted(title))
    return read_record(book_tasks()[chosen_from(book_tasks(), title, refusal)])


def gather() -> str:
    course = sorted((project_root() / "book" / "course").glob("*.txt"))
    records = *(read_record(f.read_bytes()) for f in course), *map(example_record, example_files())
    return _DIVIDER.join(write_record(one) for one in records if one.goal and len(one.turns) == 1)
