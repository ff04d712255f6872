"""The forms at the reader's own table with which a teacher sets tasks and a student hands in."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from casino.actions import Message, handles
from casino.classroom.book_tasks import book_task, book_tasks
from casino.classroom.draft import TaskSetDraft
from casino.classroom.sets import TaskSet, read_set
from casino.classroom.views import task_forms, worksheets
from casino.engine.errors import RecordError
from casino.engine.setup import setup_at
from casino.language import _
from casino.lessons.edit_history import EditHistory
from casino.lessons.steps import line_of
from casino.records.goal_forms import Goal, parse_goal
from casino.rendering.markup import Content, join


class TaskEditor:
    """Carries out the actions of those forms, on the history of the table that it belongs to.

    A task's goal and words are part of the table's record, so Undo and the link cover them.
    """

    def __init__(self, history: Callable[[], EditHistory]) -> None:
        self._get_history, self.draft = history, TaskSetDraft()

    @property
    def _history(self) -> EditHistory:
        return self._get_history()

    def enter(self, field: str, text: str) -> None:
        """Take in something that was typed or chosen in one of these forms."""
        if field in self.draft.typed:
            self.draft.type(field, text)
        elif field == "book" and text:
            self.draft.put(book_task(text))
        elif field == "number" and (goal := self._history.record.goal):
            self._set_goal(parse_goal(str(goal._replace(blank=text))))
        elif field == "goal":
            self._set_goal(self._goal_like(text) if text else None)

    def _goal_like(self, form: str) -> Goal:
        """Fill the blank in a form of goal with something that suits the position."""
        position = self._history.line.positions[0]
        cards = position.table + position.hands[position.to_play]
        prize = max(cards, key=lambda card: position.rules.honours.get(card, 0), default="10D")
        return parse_goal(form.replace("CARDS", prize).replace(" N ", " 2 "))

    def _set_goal(self, goal: Goal | None) -> None:
        history = self._history
        history.change(line_of(replace(history.record, goal=goal)), history.current.step)

    @handles("prize")
    def _on_prize(self, message: Message) -> None:
        goal, prize = self._history.record.goal, message["prize"]
        cards = goal.blank.split() if goal and "CARDS" in goal.form else []
        if cards == [prize]:
            raise RecordError(_("The goal needs at least one card. Pick another card first."))
        cards = [card for card in cards if card != prize] if prize in cards else [*cards, prize]
        self._set_goal(parse_goal(f"win {' '.join(cards)}"))

    @handles("begin-here")
    def _on_begin_here(self, _message: Message) -> None:
        if self._history.position.is_over:
            raise RecordError(_("Nobody can move at this step. Press Back first."))
        setup = setup_at(self._history.position)
        self._history.change(
            line_of(replace(self._history.record, setup=setup, turns=(), caption=""))
        )

    # The set

    @handles("put-task")
    def _on_put_task(self, message: Message) -> Content:
        place = int(message["at"]) if "at" in message else None
        self.draft.put(self._history.record, place)
        number = len(self.draft.set.tasks) if place is None else place + 1
        return _("This is now task {number} of your set.", number=number)

    @handles("edit-task")
    def _on_edit_task(self, message: Message) -> None:
        place = int(message["at"])
        for task in self.draft.set.tasks[place : place + 1]:
            self._history.change(line_of(task), drafts={}, spelt={})
            self.draft.on_table = place, self.draft.set.fingerprint

    @handles("raise-task")
    def _on_raise_task(self, message: Message) -> None:
        self.draft.move_up(int(message["at"]))

    @handles("drop-task")
    def _on_drop_task(self, message: Message) -> None:
        self.draft.drop(int(message["at"]))

    @handles("new-set")
    def _on_new_set(self, _message: Message) -> None:
        self.draft.change(TaskSet())

    @handles("undo-set")
    def _on_undo_set(self, _message: Message) -> None:
        self.draft.undo()

    @handles("paper")
    def _on_paper(self, message: Message) -> Content:
        return (worksheets.answer_key if message["paper"] == "key" else worksheets.worksheet)(
            self.draft.set
        )

    @handles("desk")
    def _on_desk(self, message: Message) -> None:
        self.draft.resume(message["kept"])

    def open_set(self, text: str) -> Content:
        self.draft.change(read_set(text))
        return _("“{title}” is now open under “Set a task”.", title=self.draft.set.name)

    def tools(self) -> list[dict[str, Any]]:
        """Draw the two panels that hold these forms."""
        history, draft = self._history, self.draft
        task = task_forms.task_form(
            history.record,
            history.current.spelt,
            moved=history.line.turns > 0,
            editing=draft.editing,
        )
        task_set = task_forms.set_form(
            draft.set, draft.typed["set title"], can_undo=bool(draft.earlier)
        )
        homework = task_forms.homework_form(
            history.record, draft.typed["name"], draft.typed["essay"]
        )
        record = history.record
        is_task = bool(record.goal or record.hint or record.question)
        is_teachers = is_task and record.title not in book_tasks()
        return [
            {
                "name": "task",
                "label": _("Set a task"),
                "html": join([task, task_set]),
                "in_use": is_teachers or bool(draft.set.tasks),
            },
            {"name": "homework", "label": _("Hand in"), "html": homework},
        ]
