"""The functions that the student's page and the collecting page call (see actions.json)."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from casino.actions import Message
from casino.classroom import answers, grading, homework
from casino.classroom.inbox import MAX_ANSWERS, Document, FoundAnswer, Inbox
from casino.classroom.mail.letters import LimitError, Limits, text_of
from casino.classroom.sets import read_set
from casino.classroom.tokens import find_tokens
from casino.classroom.views import gradebook, sharing, task_screens
from casino.engine.errors import CasinoError
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.explain.tally import tally_in
from casino.language import _
from casino.lessons.challenge import first_move_of
from casino.lessons.picks import Pick
from casino.lessons.steps import line_of
from casino.rendering.judging import Reply, judge_pick
from casino.rendering.markup import join
from casino.rendering.spreadsheet import csv_text, workbook
from casino.rendering.words import with_signs

Data = dict[str, Any]
_set = lru_cache(maxsize=2)(read_set)


def set_in_file(data: str) -> str:
    return read_set(text_of(b64decode(data))).link


def open_set(link: str) -> list[Data]:
    return [
        {
            "title": task.title,
            "goal": task_screens.heading(task),
            "board": task_screens.draw_board(
                task, line_of(task).steps[-1].event, pickable=bool(task.goal)
            ),
            "rules": join(task_screens.other_rules(task)),
            "hint": with_signs(task.hint),
            "question": task.question,
        }
        for task in (one.translated() for one in _set(link).tasks)
    ]


def add_up(link: str, place: int, held: str | None, taken: Sequence[str]) -> str:
    position = _set(link).tasks[place].setup.begin()
    return tally_in(position, parse_card(held) if held else None, parse_cards(taken))


def play(link: str, place: int, pick: Message) -> Reply:
    task = _set(link).tasks[place]
    seat_names = task_screens.seat_names_for(task)
    judgement = judge_pick(first_move_of(task), Pick.from_message(pick), seat_names)
    reply = judgement.reply(partial(task_screens.show_attempt, task))
    return reply | {"move": str(judgement.moves[0])}


def hand_in(link: str, name: str, replies: Sequence[Sequence[str]]) -> str:
    answer = answers.make_answer(
        name, _set(link).fingerprint, [answers.Reply(*reply) for reply in replies]
    )
    return sharing.answer_share_box(answer.name, answer.link)


def extract(pasted: str, files: Sequence[Sequence[str]], kept: Sequence[str]) -> Data:
    """Find the answers, to whichever set, in text and files. Each has the limits to itself."""
    documents: list[Document] = [(_("the pasted text"), pasted)] if pasted.strip() else []
    documents += ((name, b64decode(data)) for name, data in files)
    inbox, refusals = Inbox(kept=_read_kept(kept)), []
    for name, document in documents:
        try:
            inbox.add(name, document, Limits())
        except LimitError as error:
            refusals.append(str(error))
    links = [found.answer.link for found in inbox.found]
    return {"answers": links, "warnings": refusals + inbox.warnings}


def mark(link: str, kept: Sequence[str], new: Sequence[str], warnings: Sequence[str]) -> Data:
    """Draw the marks for a set or, with no set, for the book's homework.

    Of the answers to other sets, only the ``new`` ones draw a warning. The rest are just counted.
    """
    fingerprint, every = _fingerprint(link), _read_kept(kept)
    told = list(warnings)
    if any(_read_link(one) is None for one in kept):
        told.append(_("Some of the answers that this browser kept are damaged. Add them again."))
    named = set(_read_kept(new)) if link.strip() else set()
    shown = [one for one in every if one.fingerprint == fingerprint or one in named]
    marks, others = _marks(link, shown, told), len(every) - len(shown)
    if isinstance(marks, grading.Grades):
        return {"html": gradebook.grades_page(marks, others), "needsSet": False}
    return {"html": gradebook.essays_page(marks, others), "needsSet": bool(others and not shown)}


def export(link: str, kept: Sequence[str], kind: str) -> str:
    """Write the marks as "xlsx" or "csv", and return the file in base 64."""
    rows = _marks(link, _read_kept(kept), []).csv_rows()
    data = workbook(rows) if kind == "xlsx" else csv_text(rows).encode(errors="replace")
    return b64encode(data).decode()


def _fingerprint(link: str) -> str:
    return _set(link).fingerprint if link.strip() else answers.HOMEWORK


def _marks(
    link: str, chosen: list[answers.Answer], warnings: list[str]
) -> grading.Grades | homework.Essays:
    found = map(FoundAnswer, chosen)
    if link.strip():
        return grading.grade_answers(_set(link), found, warnings)
    return homework.essays_in(found, warnings)


def _read_kept(links: Sequence[str]) -> list[answers.Answer]:
    return list(dict.fromkeys(filter(None, map(_read_link, links))))


@lru_cache(maxsize=2 * MAX_ANSWERS)
def _read_link(link: str) -> answers.Answer | None:
    with suppress(CasinoError, StopIteration):
        return answers.read_answer(next(find_tokens(answers.KIND, link)))
    return None
