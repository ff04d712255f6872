"""Writes and reads sets of tasks. A task is a position with a goal or question, and no solution."""

from dataclasses import dataclass, replace
from functools import cached_property

from casino.classroom.tokens import encode, find_tokens
from casino.engine.errors import CasinoError, RecordError
from casino.engine.setup import setup_at
from casino.language import _
from casino.records import codec
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.writer import write_record

KIND = "tasks"
MAX_TASKS = 10
MAX_TEXT_SIZE = 1000


@dataclass(frozen=True)
class TaskSet:
    title: str = ""
    tasks: tuple[Record, ...] = ()

    def __post_init__(self) -> None:
        if len(self.tasks) > MAX_TASKS:
            raise RecordError(
                _("A set can hold at most {most} tasks. Remove one first.", most=MAX_TASKS)
            )
        texts = self.title, *(text for task in self.tasks for text in task.texts.values())
        if max(map(len, texts)) > MAX_TEXT_SIZE:
            raise RecordError(
                _(
                    "A title, hint or question can have at most {most:,} letters.",
                    most=MAX_TEXT_SIZE,
                )
            )

    @property
    def name(self) -> str:
        return self.title or _("A set of tasks")

    @cached_property
    def link(self) -> str:
        """The set as a link's fragment, without its #."""
        return encode(KIND, [self.title, *map(write_record, self.tasks)])

    @property
    def fingerprint(self) -> str:
        """A checksum that ties an answer to its set. Titles and hints do not affect it."""
        asked = (write_record(replace(task, title="", hint="")) for task in self.tasks)
        return codec.checksum("".join(asked).encode())


def as_task(record: Record) -> Record:
    """Reduce a record to a task: its start card by card, with nothing to give the solution away."""
    position = record.setup.begin()
    if position.is_over:
        raise RecordError(_("Nobody has a card to play. Put some cards in a hand first."))
    if not (record.goal or record.question):
        raise RecordError(_("A task needs a goal, or a question."))
    setup = replace(setup_at(position), seed=None)
    return Record(
        setup, title=record.title, goal=record.goal, hint=record.hint, question=record.question
    )


def holds_a_set(text: str) -> bool:
    return next(find_tokens(KIND, text), None) is not None


def read_set(text: str) -> TaskSet:
    """Read a set from a link, or from any text that holds one, such as the set's file."""
    if not (found := list(find_tokens(KIND, text))):
        raise RecordError(_("There is no set of tasks here. A set’s link has “#tasks.v1.” in it."))
    try:
        contents, *others = (token.decode() for token in found)
        if any(other != contents for other in others):
            raise RecordError(_("There are several sets here. Keep only one."))
        if not isinstance(contents, list) or {type(one) for one in contents} != {str}:
            raise RecordError(_("The link is damaged."))
        return TaskSet(contents[0], tuple(as_task(read_record(task)) for task in contents[1:]))
    except CasinoError as error:
        fault = _("The set cannot be opened.")
        raise RecordError(f"{fault} {error}") from error
