"""Whether the time to read a record or link grows in step with its length.

Each kind of input is read at about 100 kB and at ten times that. A ratio of 1 means that a byte
costs the same in both; quadratic time would give 10. Exits with status 1 if any is above 3.
"""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from time import process_time

import casino
from casino import CasinoError
from casino.engine.captures.best import grouping
from casino.records.links import read_link, write_link
from casino.records.reader import read_record

SHORT, LONG = 99_000, 990_000
HEAD = "players: 2\nseed: 1\n"
LINK = write_link(read_record(HEAD))


def repeated(before: str, piece: str, after: str = "") -> Callable[[int], str]:
    return lambda size: before + piece * (size // len(piece.encode())) + after


def played(crowded: bool) -> Callable[[int], str]:
    """Legal moves: all trails, or trails and the largest capture once the table is crowded."""
    game, lines, size = casino.new_game(players=2, seed=1), [], 0
    while size < LONG:
        if game.winner is not None:
            game, line = game.next_partie(), "next Partie"
        else:
            card = game.hands[game.to_play][0]
            ripe = crowded and len(game.table) > 35
            move = casino.Move(card, casino.largest_capture(card, game.table) if ripe else ())
            game, line = game.play(move), str(move)
        lines.append(line)
        size += len(line) + 1
    return lambda size: f"{HEAD}moves:\n" + "\n".join(islice(lines, len(lines) * size // LONG))


def seconds_a_byte(read: Callable[[str], object], text: str) -> float:
    times = []
    for _ in range(3):
        grouping.cache_clear()
        gc.collect()
        start = process_time()
        with suppress(CasinoError):
            read(text)
        times.append(process_time() - start)
    return min(times) / len(text.encode())


def main() -> int:
    records = {
        "many moves": played(crowded=False),
        "many crowded captures": played(crowded=True),
        "blank lines": repeated(HEAD, "\r"),
        "a long title": repeated("", "word ", f"\n{HEAD}"),
        "a caption of many lines": repeated(f"{HEAD}caption:", "\n| word"),
        "a run of accents": repeated(f"{HEAD}caption: a", "\u0301\u0323"),
        "spaces in a key": repeated(f"{HEAD}to", " ", "play: 1"),
        "spaces in the rules": repeated(f"{HEAD}rules: ace", " ", "14"),
        "spaces in a move": repeated(f"{HEAD}moves:\nKC", " ", "x"),
        "digits for a score": repeated(f"{HEAD}score: ", "9"),
        "digits for a move": repeated(f"{HEAD}moves:\n", "9"),
        "a long goal": repeated(f"{HEAD}goal: ", "win "),
    }
    links = {
        "spaces in a link": repeated(LINK, " "),
        "many parameters": repeated(LINK, "&amp;a=%2525"),
        "a long game in a link": repeated("v=1&game=", "A", "&end=00000000"),
    }
    print(f"{'':26}{'ms for 1 MB':>12}{'ratio':>7}")
    ratios = []
    for read, kinds in (casino.loads, records), (read_link, links):
        for name, text in kinds.items():
            short, long = (seconds_a_byte(read, text(size)) for size in (SHORT, LONG))
            ratios.append(long / short)
            print(f"{name:26}{long * 1e9:12.0f}{ratios[-1]:7.2f}", flush=True)
    return 0 if max(ratios) <= 3 else 1


if __name__ == "__main__":
    sys.exit(main())
