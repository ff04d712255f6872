"""Finds the captions and other texts of a record that a change of rules may have made untrue.

No program can tell whether a caption is still true. So it counts as stale wherever the game near it
differs from the one that its author saw, in its cards, scores, reasons, moves or solutions.
So does a text that names a number or a term which the new rules lack.
"""

import re
from itertools import islice

from casino.engine.building.builds import value_of
from casino.engine.cards import PACK
from casino.engine.errors import CasinoError
from casino.engine.legality import capturing_moves, may_trail, moves_in
from casino.engine.rulesets import answer_in_force
from casino.engine.rulesets.house import in_words
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.explain.event_explanations import explain
from casino.language import _
from casino.lessons.challenge import Challenge, attempt
from casino.lessons.separation import visible_state
from casino.lessons.steps import Line, line_of
from casino.records.record import Record

_MAX_CAPTURES, _MAX_TRIED = 300, 50
_SPELT = {
    11: "eleven", 12: "twelve", 13: "thirteen", 14: "fourteen", 15: "fifteen", 16: "sixteen",
    18: "eighteen", 21: "twenty-one",
}  # fmt: skip


def stale_captions(line: Line) -> dict[str, Line]:
    """Map the name of each stale text to the line as its author saw it."""
    record, found = line.record, {}
    for rules in dict.fromkeys(record.written_for.values()):
        seen = _as_written(record, rules)
        differs = [
            _turn_state(line, n) != _turn_state(seen, n) for n in range(len(record.turns) + 1)
        ]
        differs[0] = differs[0] or _solving_moves(line) != _solving_moves(seen)
        lost = _words_lost(rules, record.setup.rules)
        for name, text in record.texts.items():
            turn = int(name.partition(" ")[2] or 0)
            near = differs[turn - 1 : turn + 2] if turn else differs  # A title speaks of the whole.
            names_one = any(re.search(rf"\b{re.escape(w)}s?\b", text, re.IGNORECASE) for w in lost)
            if text and record.written_for.get(name) == rules and (any(near) or names_one):
                found[name] = seen
    return found


def _as_written(record: Record, rules: Rules) -> Line:
    """Play the record under the author's rules, or an empty table if they cannot hold it."""
    try:
        return line_of(record.under(rules))
    except CasinoError:
        players = record.setup.players
        return line_of(Record(Setup(players, rules, hands=((),) * players)))


def what_differs(written_for: Rules, rules: Rules) -> list[str]:
    """Describe the ways in which ``written_for`` differs from ``rules``."""
    if written_for.name != rules.name:
        return [written_for.shown_title]
    others = written_for.readings.items() - rules.readings.items()
    words = [answer_in_force(written_for, name) for name, _option in sorted(others)]
    if written_for.house != rules.house:
        words += in_words(written_for.house) or [_("No house rule")]
    return words


def _turn_state(line: Line, turns: int) -> object:
    """Return all that a caption could depend on at this turn, for comparing two lines."""
    if turns > line.turns:
        return None
    position, steps = line.positions[turns], [line.steps[n] for n in line.steps_of(turns)]
    table, rules = position.table, position.rules
    captures = [
        set(islice(capturing_moves(hand, table, rules), _MAX_CAPTURES)) for hand in position.hands
    ]
    trails = may_trail(position.hands[position.to_play], table, rules)
    texts = [[one.text for one in explain(step.event).statements] for step in steps]
    return list(map(visible_state, steps)), texts, captures, trails


def _solving_moves(line: Line) -> object:
    """Return the first moves that meet a task's goal. On a crowded table only some are tried."""
    task = Challenge(line.positions[0], line.record.goal)
    tried = islice(moves_in(task.position), _MAX_TRIED if task.goal else 0)
    return {move for move in tried if attempt(task, move).succeeds}


def _words_lost(written_for: Rules, rules: Rules) -> set[str]:
    """Return the high values, the target and the terms that hold only under ``written_for``."""
    numbers = {written_for.game} - {rules.game}
    for card in (card for card in PACK if value_of(card, written_for) > 10):
        kept = () if rules.only_pairs(card) else rules.in_hand[card]
        numbers |= {value_of(card, written_for)}.difference(kept)
    old, new = written_for.source.terms, rules.source.terms
    terms = (
        getattr(old, name).removeprefix("the ").removesuffix("s")
        for name in ("table_nette", "vorhand", "great_casino", "little_casino", "honours")
        if getattr(old, name) != getattr(new, name)
    )
    return {*terms, *map(str, numbers), *(_SPELT[n] for n in numbers if n in _SPELT)}
