"""Cards, questions and answers for the papers, all from the engine."""

import re
from functools import cache
from typing import Any, get_args

import segno

from casino.engine.cards import Card, Cards
from casino.engine.events import LeftoversTaken, Played
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import SENTENCES, Standing
from casino.engine.scoring import spades_in
from casino.explain.event_explanations import statements_for
from casino.explain.seat_names import SeatNames
from casino.explain.statements import Statement
from casino.explain.wording import move_in_words, seat_name, side_name
from casino.language import N_, _, ngettext, with_court_letters
from casino.lessons.steps import Line
from casino.publishing.teaching.exercises import Exercise, Stack
from casino.rendering.markup import tag
from casino.rendering.svg import faces
from casino.rendering.task_help import goal_in_words
from casino.third_party import Credit, load_credits

_GROUNDS: dict[Standing, str] = {
    "stated": N_("Stated: {sentences}."),
    "inferred": N_("Inferred: {sentences}."),
    "supplied": N_("Supplied: {sentences}."),
    "house": N_("House rule: {sentences}."),
}


def stack(deal: Stack) -> dict[str, Any]:
    return {"kind": "stack", "rows": _rows(deal.packets)}


def question(exercise: Exercise, page_address: str) -> dict[str, Any]:
    """With a QR code of the live task, if the page has an address."""
    position = exercise.task.setup.begin()
    hands = [(seat_name(seat), hand) for seat, hand in enumerate(position.hands)]
    address = page_address and f"{page_address}#task-{exercise.name}"
    return {
        "kind": "question",
        "title": exercise.task.title,
        "goal": goal_in_words(exercise.task),
        "rows": _rows(dict([hands[0], (_("Table"), position.table), *hands[1:]])),
        "standing": _standing(position),
        "prompt": _("Write your move, and the sentences that allow it:"),
        "then": _(
            "Now use another reading: “{reading}”. Can you still reach the goal? Explain.",
            reading=exercise.supposition,
        ),
        "address": address,
        "code": address and segno.make_qr(address, error="m").svg_inline(border=0, omitsize=True),
    }


def answer(exercise: Exercise) -> dict[str, Any]:
    return {
        "title": exercise.task.title,
        "goal": goal_in_words(exercise.task, _("Your goal")),
        "supposition": exercise.supposition,
        "ours": _outcome(exercise, exercise.task.setup.rules),
        "other": _outcome(exercise, exercise.other),
    }


def _outcome(exercise: Exercise, rules: Rules) -> dict[str, Any]:
    """Every move that meets the goal, and why the book's own fails if it does."""
    solutions = exercise.solutions(rules)
    lines = [exercise.played(move, rules) for move in solutions.moves]
    own = exercise.played(exercise.task.turns[0].move, rules)
    failure = None
    if own.stop:
        failure = f"{own.stop.reason}."
    elif own.verdict and not own.verdict.passed:
        failure = f"{_move(own)}. {own.verdict.reason}"
    return {
        "tried": ngettext(
            "The only legal move fails.", "Each of the {count} legal moves fails.", solutions.among
        ),
        "solutions": [
            {"move": _move(line), "reasons": _reasons(line), "grounds": _grounds(line)}
            for line in lines
        ],
        "failure": failure,
    }


def _move(line: Line) -> str:
    move = line.record.turns[0].move
    assert move is not None
    return move_in_words(move)


def _reasons(line: Line) -> list[str]:
    assert line.verdict is not None
    reasons = [f"{one.text}." for one in _said(line)]
    if line.verdict.reason.rstrip(".") not in " ".join(reasons):
        reasons.append(line.verdict.reason)
    return reasons


def _grounds(line: Line) -> str:
    """Each sentence behind a move, once, at its weakest standing: "Stated: s8. Inferred: s10"."""
    standings = get_args(Standing)
    cited = sorted((one.citation for one in _said(line)), key=lambda c: standings.index(c.standing))
    weakest = {sentence: citation.standing for citation in cited for sentence in citation.sentences}
    named = {each: [s for s in SENTENCES if weakest.get(s) == each] for each in standings}
    return " ".join(
        _(_GROUNDS[each], sentences=", ".join(ids)) for each, ids in named.items() if ids
    )


def _said(line: Line) -> list[Statement]:
    events = (step.event for step in line.steps if isinstance(step.event, Played | LeftoversTaken))
    start = line.record.setup.begin()
    names = SeatNames(len(start.hands), you=start.to_play)  # A verdict says "you" too.
    return [one for event in events for one in statements_for(event, names=names)]


def _standing(position: Position) -> str:
    """What the cards in view do not show."""
    facts = []
    for side, (score, pile) in enumerate(zip(position.scores, position.piles, strict=True)):
        name = side_name(position, side)
        if any(position.scores):
            facts += [
                ngettext(
                    "{name} has {count} point.", "{name} has {count} points.", score, name=name
                )
            ]
        if pile:
            facts += [
                ngettext(
                    "{name} has won {count} card.",
                    "{name} has won {count} cards.",
                    len(pile),
                    name=name,
                ),
                ngettext(
                    "That pile has {count} spade.", "That pile has {count} spades.", spades_in(pile)
                ),
            ]
    if position.last_capture is not None:
        facts.append(_("{name} captured last.", name=side_name(position, position.last_capture)))
    return " ".join(facts)


def _rows(places: dict[str, Cards]) -> list[dict[str, Any]]:
    return [{"label": label, "cards": list(map(_face, cards))} for label, cards in places.items()]


def _face(card: Card) -> dict[str, str]:
    svg = tag(
        "svg",
        faces.definitions([card], lambda court: faces.embedded(court, "png")),
        tag("use", href=f"#{faces.face_id(card)}"),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"-1 -1 {faces.WIDTH + 2} {faces.HEIGHT + 2}",
    )
    return {
        "name": card.spoken,
        "sign": with_court_letters(card.sign),
        "svg": re.sub(r'(?<=")#[0-9a-f]{6}(?=")', _black_or_white, svg),
        "credit": _courts_credit() if card.is_court else "",
    }


def _courts_credit() -> str:
    credit = _credit_for_courts()
    return f"{_(credit.on_paper)}, {credit.source.partition('://')[2]}"


@cache
def _credit_for_courts() -> Credit:
    (credit,) = (one for one in load_credits() if faces.COURTS.name in one.found_in)
    return credit


def _black_or_white(colour: re.Match[str]) -> str:
    """A photocopier would turn red to grey, and ivory to a haze."""
    return "#fff" if min(bytes.fromhex(colour[0][1:])) > 127 else "#000"
