"""A whole Partie against the computer."""

from dataclasses import replace
from typing import Any, ClassVar

from casino.engine.dealing import draw_for_seats
from casino.engine.errors import CasinoError
from casino.engine.events import Drawn
from casino.engine.moves import Move
from casino.engine.rulesets import changes, parse_rules
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View
from casino.explain.move_explanations import warning_against
from casino.explain.wording import number_of, score_line, seat_name, side_name, spoken_move
from casino.game import Game, new_game, record_of
from casino.lessons.opposition import answered
from casino.lessons.steps import Line, line_of
from casino.players import bot
from casino.records.record import Record
from casino.rendering import forms, panels
from casino.rendering.frames import Staging, commentary, staging_for
from casino.rendering.markup import Content, join, tag
from casino.rendering.words import cited, with_signs
from casino.widgets.table import Message, Table, switch
from casino.widgets.work import Sheet

SAVED_FORMAT = 1


class Partie(Table):
    """``Partie(casino.new_game(players=2), opponent="expert")``. The reader's seat is drawn for."""

    _kind: ClassVar[str] = "partie"
    _fork = None  # Every move here is the reader's own, and stays.

    def __init__(
        self, source: Game | Record | str, *, opponent: str = "pierer", name: str = "partie"
    ) -> None:
        self._first_opponent, self._warns = opponent, False
        self._chosen: Rules | None = None
        """The rules chosen for the next Partie, if any."""
        self._unreadable = ""
        """Why the browser's saved Partie could not be opened. It is not overwritten unasked."""
        super().__init__(source, name=name)

    def undo(self) -> None:
        """Take back the reader's last move and the answers to it, or the start of a new Partie."""
        work, line = self._work, self._work.line
        if not work.earlier:  # The record came with its moves already made.
            own = [n for n in range(line.turns) if self._is_readers_turn(n)]
            if not own:
                raise CasinoError("You have made no move to take back.")
            before = line.branch(own[-1])
            work.earlier.append(replace(work.sheet, record=before.record, step=before.last_step))
        work.undo()
        self._show()

    # Who plays

    @property
    def _seat(self) -> int:
        return int(self._work.sheet.drafts.get("seat", _seat_drawn(self._work.record)))

    @property
    def _opponent(self) -> str:
        return self._work.sheet.drafts.get("opponent", self._first_opponent)

    @property
    def _view(self) -> View:
        return self._work.line.view(self._work.turns, self._seat)

    def _is_readers_turn(self, turns: int) -> bool:
        position = self._work.line.positions[turns]
        return position.to_play == self._seat or position.winner is not None

    def _opened(self, record: Record) -> Line:
        return answered(line_of(record), _seat_drawn(record), self._first_opponent)

    def _answered(self, line: Line) -> Line:
        return answered(line, self._seat, self._opponent)

    # A turn

    def _take(self, move: Move | None, after_win: str = "") -> None:
        work = self._work
        if move and work.position.to_play != self._seat:
            raise CasinoError("It is not your turn: press Next.")
        line = work.after(move, after_win)
        # Moves that were taken back give way; another Partie that was undone is kept.
        work.undone = [sheet for sheet in work.undone if sheet.record.setup != work.record.setup]
        line = line if line is work.line else self._answered(line)
        work.change(line, line.steps_of(work.turns + 1)[0])

    def _on_play(self, message: Message) -> Content:
        move = Move(message["held"], message.get("taken", ()))
        if not message.get("anyway") and (warning := self._warning(move)):
            taken = " ".join(move.taken)
            anyway = panels.button("Play it anyway", "play", held=move.card, taken=taken, anyway=1)
            return [tag("p", warning), anyway]
        self._take(move)
        return None

    def _warning(self, move: Move) -> Content:
        work = self._work
        if work.after(move) is work.line:
            return None
        if later := work.line.turns - work.turns:
            return (
                f"This is an earlier turn: another move here replaces {number_of(later, 'move')}."
            )
        said = warning_against(self._view, move) if self._warns else None
        return said and cited(said)

    def _on_warn(self, message: Message) -> Content:
        self._warns = message["checked"]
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

    # The next Partie

    @property
    def _next_rules(self) -> Rules:
        return self._chosen or self._work.rules

    def _on_rules(self, message: Message) -> Content:
        for trait, option in message["fields"].items():
            self._chosen = switch(self._next_rules, trait, option)
        self._reel = None  # "Play on" may now carry points over.
        return None

    def _read_with(self, rules: Rules) -> None:
        """Only a trait, set from a notebook, replays the present Partie."""
        line, step = self._work.under(rules)
        self._work.change(line if line.stop else self._answered(line), step)

    def _on_start(self, message: Message) -> Content:
        wanted, line = message.get("fields", message), self._work.line
        players, opponent = int(wanted["players"]), wanted["opponent"]
        begun = any(map(self._is_readers_turn, range(line.turns)))
        if "fields" in message and begun and not line.positions[-1].is_over:
            anyway = panels.button(
                "Give it up and start", "start", players=players, opponent=opponent, form="start"
            )
            return [tag("p", "A Partie is under way. Undo would bring it back."), anyway]
        self._deal(players, opponent)
        return None

    def _deal(self, players: int, opponent: str) -> None:
        record = record_of(new_game(self._next_rules, players))
        line = answered(line_of(record), _seat_drawn(record), opponent)
        self._work.change(line, drafts={"opponent": opponent})

    def _on_next_partie(self, message: Message) -> Content:
        """A record has one set of rules, so other readings wait for a deal that begins another."""
        rules, how = self._work.rules, message["how"]
        chosen = self._next_rules
        waiting = chosen.name != rules.name or switch(chosen, "after_win", rules.after_win) != rules
        if waiting and how == "throw-in":
            self._deal(self._work.record.setup.players, self._opponent)
            return None
        self._take(None, "" if how == rules.after_win else how)
        return "The readings that you chose wait for a new deal." if waiting else None

    # What the browser keeps

    def _on_resume(self, message: Message) -> Content:
        """Go on with what the browser kept, or with what another tab has made of it; or deal."""
        work, saved, own = self._work, message.get("saved"), self._work.sheet
        self._unreadable = ""
        try:
            if saved is not None:
                self._resume(saved, SAVED_FORMAT, "The saved Partie")
        except CasinoError as error:
            saved, self._unreadable = None, str(error)
        if not message.get("following"):
            if saved is None:
                self._deal(self._given.setup.players, self._opponent)
                work.earlier.clear()
            return None
        if saved and not any(
            _leads_to(own, sheet) for sheet in (work.sheet, *work.earlier, *work.undone)
        ):
            work.earlier.append(own)
        return saved and "This Partie has gone on in another tab, and is shown as it stands there."

    def _restore(self, saved: Message) -> None:
        company = {"seat": saved["seat"], "opponent": saved["opponent"]}
        bot(saved["opponent"])
        range(Sheet.opened(saved).record.setup.players).index(saved["seat"])
        chosen = parse_rules(saved["chosen"]) if saved.get("chosen") else None
        self._work.resume({**saved, "drafts": company})
        self._chosen, self._warns, line = chosen, bool(saved.get("warn")), self._work.line
        if not line.stop:  # At a stop the moves beyond it stay, for the reader to choose.
            line = self._answered(line)
        self._work.change(line, line.last_step)

    def _on_save_here(self, _: Message) -> Content:
        self._unreadable = ""
        return None

    # Drawing

    def _staging(self, number: int) -> Staging:
        line, staging = self._work.line, staging_for(self._work.line, number, self._seat)
        event, last = line.steps[number].event, number == line.last_step
        prompt: Content = None
        above: Content = None
        words = ""
        if last and (winner := event.position.winner) is not None:
            won = winner == event.position.side_of(self._seat)
            words = "You win." if won else "You lose."
            above = panels.verdict(words, passed=won)
            prompt = panels.after_win(self._work.rules, self._next_rules)
        elif last and line.stop and not staging.pickable:
            prompt = panels.button("Play on from here", "go-on")
        elif isinstance(event, Drawn):
            words = f"You draw {event.cards[self._seat].sign}, and take {seat_name(self._seat)}."
            above = tag("p", with_signs(words), class_="casino-own")
        return replace(
            staging,
            prompt=prompt,
            invitation="Your turn." if last else "An earlier turn.",
            above=above,
            below=commentary(line.steps[max(0, number - 12) : number], staging),
            announced=words,
        )

    @property
    def _shared(self) -> Record:
        record, end = self._work.record, self._work.line.positions[-1]
        title = f"A Partie: {seat_name(self._seat)} against “{self._opponent.capitalize()}”"
        if end.winner is not None:
            score = score_line(sorted(end.scores, reverse=True))
            title += f", won by {side_name(end, end.winner)}, {score}"
        return replace(record, title=record.title or title)

    def _draw_panels(self) -> dict[str, Any]:
        work, drawn, players = self._work, super()._draw_panels(), self._work.record.setup.players
        start = forms.partie_form(
            players, self._opponent, changes(self._next_rules), warns=self._warns
        )
        readings = [
            tag(
                "p",
                "These are for the next Partie. This one keeps its rules.",
                class_="casino-help",
            ),
            panels.readings(self._next_rules),
        ]
        drawn["share"]["note"] = "The link shows every hand, the computer’s too."
        saved = work.saved() | {
            "format": SAVED_FORMAT,
            "seat": self._seat,
            "opponent": self._opponent,
            "warn": self._warns,
            "chosen": str(self._chosen or ""),
        }
        warning = self._unreadable and panels.warning(
            f"{self._unreadable} It is left as it is, so this Partie is not being saved.",
            panels.button("Save this one in its place", "save-here"),
        )
        return drawn | {
            "title": f"You against “{self._opponent.capitalize()}”",
            "departs": join([warning, panels.departures(work.rules, work.rules)]),
            "tools": [
                {"name": "start", "label": "New Partie", "html": start, "open": True},
                {"name": "rules", "label": "Readings", "html": join(readings)},
            ],
            "plays_itself": True,
            "undoes": True,
            "redoes": bool(work.undone),
            "asks": False,
            "saved": None if self._unreadable else saved,
        }


def _seat_drawn(record: Record) -> int:
    setup = record.setup
    dealt = setup.seed is not None and not setup.hands
    return draw_for_seats(setup.seed or 0, setup.players).seats[0] if dealt else 0


def _leads_to(sheet: Sheet, later: Sheet) -> bool:
    record = sheet.record
    return record == replace(later.record, turns=later.record.turns[: len(record.turns)])
