"""A whole Partie against the computer, or among friends at one device."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

import traitlets

from casino.actions import Message, handles
from casino.engine.errors import CasinoError
from casino.engine.moves import Move
from casino.engine.rulesets import changes, parse_rules
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View
from casino.explain.move_explanations import warning_against
from casino.explain.seat_names import SeatNames
from casino.explain.wording import joined, seat_name
from casino.game import Game, new_game, record_of
from casino.language import ENGLISH, Noun, _, catalogue_of, ngettext, using
from casino.lessons.computer_turns import play_computer_turns
from casino.lessons.edit_history import Snapshot
from casino.lessons.review import Mistake, mistakes_in, weigh_turn
from casino.lessons.steps import Line, line_of
from casino.players import NAMED_PLAYERS, Player, PlayerLike, bot, name_of, player_from
from casino.players.reasons import advice_for
from casino.records.record import Record
from casino.rendering import panels
from casino.rendering.frames import FrameOptions
from casino.rendering.markup import Content, join, tag
from casino.rendering.partie.moves import as_advice, earlier_moves
from casino.rendering.words import cited, with_signs
from casino.widgets.partie.form import NAME_BOXES, OPPONENTS, partie_form
from casino.widgets.partie.frames import PartieFrames
from casino.widgets.partie.results import Result, Results
from casino.widgets.partie.review import ReviewTask
from casino.widgets.partie.seating import Seating, names_for
from casino.widgets.partie.shared_deal import (
    SharedDeal,
    ask_before_replacing,
    compare_with_earlier,
)
from casino.widgets.table import Table, switch

ALONE, WITH_FRIENDS = 1, 2
"""The formats in which a Partie is saved."""
_GUEST = "guest"
_MOST_CHALLENGES = 20


class Partie(Table):
    """A game to play: ``Partie(casino.new_game(players=2), opponent="expert")``.

    The reader's seat is drawn for.
    """

    _kind: ClassVar[str] = "partie"
    _fork = None  # Every move here is the reader's own, and stays.

    def __init__(
        self,
        source: Game | Record | str,
        *,
        opponent: PlayerLike = "pierer",
        name: str = "partie",
        language: str | None = None,
    ) -> None:
        player = player_from(opponent)
        self._first_opponent, self._warns = name_of(player), False
        self._guests = {} if player == NAMED_PLAYERS.get(self._first_opponent) else {_GUEST: player}
        """A player of the reader's own, which lasts only as long as this widget."""
        if self._guests:
            self._first_opponent = _GUEST
        self._chosen: Rules | None = None
        """The rules chosen for the next Partie, if any."""
        self._names: dict[str, str] = {}
        """The names for the next Partie, as they are typed."""
        self._uncovered: Line | None = None
        """Among friends a hand shows only for this line, so any change of it covers the hand."""
        self._results = Results()
        self._challenges: dict[str, tuple[int, ...]] = {}
        """The sender's scores for each challenge that has been opened, by the name of its deal."""
        self._review: ReviewTask | None = None
        super().__init__(source, name=name, language=language)

    def undo(self) -> None:
        """Take back the reader's last move and the answers to it, or the start of a new Partie."""
        history, line = self._history, self._history.line
        if not history.earlier:  # The record came with its moves already made.
            # The turns before a challenge's own Partie were made by its sender.
            first = 0 if self._friends_scores is None else line.turns_before_partie
            own = [n for n in range(first, line.turns) if self._is_readers_turn(n)]
            if not own:
                raise CasinoError(_("You have made no move to take back."))
            before = line.branch(own[-1])
            history.earlier.append(
                replace(history.current, record=before.record, step=before.last_step)
            )
        history.undo()
        self._show()

    @property
    def _partie(self) -> Noun:
        """What the rules in play call a whole game."""
        return self._history.rules.term("partie")

    # Who plays

    @property
    def _seating(self) -> Seating:
        return Seating.from_drafts(
            self._history.current.drafts, self._history.record.setup, self._first_opponent
        )

    @property
    def _seat_names(self) -> SeatNames:
        return self._seating.seat_names

    @property
    def _seat(self) -> int:
        """The seat of the person whose turn it is, or else of the first person."""
        people, to_play = self._seating.people, self._history.line.positions[-1].to_play
        return to_play if to_play in people else min(people)

    @property
    def _covered(self) -> bool:
        return self._seating.among_friends and self._uncovered is not self._history.line

    @property
    def _view(self) -> View:
        if self._seating.among_friends and (
            self._covered or self._history.turns < self._history.line.turns
        ):
            raise CasinoError(_("Only the player whose turn it is may look at the cards."))
        return self._history.line.view(self._history.turns, self._seat)

    def _is_readers_turn(self, turns: int) -> bool:
        position = self._history.line.positions[turns]
        return position.to_play in self._seating.people or position.winner is not None

    @property
    def _begun(self) -> bool:
        """Whether any person has made a move."""
        return any(map(self._is_readers_turn, range(self._history.line.turns)))

    @property
    def _has_moved(self) -> bool:
        """Whether any person has made a move in the present Partie."""
        line = self._history.line
        return any(map(self._is_readers_turn, range(line.turns_before_partie, line.turns)))

    @property
    def _is_unfinished(self) -> bool:
        return self._has_moved and not self._history.line.positions[-1].is_over

    def _first_line(self, record: Record) -> Line:
        seating = Seating.drawn(record.setup, self._first_opponent)
        return play_computer_turns(line_of(record), seating.people, self._player(seating.opponent))

    def _with_computer_turns(self, line: Line) -> Line:
        return play_computer_turns(line, self._seating.people, self._player(self._seating.opponent))

    def _player(self, opponent: str) -> Player:
        return self._guests.get(opponent) or player_from(opponent)

    def _opponent_name(self, opponent: str) -> str:
        if opponent in OPPONENTS:
            return _(OPPONENTS[opponent][0])
        return name_of(self._player(opponent)).capitalize()

    @handles("uncover")
    def _on_uncover(self, message: Message) -> None:
        """Show a friend's hand, unless an Undo or another tab has changed whose turn it is."""
        if int(message["seat"]) == self._seat:
            self._uncovered, self._frame_cache = self._history.line, None

    # A turn

    def _make_turn(self, move: Move | None, after_win: str = "") -> None:
        history = self._history
        if move and history.position.to_play not in self._seating.people:
            raise CasinoError(_("It is not your turn."))
        line = history.after(move, after_win)
        # Moves that were taken back give way; another Partie that was undone is kept.
        history.undone = [
            snapshot for snapshot in history.undone if snapshot.record.setup != history.record.setup
        ]
        line = line if line is history.line else self._with_computer_turns(line)
        if move and not self._seating.among_friends:
            weigh_turn(self._view, move)  # Now, so that the review is ready when the game ends.
        history.change(line, line.steps_of(history.turns + 1)[0])

    def _on_legal_move(self, move: Move, message: Message) -> Content:
        if task := self._review_at(self.step):
            self._frame_cache = None
            return task.judge(move)
        if not message.get("anyway") and (warning := self._warning(move)):
            return [tag("p", warning), panels.play_button(move, _("Play it anyway"), anyway=True)]
        self._make_turn(move)
        return None

    def _warning(self, move: Move) -> Content:
        history = self._history
        if history.after(move) is history.line:
            return None
        if later := history.line.turns - history.turns:
            return ngettext(
                "This is an earlier turn. If you play a different move here, "
                "{count} move will be undone.",
                "This is an earlier turn. If you play a different move here, "
                "{count} moves will be undone.",
                later,
            )
        said = warning_against(self._view, move) if self._warns else None
        return said and cited(said)

    @handles("warn")
    def _on_warn(self, message: Message) -> None:
        self._warns = message["checked"]

    @handles("hint")
    def _on_hint(self, _message: Message) -> Content:
        if task := self._review_at(self.step):
            self._frame_cache = None
            return task.give_away()
        if self._history.position.is_over:  # Another tab may have finished the game.
            return None
        move, reason, _sentence = bot("expert").advise(self._view)
        if improvement := weigh_turn(self._view, move):  # The review must not fault our own hint.
            move, reason, _sentence = advice_for(self._view, improvement.better)
        words = with_signs(f"{as_advice(move)} {reason}")
        return [tag("p", words), panels.pick_button(move, _("Pick these cards"))]

    @handles("go-on")
    def _on_go_on(self, _message: Message) -> None:
        self._history.change(self._with_computer_turns(self._history.line), self.step)

    @handles("undo")
    def _on_undo(self, _message: Message) -> None:
        self.undo()

    # The review

    @property
    def _mistakes(self) -> list[Mistake]:
        line = self._history.line
        if self._seating.among_friends or line.positions[-1].winner is None:
            return []
        return mistakes_in(line, self._seat)

    def _review_at(self, step: int) -> ReviewTask | None:
        task = self._review
        return task if task and task.line is self._history.line and task.step == step else None

    @traitlets.observe("step")
    def _leave_review(self, change: Any) -> None:
        if self._review and not self._showing and change.new != self._review.step:
            self._review = self._frame_cache = None
            self._history.go(change.new)
            self._show()

    @handles("review")
    def _on_review(self, message: Message) -> None:
        mistakes, place = self._mistakes, int(message["at"])
        if place in range(len(mistakes)):  # Another tab may have played on meanwhile.
            self._review = ReviewTask(self._history.line, self._seat, mistakes, place)
            self._history.go(self._review.step)
            self._frame_cache = None

    # Challenges and results

    @property
    def _deal_to_share(self) -> SharedDeal | None:
        seating = self._seating
        if seating.among_friends or seating.opponent not in OPPONENTS:
            return None
        return SharedDeal.of(self._history.line, self._seat, seating.opponent)

    @property
    def _friends_scores(self) -> tuple[int, ...] | None:
        """None unless this Partie is a challenge, and empty if its sender had not finished."""
        deal = self._deal_to_share
        return self._challenges.get(deal.name) if deal else None

    @property
    def _result(self) -> Result | None:
        end = self._history.line.positions[-1]
        if end.winner is None or not self._deal_to_share:
            return None
        return Result(self._seating.opponent, end.winner == end.side_of(self._seat), end.scores)

    @handles("challenge")
    def _on_challenge(self, message: Message) -> Content:
        if not message.get("link"):
            return None
        deal, own = SharedDeal.read(message["link"]), self._deal_to_share
        earlier = self._results.by_deal.get(deal.name)
        if own and own.name == deal.name and self._has_moved:
            self._note_challenge(deal)
            if not deal.scores:
                return _("This challenge is for the cards that you already have.")
            return None if own.scores else _("You will see your friend’s result at the end.")
        if earlier and deal.scores and not message.get("anyway"):
            return compare_with_earlier(deal, earlier.scores)
        if self._is_unfinished and not message.get("anyway"):
            return ask_before_replacing(message["link"], self._partie)
        self._play_challenge(deal)
        return _("This is a challenge. You get the same cards as the person who sent you the link.")

    def _note_challenge(self, deal: SharedDeal) -> None:
        scores = self._challenges.pop(deal.name, ())
        self._challenges[deal.name], self._frame_cache = deal.scores or scores, None

    def _play_challenge(self, deal: SharedDeal) -> None:
        history, players = self._history, deal.record.setup.players
        seating = Seating(players, {deal.seat: ""}, deal.opponent)
        line = play_computer_turns(
            line_of(deal.record), seating.people, self._player(deal.opponent)
        )
        is_untouched, earlier = not (self._begun or history.undone), list(history.earlier)
        history.change(line, line.last_step, drafts=seating.drafts)
        if is_untouched:  # Undo need not go back to a deal that the reader never played.
            history.earlier = earlier
        self._note_challenge(deal)

    # The next Partie

    @property
    def _next_rules(self) -> Rules:
        return self._chosen or self._history.rules

    @handles("rules", "house")
    def _on_rules(self, message: Message) -> None:
        for trait, option in message["fields"].items():
            self._chosen = switch(self._next_rules, trait, option)
        self._frame_cache = None  # "Play on" may now carry points over.

    def _replay_under(self, rules: Rules) -> None:
        """Replay the present Partie. Only a trait, set from a notebook, leads here."""
        line, step = self._history.under(rules)
        self._history.change(line if line.stop else self._with_computer_turns(line), step)

    @handles("type")
    def _on_type(self, message: Message) -> None:
        self._names |= message["fields"]

    @handles("start")
    def _on_start(self, message: Message) -> Content:
        wanted = message.get("fields", message)
        if "players" not in wanted:  # The reader has only left a box.
            self._on_type(message)
            return None
        players, opponent = int(wanted["players"]), wanted["opponent"]
        typed = [""] if message.get("alone") else [self._names.get(box, "") for box in NAME_BOXES]
        names = names_for(players, typed)
        if "fields" in message and self._is_unfinished:
            anyway = panels.button(
                _("Give it up and start"), "start", players=players, opponent=opponent, form="start"
            )
            words = _(
                "This {partie} is not finished. If you give it up by mistake, press Undo.",
                partie=self._partie,
            )
            return [tag("p", words), anyway]
        self._deal(players, opponent, names)
        return None

    def _deal(self, players: int, opponent: str, names: Sequence[str] = ("",)) -> None:
        record = record_of(new_game(self._next_rules, players))
        seating = Seating.drawn(record.setup, opponent, names)
        line = play_computer_turns(line_of(record), seating.people, self._player(opponent))
        self._history.change(line, line.last_step, drafts=seating.drafts)

    @handles("next-partie")
    def _on_next_partie(self, message: Message) -> Content:
        """Go on after a win. A record has one set of rules, so others must wait for a new deal."""
        rules, how = self._history.rules, message["how"]
        chosen = self._next_rules
        waiting = chosen.name != rules.name or switch(chosen, "after_win", rules.after_win) != rules
        if waiting and how == "throw-in":
            players, people, opponent = self._seating
            self._deal(players, opponent, list(people.values()))
            return None
        self._make_turn(None, "" if how == rules.after_win else how)
        return (
            _("The rules that you chose will apply after the cards are dealt again.")
            if waiting
            else None
        )

    # What the browser keeps

    @handles("resume")
    def _on_resume(self, message: Message) -> Content:
        """Go on with the saved Partie. If there is none, or it will not open, deal a new one."""
        saved = message.get("saved")
        self._results.take_over(message.get("results", {}))
        if message.get("following"):
            return self._follow_another_tab(saved)
        self._deal(self._given.setup.players, self._seating.opponent)
        self._history.earlier.clear()
        if saved is not None:
            self._open_saved(saved)
        return None

    def _follow_another_tab(self, saved: Any) -> Content:
        history, own = self._history, self._history.current
        self._open_saved(saved)
        snapshots = history.current, *history.earlier, *history.undone
        if not any(_leads_to(own, snapshot) for snapshot in snapshots):
            history.earlier.append(own)
        return _(
            "This {partie} was continued in another tab. You now see its latest position.",
            partie=self._partie,
        )

    def _open_saved(self, saved: Any) -> None:
        failure = _("The saved {partie} cannot be opened.", partie=self._partie)
        self._resume(saved, WITH_FRIENDS, failure)

    def _restore(self, saved: Message) -> None:
        players = Snapshot.from_saved(saved).record.setup.players
        people = saved["people"] if saved["format"] == WITH_FRIENDS else [(saved["seat"], "")]
        seats = {range(players).index(seat): str(name) for seat, name in people}
        seating = Seating(players, seats, saved["opponent"])
        self._player(seating.opponent)
        names = {str(box): str(name) for box, name in dict(saved.get("names", ())).items()}
        chosen = parse_rules(saved["chosen"]) if saved.get("chosen") else None
        challenges = dict(saved.get("challenges", ())).items()
        self._challenges |= {str(deal): tuple(map(int, scores)) for deal, scores in challenges}
        self._history.resume({**saved, "drafts": seating.drafts})
        self._names = names
        self._chosen, self._warns, line = chosen, bool(saved.get("warn")), self._history.line
        if not line.stop:  # At a stop the moves beyond it stay, for the reader to choose.
            line = self._with_computer_turns(line)
        self._history.change(line, line.last_step)

    # Drawing

    def _frame_options(self, number: int) -> FrameOptions:
        options = PartieFrames(
            line=self._history.line,
            seating=self._seating,
            seat=self._seat,
            covered=self._covered,
            begun=self._begun,
            next_rules=self._next_rules,
            friends_scores=self._friends_scores or (),
            after_game=self._after_game,
        ).options(number)
        task = self._review_at(number)
        return task.frame_options(options) if task else options

    def _after_game(self) -> Content:
        if self._seating.among_friends:
            return None
        mistakes, result = self._mistakes, self._result
        offers = []
        if mistakes:
            label = ngettext("Find {count} better move", "Find {count} better moves", len(mistakes))
            offers.append(panels.button(label, "review", primary=True, at=0))
        if result:
            offers.append(
                tag("button", _("Challenge a friend"), type="button", data_opens="challenge")
            )
        return [
            None if mistakes else tag("p", _("We found no clear mistake in your moves.")),
            tag("p", offers, class_="casino-buttons"),
            result and self._results.after_game(result, self._seating.players),
        ]

    def _show(self) -> None:
        if (result := self._result) and (deal := self._deal_to_share):
            self._results.add(deal.name, result)
        super()._show()

    @property
    def _shared(self) -> Record:
        with using(catalogue_of(ENGLISH)):  # A link does not depend on the reader's language.
            return self._titled(self._history.record)

    def _titled(self, record: Record) -> Record:
        people, opponent = self._seating.people, self._opponent_name(self._seating.opponent)
        title = _(
            "A {partie}: {name} against “{opponent}”",
            partie=self._partie,
            name=seat_name(self._seat),
            opponent=opponent,
        )
        if self._seating.among_friends:
            seated = (f"{name} ({seat_name(seat)})" for seat, name in sorted(people.items()))
            title = _("A {partie}: {players}", partie=self._partie, players=joined(seated))
        return replace(record, title=record.title or title)

    def _draw_panels(self) -> dict[str, Any]:
        history, drawn, seating = self._history, super()._draw_panels(), self._seating
        start = partie_form(
            seating,
            {name: self._opponent_name(name) for name in [self._first_opponent]},
            self._names,
            changes(self._next_rules),
            self._partie,
            warns=self._warns,
        )
        later = _(
            "Your choices apply to the next {partie}. This {partie} keeps its rules.",
            partie=self._partie,
        )
        readings, house = (
            [tag("p", later, class_="casino-help"), form(self._next_rules)]
            for form in (panels.readings, panels.house_rules)
        )
        drawn["share"]["citation"] = panels.citation(self._titled(history.record))
        drawn["share"]["note"] = _(
            "The link shows the cards of all the players, including the computer."
        )
        saved = history.saved() | {
            "format": WITH_FRIENDS if seating.among_friends else ALONE,
            "names": self._names,
            "seat": self._seat,
            "opponent": seating.opponent,
            "warn": self._warns,
            "chosen": str(self._chosen or ""),
        }
        if self._challenges:
            saved["challenges"] = dict(list(self._challenges.items())[-_MOST_CHALLENGES:])
        if self._friends_scores is not None and not self._result:
            why = _("This link would show every hand, so you can copy it after the challenge.")
            drawn["share"] |= {"note": why, "withheld": True, "link": "", "record": ""}
        if seating.among_friends:
            saved["people"] = sorted(seating.people.items())
        new, deal = _("New {partie}", partie=self._partie), self._deal_to_share
        alone = _("A challenge needs a game that you play alone, against one of our four players.")
        challenge = deal.panel() if deal else tag("p", alone, class_="casino-help")
        return drawn | {
            "title": joined(seating.people.values())
            if seating.among_friends
            else _("You against “{opponent}”", opponent=self._opponent_name(seating.opponent)),
            "departs": panels.changed_rules_notice(history.rules, history.rules),
            "tools": [
                {
                    "name": "start",
                    "label": new,
                    "html": start,
                    "open": True,
                },
                {"name": "challenge", "label": _("Challenge a friend"), "html": challenge},
                {"name": "results", "label": _("Your results"), "html": self._results.table()},
                {"name": "rules", "label": _("Readings"), "html": join(readings)},
                {"name": "house", "label": _("House rules"), "html": join(house)},
            ],
            "undoes": True,
            "redoes": bool(history.undone),
            "saved": saved,
            "seed": str(history.record.setup.seed),
            "moves": earlier_moves(history.line, self._seat_names),
            "result": {deal.name: self._result} if deal and self._result else {},
        }


def _leads_to(snapshot: Snapshot, later: Snapshot) -> bool:
    record = snapshot.record
    return record == replace(later.record, turns=later.record.turns[: len(record.turns)])
