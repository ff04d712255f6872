"""The ``{course}`` directive: short tasks in stages, judged in the page with no Python."""

import json
import zlib
from base64 import b64encode
from pathlib import Path
from typing import Any

import yaml
from sphinx.application import Sphinx

from casino.engine.errors import RecordError
from casino.engine.rulesets import DEFAULT
from casino.language import _
from casino.lessons.examples import checked_record
from casino.publishing import assets
from casino.publishing.course.plans import read_plan
from casino.publishing.course.screens import task_data
from casino.publishing.tables import TableDirective
from casino.publishing.tables.runtime import STYLES
from casino.records.record import Record
from casino.rendering.markup import Content, Markup, tag

SCRIPT, OWN_STYLES = "casino-course.js", "casino-course.css"


class CourseDirective(TableDirective):
    """Draws the course. book/course/plan.yml, or its own content, lists the records by stage.

    Each name is followed by the fields of a ``Plan``, or by the value of ``quote`` alone.
    A stage with no task on Pierer's rules is an extra, which is offered after the first Partie.
    """

    has_content = True

    def html(self) -> str:
        assets.require(self.env, STYLES, OWN_STYLES, SCRIPT)
        stages = yaml.safe_load("\n".join(self.content) or (self._folder / "plan.yml").read_bytes())
        no_script = _("The course needs JavaScript. The chapters that are linked below do not.")
        return tag(
            "div",
            tag("noscript", tag("p", no_script)),
            tag("section", class_="casino-table casino-screen", aria_label=_("The task")),
            tag(
                "nav",
                tag("ol", (self._stage(title, tasks) for title, tasks in stages.items())),
                class_="casino-map",
                aria_label=_("Map of the course"),
            ),
            class_="casino-course",
        )

    @property
    def _folder(self) -> Path:
        return Path(self.env.srcdir, "book", "course")

    def _stage(self, title: str, tasks: dict[str, Any]) -> Markup:
        records = {name: self._record(name) for name in tasks}
        is_extra = all(task.setup.rules.name != DEFAULT.name for task in records.values())
        items = (self._task(name, records[name], about) for name, about in tasks.items())
        return tag("li", tag("p", _(title)), tag("ol", items), data_extra=is_extra, hidden=is_extra)

    def _record(self, name: str) -> Record:
        file = self._folder / f"{name}.txt"
        if not file.is_file():
            raise RecordError(f"There is no book/course/{file.name}.")
        return checked_record(file).translated()

    def _task(self, name: str, task: Record, about: str | dict[str, Any]) -> Content:
        data = json.dumps(task_data(task, read_plan(name, about))).encode()
        # Packed, so as to be small even from a host that compresses nothing.
        packed = b64encode(zlib.compress(data, 9)).decode()
        return tag(
            "li",
            tag("a", task.title, href=f"#task-{name}"),
            data_answers=packed,
            id=f"task-{name}",
        )


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables")
    app.add_directive("course", CourseDirective)
