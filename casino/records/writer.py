"""A record as text that a teacher could have typed."""

from collections.abc import Iterator

from casino.engine.setup import Setup
from casino.records.escapes import write_prose
from casino.records.record import Record

FORMAT = 1
NEXT_PARTIE = "next Partie"


def write_record(record: Record) -> str:
    lines = [f"# {write_prose(record.title)}"] if record.title else []
    lines.append(f"format: {FORMAT}")
    words = {
        "caption": write_prose(record.caption),
        "about": " ".join(record.about),
        "goal": str(record.goal or ""),
        "hint": write_prose(record.hint),
    }
    lines += [f"{key}: {text}" for key, text in words.items() if text]
    lines += [line.rstrip() for line in _setup_lines(record.setup)]
    lines.append("moves:")
    for turn in record.turns:
        move = str(turn.move or NEXT_PARTIE)
        lines.append(f"{move}  # {write_prose(turn.caption)}" if turn.caption else move)
    return "\n".join(lines) + "\n"


def _setup_lines(setup: Setup) -> Iterator[str]:
    yield f"rules: {setup.rules}"
    yield f"players: {setup.players}"
    if setup.seed is not None:
        yield f"seed: {setup.seed}"
    for seat, hand in enumerate(setup.hands, 1):
        yield f"hand {seat}: {' '.join(hand)}"
    places = {"table": setup.table, "stock": setup.stock}
    places |= {f"pile {side}": pile for side, pile in enumerate(setup.piles, 1)}
    yield from (f"{place}: {' '.join(cards)}" for place, cards in places.items() if cards)
    if any(setup.scores):
        yield f"score: {' '.join(map(str, setup.scores))}"
    if setup.to_play:
        yield f"to play: {setup.to_play + 1}"
    if setup.last_capture is not None:
        yield f"last capture: {setup.last_capture + 1}"
