"""What a student hands in. It holds moves and words, and no verdict."""

from typing import Any, NamedTuple

from casino.classroom.parcels import Parcel, wrapped
from casino.classroom.sets import MOST_TASKS
from casino.engine.errors import RecordError

KIND = "answer"
HOMEWORK = "homework"
"""In place of a set's mark. The one reply then has a record for its first try."""
LONGEST_NAME, LONGEST_WRITING = 60, 5000


class Reply(NamedTuple):
    """To one task. The tries are moves as text, or empty."""

    first: str = ""
    last: str = ""
    written: str = ""


class Answer(NamedTuple):
    name: str
    mark: str
    replies: tuple[Reply, ...]

    @property
    def link(self) -> str:
        """The fragment, without its #."""
        return wrapped(KIND, [self.name, self.mark, *self.replies])


def answer(name: str, mark: str, replies: list[Reply]) -> Answer:
    name = " ".join(name.split())
    if not any(map(str.isalnum, name)):
        raise RecordError("An answer needs a name.")
    if len(name) > LONGEST_NAME:
        raise RecordError(f"A name has {LONGEST_NAME} letters at most.")
    for number, reply in enumerate(replies, 1):
        if len(reply.written) > LONGEST_WRITING:
            what = "The essay" if mark == HOMEWORK else f"The answer to task {number}"
            count = f"{len(reply.written):,} letters, and the limit is {LONGEST_WRITING:,}"
            raise RecordError(f"{what} has {count}.")
    return Answer(name, mark, tuple(replies))


def read_answer(parcel: Parcel) -> Answer:
    match parcel.opened():
        case [str(name), str(mark), *replies] if _are_replies(replies):
            return answer(name, mark, [Reply(*reply) for reply in replies])
    raise RecordError("It is damaged, and cannot be read. Ask for it again.")


def _are_replies(replies: list[Any]) -> bool:
    return 0 < len(replies) <= MOST_TASKS and all(
        isinstance(reply, list) and [*map(type, reply)] == [str] * 3 for reply in replies
    )
