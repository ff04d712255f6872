"""The reader's own table: any position, any record, any link. Typing is saving."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from typing import Any, ClassVar

from casino.actions import Message, handlers_of, handles
from casino.classroom.editor import TaskEditor
from casino.classroom.sets import holds_a_set
from casino.engine.cards import Card
from casino.engine.errors import CasinoError, RecordError
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.setup import Setup
from casino.game import Game, new_game, record_of
from casino.language import _
from casino.lessons import setup_editing
from casino.lessons.edit_history import Fields, discarded
from casino.lessons.steps import Line, line_of
from casino.records.fields import field_label
from casino.records.links import read_link, read_record_or_link, write_link
from casino.records.playback import last_position
from casino.records.record import Record
from casino.records.text_files import lines_of
from casino.rendering import forms, panels
from casino.rendering.frames import FrameOptions
from casino.rendering.markup import Content, tag
from casino.rendering.transcript import tallest_middle
from casino.widgets.old_titles import without_result
from casino.widgets.table import LONGEST_TRANSCRIPT, Refused, Table

SAVED_FORMAT = 1
_RESTORE_OR_EDIT = {"undo", "redo", "resume", "type", "words"}


class Sandbox(Table):
    """A table with forms for laying out a position, writing captions and opening records."""

    _kind: ClassVar[str] = "sandbox"
    _fork = None  # Every move here is the reader's own, and stays.

    def __init__(self, source: Game | Record | str, *, name: str = "table") -> None:
        self._task_editor = TaskEditor(lambda: self._history)
        self._measured: tuple[Position, ...] = ()
        """The line of play for which the table has room, so that stepping moves no button."""
        super().__init__(source, name=name)
        self._handlers |= handlers_of(self._task_editor)

    def _carry_out(self, message: Message) -> "Content | Refused":
        """Carry out an action, and say so if that discards moves or captions."""
        before, is_readers_own = self._history.record, bool(self._history.earlier)
        answer = super()._carry_out(message)
        action = message["action"]
        if action in _RESTORE_OR_EDIT or (action == "link" and not is_readers_own):
            return answer
        if isinstance(answer, Refused) or not (lost := discarded(before, self._history.record)):
            return answer
        undo = panels.button(_("Undo that"), "undo")
        return [answer and tag("p", answer), tag("p", lost), undo]

    def _line_after(self, move: Move | None) -> Line:
        """Drop the result from a shared Partie's title, once a move has changed how it ends."""
        line = super()._line_after(move)
        title = without_result(line.record.title)
        if line is self._history.line or title == line.record.title:
            return line
        return replace(line, record=replace(line.record, title=title))

    def _frame_options(self, number: int) -> FrameOptions:
        line = self._history.line
        if line.positions != self._measured:
            self._measured = line.positions
            self._min_middle = tallest_middle(line.steps[:LONGEST_TRANSCRIPT])
        return super()._frame_options(number)

    @handles("type")
    def _on_type(self, message: Message) -> None:
        """Take in a box's text. What cannot be read yet stays as a draft, with no complaint."""
        ((name, text),) = message["fields"].items()
        with suppress(CasinoError):
            if name == "record":
                self._open_text(text, typed=name)
            elif name in self._history.record.texts:
                self._set_text(name, text)
            elif message["form"] == "position":
                self._lay_out({name: text}, typed=name)
            else:
                self._task_editor.enter(name, text)

    @handles("task", "set", "homework")
    def _on_classroom_form(self, message: Message) -> None:
        for name, text in message["fields"].items():
            if name in self._history.record.texts:
                self._on_words({"fields": {name: text}})
            elif name == "rules":
                self._on_rules({"fields": {name: text}})
            else:
                self._task_editor.enter(name, text)

    # Captions

    @handles("words")
    def _on_words(self, message: Message) -> None:
        for name, text in message["fields"].items():
            if " ".join(text.split()) != self._history.record.texts.get(name):
                self._set_text(name, text)

    def _set_text(self, name: str, text: str) -> None:
        history = self._history
        line = line_of(history.record.with_text(name, " ".join(text.split())))
        spelt = {key: typed for key, typed in history.current.spelt.items() if key != "record"}
        history.change(line, history.current.step, spelt=spelt | {name: text}, typed=name)

    # Lay out

    @handles("position")
    def _on_position(self, message: Message) -> None:
        self._lay_out(message["fields"])

    def _lay_out(self, fields: Fields, typed: str | None = None) -> None:
        """Change the first position. The moves stay, to show what becomes of them."""
        history, snapshot = self._history, self._history.current
        held = setup_editing.fields_of(history.record.setup)
        entered = {**snapshot.spelt, **snapshot.drafts, **fields}
        changes = {
            k: entered[k]
            for k in held.keys() & entered
            if entered[k] != snapshot.spelt.get(k, held[k])
        }
        others = {key: text for key, text in snapshot.drafts.items() if key not in held}
        try:
            setup = setup_editing.with_changes(history.record.setup, changes) if changes else None
        except CasinoError:
            history.change(history.line, snapshot.step, drafts=others | changes, typed=typed)
            raise
        if setup:
            spelt = {} if "players" in changes else changes
            line = line_of(replace(history.record, setup=setup))
            # A shuffled pack begins with the draw for seats, and the reader wants to see the hands.
            step = line.steps_of(0)[-1] if setup.seed is not None and not setup.hands else 0
            history.change(line, step, drafts=others, spelt=spelt, typed=typed)
        else:
            history.change(history.line, snapshot.step, drafts=others)

    @handles("lay")
    def _on_lay(self, message: Message) -> None:
        record, place = self._history.record, message["place"]
        setup = setup_editing.with_card(record.setup, Card(message["lay"]), place)
        drafts = {key: text for key, text in self._history.current.drafts.items() if key != place}
        self._history.change(line_of(replace(record, setup=setup)), drafts=drafts)

    @handles("clear")
    def _on_clear(self, _message: Message) -> None:
        players = self._history.record.setup.players
        empty = Setup(players, self._history.rules, hands=((),) * players)
        self._history.change(line_of(Record(empty)), drafts={}, spelt={})

    @handles("deal")
    def _on_deal(self, _message: Message) -> None:
        line = line_of(record_of(new_game(self._history.rules, self._history.record.setup.players)))
        self._history.change(line, line.last_step, drafts={})

    # Open a record

    @handles("record")
    def _on_record(self, message: Message) -> Content:
        if holds_a_set(text := message["fields"]["record"]):
            drafts = {
                key: typed for key, typed in self._history.current.drafts.items() if key != "record"
            }
            opened = self._task_editor.open_set(text)
            self._history.change(self._history.line, self.step, drafts=drafts)
            return opened
        self._open_text(text)
        return self._report_opened()

    @handles("upload")
    def _on_upload(self, message: Message) -> Content:
        """Open a file. A faulty one goes into the box to be mended, unless that holds typing."""
        snapshot, text = self._history.current, "\n".join(lines_of(b64decode(message["bytes"])))
        if holds_a_set(text) or message.get("form") == "set":
            return self._task_editor.open_set(text)
        if not text.strip() or "record" in {**snapshot.spelt, **snapshot.drafts}:
            try:
                read_record_or_link(text)
            except CasinoError as error:
                fault = _("The file was not opened.")
                raise RecordError(f"{fault} {error}") from error
        self._open_text(text)
        return self._report_opened()

    def _open_text(self, text: str, typed: str | None = None) -> None:
        history = self._history
        try:
            self._given, step = read_record_or_link(text)
        except CasinoError:
            drafts = {**history.current.drafts, "record": text}
            history.change(history.line, history.current.step, drafts=drafts, typed=typed)
            raise
        history.change(line_of(self._given), step, drafts={}, spelt={"record": text}, typed=typed)

    def _report_opened(self) -> Content:
        """Report a record as opened or, if it has an illegal move, go there and name its line."""
        if self._history.line.stop:
            self._history.go(self._history.line.last_step)
            last_position(self._history.record)
        return _("Opened.")

    # The page's address, and a reload

    @handles("link")
    def _on_link(self, message: Message) -> Content:
        if holds_a_set(message["link"]):
            return self._task_editor.open_set(message["link"])
        self._given, step = read_link(message["link"])
        same = write_link(self._given) == write_link(self._history.record)
        self._history.change(line_of(self._given), step, drafts=None if same else {})
        return None

    @handles("resume")
    def _on_resume(self, message: Message) -> None:
        self._resume(message["saved"], SAVED_FORMAT, _("Your saved table cannot be opened."))
        self._history.go(message["at"])
        self._given = self._history.record
        match message["saved"].get("editing"):
            case [int(place), str(fingerprint)]:
                self._task_editor.draft.on_table = place, fingerprint

    def _draw_panels(self) -> dict[str, Any]:
        history, drawn = self._history, super()._draw_panels()
        entered = {**history.current.spelt, **history.current.drafts}
        fields = setup_editing.fields_of(history.record.setup)
        position = forms.position_form(fields, entered)
        record = forms.record_form(entered.get("record", self.record))
        drawn["tools"] = [
            {"name": "position", "label": _("Lay out"), "html": position, "open": True},
            *drawn["tools"],
            {"name": "house", "label": _("House rules"), "html": panels.house_rules(history.rules)},
            {
                "name": "words",
                "label": _("Captions"),
                "html": forms.words_form(history.record, entered),
            },
            {"name": "record", "label": _("Open a record"), "html": record},
            *self._task_editor.tools(),
        ]
        if history.current.drafts:
            places = ", ".join(map(field_label, sorted(history.current.drafts)))
            drawn["share"]["note"] = _(
                "What you typed for “{fields}” cannot be read yet, so it is not in the link.",
                fields=places,
            )
        editing = self._task_editor.draft.on_table
        saved = {"format": SAVED_FORMAT, "editing": editing} | history.saved()
        return drawn | {
            "undoes": True,
            "redoes": bool(history.undone),
            "saved": saved,
            "desk": self._task_editor.draft.saved(),
            "texts": {**fields, **history.record.texts, "record": self.record, **entered},
        }
