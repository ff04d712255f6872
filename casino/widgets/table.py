"""A table that steps through a record, and lets the reader take over."""

import json
import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

import anywidget
import traitlets

from casino.actions import ACTIONS, Message, handlers_of, handles
from casino.engine.errors import CasinoError, RecordError, one_of
from casino.engine.moves import Move
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.engine.rulesets import SWITCHES, house_rules, ruleset
from casino.engine.rulesets.rules import Rules
from casino.explain.event_explanations import statements_for
from casino.explain.refusals import RefusalError
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.tally import tally_in
from casino.explain.wording import summary
from casino.game import Game, game_from, record_of
from casino.language import _, catalogue_of, from_the_book, languages, script_messages, using
from casino.lessons.challenge import Challenge
from casino.lessons.edit_history import EditHistory
from casino.lessons.picks import Pick
from casino.lessons.stale_captions import stale_captions
from casino.lessons.steps import Line, line_of
from casino.paths import USUAL_PORT
from casino.records.links import read_record_or_link, write_link
from casino.records.record import Record
from casino.records.writer import write_record
from casino.rendering import panels, task_help
from casino.rendering.comparison import describe_change
from casino.rendering.frames import FrameOptions, StaleCaption, frame_options_for
from casino.rendering.judging import judge_pick
from casino.rendering.markup import Content, Markup, join, tag
from casino.rendering.svg.faces import cards_in, sprite
from casino.rendering.svg.qr_code import qr_code
from casino.rendering.transcript import tallest_middle, transcript
from casino.rendering.words import cited, with_signs
from casino.widgets.frame_cache import FrameCache

SERVED_HERE = f"http://127.0.0.1:{USUAL_PORT}/"
CAPTURES_AT_A_TIME = 5
LONGEST_TRANSCRIPT = 300

_Readings: Any = type(
    "Readings", (traitlets.HasTraits,), {name: traitlets.CUnicode() for name in SWITCHES}
)


class Refused(NamedTuple):
    """What a handler returns to refuse an action in words that it has drawn itself."""

    reason: Markup


def _bundle(name: str) -> str:
    """Read a bundle for a notebook. Under Pyodide none is needed: the page has the view."""
    if sys.platform == "emscripten":
        return ""
    from casino.browser.bundles import bundle_folder

    return (bundle_folder() / name).read_text(encoding="utf-8")


