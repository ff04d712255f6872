"""Moves a second in random play through the public interface, beside python-chess.

    python benchmarks/random_play.py [--rounds N] [--seconds S]

The two take turns in one process, and are timed by the processor's clock. Every round plays
games that no earlier round has played, sets them up within its time, and starts with the
engine's caches empty. The exit status is 1 if the median ratio falls short of the target.
"""

import argparse
import gc
import platform
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from random import choice
from random import seed as seed_choices
from statistics import median
from time import process_time

import chess

import casino

TARGET = 2.0
TURN_SECONDS = 0.1
# Random chess drifts into bare endings, where moves are few and cheap: stop it as games stop.
LONGEST_CHESS_GAME = 300


def play_casino(seed: int) -> int:
    """One Partie of four players. Returns the number of moves."""
    game, made = casino.new_game(players=4, seed=seed), 0
    while moves := list(game.legal_moves()):
        game = game.play(choice(moves))
        made += 1
    return made


def play_chess(_seed: int) -> int:
    """One game, with no test for a draw: only listing the moves, and making one unchecked."""
    board, made = chess.Board(), 0
    while made < LONGEST_CHESS_GAME and (moves := list(board.legal_moves)):
        board.push(choice(moves))
        made += 1
    return made


def moves_a_second(seeds: Iterator[int], seconds: float) -> list[float]:
    """Ours and theirs, in turns so short that a machine's changing pace slows both alike."""
    made, spent = [0, 0], [0.0, 0.0]
    while min(spent) < seconds:
        for side, play in enumerate((play_casino, play_chess)):
            start = process_time()
            while (turn := process_time() - start) < TURN_SECONDS:
                made[side] += play(next(seeds))
            spent[side] += turn
    return [moves / time for moves, time in zip(made, spent, strict=True)]


def empty_caches() -> None:
    cached = type(lru_cache(print))
    for thing in gc.get_objects():
        if isinstance(thing, cached) and thing.__module__.startswith("casino."):
            thing.cache_clear()


def main() -> int:
    parser = argparse.ArgumentParser(description="Random play, beside python-chess.")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=2.0, help="for each side in a round")
    options = parser.parse_args()
    if options.rounds < 1 or not options.seconds > 0:
        parser.error("--rounds and --seconds must be above 0")
    seed_choices(1857)
    seeds, ours, theirs = count(), [], []
    for _ in range(options.rounds):
        empty_caches()
        our_pace, their_pace = moves_a_second(seeds, options.seconds)
        ours.append(our_pace)
        theirs.append(their_pace)
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    print(f"Python {platform.python_version()}, medians of {options.rounds} rounds")
    print(f"casino        {median(ours):9,.0f} moves a second")
    print(f"python-chess  {median(theirs):9,.0f} moves a second (version {chess.__version__})")
    print(f"ratio         {median(ratios):9.2f} (rounds: {min(ratios):.2f} to {max(ratios):.2f})")
    return 0 if median(ratios) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
