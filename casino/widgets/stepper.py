"""A line of play, shown one step at a time."""

from itertools import count
from typing import Any, ClassVar

import traitlets

from casino.game import summary
from casino.lessons.steps import Line
from casino.records.links import write_link
from casino.records.writer import write_record
from casino.rendering.faces import sprite
from casino.rendering.frames import Staging, frame
from casino.rendering.markup import Markup, join
from casino.rendering.transcript import steady_middle, transcript
from casino.widgets.base import Message, Viewed

AROUND = 6  # So many frames on each side of the step are sent ahead; a record may have thousands.
LONGEST_TRANSCRIPT = 300


class Stepper(Viewed):
    """A subclass says how each step is staged and what stands around the table."""

    step = traitlets.Int(0).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True)

    _kind: ClassVar[str] = "example"

    def __init__(self, name: str) -> None:
        self._showing = True
        """True while this widget sets its own traits, so that it does not answer itself."""
        self._serials = count()
        self._name = name
        super().__init__()

    def next(self) -> None:
        self.step += 1

    def back(self) -> None:
        self.step -= 1

    def reset(self) -> None:
        self.step = 0

    def receive(self, message: Message) -> None:
        # The reader acted on the step that the view showed, whatever has been queued since.
        if "step" in message and "fields" not in message:
            self.step = message["step"]
        super().receive(message)

    @property
    def _turns(self) -> int:
        return self._line.steps[self.step].turns

    def _show(self, line: Line, step: int) -> None:
        self._fragment = write_link(line.record)  # First: a record too long for a link is refused.
        self._line, self._drawn, self._serial = line, dict[int, Markup](), next(self._serials)
        self._showing = True
        try:
            with self.hold_sync():
                self.set_trait("last_step", len(line.steps) - 1)
                self.step = step
                self._mirror()
                self._panels = self._draw_panels()
                self._send_frames()
        finally:
            self._showing = False

    @traitlets.validate("step")
    def _within_the_line(self, proposal: Any) -> int:
        return max(0, min(int(proposal.value), self.last_step))

    @traitlets.observe("step")
    def _step_changed(self, _: Any) -> None:
        if not self._showing:
            self._stepped()

    def _stepped(self) -> None:
        self._send_frames()

    def _mirror(self) -> None:
        """Bring further traits up to date with the line."""

    def _staging(self, number: int) -> Staging:
        raise NotImplementedError

    def _draw_panels(self) -> dict[str, Any]:
        raise NotImplementedError

    def _room(self, line: Line) -> float:
        return steady_middle(line.steps[:LONGEST_TRANSCRIPT])

    def _send_frames(self) -> None:
        near = range(max(0, self.step - AROUND), min(self.step + AROUND, self.last_step) + 1)
        frames = {str(number): self._frame(number) for number in near}
        self._frames = {"line": self._serial, "count": self.last_step + 1, "html": frames}

    def _frame(self, number: int) -> Markup:
        if number not in self._drawn:
            self._drawn[number] = frame(self._line.steps[number], self._staging(number))
        return self._drawn[number]

    def _recipe(self) -> dict[str, Any]:
        """What the browser's Python needs to make this widget again."""
        return {
            "widget": type(self).__name__,
            "record": write_record(self._line.record),
            "name": self._name,
        }

    def transcript(self) -> Markup:
        """Every step as HTML, for a page that holds the cards' faces."""
        record, model = self._line.record, {"_panels": self._panels}
        return transcript(
            [self._frame(number) for number in range(min(self.last_step + 1, LONGEST_TRANSCRIPT))],
            name=self._name,
            kind=self._kind,
            title=record.title,
            about=record.about,
            state={"model": model, "count": self.last_step + 1, "recipe": self._recipe()},
            note=Markup(self._panels["departs"]),
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = repr(self)
        data["text/html"] = str(join([sprite(), self.transcript()]))
        return data, metadata

    def __repr__(self) -> str:
        position = self._line.steps[self.step].event.position
        where = f"step {self.step} of {self.last_step}"
        return f"<{type(self).__name__} {self._name}, {where}: {summary(position)}>"
