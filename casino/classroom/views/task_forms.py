"""The forms with which a teacher sets a task, and a student hands the homework in."""

from functools import lru_cache

from casino.actions import declared
from casino.classroom.book_tasks import book_tasks
from casino.classroom.homework import hand_in, separated_by
from casino.classroom.sets import MAX_TASKS, TaskSet
from casino.classroom.solving import MAX_ON_TABLE, solutions_if_few
from casino.classroom.views import sharing
from casino.engine.cards import Card, Cards
from casino.engine.errors import CasinoError
from casino.engine.rulesets import RULESETS
from casino.engine.rulesets.rules import Rules
from casino.explain.wording import seat_name
from casino.language import N_, _, ngettext, pgettext
from casino.lessons.goals import goal_sentence
from casino.records.goal_forms import FORMS, Goal
from casino.records.record import Record
from casino.rendering.forms import Fields, buttons, form, row, text_input
from casino.rendering.markup import Content, Markup, fill, join, tag
from casino.rendering.panels import button, select
from casino.rendering.words import book_link, with_signs

_GOALS_TO_COMPLETE = {
    "win CARDS": N_("Win certain cards."),
    "take N cards": N_("Take at least … cards from the table."),
    "mark N points": N_("Score at least … points."),
}
_separated_by = lru_cache(maxsize=1)(separated_by)


def task_form(record: Record, entered: Fields, *, moved: bool, editing: int | None) -> Markup:
    shown, goal, position = {**record.texts, **entered}, record.goal, record.setup.begin()
    books = {name: rules.shown_title for name, rules in RULESETS.items()}
    goals = _goal_menu(position.rules)
    lead = _(
        "The student plays as {seat}, and makes one move. The task begins before your first move.",
        seat=seat_name(position.to_play),
    )
    begin_here = button(_("Begin from the step shown"), "begin-here") if moved else None
    return form(
        "task",
        _help(lead, " ", begin_here),
        row(
            select("goal", _("Goal"), goals, goal.form if goal else "", data_instant=True),
            select(
                "number",
                _("How many"),
                {str(n): str(n) for n in range(1, 21)},
                goal.blank,
                data_instant=True,
            )
            if goal and " N " in goal.form
            else None,
            select("rules", _("Rules"), books, position.rules.name, data_instant=True),
        ),
        _prizes(goal, position.hands[position.to_play] + position.table),
        tag("p", _solvable(record), role="status", class_="casino-solvable"),
        row(
            text_input("title", _("Title"), shown["title"]),
            text_input("hint", _("Hint"), shown["hint"]),
        ),
        text_input("question", _("Question for a written answer (optional)"), shown["question"]),
        buttons(
            editing is not None
            and button(_("Replace task {number}", number=editing + 1), "put-task", at=editing),
            button(_("Add to the set"), "put-task", primary=True),
        ),
        shows_answers=True,
    )


def set_form(task_set: TaskSet, title: str, *, can_undo: bool) -> Markup:
    """Draw the form for the whole set. ``title`` is as it was typed."""
    from_the_book = {"": _("Choose one …")} | {name: name for name in book_tasks()}
    upload = tag("input", type="file", accept=".txt,text/plain", data_upload="upload")
    size = tag("span", str(len(task_set.tasks)), data_text="set size")
    return form(
        "set",
        tag(
            "p",
            fill(_("Your set: {count} of {most} tasks"), count=size, most=str(MAX_TASKS)),
            class_="casino-heading",
        ),
        row(
            text_input("set title", _("Title of the set"), title),
            select("book", _("Add a task from the book"), from_the_book, "", data_instant=True),
        ),
        tag("ol", map(_task_row, range(MAX_TASKS), task_set.tasks), class_="casino-set"),
        buttons(
            bool(task_set.tasks) and button(_("Start a new set"), "new-set"),
            can_undo and button(_("Undo the last change to the set"), "undo-set", repeats=True),
        ),
        tag("div", _sharing(task_set) if task_set.tasks else None),
        tag("label", tag("span", _("Open a set’s file, to edit it")), upload),
        shows_answers=True,
    )


