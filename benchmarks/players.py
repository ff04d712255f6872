"""How often each player beats greedy on mirrored deals, and what a move costs it.

python benchmarks/players.py                 every player, with two and with four at the table
python benchmarks/players.py expert --players 2 --partien 200
"""

import argparse
import gc
import platform
import time
from heapq import nlargest
from operator import itemgetter
from statistics import fmean, quantiles

import casino
from casino.experiments import intervals
from casino.players import Player

# The expert's weights were not chosen on these deals.
FIRST_SEED = 5_000_000
RETIMED = 20


class Stopwatch:
    """Times a player's moves in milliseconds of processor time, and keeps the slowest."""

    def __init__(self) -> None:
        self.costs: list[float] = []
        self._slowest: list[tuple[float, Player, casino.View]] = []

    def choose(self, player: Player, view: casino.View) -> casino.Move:
        move, cost = timed(player, view)
        self.costs.append(cost)
        self._slowest = nlargest(RETIMED, [*self._slowest, (cost, player, view)], itemgetter(0))
        return move

    def slowest_again(self) -> float:
        """A move is also charged for any pause that falls in it, such as collecting the garbage
        of a thousand games. A player repeats itself exactly, so the slowest can be timed again.
        """
        gc.collect()
        return max(timed(player, view)[1] for _, player, view in self._slowest)


def timed(player: Player, view: casino.View) -> tuple[casino.Move, float]:
    started = time.process_time()
    move = player.choose(view)
    return move, 1000 * (time.process_time() - started)


def wins(name: str, players: int, seed: int, side: int, watch: Stopwatch) -> bool:
    game = casino.new_game(players=players, seed=seed)
    player, greedy = casino.bot(name, seed), casino.bot("greedy", seed)
    while game.winner is None:
        view = game.view(game.to_play)
        game = game.play(watch.choose(player, view) if view.side == side else greedy.choose(view))
    return game.winner == side


def report(name: str, players: int, partien: int) -> str:
    watch = Stopwatch()
    seeds = range(FIRST_SEED, FIRST_SEED + max(partien // 2, 1))
    won = [fmean(wins(name, players, seed, side, watch) for side in (0, 1)) for seed in seeds]
    share, low, high = intervals.share(won)
    costs = watch.costs
    return (
        f"{name:7}{players:8}{2 * len(seeds):9}{share:8.1%}  {low:5.1%} to {high:5.1%}"
        f"{fmean(costs):9.2f}{quantiles(costs, n=100, method='inclusive')[-1]:8.1f}"
        f"{max(costs):8.1f}{watch.slowest_again():10.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=["random", "pierer", "expert"])
    parser.add_argument("--players", type=int, nargs="+", choices=[2, 4], default=[2, 4])
    parser.add_argument("--partien", type=int, default=1000)
    arguments = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    print("player  players  Partien     won    95% interval  mean ms  99% ms  max ms  again ms")
    for name in arguments.names:
        for players in arguments.players:
            print(report(name, players, arguments.partien), flush=True)


if __name__ == "__main__":
    main()
