"""The reader's own table as a teacher uses it, to set tasks; and a student, to hand homework in."""

from dataclasses import replace
from typing import Any

from casino.classroom.ready_made import book_task
from casino.classroom.sets import TaskSet, read_set
from casino.engine.errors import RecordError
from casino.engine.setup import setup_at
from casino.game import Game
from casino.lessons.steps import line_of
from casino.records.goal_forms import Goal, parse_goal
from casino.records.record import Record
from casino.rendering.markup import Content, join
from casino.rendering.school import set_papers, task_form
from casino.widgets.desk import Desk
from casino.widgets.table import Message, Table


class Setting(Table):
    """A task's goal and words are part of the table's record, so Undo and the link cover them."""

    def __init__(self, source: Game | Record | str, *, name: str = "table") -> None:
        self._desk = Desk()
        super().__init__(source, name=name)

    def _enter(self, field: str, text: str) -> None:
        """Something typed or chosen in one of these forms."""
        if field in self._desk.typed:
            self._desk.type(field, text)
        elif field == "rules":
            self._on_rules({"fields": {field: text}})
        elif field == "book" and text:
            self._desk.put(book_task(text))
        elif field == "number" and (goal := self._work.record.goal):
            self._aim_at(parse_goal(str(goal._replace(blank=text))))
        elif field == "goal":
            self._aim_at(self._goal_like(text) if text else None)

    def _goal_like(self, form: str) -> Goal:
        position = self._work.line.positions[0]
        cards = position.table + position.hands[position.to_play]
        prize = max(cards, key=lambda card: position.rules.honours.get(card, 0), default="10D")
        return parse_goal(form.replace("CARDS", prize).replace(" N ", " 2 "))

    def _aim_at(self, goal: Goal | None) -> None:
        self._work.change(line_of(replace(self._work.record, goal=goal)), self.step)

    def _on_prize(self, message: Message) -> Content:
        goal, prize = self._work.record.goal, message["prize"]
        cards = goal.blank.split() if goal and "CARDS" in goal.form else []
        if cards == [prize]:
            raise RecordError("The goal needs one card at least. Pick another first.")
        cards = [card for card in cards if card != prize] if prize in cards else [*cards, prize]
        self._aim_at(parse_goal(f"win {' '.join(cards)}"))
        return None

    def _on_begin_here(self, _: Message) -> Content:
        if self._work.position.is_over:
            raise RecordError("Nobody can move here. Step back first.")
        setup = setup_at(self._work.position)
        self._work.change(line_of(replace(self._work.record, setup=setup, turns=(), caption="")))
        return None

    # The set

    def _on_put_task(self, message: Message) -> Content:
        place = int(message["at"]) if "at" in message else None
        self._desk.put(self._work.record, place)
        return (
            f"It is task {len(self._desk.set.tasks) if place is None else place + 1} of your set."
        )

    def _on_edit_task(self, message: Message) -> Content:
        place = int(message["at"])
        for task in self._desk.set.tasks[place : place + 1]:
            self._work.change(line_of(task), drafts={}, spelt={})
            self._desk.editing = place
        return None

    def _on_raise_task(self, message: Message) -> Content:
        self._desk.move_up(int(message["at"]))
        return None

    def _on_drop_task(self, message: Message) -> Content:
        self._desk.drop(int(message["at"]))
        return None

    def _on_new_set(self, _: Message) -> Content:
        self._desk.change(TaskSet())
        return None

    def _on_undo_set(self, _: Message) -> Content:
        self._desk.undo()
        return None

    def _on_paper(self, message: Message) -> Content:
        return (set_papers.key if message["paper"] == "key" else set_papers.worksheet)(
            self._desk.set
        )

    def _on_desk(self, message: Message) -> Content:
        self._desk.resume(message["kept"])
        return None

    def _open_set(self, text: str) -> Content:
        self._desk.change(read_set(text))
        return f"“{self._desk.set.name}” is open under Set a task."

    def _tools_for_a_class(self) -> list[dict[str, Any]]:
        work, desk = self._work, self._desk
        task = task_form.task_form(
            work.record, work.sheet.spelt, moved=work.line.turns > 0, editing=desk.editing
        )
        kept = task_form.set_form(desk.set, desk.typed["set title"], can_undo=bool(desk.earlier))
        homework = task_form.homework_form(work.record, desk.typed["name"], desk.typed["essay"])
        return [
            {"name": "task", "label": "Set a task", "html": join([task, kept])},
            {"name": "homework", "label": "Hand in", "html": homework},
        ]
