"""The set of tasks that a teacher is editing, and the name and essay of a student's homework."""

from dataclasses import replace
from typing import Any

from casino.classroom.sets import TaskSet, as_task, read_set
from casino.classroom.solving import solutions_if_few
from casino.engine.errors import CasinoError, RecordError
from casino.language import _
from casino.records.record import Record

FORMAT = 1
MAX_UNDO_STEPS = 20


class TaskSetDraft:
    def __init__(self) -> None:
        self.set = TaskSet()
        self.earlier: list[TaskSet] = []
        self.on_table: tuple[int, str] | None = None
        """The place of the task that is being edited, and the fingerprint of its set."""
        self.typed = {"set title": "", "name": "", "essay": ""}

    @property
    def editing(self) -> int | None:
        """The place of the task on the table, unless another tab has changed the set since."""
        place, fingerprint = self.on_table or (None, "")
        return place if fingerprint == self.set.fingerprint else None

    def type(self, field: str, text: str) -> None:
        self.typed[field] = text
        self.set = replace(self.set, title=" ".join(self.typed["set title"].split()))

    def put(self, record: Record, place: int | None = None) -> None:
        task, tasks = as_task(record), [*self.set.tasks]
        if task.goal and (found := solutions_if_few(task.setup, task.goal)) and not found.moves:
            raise RecordError(str(found))
        start = len(tasks) if place is None else place
        tasks[start : start + 1] = [task]
        self.change(replace(self.set, tasks=tuple(tasks)))

    def drop(self, place: int) -> None:
        self.change(replace(self.set, tasks=self.set.tasks[:place] + self.set.tasks[place + 1 :]))

    def move_up(self, place: int) -> None:
        tasks = [*self.set.tasks]
        tasks[place - 1 : place + 1] = tasks[place - 1 : place + 1][::-1]
        self.change(replace(self.set, tasks=tuple(tasks)))

    def change(self, task_set: TaskSet) -> None:
        _link = task_set.link  # Refuses a set too long.
        if task_set != self.set:
            self.earlier = [*self.earlier, self.set][-MAX_UNDO_STEPS:]
        self._switch_to(task_set)

    def undo(self) -> None:
        if self.earlier:
            self._switch_to(self.earlier.pop())

    def _switch_to(self, task_set: TaskSet) -> None:
        self.set, self.on_table, self.typed["set title"] = task_set, None, task_set.title

    def saved(self) -> dict[str, Any]:
        sets = [one.link for one in (*self.earlier, self.set)]
        return {"format": FORMAT, "sets": sets, "tasks": len(self.set.tasks), "typed": self.typed}

    def resume(self, saved: Any) -> None:
        try:
            if saved["format"] != FORMAT:
                raise RecordError(_("They were saved by a newer edition of this book."))
            *earlier, task_set = map(read_set, saved["sets"])
            typed = {field: str(saved["typed"][field]) for field in self.typed}
        except (LookupError, TypeError, ValueError) as error:
            fault = _("Your saved set and essay cannot be opened.")
            cause = error if isinstance(error, CasinoError) else _("They are damaged.")
            raise RecordError(f"{fault} {cause}") from error
        self.set, self.earlier, self.typed = task_set, earlier, typed
        self.type("set title", typed["set title"])  # It may have been typed before Python came.
