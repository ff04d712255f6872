"""Judges a move against a task's goal. Only the outcome counts, so any move that gets it passes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casino.engine.captures.best import richest
from casino.engine.captures.groups import groups_with
from casino.engine.cards import Card, Cards, in_order
from casino.engine.events import Counted, Dealt, Event, LeftoversTaken, Played
from casino.engine.legality import captures_in, fault_in, first_capture
from casino.engine.moves import Move
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Terms
from casino.engine.scoring import count_out
from casino.explain.wording import briefly, joined, listed, move_in_words
from casino.language import N_, _, ngettext
from casino.records.goal_forms import Goal


class Verdict(NamedTuple):
    passed: bool
    reason: str


class Outcome(NamedTuple):
    """A move and the events that follow from it, up to the next pack."""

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


def judge(goal: Goal, events: Sequence[Event]) -> Verdict:
    """Judge a move against a goal. ``events`` are the move and what follows from it."""
    played = events[0]
    assert isinstance(played, Played)
    ends = [n for n, event in enumerate(events) if isinstance(event, Dealt) and event.first]
    return GOALS[goal.form](Outcome(played, events[: ends[0]] if ends else events), goal.blank)


def goal_sentence(rules: Rules, goal: Goal) -> str:
    """Set a goal in the words of a rule set's own book. A record always writes Pierer's."""
    match goal.form:
        case "clear the table":
            return _("Clear the table.")
        case "win the Partie":
            return _("Win the {partie}.", partie=rules.term("partie"))
        case "win most cards":
            return _("Win the most cards.")
        case "win most spades":
            return _("Win the most spades.")
        case "win CARDS":
            return _("Win {cards}.", cards=listed(parse_cards(goal.blank)))
        case "take the leftovers":
            return _("Win the leftovers (the cards still on the table at the end).")
        case "take N cards":
            return ngettext(
                "Take at least {count} card from the table.",
                "Take at least {count} cards from the table.",
                int(goal.blank),
            )
        case "mark N points":
            return ngettext(
                "Score at least {count} point.",
                "Score at least {count} points.",
                int(goal.blank),
            )
        case "give away no honour":
            return _("Do not let your opponent win any {honours}.", honours=rules.term("honours"))
        case "give away no Table nette":
            return _(
                "Do not give your opponent the chance of {table_nette}.",
                table_nette=rules.term("a_table_nette"),
            )
    raise ValueError(f"{goal.form} is not a form of goal.")


def _clears(outcome: Outcome, _blank: str) -> Verdict:
    if left := outcome.played.position.table:
        return Verdict(False, _("The table still holds {cards}.", cards=briefly(left)))
    return Verdict(True, _("The table is clear."))


def _wins_partie(outcome: Outcome, _blank: str) -> Verdict:
    score, partie = outcome.after.scores[outcome.side], outcome.after.rules.term("partie")
    if won := outcome.after.winner == outcome.side:
        reason = ngettext(
            "You win the {partie} with {count} point.",
            "You win the {partie} with {count} points.",
            score,
            partie=partie,
        )
    else:
        reason = ngettext(
            "You have {count} point, and you have not won.",
            "You have {count} points, and you have not won.",
            score,
        )
    return Verdict(won, reason)


def _wins_cards(outcome: Outcome, cards: str) -> Verdict:
    wanted = parse_cards(cards)
    if missing := [card for card in wanted if card not in outcome.after.piles[outcome.side]]:
        lacking = joined((card.sign for card in missing), "or")
        return Verdict(False, _("You have not won {cards}.", cards=lacking))
    return Verdict(True, _("You have won {cards}.", cards=listed(wanted)))


def _takes_many(outcome: Outcome, wanted: str) -> Verdict:
    if taken := len(outcome.played.move.taken):
        reason = ngettext(
            "This move takes {count} card from the table.",
            "This move takes {count} cards from the table.",
            taken,
        )
    else:
        reason = _("This move takes no cards from the table.")
    return Verdict(taken >= int(wanted), reason)


def _marks(outcome: Outcome, wanted: str) -> Verdict:
    if gained := outcome.after.scores[outcome.side] - outcome.played.before.scores[outcome.side]:
        reason = ngettext("You score {count} point.", "You score {count} points.", gained)
    else:
        reason = _("You score no points.")
    return Verdict(gained >= int(wanted), reason)


def _takes_leftovers(outcome: Outcome, _blank: str) -> Verdict:
    for event in outcome.events:
        if isinstance(event, LeftoversTaken) and event.side == outcome.side:
            reason = _(
                "The last capture is yours, so you win the leftovers: {cards}.",
                cards=briefly(event.cards),
            )
            return Verdict(True, reason)
    return Verdict(False, _("You do not win any leftovers."))


def _wins_majority(reason: str, passed: str, failed: str) -> Callable[[Outcome, str], Verdict]:
    def won_it(outcome: Outcome, _blank: str) -> Verdict:
        marks = [event.mark for event in outcome.events if isinstance(event, Counted)]
        if marks and outcome.after.rules.deducts:  # Only the difference is marked there.
            marks = count_out(outcome.after)
        won = any(mark.reason == reason and mark.side == outcome.side for mark in marks)
        return Verdict(won, _(passed) if won else _(failed))

    return won_it


def _gives_no_honour(outcome: Outcome, _blank: str) -> Verdict:
    after, hand, rules = outcome.after, outcome.opposing_hand, outcome.after.rules
    if lost := [card for card in outcome.lost_leftovers if card in rules.honours]:
        reason = _("An opponent wins the leftovers, which include {cards}.", cards=listed(lost))
        return Verdict(False, reason)
    find_reply = _honour_capture_with_builds if after.builds else _honour_capture
    honours = rules.term("honours")
    if reply := find_reply(hand, after):
        wins = _("The next player can win one of the {honours}.", honours=honours)
        return Verdict(False, f"{wins} {move_in_words(reply)}.")
    return Verdict(True, _("The next player cannot win any {honours}.", honours=honours))


def _honour_capture(hand: Cards, after: Position) -> Move | None:
    rules = after.rules
    reply = first_capture(tuple(card for card in hand if card in rules.honours), after.table, rules)
    for card in hand:
        for honour in (lying for lying in after.table if lying in rules.honours):
            for made in groups_with(honour, card, after.table, rules):
                reply = reply or Move(card, made.cards)
    return reply


def _honour_capture_with_builds(hand: Cards, after: Position) -> Move | None:
    richest_only = (
        Move(card, taken) for card in hand for taken in captures_in(after, card, _richest)
    )
    honours = after.rules.honours.keys()
    return next((move for move in richest_only if not honours.isdisjoint(move.cards)), None)


def _richest(card: Card, table: Cards, rules: Rules) -> list[Cards]:
    return [taken] if (taken := richest(card, table, rules)) else []


def _gives_no_table_nette(outcome: Outcome, _blank: str) -> Verdict:
    after, rules = outcome.after, outcome.after.rules
    if outcome.lost_leftovers and rules.leftovers == "table-nette":
        reason = _(
            "An opponent wins the leftovers, and that counts as {table_nette}.",
            table_nette=rules.term("a_table_nette"),
        )
        return Verdict(False, reason)
    table = in_order(after.table)
    for card in outcome.opposing_hand:
        if table and not fault_in(after, Move(card, table)):
            return Verdict(False, f"{_can_clear(rules)} {move_in_words(Move(card, table))}.")
    return Verdict(True, _("The next player cannot clear the table."))


def _can_clear(rules: Rules) -> str:
    """Say "make a sweep", unless a book with a name of its own has given no word for that."""
    terms, pierer = rules.source.terms, Terms()
    if (
        terms.table_nette_made == pierer.table_nette_made
        and terms.table_nette != pierer.table_nette
    ):
        return _("The next player can clear the table.")
    return _("The next player can make {table_nette}.", table_nette=rules.term("table_nette_made"))


GOALS: dict[str, Callable[[Outcome, str], Verdict]] = {
    "clear the table": _clears,
    "win the Partie": _wins_partie,
    "win most cards": _wins_majority(
        "most-cards",
        N_("You score for the most cards."),
        N_("You do not score for the most cards."),
    ),
    "win most spades": _wins_majority(
        "most-spades",
        N_("You score for the most spades."),
        N_("You do not score for the most spades."),
    ),
    "win CARDS": _wins_cards,
    "take the leftovers": _takes_leftovers,
    "take N cards": _takes_many,
    "mark N points": _marks,
    "give away no honour": _gives_no_honour,
    "give away no Table nette": _gives_no_table_nette,
}