def homework_form(record: Record, name: str, essay: str) -> Markup:
    """Draw the homework form. The table is tried under every reading only once it is begun."""
    finding = None
    try:
        finding = _separates(record) if name or essay else None
        answer = hand_in(name, record, essay)
        ready = sharing.answer_share_box(answer.name, answer.link)
    except CasinoError as error:
        ready = _help(tag("span", str(error), data_text="homework note"))
    box = tag("textarea", "\n", essay, name="essay", rows=7)
    words = tag("span", str(len(essay.split())), data_text="essay words")
    # Translators: the link in "Use this form to hand in {homework}."
    homework = book_link("book/teach/homework.html", _("the book’s homework"))
    return form(
        "homework",
        _help(fill(_("Use this form to hand in {homework}."), homework=homework)),
        tag("div", finding),
        text_input("name", _("Your name"), name),
        tag("label", tag("span", fill(_("Your essay ({count} words)"), count=words)), box),
        tag("div", ready),
    )


def _separates(record: Record) -> Markup:
    readings = record.setup.rules.source.readings
    said = _(
        "So far, this table gives the same result under every reading. Have you played the move?"
    )
    if parted := _separated_by(record):
        questions = " ".join(readings[one].shown_question for one in parted)
        lead = ngettext(
            "Your table separates the readings of this question:",
            "Your table separates the readings of these questions:",
            len(parted),
        )
        said = f"{lead} {questions}"
    return tag("p", said, role="status", class_="casino-solvable")


def _goal_menu(rules: Rules) -> dict[str, str]:
    """Map each form of goal, as a record writes it, to the words that the student will read."""
    menu = {"": _("None: only a question")}
    for one in FORMS:
        to_complete = _GOALS_TO_COMPLETE.get(one)
        menu[one] = _(to_complete) if to_complete else goal_sentence(rules, Goal(one))
    return menu


def _help(*words: Content) -> Markup:
    return tag("p", words, class_="casino-help")


def _prizes(goal: Goal | None, cards: Cards) -> Markup:
    if not (goal and "CARDS" in goal.form):
        return tag("div")
    chosen = goal.blank.split()
    toggles = (
        tag("button", with_signs(card.sign), type="button", data_action=declared("prize"),
            data_prize=card, data_repeats=True,
            aria_pressed="true" if card in chosen else "false")
        for card in dict.fromkeys((*cards, *map(Card, chosen)))
    )  # fmt: skip
    return tag("div", tag("div", toggles, role="group", aria_label=_("Cards to win")),
               class_="casino-picker")  # fmt: skip


def _solvable(record: Record) -> str:
    if not record.goal:
        return ""
    if found := solutions_if_few(record.setup, record.goal):
        return str(found)
    return _(
        "We do not count the solutions if the table has over {most} cards, "
        "or if there are too many possible moves.",
        most=MAX_ON_TABLE,
    )


def _task_row(place: int, task: Record) -> Markup:
    labels = {"edit-task": _("Edit"), "raise-task": _("Up"), "drop-task": _("Remove")}
    if place == 0:
        del labels["raise-task"]
    name = task.title or _("Task {number}", number=place + 1)
    controls = (
        tag("button", words, type="button", data_action=declared(action), data_at=place,
            aria_label=f"{words}: {name}")
        for action, words in labels.items()
    )  # fmt: skip
    return tag("li", tag("div", tag("span", with_signs(name)), controls))


def _sharing(task_set: TaskSet) -> Markup:
    page = f"{sharing.TASKS_PAGE}#{task_set.link}"
    papers = (
        button(_("Worksheet"), "paper", paper="sheet"),
        button(pgettext("solutions", "Key"), "paper", paper="key"),
    )
    collect = book_link(f"{sharing.COLLECTING_PAGE}#{task_set.link}", _("Collect the answers"))
    note = _(sharing.SET_FILE)
    box = sharing.share_box(
        _("Link for the class"), page, "casino-tasks.txt", note, title=task_set.name
    )
    try_it = book_link(page, _("Try it"), target="_blank")
    return join(
        [
            box,
            tag("p", papers, try_it, collect, class_="casino-buttons"),
            _help(_("The link holds no solution."), " ", _(sharing.OPEN_TO_ALL)),
        ]
    )
