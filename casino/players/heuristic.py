"""The players that follow rules of thumb and do not look ahead: ``greedy`` and ``pierer``."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from casino.engine.cards import in_order
from casino.engine.moves import Move
from casino.engine.view import View
from casino.language import N_, _
from casino.players.candidates import candidate_moves
from casino.players.dangers import (
    capturing_honours,
    clearers,
    honour_can_capture,
    odds_of_holding,
    sums_opened,
)
from casino.players.player import Advice, Player
from casino.players.prices import gain, trail_order
from casino.players.reasons import best_capture_reason, cited_advice, describe_winnings

# Guesses, in points, and not tuned. An honour counts by half, since it might come in later anyway.
_CARD_WORTH, _HONOUR_WEIGHT = 0.2, 0.5


class Motive(Enum):
    TAKE = auto()
    TRAIL = auto()
    AVOID_SUM = auto()
    BREAK_SUM = auto()
    PREVENT_TABLE_NETTE = auto()
    LESS_RISK = auto()


@dataclass(frozen=True)
class HeuristicPlayer(Player):
    """A player that makes its best capture or cheapest trail, unless advice says otherwise.

    It never builds, and never has to: whoever may not trail has a build to take. The experiments
    vary ``heeds``, the advice that it follows. That holds any of "s12" and "s13", and perhaps
    "part", by which s13 never gives up a whole capture. Or it holds one of these:

    - "weighed" follows s12 and s13, but weighs each danger by its odds.
    - "nette" avoids offering a Table nette when it has to trail. Pierer does not advise this.
    - "odds" does both.
    """

    heeds: frozenset[str] = frozenset()

    @abstractmethod
    def _best_first(self, view: View, captures: list[Move]) -> list[Move]: ...

    @abstractmethod
    def _cheapest_first(self, view: View, trails: list[Move]) -> list[Move]: ...

    def _choose(self, view: View) -> Move:
        return self._decide(view)[0]

    def _decide(self, view: View) -> tuple[Move, Motive]:
        moves = candidate_moves(view)
        captures = self._best_first(view, [move for move in moves if move.taken])
        trails = [move for move in moves if not (move.taken or move.builds)]
        if captures:
            if self.heeds.isdisjoint({"s13", "weighed", "odds"}):
                return captures[0], Motive.TAKE
            # A trail leaves just one card of a capture lying only if that card was all of it.
            may_wait = len(captures[0].taken) == 1 and "part" not in self.heeds
            trails = self._cheapest_first(view, trails) if may_wait else []
            spare = _spare_a_card if self.heeds.isdisjoint(_TRAIL_RISKS) else _spare_by_the_odds
            return spare(view, captures, trails) or (captures[0], Motive.TAKE)
        trails = self._cheapest_first(view, trails)
        if risk := next((risk for name, risk in _TRAIL_RISKS.items() if name in self.heeds), None):
            safest = _safest(view, dict.fromkeys(_cheapest_trails(view, trails), 0.0), risk)
            return safest, Motive.TRAIL if safest == trails[0] else Motive.LESS_RISK
        return _avoid_sums(view, trails) if "s12" in self.heeds else (trails[0], Motive.TRAIL)


class Greedy(HeuristicPlayer):
    """A player that takes most points, then cards, then spades, or trails its lowest non-honour."""

    def _best_first(self, view: View, captures: list[Move]) -> list[Move]:
        captures = captures[::-1] if self.reverse_ties else captures
        return sorted(captures, key=lambda move: -gain(move, view.table, view.rules))

    def _cheapest_first(self, view: View, trails: list[Move]) -> list[Move]:
        return sorted(
            trails, key=lambda move: trail_order(view.rules, self.reverse_ties)[move.card]
        )

    def _advise(self, view: View) -> Advice:
        move = self._choose(view)
        if move.taken:
            return cited_advice(view, move, best_capture_reason(view, move))
        if move.card in view.rules.honours:
            reason = N_("No capture is possible, and the hand holds only {honours}.")
        else:
            reason = N_(
                "No capture is possible, "
                "and this is the lowest card that is not one of the {honours}."
            )
        return Advice(move, _(reason, honours=view.rules.term("honours")))


@dataclass(frozen=True)
class Pierer(HeuristicPlayer):
    """A player that takes honours, then most cards (s10), heeding s12 and s13. Ties go by lot."""

    heeds: frozenset[str] = frozenset({"s12", "s13"})

    def _best_first(self, view: View, captures: list[Move]) -> list[Move]:
        shuffled = self._shuffled(view, captures)
        return sorted(shuffled, key=lambda move: (-_honour_points(view, move), -len(move.taken)))

    def _cheapest_first(self, view: View, trails: list[Move]) -> list[Move]:
        honours = view.rules.honours
        return sorted(self._shuffled(view, trails), key=lambda move: honours.get(move.card, 0))

    def _shuffled(self, view: View, moves: list[Move]) -> list[Move]:
        if len(moves) < 2:
            return moves
        # Lots go to cards, not moves, so that a reading which adds a move reorders no others.
        chance = self._chance(view)
        lots = {card: chance() for card in in_order(view.hand + view.table)}
        return sorted(moves, key=lambda move: [lots[card] for card in (move.card, *move.taken)])

    def _advise(self, view: View) -> Advice:
        move, motive = self._decide(view)
        rule, reason = _REASONS[motive]
        if motive is Motive.TRAIL and view.rules.building:  # A build may be possible instead.
            reason = N_("No capture is possible, so this move trails a card")
        words = _(reason, honours=view.rules.term("honours"), cards=describe_winnings(view, move))
        return cited_advice(view, move, words, rule)


_REASONS = {
    Motive.TAKE: (
        "capture",
        N_("The aim is to win {honours} first and then many cards, and this move wins {cards}"),
    ),
    Motive.TRAIL: ("trail", N_("No capture is possible, so a card must be trailed")),
    Motive.AVOID_SUM: (
        "avoid-sums",
        N_("Trailing a different card would make more sums that one of the {honours} can take"),
    ),
    Motive.BREAK_SUM: (
        "leave-a-card",
        N_("This move leaves a small card on the table, so that none of the {honours} can capture"),
    ),
    Motive.PREVENT_TABLE_NETTE: (
        "leave-a-card",
        N_(
            "This move leaves a small card on the table, "
            "so that the next player cannot clear the table"
        ),
    ),
    Motive.LESS_RISK: (
        "avoid-sums",
        N_("This move is likely to give the next player the fewest points"),
    ),
}


def _honour_points(view: View, move: Move) -> int:
    won = (move.card, *move.taken) if move.taken else ()
    return sum(view.rules.honours.get(card, 0) for card in won)


def _cheapest_trails(view: View, trails: list[Move]) -> list[Move]:
    honours = view.rules.honours
    cheapest = honours.get(trails[0].card, 0)
    return [move for move in trails if honours.get(move.card, 0) == cheapest]


def _avoid_sums(view: View, trails: list[Move]) -> tuple[Move, Motive]:
    """Of the cards that can be spared, trail the one that makes fewest sums for honours (s12)."""
    spare = _cheapest_trails(view, trails)
    if len(spare) == 1:
        return spare[0], Motive.TRAIL
    sums = [sums_opened(view, move.card) for move in spare]
    return spare[sums.index(min(sums))], Motive.AVOID_SUM if min(sums) < max(sums) else Motive.TRAIL


def _one_card_less(view: View, captures: list[Move], trails: list[Move]) -> list[Move]:
    """List the moves that leave one card of the best capture lying, and cost no honour."""
    best, honours = captures[0], view.rules.honours
    if sum(view.hand_sizes) + view.stock_size == 1:
        return []
    return [
        move
        for move in (*captures[1:], *(trail for trail in trails if trail.card not in honours))
        if len(left_lying := set(best.taken).difference(move.taken)) == 1
        and honours.keys().isdisjoint(left_lying)
        and _honour_points(view, move) == _honour_points(view, best)
    ]


def _spare_a_card(
    view: View, captures: list[Move], trails: list[Move]
) -> tuple[Move, Motive] | None:
    """Give up one card, never an honour, if that removes a danger and adds none (s13)."""
    lesser = _one_card_less(view, captures, trails)
    if not lesser or not (dangers := _dangers(view, captures[0])):
        return None
    for move in lesser:
        if (fewer := _dangers(view, move)) < dangers:
            return move, max(dangers - fewer, key=lambda motive: motive.value)
    return None


def _spare_by_the_odds(
    view: View, captures: list[Move], trails: list[Move]
) -> tuple[Move, Motive] | None:
    """Give up one card as in s13, but only if the danger outweighs what is given up."""
    best = captures[0]
    moves = [best, *_one_card_less(view, captures, trails)]
    brought_in = {move: _CARD_WORTH * (len(move.taken) + bool(move.taken)) for move in moves}
    safest = _safest(view, brought_in, _risk)
    return None if safest == best else (safest, Motive.LESS_RISK)


def _safest(view: View, worth: dict[Move, float], risk: Callable[[View, Move], float]) -> Move:
    """Return the move whose worth less its risk is highest, or the first of equals."""
    if len(worth) == 1:
        return next(iter(worth))
    return max(worth, key=lambda move: worth[move] - risk(view, move))


def _risk(view: View, move: Move) -> float:
    return _nette_risk(view, move) + _honour_risk(view, move)


def _nette_risk(view: View, move: Move) -> float:
    return view.rules.table_nette * odds_of_holding(view, len(clearers(view, move)))


def _honour_risk(view: View, move: Move) -> float:
    at_risk = sum(view.rules.honours[honour] for honour in capturing_honours(view, move))
    return _HONOUR_WEIGHT * at_risk * odds_of_holding(view, 1)


_TRAIL_RISKS = {"odds": _risk, "weighed": _honour_risk, "nette": _nette_risk}


def _dangers(view: View, move: Move) -> set[Motive]:
    dangers = {Motive.PREVENT_TABLE_NETTE} if clearers(view, move) else set()
    if honour_can_capture(view, move):
        dangers.add(Motive.BREAK_SUM)
    return dangers
