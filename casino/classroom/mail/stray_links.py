"""Finds the links to the book that a student may have sent in place of an answer."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from casino.classroom.tokens import joined_up, unescaped, with_lines
from casino.language import N_, _

_LINK = re.compile(r"(?P<table>#v=\d)|(?P<set>#tasks\.v\d)|(?P<short>teach/tasks\.html)")
# A mail filter may have put up to three characters in place of the #.
_RIGHT_ENDING = re.compile(r".{0,3}(?:answer|tasks)\.v\d|.{1,3}(?:collect|set|share)")
_CAUSES = {
    "table": N_("This is a link to a table, not an answer."),
    "set": N_("This is a link to a set, not an answer."),
    "short": N_("This link stops before its answer."),
}


class StrayLink(NamedTuple):
    line: int
    kind: str
    start: str

    @property
    def cause(self) -> str:
        return _(_CAUSES[self.kind])


def stray_links(text: str) -> Iterator[StrayLink]:
    """Find all that are not quoted, since those are the teacher's."""
    text = unescaped(text)
    for found, line, before in with_lines(_LINK, text):
        after = joined_up(text[found.end() : found.end() + 100])
        if not (before.startswith(">") or (found["short"] and _RIGHT_ENDING.match(after))):
            yield StrayLink(line, str(found.lastgroup), after[:30])


def strays_among_answers(text: str, first_answer: int) -> list[StrayLink]:
    """Find those in a whole class's text, whose first answer is on the given line.

    A set or a table is the teacher's own if it comes before any answer, or again and again.
    """
    links = list(stray_links(text))
    times = Counter(link.start for link in links)
    return [
        link
        for link in links
        if link.kind == "short" or (link.line > first_answer and times[link.start] == 1)
    ]
