"""A whole Partie against the computer."""

from dataclasses import replace
from typing import Any, ClassVar

from casino.engine.dealing import draw_for_seats
from casino.engine.errors import CasinoError, RecordError
from casino.engine.events import Drawn
from casino.engine.moves import Move
from casino.engine.rulesets import ruleset
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import setup_at
from casino.engine.view import View
from casino.explain.move_explanations import explain_openings
from casino.explain.wording import number_of, seat_name, spoken_move
from casino.game import Game, new_game, record_of
from casino.lessons.opposition import answered
from casino.lessons.steps import Line, line_of
from casino.players import bot
from casino.records.links import read_link, write_link
from casino.records.playback import take_turn
from casino.records.record import Record
from casino.rendering import forms, panels
from casino.rendering.frames import Staging, commentary, staging_for
from casino.rendering.markup import Content, tag
from casino.rendering.words import cited, with_signs
from casino.widgets.table import Message, Table

SAVED_FORMAT = 1


class Partie(Table):
    """``Partie(casino.new_game(players=2), opponent="expert")``. The reader's seat is drawn for."""

    _kind: ClassVar[str] = "partie"
    _fork = None  # Every move here is the reader's own, and stays.

    def __init__(
        self, source: Game | Record | str, *, opponent: str = "pierer", name: str = "partie"
    ) -> None:
        self._opponent, self._warns, self._seat = opponent, False, 0
        super().__init__(source, name=name)

    def undo(self) -> None:
        """Take back the reader's last move, and the answers to it."""
        line = self._work.line
        for turns in reversed(range(line.turns)):
            if line.positions[turns].to_play == self._seat and line.record.turns[turns].move:
                line = line.branch(turns)
                self._work.change(line, line.last_step)
                self._show()
                return
        raise CasinoError("You have made no move to take back.")

    def _on_start(self, message: Message) -> Content:
        wanted = message.get("fields", message)
        if "fields" in message and self._has_played and not self._work.line.positions[-1].is_over:
            anyway = panels.button(
                "Give it up and start",
                "start",
                players=wanted["players"],
                opponent=wanted["opponent"],
                form="start",
            )
            return [tag("p", "A Partie is under way."), anyway]
        self._opponent = wanted["opponent"]
        self._deal(int(wanted["players"]))
        return None

    def _on_resume(self, message: Message) -> Content:
        """Go on with what the browser kept or, if it kept nothing, deal."""
        saved = message.get("saved")
        if saved is None:
            self._deal(self._given.setup.players)
            return None
        try:
            if saved["format"] != SAVED_FORMAT:
                raise RecordError("It was saved by a newer edition of this book")
            record, seat = read_link(saved["link"]).record, saved["seat"]
            bot(saved["opponent"])
            self._seat = range(record.setup.players)[seat]
        except (CasinoError, LookupError, TypeError) as error:
            cause = error if isinstance(error, CasinoError) else "It is damaged"
            raise RecordError(
                f"The saved Partie cannot be opened. {str(cause).rstrip('.')}. "
                "It stays saved until you play on here."
            ) from error
        self._opponent, self._warns = saved["opponent"], bool(saved.get("warn"))
        line = line_of(record)
        line = line if line.stop else self._answered(line)  # The reader may yet change back.
        self._work.change(line, line.last_step)
        return None

    def _on_warn(self, message: Message) -> Content:
        self._warns = message["checked"]
        return None

    def _on_play(self, message: Message) -> Content:
        move = Move(message["held"], message.get("taken", ()))
        take_turn(self._work.position, move)
        if not message.get("anyway") and (warning := self._warning(move)):
            taken = " ".join(move.taken)
            anyway = panels.button("Play it anyway", "play", held=move.card, taken=taken, anyway=1)
            return [tag("p", warning), anyway]
        self._take(move)
        return None

    def _warning(self, move: Move) -> Content:
        line, turns = self._work.line, self._work.turns
        later = line.turns - turns
        if later and not line.goes_on_with(turns, move):
            return (
                f"This is an earlier turn: another move here replaces {number_of(later, 'move')}."
            )
        if self._warns and not move.taken and (said := explain_openings(self._view, move.card)):
            return cited(said)
        return None

    def _on_hint(self, _: Message) -> Content:
        move, reason, _sentence = bot("expert").advise(self._view)
        words = with_signs(f"{spoken_move(move)}. {reason}")
        return [tag("p", words), panels.pick_button(move, "Pick these cards")]

    def _on_go_on(self, _: Message) -> Content:
        self._work.change(self._answered(self._work.line), self.step)
        return None

    def _on_undo(self, _: Message) -> Content:
        self.undo()
        return None

    def _on_next_partie(self, message: Message) -> Content:
        line, rules = self._work.line, self._work.rules
        if message["how"] != rules.after_win:
            rules = ruleset(rules, after_win=message["how"])
            if any(turn.move is None for turn in line.record.turns[: self._work.turns]):
                self._start_afresh(rules)
                return None
            self._read_with(rules)
        self._take(None)
        return None

    def _start_afresh(self, rules: Rules) -> None:
        """A record has one way of going on after a win, so a change of mind begins a new one."""
        position = self._work.position.but(rules=rules)
        while position.winner is not None:
            position = take_turn(position, None)
        self._seat = (self._seat - position.vorhand) % len(position.hands)
        self._work.change(self._answered(line_of(Record(setup_at(position)))), 0)

    def _deal(self, players: int) -> None:
        self._work.change(self._opened(record_of(new_game(self._work.rules, players))))

    def _opened(self, record: Record) -> Line:
        setup = record.setup
        if setup.seed is not None and not setup.hands:
            self._seat = draw_for_seats(setup.seed, setup.players).seats[0]
        return self._answered(line_of(record))

    def _take(self, move: Move | None) -> None:
        work = self._work
        if move and work.position.to_play != self._seat:
            raise CasinoError("It is not your turn: press Next.")
        line = work.after(move)
        line = line if line is work.line else self._answered(line)
        work.change(line, line.steps_of(work.turns + 1)[0])

    def _read_with(self, rules: Rules) -> None:
        line, step = self._work.under(rules)
        self._work.change(line if line.stop else self._answered(line), step)

    def _answered(self, line: Line) -> Line:
        return answered(line, self._seat, self._opponent)

    @property
    def _view(self) -> View:
        return self._work.line.view(self._work.turns, self._seat)

    @property
    def _has_played(self) -> bool:
        return any(position.to_play == self._seat for position in self._work.line.positions[:-1])

    def _staging(self, number: int) -> Staging:
        line, staging = self._work.line, staging_for(self._work.line, number, self._seat)
        event = line.steps[number].event
        prompt: Content = None
        above: Content = None
        words = ""
        if number == line.last_step and (winner := event.position.winner) is not None:
            won = winner == event.position.side_of(self._seat)
            words = "You win." if won else "You lose."
            above = tag("p", words, class_="casino-verdict",
                        data_verdict="passed" if won else "failed")  # fmt: skip
            prompt = panels.after_win(self._work.rules)
        elif number == line.last_step and line.stop and not staging.pickable:
            prompt = panels.button("Play on from here", "go-on")
        elif isinstance(event, Drawn):
            words = f"You draw {event.cards[self._seat].sign}, and take {seat_name(self._seat)}."
            above = tag("p", with_signs(words), class_="casino-own")
        earlier = commentary(line.steps[max(0, number - 12) : number], staging)
        return replace(staging, prompt=prompt, above=above, below=earlier, announced=words)

    def _draw_panels(self) -> dict[str, Any]:
        record, drawn = self._work.line.record, super()._draw_panels()
        form = forms.partie_form(record.setup.players, self._opponent, warns=self._warns)
        drawn["tools"].insert(
            0, {"name": "start", "label": "New Partie", "html": form, "open": True}
        )
        drawn["share"]["note"] = "The link shows every hand, the computer’s too."
        return drawn | {
            "title": f"You against “{self._opponent.capitalize()}”",
            "plays_itself": True,
            "undoes": True,
            "asks": False,
            "saved": {
                "format": SAVED_FORMAT,
                "link": write_link(record),
                "seat": self._seat,
                "opponent": self._opponent,
                "warn": self._warns,
            },
        }
