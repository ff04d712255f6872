"""How many planted blunders the review finds, how many other moves it faults, and how fast it is.

python benchmarks/review.py                  pierer-1857 with two players
python benchmarks/review.py --rules foster-1914 royal-1914 --games 30
python benchmarks/review.py --players 4 --games 30

Experts play a game. One capture that wins a point is then replaced by a random trail, and the
experts play on from there. The seat that made the blunder is reviewed.
"""

import argparse
import platform
import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

import casino
from casino.game import record_of
from casino.lessons.review import weigh_turn
from casino.lessons.steps import line_of
from casino.players.candidates import trails
from casino.players.hindsight.weighing import points_won

# The review's thresholds were chosen on deals below this one.
FIRST_SEED = 7_000_000
UNDECIDED = 3
"""A game is undecided while every side needs at least so many points."""


def played_on(game: casino.Game, seed: int) -> Iterator[casino.Game]:
    """Yield this game, and the game after each of the experts' moves."""
    expert = casino.bot("expert", seed)
    yield game
    while game.winner is None:
        yield (game := game.play(expert.choose(game.view(game.to_play))))


def allows_blunder(game: casino.Game, move: casino.Move) -> bool:
    view = game.view(game.to_play)
    is_undecided = max(game.scores) <= game.rules.game - UNDECIDED
    return is_undecided and points_won(view, move) > 0 and bool(trails(view))


def planted_games(rules: str, players: int, first: int) -> Iterator[tuple[casino.Game, int, int]]:
    """Yield finished games, each with the seat and the turn of its blunder."""
    for seed in count(first):
        *earlier, end = played_on(casino.new_game(rules, players, seed), seed)
        chances = [g for g, move in zip(earlier, end.moves, strict=True) if allows_blunder(g, move)]
        if chances:
            chance = Random(seed)
            game = chance.choice(chances)
            *_, end = played_on(game.play(chance.choice(trails(game.view(game.to_play)))), seed)
            yield end, game.to_play, len(game.moves)


def faults(game: casino.Game, seat: int) -> dict[int, bool]:
    """Tell for each of the seat's turns whether it is faulted, before the cut to three."""
    line = line_of(record_of(game))
    return {
        turn: weigh_turn(line.view(turn, seat), move) is not None
        for turn, move in enumerate(game.moves)
        if line.positions[turn].to_play == seat
    }


def report(rules: str, players: int, games: int) -> str:
    found = shown = others = faulted = named = 0
    seconds = []
    for game, seat, blunder in islice(planted_games(rules, players, FIRST_SEED), games):
        started = time.process_time()
        turns = {mistake.turn for mistake in casino.review(game, seat)}
        seconds.append(time.process_time() - started)
        before_cut = faults(game, seat)
        found += before_cut.pop(blunder)
        shown += blunder in turns
        others += len(before_cut)
        faulted += sum(before_cut.values())
        named += len(turns - {blunder})
    return (
        f"{rules:13}{games:6}{found / games:8.1%}{shown / games:10.1%}{others:8}"
        f"{faulted / others:9.2%}{named / others:10.2%}{fmean(seconds):8.2f}{max(seconds):7.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rules", nargs="+", default=["pierer-1857"])
    parser.add_argument("--players", type=int, choices=[2, 3, 4], default=2)
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print("rules         games   found  in three  others  faulted  in three  mean s  max s")
    for rules in arguments.rules:
        print(report(rules, arguments.players, arguments.games), flush=True)


if __name__ == "__main__":
    main()
