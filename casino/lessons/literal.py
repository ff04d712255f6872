"""Plays two sentences (s6, s20) as if they were meant literally, until the pack runs out.

These are no rule sets, for neither can be finished. The cards are dealt and played by the same
functions as in any game: only the order of dealings is the sentence's.
"""

from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.captures.best import largest
from casino.engine.cards import PACK, Cards
from casino.engine.dealing import PACKET, refill
from casino.engine.events import Event
from casino.engine.flow import play
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.setup import Setup
from casino.explain.event_explanations import Explanation, explain
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import state
from casino.explain.wording import joined, listed, sentences
from casino.language import N_, _, ngettext
from casino.lessons.steps import Step


class LiteralReading(NamedTuple):
    """A literal way of dealing: ``dealings`` in all, of which ``layouts`` lay table cards."""

    title: str
    players: int
    dealings: int
    layouts: int
    rule: str
    remedy: str


LITERAL_READINGS = {
    "s20": LiteralReading(
        N_("Six more rounds after the first"),
        players=2,
        dealings=1 + 6,
        layouts=1,
        rule="dealings",
        remedy=N_("So the six rounds must include the first round"),
    ),
    "s6": LiteralReading(
        N_("Four more cards on the table"),
        players=4,
        dealings=3,
        layouts=2,
        rule="no-new-layout",
        remedy=N_("So cards are dealt to the table in the first round only"),
    ),
}


@dataclass(frozen=True)
class LiterallyDealt(Event):
    """Dealing ``number``, which called for ``wanted`` cards from a stock of ``available``."""

    reading: LiteralReading
    number: int
    wanted: int
    available: int
    laid_out: Cards


@dataclass(frozen=True)
class HandsPlayedOut(Event):
    moves: tuple[Move, ...]


def run_to_the_letter(reading: LiteralReading, seed: int) -> list[Step]:
    """Deal and play by a literal reading, until the stock is too small for a dealing."""
    position = Setup(reading.players, seed=seed).begin()
    steps: list[Step] = []
    available, laid_out, turns = len(PACK), position.table, 0
    for number in range(1, reading.dealings + 1):
        layout = PACKET if number <= reading.layouts else 0
        if number > 1:
            available, position = len(position.stock), refill(position, None)
            laid_out, stock = position.stock[:layout], position.stock[layout:]
            position = position.but(table=position.table + laid_out, stock=stock)
        wanted = reading.players * PACKET + layout
        dealt = LiterallyDealt(position, reading, number, wanted, available, laid_out)
        steps.append(Step(dealt, turns))
        if wanted > available:
            break
        played = _play_out(position)
        position, turns = played.position, turns + len(played.moves)
        steps.append(Step(played, turns))
    return steps


def _play_out(position: Position) -> HandsPlayedOut:
    """Play out the hands, each move taking as many cards as it can. No new cards are dealt."""
    moves = []
    while any(position.hands):
        hand, rules = position.hands[position.to_play], position.rules
        choices = [Move(card, largest(card, position.table, rules)) for card in hand]
        moves.append(max(choices, key=lambda move: len(move.taken)))
        position = play(position, moves[-1])
    return HandsPlayedOut(position, tuple(moves))


@explain.register
def _explain_dealing(event: LiterallyDealt, names: SeatNames = NUMBERED) -> Explanation:
    if event.wanted > event.available:
        return _explain_shortage(event, names)
    rules, reading = event.position.rules, event.reading
    if event.number == 1:
        rule, dealt = "deal", _("Each player gets four cards, and four cards go on the table")
    elif event.laid_out:
        rule = reading.rule
        dealt = _(
            "Each player gets four new cards. In this reading, {cards} also go on the table",
            cards=listed(event.laid_out),
        )
    else:
        rule, dealt = "refill", _("Each player gets four new cards")
    left = ngettext(
        "That uses {wanted} cards, so the stock now has {available} − {wanted} = {count} card",
        "That uses {wanted} cards, so the stock now has {available} − {wanted} = {count} cards",
        len(event.position.stock),
        available=event.available,
        wanted=event.wanted,
    )
    heading = _("Round {number} of {rounds}", number=event.number, rounds=reading.dealings)
    return Explanation(heading, (state(rules, rule, sentences(dealt, left)),))


def _explain_shortage(event: LiterallyDealt, names: SeatNames) -> Explanation:
    position, reading = event.position, event.reading
    if event.available:
        short = _("Round {number} needs {wanted} cards, but the stock has only {available}")
    else:
        short = _("Round {number} needs {wanted} cards, but the stock is empty")
    short = short.format(number=event.number, wanted=event.wanted, available=event.available)
    empty = joined((names.seat(seat) for seat, hand in enumerate(position.hands) if not hand), "or")
    short = sentences(short, _("There are no cards for {players}", players=empty))
    needed = _(
        "This reading needs {needed} cards, but a pack has only {pack}",
        needed=len(PACK) + event.wanted - event.available,
        pack=len(PACK),
    )
    verdict = state(position.rules, reading.rule, sentences(needed, _(reading.remedy)))
    return Explanation(_("The pack runs out"), (state(position.rules, "refill", short), verdict))


@explain.register
def _explain_play(event: HandsPlayedOut, _names: SeatNames = NUMBERED) -> Explanation:
    captures = sum(bool(move.taken) for move in event.moves)
    text = _(
        "After {captures} and {trails}, nobody has a card left",
        captures=ngettext("{count} capture", "{count} captures", captures),
        trails=ngettext("{count} trail", "{count} trails", len(event.moves) - captures),
    )
    return Explanation(_("The round is played"), (state(event.position.rules, "turn", text),))
