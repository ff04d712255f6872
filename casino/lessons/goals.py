"""What a task asks of one move. It is judged on the outcome, so any move that gets there passes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.captures import first_capture
from casino.engine.cards import HONOURS, Cards, in_order
from casino.engine.errors import OptionError
from casino.engine.events import Counted, Dealt, Event, LeftoversTaken, Played
from casino.engine.groups import group_with, takes
from casino.engine.moves import Move
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.position import Position
from casino.engine.scoring import count_out
from casino.explain.wording import briefly, listed, number_of, spoken_move


class Verdict(NamedTuple):
    passed: bool
    reason: str


class Outcome(NamedTuple):
    """A move and what followed from it by itself, short of a new pack."""

    played: Played
    events: Sequence[Event]

    @property
    def side(self) -> int:
        return self.played.before.side_of(self.played.before.to_play)

    @property
    def after(self) -> Position:
        return self.events[-1].position

    @property
    def opposing_hand(self) -> Cards:
        """The next player's cards, if that is an opponent."""
        after = self.after
        is_opponent = not after.is_over and after.side_of(after.to_play) != self.side
        return after.hands[after.to_play] if is_opponent else ()

    @property
    def lost_leftovers(self) -> Cards:
        for event in self.events:
            if isinstance(event, LeftoversTaken) and event.side not in (None, self.side):
                return event.cards
        return ()


@dataclass(frozen=True)
class Goal:
    """One of the forms in ``GOALS``, with the cards or the number that fill its blank."""

    form: str
    blank: str = ""

    def __str__(self) -> str:
        text = re.sub("CARDS|N(?= )", self.blank, self.form)
        return text.removesuffix("s") if self.blank == "1" else text

    def judge(self, events: Sequence[Event]) -> Verdict:
        """``events`` begin with the move."""
        played = events[0]
        assert isinstance(played, Played)
        ends = [n for n, event in enumerate(events) if isinstance(event, Dealt) and event.first]
        outcome = Outcome(played, events[: ends[0]] if ends else events)
        return GOALS[self.form](outcome, self.blank)


def parse_goal(text: str) -> Goal:
    text = " ".join(text.split()).rstrip(".")
    for form in GOALS:
        pattern = form.replace("CARDS", "(.+)").replace("N ", r"([0-9]{1,2}) ")
        pattern = pattern.replace("most", "(?:the )?most")
        if found := re.fullmatch(re.sub("s$", "s?", pattern), text, re.IGNORECASE):
            blank = "".join(found.groups())
            if "CARDS" in form and not parse_cards(blank):
                break
            return Goal(form, " ".join(parse_cards(blank)) if "CARDS" in form else blank)
    raise OptionError(f"{text[:60]!r} is not a goal. Choose from: {'; '.join(GOALS)}.")


def _clears(outcome: Outcome, _: str) -> Verdict:
    if left := outcome.played.position.table:
        return Verdict(False, f"The table still holds {briefly(left)}.")
    return Verdict(True, "The table is clear.")


def _wins_partie(outcome: Outcome, _: str) -> Verdict:
    score = outcome.after.scores[outcome.side]
    if outcome.after.winner == outcome.side:
        return Verdict(True, f"You win the Partie with {score}.")
    return Verdict(False, f"You stand at {score}, and have not won.")


def _wins_cards(outcome: Outcome, cards: str) -> Verdict:
    wanted = parse_cards(cards)
    if missing := [card for card in wanted if card not in outcome.after.piles[outcome.side]]:
        return Verdict(False, f"Your pile lacks {listed(missing)}.")
    return Verdict(True, f"Your pile now holds {listed(wanted)}.")


def _takes_many(outcome: Outcome, wanted: str) -> Verdict:
    taken = len(outcome.played.move.taken)
    return Verdict(taken >= int(wanted), f"That takes {number_of(taken, 'card')} from the table.")


def _marks(outcome: Outcome, wanted: str) -> Verdict:
    gained = outcome.after.scores[outcome.side] - outcome.played.before.scores[outcome.side]
    return Verdict(gained >= int(wanted), f"That marks {number_of(gained, 'point')}.")


def _takes_leftovers(outcome: Outcome, _: str) -> Verdict:
    for event in outcome.events:
        if isinstance(event, LeftoversTaken) and event.side == outcome.side:
            return Verdict(True, f"The last capture is yours, and with it {briefly(event.cards)}.")
    return Verdict(False, "No leftovers come to you.")


def _wins_majority(reason: str) -> Callable[[Outcome, str], Verdict]:
    def judge(outcome: Outcome, _: str) -> Verdict:
        marks = [event.mark for event in outcome.events if isinstance(event, Counted)]
        if marks and outcome.after.rules.deducts:  # Only the difference is marked there.
            marks = list(count_out(outcome.after.piles))
        won = any(mark.reason == reason and mark.side == outcome.side for mark in marks)
        most = reason.replace("-", " ")
        return Verdict(won, f"You {'score' if won else 'do not score'} for the {most}.")

    return judge


def _gives_no_honour(outcome: Outcome, _: str) -> Verdict:
    if lost := [card for card in outcome.lost_leftovers if card in HONOURS]:
        return Verdict(False, f"The leftovers go to an opponent, and with them {listed(lost)}.")
    after, hand = outcome.after, outcome.opposing_hand
    values = after.rules.values
    reply = first_capture(tuple(card for card in hand if card in HONOURS), after.table, values)
    for card in hand:
        for honour in (lying for lying in after.table if lying in HONOURS):
            for made in group_with(honour, card, after.table, values):
                reply = reply or Move(card, made.cards)
    if reply:
        return Verdict(False, f"The next player brings in an honour: {spoken_move(reply)}.")
    return Verdict(True, "The next player cannot bring in an honour.")


def _gives_no_table_nette(outcome: Outcome, _: str) -> Verdict:
    after = outcome.after
    if outcome.lost_leftovers and after.rules.leftovers == "table-nette":
        return Verdict(False, "The leftovers go to an opponent, and count as a Table nette.")
    table = in_order(after.table)
    for card in outcome.opposing_hand:
        if takes(card, table, after.rules.values):
            reply = spoken_move(Move(card, table))
            return Verdict(False, f"The next player makes Table nette: {reply}.")
    return Verdict(True, "The next player cannot clear the table.")


GOALS: dict[str, Callable[[Outcome, str], Verdict]] = {
    "clear the table": _clears,
    "win the Partie": _wins_partie,
    "win most cards": _wins_majority("most-cards"),
    "win most spades": _wins_majority("most-spades"),
    "win CARDS": _wins_cards,
    "take the leftovers": _takes_leftovers,
    "take N cards": _takes_many,
    "mark N points": _marks,
    "give away no honour": _gives_no_honour,
    "give away no Table nette": _gives_no_table_nette,
}
