"""What every table shares with its view: a step, frames, panels, and the reader's actions."""

import os
import sys
from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import traitlets

from casino.engine.errors import CasinoError
from casino.explain.refusals import RefusalError
from casino.paths import USUAL_PORT
from casino.rendering.faces import sprite
from casino.rendering.markup import Content, join
from casino.rendering.words import cited, with_signs
from casino.widgets.scripts import view_script, view_styles

Message = Mapping[str, Any]
SERVED_HERE = f"http://127.0.0.1:{USUAL_PORT}/"


class Viewed(anywidget.AnyWidget):
    """The view shows what Python has drawn and reports what the reader does. It knows no rule.

    The action ``{"action": "next-partie"}`` is answered by the method ``_on_next_partie``.
    """

    _esm = view_script()
    _css = view_styles()
    _faces = traitlets.Unicode().tag(sync=True)
    _book = traitlets.Unicode().tag(sync=True)
    _frames = traitlets.Dict().tag(sync=True)
    _panels = traitlets.Dict().tag(sync=True)
    _notice = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._book = os.environ.get("CASINO_SITE_URL", "").rstrip("/") + "/"
        if self._book == "/":
            self._book = SERVED_HERE
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    @traitlets.default("_faces")
    def _faces_for_a_notebook(self) -> str:
        return "" if sys.platform == "emscripten" else sprite()  # A page of the book has them.

    def receive(self, message: Message) -> None:
        """Do what the view asks, as if the reader had. A refusal is shown, not raised."""
        act: Callable[[Message], Content] = getattr(
            self, f"_on_{message['action']}".replace("-", "_")
        )
        with self.hold_sync():
            try:
                self._tell(act(message), message)
            except RefusalError as refusal:
                self._tell(cited(refusal.statement), message, refused=True)
            except CasinoError as error:
                self._tell(with_signs(str(error)), message, refused=True)

    def _tell(self, content: Content, answering: Message, *, refused: bool = False) -> None:
        """Every action is answered, if only with silence, so that the view can stop waiting."""
        self._notice = {
            "serial": self._notice.get("serial", 0) + 1,
            "html": join(content),
            "refused": refused,
            "action": answering["action"],
            "form": answering.get("form"),
            "fields": answering.get("fields"),
        }
