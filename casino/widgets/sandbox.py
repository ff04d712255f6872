"""The reader's own table: any position, any record, any link."""

import re
from base64 import b64decode
from dataclasses import replace
from typing import Any, ClassVar

from casino.engine.position import SIDES
from casino.engine.setup import Setup, setup_at
from casino.explain.wording import spoken_move
from casino.game import new_game, record_of
from casino.lessons.steps import Line, line_of
from casino.records.fields import read_setup_fields
from casino.records.links import read_link
from casino.records.playback import last_position
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.text_files import lines_of
from casino.rendering import forms
from casino.rendering.markup import Content
from casino.widgets.table import Message, Table

MOST_CAPTION_BOXES = 200


class Sandbox(Table):
    """A table with forms for laying out a position, writing captions and opening records."""

    _kind: ClassVar[str] = "sandbox"

    _fork = None  # Every move here is the reader's own, and stays.

    def _on_undo(self, _: Message) -> Content:
        """Take back the last change of any kind: a move, a layout, a reading, a whole record."""
        self._work.undo()
        return None

    def _on_position(self, message: Message) -> Content:
        fields = dict(message["fields"])
        self._work.draft({"place": fields.pop("place", "table")})
        old, players = self._work.record.setup, int(fields["players"])
        if players != old.players:
            fields = _for_players(fields, players)
        if fields.get("seed", "").strip() not in {"", str(old.seed)} and not old.hands:
            fields = {"players": fields["players"], "seed": fields["seed"]}
        self._lay_out(replace(read_setup_fields(fields), rules=self._work.rules))
        return None

    def _on_clear(self, _: Message) -> Content:
        players = self._work.record.setup.players
        self._open(Record(Setup(players, self._work.rules, hands=((),) * players)))
        return None

    def _on_deal(self, _: Message) -> Content:
        self._open(record_of(new_game(self._work.rules, self._work.record.setup.players)))
        self._work.go(self._work.line.last_step)
        return None

    def _on_words(self, message: Message) -> Content:
        fields = {key: " ".join(text.split()) for key, text in message["fields"].items()}
        record = self._work.record
        turns = tuple(
            replace(turn, caption=fields.get(f"caption {number}", turn.caption))
            for number, turn in enumerate(record.turns, 1)
        )
        words = replace(record, title=fields["title"], caption=fields["caption 0"], turns=turns)
        self._open(words, self.step)
        return "Saved: the link and the record now carry these words."

    def _on_record(self, message: Message) -> Content:
        text = message["fields"]["record"]
        if _is_link(text):
            self._receive_record(*read_link(text))
        else:
            self._receive_record(record := read_record(text))
            self._check(record)
        return "Opened."

    def _on_upload(self, message: Message) -> Content:
        text = "\n".join(lines_of(b64decode(message["bytes"])))
        message["fields"]["record"] = text  # Goes into the box, to be mended there if need be.
        return self._on_record(message)

    def _on_link(self, message: Message) -> Content:
        self._receive_record(*read_link(message["link"]))
        return None

    def _receive_record(self, record: Record, step: int = 0) -> None:
        self._given = record
        self._open(record, step)

    def _check(self, record: Record) -> None:
        """Go to an illegal move, and name its line."""
        if self._work.line.stop:
            self._work.go(self._work.line.last_step)
            last_position(record)

    def _lay_out(self, setup: Setup) -> None:
        """The moves stay, so that the reader sees at which of them the new position tells."""
        self._open(replace(self._work.record, setup=setup))

    def _open(self, record: Record, step: int = 0) -> None:
        self._work.change(line_of(record), step)

    def _opened(self, record: Record) -> Line:
        line, self._least_middle = super()._opened(record), 0
        return line

    def _draw_panels(self) -> dict[str, Any]:
        record, drawn = self._work.record, super()._draw_panels()
        captions = {0: ("Caption for the first position", record.caption)} | {
            number: (
                f"{number}. {spoken_move(turn.move) if turn.move else 'Next Partie'}",
                turn.caption,
            )
            for number, turn in enumerate(record.turns[:MOST_CAPTION_BOXES], 1)
        }
        setup = record.setup
        if not setup.hands:  # Dealt by its seed: offer the same cards, to be changed one by one.
            setup = replace(setup_at(self._work.line.positions[0]), seed=setup.seed)
        position = forms.position_form(setup, self._work.sheet.drafts.get("place", "table"))
        drawn["tools"] = [
            {"name": "position", "label": "Lay out", "html": position, "open": True},
            *drawn["tools"],
            {
                "name": "words",
                "label": "Captions",
                "html": forms.words_form(record.title, captions),
            },
            {"name": "record", "label": "Open a record", "html": forms.record_form(self.record)},
        ]
        return drawn | {"undoes": True}


def _is_link(text: str) -> bool:
    """Also one that was cut short, so that the reader is told so."""
    return bool(re.match(r"\W*(https?://|file:|v=\d)", text)) and "players:" not in text.lower()


def _for_players(fields: dict[str, str], players: int) -> dict[str, str]:
    """Without the seats and sides that no longer exist; a new side starts from 0."""
    sides = SIDES[players]
    gone = {f"hand {n}" for n in range(players + 1, 5)} | {f"pile {n}" for n in range(sides + 1, 4)}
    kept = {
        key: text for key, text in fields.items() if key not in {*gone, "to play", "last capture"}
    }
    return kept | {"score": " ".join([*fields.get("score", "").split(), *"000"][:sides])}