class Table(anywidget.AnyWidget, _Readings):  # type: ignore[misc]
    """A widget that steps through a game: ``Table(game)``, or ``Table(text)`` for a record's text.

    The traits ``step``, ``last_step``, ``rules``, ``record`` and one for each reading
    (``great_casino`` and so on) can be linked to other widgets.
    """

    step = traitlets.Int(0).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True)
    record = traitlets.Unicode()
    rules = traitlets.Unicode()

    # The view (web/table/table.ts) shows what these hold, and sends back the reader's actions.
    _esm = _bundle("widget.js")
    _css = _bundle("widget.css")
    _faces = traitlets.Unicode().tag(sync=True)
    _catalogue = traitlets.Dict().tag(sync=True)
    _book = traitlets.Unicode().tag(sync=True)
    _frames = traitlets.Dict().tag(sync=True)
    _panels = traitlets.Dict().tag(sync=True)
    _notice = traitlets.Dict().tag(sync=True)
    _picks = traitlets.Unicode().tag(sync=True)
    _tally = traitlets.Dict().tag(sync=True)

    _kind: ClassVar[str] = "example"

    def __init__(
        self, source: Game | Record | str, *, name: str = "table", language: str | None = None
    ) -> None:
        self._language = (
            language if language is None else one_of(languages(), language, "a language")
        )
        """With None, the table speaks the language of the page that it is on."""
        self._showing = True
        """True while this widget sets its own traits, so that it does not answer itself."""
        super().__init__(
            _book=(os.environ.get("CASINO_SITE_URL") or SERVED_HERE).rstrip("/") + "/",
            _catalogue=script_messages(self._language) if self._language else {},
        )
        self.on_msg(lambda _widget, message, _buffers: self._on_message(message))
        self._handlers = handlers_of(self)
        self._name, self._given = name, _as_record(source)
        self._frame_cache: FrameCache | None = None
        with self._speaking():
            self._faces = (
                "" if sys.platform == "emscripten" else str(sprite())
            )  # A page has its own.
            self._history = EditHistory(self._first_line(self._given))
        self._show()

    def _speaking(self) -> AbstractContextManager[None]:
        return using(catalogue_of(self._language)) if self._language else nullcontext()

    @property
    def game(self) -> Game:
        """The game at this step, after any dealing and counting that follow it."""
        return game_from(self._history.line.branch(self._history.turns).record)

    @property
    def link(self) -> str:
        """The address of this table, at this step, on the book's sandbox page."""
        return f"{self._book}book/table.html#{write_link(self._shared, self.step)}"

    def next(self) -> None:
        self.step += 1

    def back(self) -> None:
        self.step -= 1

    def reset(self) -> None:
        self.step = 0

    def play(self, move: Move | str) -> None:
        """Take over at this step. An illegal move raises an error and changes nothing."""
        with self._speaking():
            self._make_turn(parse_move(move))
        self._show()

    def next_partie(self) -> None:
        with self._speaking():
            self._make_turn(None)
        self._show()

    # The reader's actions, which casino/actions.json declares

    def receive(self, message: Message) -> None:
        """Do what the view asks, as if the reader had. A refusal is shown, not raised."""
        action = message["action"]
        with self.hold_sync(), self._speaking():
            # The reader acted on the step that the view showed, whatever has been queued since.
            if ACTIONS[action].get("atStep") and "step" in message:
                self.step = message["step"]
            try:
                answer = self._carry_out(message)
            except RefusalError as error:
                answer = Refused(cited(error.told(self._seat_names)))
            except CasinoError as error:
                answer = Refused(with_signs(str(error)))
                self._on_refusal(error)
            self._show()
            self._answer(message, answer)

    def _on_refusal(self, _error: CasinoError) -> None:
        """A cell in the book's pages replaces this, to show where a reader's player went wrong."""

    def _carry_out(self, message: Message) -> "Content | Refused":
        answer: Content | Refused = self._handlers[message["action"]](message)
        return answer

    def _on_message(self, message: Message) -> None:
        try:
            self.receive(message)
        except Exception:
            fault = join(_("That did not work, because of an error in this book’s program."))
            self._answer(message, Refused(fault))
            raise

    def _answer(self, message: Message, answer: "Content | Refused") -> None:
        """Answer an action, if only with silence: the view sends no other until then."""
        self._notice = {
            "serial": self._notice.get("serial", 0) + 1,
            "html": str(answer.reason if isinstance(answer, Refused) else join(answer)),
            "refused": isinstance(answer, Refused),
            "action": message["action"],
            "form": message.get("form"),
        }

    @handles("play")
    def _on_play(self, message: Message) -> "Content | Refused":
        pick = Pick.from_message(message)
        goal = None if self._history.turns else self._history.record.goal
        judgement = judge_pick(Challenge(self._history.position, goal), pick, self._seat_names)
        if judgement.outcome == "ambiguous":
            return judgement.says
        if judgement.outcome == "illegal":
            return Refused(judgement.says)
        return self._on_legal_move(judgement.moves[0], message)

    def _on_legal_move(self, move: Move, _message: Message) -> Content:
        self._make_turn(move)
        return None

    @handles("next-partie")
    def _on_next_partie(self, _message: Message) -> Content:
        self._make_turn(None)
        return None

    @handles("ask")
    def _on_ask(self, message: Message) -> Content:
        wanted = int(message.get("shown", 0)) + CAPTURES_AT_A_TIME
        return panels.possible_moves(
            self._history.position, parse_card(message["held"]), wanted, self._seat_names
        )

    @handles("rules", "house")
    def _on_rules(self, message: Message) -> None:
        for trait, option in message["fields"].items():
            self._replay_under(switch(self._history.rules, trait, option))

    @handles("restore-rules")
    def _on_restore_rules(self, _message: Message) -> None:
        self._replay_under(self._given.setup.rules)

    @handles("code")
    def _on_code(self, message: Message) -> Content:
        return qr_code(message["address"])

    @handles("undo")
    def _on_undo(self, _message: Message) -> None:
        self._history.undo()

    @handles("redo")
    def _on_redo(self, _message: Message) -> None:
        self._history.redo()

    def _resume(self, saved: Any, newest: int, failure: str) -> None:
        """Open what a browser has saved, or raise the sentence ``failure`` with its cause."""
        try:
            if saved["format"] not in range(1, newest + 1):
                raise RecordError(_("A newer edition of this book saved it."))
            self._restore(saved)
        except (LookupError, TypeError, ValueError) as error:
            cause = error if isinstance(error, CasinoError) else _("The saved data is damaged.")
            raise RecordError(f"{failure} {cause}") from error

    def _restore(self, saved: Message) -> None:
        self._history.resume(saved)

    # The line of play

    def _first_line(self, record: Record) -> Line:
        """Return the line of play that this kind of table shows when it opens a record."""
        line = self._own_line = line_of(record)
        """The record's own moves, which come back when the reader steps back over any others."""
        self._min_middle = tallest_middle(line.steps[:LONGEST_TRANSCRIPT])
        return line

    def _line_after(self, move: Move | None) -> Line:
        return self._history.after(move)

    def _make_turn(self, move: Move | None) -> None:
        line = self._line_after(move)
        self._history.change(line, line.steps_of(self._history.turns + 1)[0])

    def _replay_under(self, rules: Rules) -> None:
        line, step = self._history.under(rules)
        with suppress(CasinoError):  # An older position, which these rules may not hold.
            self._own_line = line_of(self._own_line.record.switched_to(rules))
        self._history.change(line, step)

    @property
    def _fork(self) -> int | None:
        """After how many turns the reader left the record's own line, if at all."""
        own, made = self._own_line.record.turns, self._history.record.turns
        return next((n for n, turn in enumerate(made) if own[n : n + 1] != (turn,)), None)

    # The traits that other widgets can be linked to

    @traitlets.validate("step")
    def _within_the_line(self, proposal: Any) -> int:
        return max(0, min(int(proposal.value), self.last_step))

    @traitlets.validate("record", "rules", *SWITCHES)
    def _playable(self, proposal: Any) -> Any:
        if not self._showing:
            if proposal.trait.name == "record":
                _as_record(proposal.value)
            else:
                self._history.record.under(
                    switch(self._history.rules, proposal.trait.name, proposal.value)
                )
        return proposal.value

    @traitlets.observe("step", "record", "rules", *SWITCHES)
    def _set_from_outside(self, change: Any) -> None:
        if self._showing:
            return
        history = self._history
        if change.name == "step":
            history.go(change.new)
            if self._fork is not None and history.turns <= self._fork and not history.stopped:
                history.change(self._own_line, change.new)
            elif self._frame_cache:
                with self._speaking():
                    self._frames = self._frame_cache.around(self.step)
                return
        elif change.name == "record":
            history.change(self._first_line(_as_record(change.new)), drafts={})
        else:
            self._replay_under(switch(history.rules, change.name, change.new))
        self._show()

    # Drawing

    @property
    def _seat_names(self) -> SeatNames:
        return NUMBERED

    @traitlets.observe("_picks")
    def _add_up(self, _change: Any = None) -> None:
        """Tell the view what the picked cards add up to."""
        held, _colon, taken = self._picks.partition(":")
        with self._speaking():
            words = tally_in(
                self._history.position, parse_card(held) if held else None, parse_cards(taken)
            )
        self._tally = {"picks": self._picks, "words": words}

    def _show(self) -> None:
        """Bring the traits, and with them the view, up to date with the history."""
        history, self._showing = self._history, True
        try:
            with self.hold_sync(), self._speaking():
                if not self._frame_cache or self._frame_cache.line is not history.line:
                    serial = self._frames.get("line", -1) + 1
                    self._frame_cache = FrameCache(history.line, self._frame_options, serial)
                    self._stale_captions = self._find_stale_captions()
                self.set_trait("last_step", history.line.last_step)
                self.step, self.record = history.current.step, write_record(history.record)
                self.rules = history.rules.name
                for reading in SWITCHES:
                    setattr(self, reading, getattr(history.rules, reading))
                self._frames = self._frame_cache.around(self.step)
                if self._picks:
                    self._add_up()
                # As plain JSON, since some notebook hosts drop a subclass of str.
                self._panels = json.loads(json.dumps(self._draw_panels()))
        finally:
            self._showing = False

    def _find_stale_captions(self) -> dict[str, Line]:
        return stale_captions(self._history.line)

    def _frame_options(self, number: int) -> FrameOptions:
        line, fork = self._history.line, self._fork
        seen = self._stale_captions.get(f"caption {line.steps[number].turns}")
        own = fork is not None and line.steps[number].turns > fork
        options = replace(
            frame_options_for(line, number),
            min_middle=self._min_middle,
            seat_names=self._seat_names,
            stale=StaleCaption(
                self._describe_change(seen, number), panels.stale_notice(seen, self._history.rules)
            )
            if seen
            else None,
            above=tag(
                "p",
                _("You are trying your own moves. Press Back to undo them."),
                class_="casino-own",
            )
            if own
            else None,
        )
        return task_help.with_goal(options, line, number) if line.record.goal else options

    def _describe_change(self, seen: Line, number: int) -> str:
        return describe_change(self._history.line, seen, number, self._seat_names)

    @property
    def _shared(self) -> Record:
        """The record that a link or a download holds."""
        return self._history.record

    def _draw_panels(self) -> dict[str, Any]:
        record, rules, seen = self._shared, self._history.rules, self._stale_captions.get("title")
        return {
            "title": from_the_book(record.title),
            "title_mark": panels.stale_notice(seen, rules) if seen else "",
            "departs": panels.changed_rules_notice(rules, self._given.setup.rules),
            "tools": [{"name": "rules", "label": _("Readings"), "html": panels.readings(rules)}],
            "kind": self._kind,
            "share": {
                "link": write_link(record),
                "citation": panels.citation(record),
                "record": write_record(record),
                "file": f"casino-{self._name}.txt",
            },
        }

    def _recipe(self) -> dict[str, Any]:
        """Return what the browser's Python needs to make this widget again."""
        return {"widget": type(self).__name__, "record": self.record, "name": self._name}

    def transcript(self) -> Markup:
        """Draw every step as HTML, for a page that holds the cards' faces."""
        assert self._frame_cache is not None
        record, count, goal = self._history.record, self.last_step + 1, self._panels.get("goal")
        return transcript(
            list(map(self._frame_cache.frame, range(min(count, LONGEST_TRANSCRIPT)))),
            name=self._name,
            kind=self._kind,
            title=from_the_book(record.title),
            about=record.about,
            state={"model": {"_panels": self._panels}, "count": count, "recipe": self._recipe()},
            note=[
                Markup(self._panels["departs"]),
                tag("p", Markup(goal), class_="casino-goal") if goal else None,
            ],
        )

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Add HTML for the book, and plain text with every explanation for nbval to compare."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        with self._speaking():
            data["text/plain"], html = self._in_words(), self.transcript()
            data["text/html"] = str(join([sprite(cards_in(html)), html]))
        return data, metadata

    def _in_words(self) -> str:
        steps = self._history.line.steps[:LONGEST_TRANSCRIPT]
        said = (
            one for step in steps for one in statements_for(step.event, self._history.record.about)
        )
        return "\n".join([repr(self), *(one.in_full for one in said)])

    def __repr__(self) -> str:
        position = self._history.line.steps[self.step].event.position
        where = f"step {self.step} of {self.last_step}"
        return f"<{type(self).__name__} {self._name}, {where}: {summary(position)}>"


def switch(rules: Rules, trait: str, option: str) -> Rules:
    """Change a reading, the rule set (``trait`` is "rules") or a house rule ("house game")."""
    if trait == "rules":
        return house_rules(ruleset(option), **rules.house)
    if trait.startswith("house "):
        own: dict[str, int | str] = {**rules.house, trait.removeprefix("house "): option}
        return house_rules(rules.by_the_book, **{name: n for name, n in own.items() if n != ""})
    return rules if option == str(getattr(rules, trait)) else ruleset(rules, **{trait: option})


def _as_record(source: Game | Record | str) -> Record:
    if isinstance(source, Game):
        return record_of(source)
    return source if isinstance(source, Record) else read_record_or_link(source).record
