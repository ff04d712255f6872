"""How often each player beats greedy on mirrored deals, and what a move costs it.

python benchmarks/players.py                 every player, with two and with four at the table
python benchmarks/players.py expert --players 2 --partien 200
"""

import argparse
import platform
import time
from statistics import fmean, quantiles

import casino
from casino.experiments import intervals

# The expert's weights were not chosen on these deals.
FIRST_SEED = 5_000_000


def wins(name: str, players: int, seed: int, side: int, costs: list[float]) -> bool:
    game = casino.new_game(players=players, seed=seed)
    player, greedy = casino.bot(name, seed), casino.bot("greedy", seed)
    while game.winner is None:
        view = game.view(game.to_play)
        started = time.process_time()
        move = (player if view.side == side else greedy).choose(view)
        if view.side == side:
            costs.append(1000 * (time.process_time() - started))
        game = game.play(move)
    return game.winner == side


def report(name: str, players: int, partien: int) -> str:
    costs: list[float] = []
    seeds = range(FIRST_SEED, FIRST_SEED + partien // 2)
    won = [fmean(wins(name, players, seed, side, costs) for side in (0, 1)) for seed in seeds]
    share, low, high = intervals.share(won)
    return (
        f"{name:7}{players:8}{2 * len(seeds):9}{share:8.1%}  {low:5.1%} to {high:5.1%}"
        f"{fmean(costs):9.2f}{quantiles(costs, n=100)[-1]:8.1f}{max(costs):8.1f}"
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
    print("player  players  Partien     won    95% interval  mean ms  99% ms  max ms")
    for name in arguments.names:
        for players in arguments.players:
            print(report(name, players, arguments.partien), flush=True)


if __name__ == "__main__":
    main()
