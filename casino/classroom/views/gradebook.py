"""Draws the page of grades or essays that a teacher has collected."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from casino.classroom.grading import GradedTask, Grades
from casino.classroom.homework import Essay, Essays
from casino.engine.moves import Move
from casino.explain.wording import joined, move_in_words
from casino.language import N_, _, ngettext
from casino.records.links import write_link
from casino.records.record import Record, Turn
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.words import book_link, with_signs

MAX_WRONG_TRIES = 3
_RESULTS = {
    "first try": ("●", N_("solved at the first try")),
    "solved": ("◐", N_("solved later")),
    "not solved": ("○", N_("not solved")),
    "not tried": ("–", N_("not tried")),
}
_WRITTEN = ("✎", N_("wrote an answer"))


def grades_page(grades: Grades, others: int = 0) -> Markup:
    """Draw the marks. ``others`` is the number of answers to other sets that are kept."""
    tasks = grades.set.tasks
    rows = (
        [student.name, *map(_cell, tasks, student.tasks), str(student.solved)]
        for student in grades.students
    )
    key = " ".join(f"{sign}\xa0{_(words)}." for sign, words in (*_RESULTS.values(), _WRITTEN))
    head = [_("Name"), *map(str, range(1, len(tasks) + 1)), _("Solved")]
    details = (_task(grades, place, task) for place, task in enumerate(tasks))
    body = [_table(head, rows), tag("p", key, class_="casino-help"), *details]
    page = _page(grades.set.name, len(grades.students), grades.warnings, body)
    kept = ngettext(
        "{count} answer to another set or to the homework is kept, but not shown.",
        "{count} answers to other sets or to the homework are kept, but not shown.",
        others,
    )
    return join([page, tag("p", kept, class_="casino-help") if others else None])


def essays_page(essays: Essays, others: int = 0) -> Markup:
    """Draw the homework. ``others`` is the number of answers that are waiting for their set."""
    ask = ngettext(
        "To mark {count} answer to your set, give the set’s link or file above.",
        "To mark {count} answers to your set, give the set’s link or file above.",
        others,
    )
    asking = tag("p", ask) if others else None
    if not essays.students:
        title = _("Waiting for the set") if others else _("Collected so far")
        return join([_heading(title, others), asking, _warnings(essays.warnings)])
    rows = (
        [one.name, _table_link(one.record, one.record.title or _("Open")), _separates(one)]
        for one in essays.students
    )
    written = _written_answers(
        _("The essays"), [(one.name, one.written) for one in essays.students]
    )
    body = [_table([_("Name"), _("Position"), _("Readings that it separates")], rows), written]
    return join(
        [_page(_("The book’s homework"), len(essays.students), essays.warnings, body), asking]
    )


def _page(title: str, count: int, warnings: Sequence[str], body: Content) -> Markup:
    downloads = tag(
        "p",
        tag(
            "button",
            _("Download the workbook"),
            type="button",
            data_export="xlsx",
            class_="casino-primary",
        ),
        tag("button", _("Download the CSV"), type="button", data_export="csv"),
        class_="casino-buttons",
    )
    return join([_heading(title, count), _warnings(warnings), [downloads, body] if count else None])


def _heading(title: str, count: int) -> Markup:
    return tag(
        "h3",
        ngettext("{title}: {count} answer", "{title}: {count} answers", count, title=title),
        tabindex=-1,
    )


def _warnings(warnings: Sequence[str]) -> Content:
    items = [tag("li", one) for one in warnings]
    return tag("ul", items, class_="casino-troubles") if items else None


def _table(head: Sequence[str], rows: Iterable[Sequence[Content]]) -> Markup:
    body = (
        tag("tr", tag("th", name, scope="row", dir="auto"), (tag("td", cell) for cell in cells))
        for name, *cells in rows
    )
    heads = tag("thead", tag("tr", (tag("th", words, scope="col") for words in head)))
    table = tag("table", heads, tag("tbody", body))
    return tag("div", table, tabindex=0, role="group", aria_label=_("Marks"), class_="casino-marks")


def _cell(task: Record, graded: GradedTask) -> Content:
    result = graded.result
    symbol, words = _RESULTS[result]
    sign = tag("span", symbol, role="img", aria_label=_(words), title=_(words), data_result=result)
    return [sign if task.goal else None, " ✎" if graded.written.strip() else None]


def _task(grades: Grades, place: int, task: Record) -> Markup:
    wrong = [_wrong_try(task, *one) for one in grades.wrong_first_tries(place)]
    common, rare = wrong[:MAX_WRONG_TRIES], wrong[MAX_WRONG_TRIES:]
    was_tried = any(student.tasks[place].first for student in grades.students)
    none = _("No first try was wrong.") if was_tried else _("Nobody tried this task.")
    tries: Content = tag("p", none) if task.goal else None
    if wrong:
        more = rare and tag(
            "details", tag("summary", _("{count} more", count=len(rare))), tag("ul", rare)
        )
        tries = [
            tag("p", _("These were the most common wrong first tries:")),
            tag("ul", common),
            more,
        ]
    written = [(student.name, student.tasks[place].written) for student in grades.students]
    title = tag("h4", with_signs(f"{place + 1}. {task.title}"))
    return join([title, tries, _written_answers(task.question, written) if task.question else None])


def _wrong_try(task: Record, move: Move, count: int) -> Markup:
    link = _table_link(replace(task, turns=(Turn(move),)), _("Projector"), "?projector", step=1)
    students = ngettext("{count} student", "{count} students", count)
    return tag("li", with_signs(f"{move_in_words(move)}: {students}. "), link)


def _table_link(record: Record, words: str, query: str = "", step: int = 0) -> Markup:
    return book_link(f"book/table.html{query}#{write_link(record, step)}", words, target="_blank")


def _separates(essay: Essay) -> str:
    readings = essay.record.setup.rules.source.readings
    cited = {name: ", ".join(readings[name].sentences) for name in essay.separates}
    return joined(f"{name} ({ids})" if ids else name for name, ids in cited.items())


def _written_answers(title: str, texts: Iterable[tuple[str, str]]) -> Markup:
    entries = [[tag("dt", name), tag("dd", text)] for name, text in texts if text.strip()]
    summary = tag("summary", with_signs(title), f" ({len(entries)})")
    return tag("details", summary, tag("dl", entries), class_="casino-written")
