"""Writes and reads the answer that a student hands in. It holds moves and text, but no grade."""

import unicodedata
from typing import Any, NamedTuple

from casino.classroom.sets import MAX_TASKS
from casino.classroom.tokens import Token, encode
from casino.engine.errors import RecordError
from casino.language import _

KIND = "answer"
HOMEWORK = "homework"
"""The fingerprint of an answer to the homework. Its one reply has a record as its first try."""
LONGEST_NAME, LONGEST_WRITING = 60, 5000


class Reply(NamedTuple):
    """A student's reply to one task: the first and last move tried, if any, and what is written."""

    first: str = ""
    last: str = ""
    written: str = ""


class Answer(NamedTuple):
    name: str
    fingerprint: str
    replies: tuple[Reply, ...]

    @property
    def link(self) -> str:
        """The answer as a link's fragment, without its #."""
        return encode(KIND, [self.name, self.fingerprint, *self.replies])


def make_answer(name: str, fingerprint: str, replies: list[Reply]) -> Answer:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not any(map(str.isalnum, name)):
        raise RecordError(_("An answer needs a name."))
    if len(name) > LONGEST_NAME:
        raise RecordError(_("A name can have at most {most} letters.", most=LONGEST_NAME))
    for number, reply in enumerate(replies, 1):
        if len(reply.written) > LONGEST_WRITING:
            if fingerprint == HOMEWORK:
                fault = _("The essay has {count:,} letters, but the limit is {most:,}.")
            else:
                fault = _(
                    "The answer to task {task} has {count:,} letters, but the limit is {most:,}."
                )
            raise RecordError(
                fault.format(task=number, count=len(reply.written), most=LONGEST_WRITING)
            )
    return Answer(name, fingerprint, tuple(replies))


def read_answer(token: Token) -> Answer:
    match token.decode():
        case [str(name), str(fingerprint), *replies] if _are_replies(replies):
            return make_answer(name, fingerprint, [Reply(*reply) for reply in replies])
    raise RecordError(_("The link is damaged, and cannot be read. Ask for it again."))


def _are_replies(replies: list[Any]) -> bool:
    return 0 < len(replies) <= MAX_TASKS and all(
        isinstance(reply, list) and len(reply) == 3 and all(isinstance(one, str) for one in reply)
        for reply in replies
    )
