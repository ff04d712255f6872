"""Measure what a reading, a rule set or a player changes.

Computer players play the same deals both ways. Each figure comes with
its confidence interval.
"""

import argparse
import csv
import json
import sys
from collections.abc import Callable

from casino.experiments import running
from casino.experiments.designs import UNFINISHED, Contrast, Match
from casino.experiments.intervals import CONFIDENCE
from casino.experiments.playing import MOST_PACKS
from casino.experiments.printing import figure, interval
from casino.experiments.questions import design_for
from casino.experiments.results import described
from casino.experiments.running import Findings

EXAMPLES = """\
examples:
  casino compare great_casino                   our reading against the other
  casino compare after_win=play-on after_win=carry
  casino compare pierer-1857 english-1894 --players 2 --bot pierer
  casino compare expert greedy --deals 50       two players, changing seats
  casino compare pierer pierer-s12 --csv        what is the advice of s12 worth?

players: random, greedy, pierer, expert; greedy+s12, greedy+s13 and greedy+s12+s13
heed Pierer's advice, and pierer-s12, pierer-s13 and pierer-s12-s13 ignore it."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = EXAMPLES
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("first", metavar="A", help="a player, a rule set, or a reading such as great_casino=16")
    add("second", metavar="B", nargs="?", help="another; without it, greedy or the usual rules")
    add("--players", type=int, choices=[2, 3, 4], default=4, help="at the table (default: 4)")
    add("--deals", type=at_least(2), default=500, metavar="N", help="how many (default: 500)")
    add("--seed", type=at_least(0), default=1, metavar="N", help="of the first deal (default: 1)")
    add("--rules", default="", help="the rules that A and B start from (default: pierer-1857)")
    add("--bot", metavar="PLAYER", help="who plays when rules are compared (default: greedy)")
    add(
        "--partien",
        type=at_least(1),
        metavar="N",
        help="how many running, when rules are compared (default: 1, or 3 if after_win differs)",
    )
    add(
        "--max-packs",
        type=at_least(1),
        default=MOST_PACKS,
        metavar="N",
        help="give a Partie up after so many packs (default: %(default)s)",
    )
    add("--workers", type=at_least(1), metavar="N", help="processes (default: one for each core)")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--format", choices=["table", "csv", "json"], default="table", help="(default: table)")
    for name in "csv", "json":
        output(
            f"--{name}", dest="format", action="store_const", const=name, help=f"--format {name}"
        )


def run(arguments: argparse.Namespace) -> None:
    design = design_for(
        arguments.first,
        arguments.second,
        rules=arguments.rules,
        players=arguments.players,
        bot=arguments.bot,
        partien=arguments.partien,
        most_packs=arguments.max_packs,
    )
    seeds = range(arguments.seed, arguments.seed + arguments.deals)
    (findings,) = running.run([design], seeds, arguments.workers or running.all_cores())
    {"table": _table, "csv": _csv, "json": _json}[arguments.format](design, seeds, findings)


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or len(text) > 9 or int(text) < least:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to 999999999")
        return int(text)

    return whole_number


def _table(design: Match | Contrast, seeds: range, findings: Findings) -> None:
    print(f"{design.first} against {design.second}")
    print(f"{design.setting}; {len(seeds):,} deals from seed {seeds.start}", end="")
    print(f", {len(seeds) * design.partien_per_deal:,} Partien\n")
    rows = [("", "effect", "95% interval", "")]
    for measure, estimate in findings.items():
        if measure != UNFINISHED or estimate.value:
            doubtful = measure.kind != "share" and not estimate.differs_from(0)
            shown = figure(estimate.value, measure.kind), interval(estimate, measure.kind)
            rows.append((measure.label, *shown, "*" * doubtful))
    label, value, ends, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    for row in rows:
        print(f"{row[0]:{label}}  {row[1]:>{value}}  {row[2]:>{ends}} {row[3]}".rstrip())
    if any(row[3] for row in rows):
        print("\n* Indistinguishable from no effect.")
    if findings[UNFINISHED].value:
        print(f"\nSome Partien had no winner at the limit of --max-packs {design.most_packs}.")


def _effects(findings: Findings) -> list[dict[str, object]]:
    return [
        {"measure": measure.name, "label": measure.label}
        | {end: round(number, 6) for end, number in estimate._asdict().items()}
        for measure, estimate in findings.items()
    ]


def _method(design: Match | Contrast, seeds: range) -> dict[str, object]:
    return described(design) | {"seed": seeds.start, "deals": len(seeds), "confidence": CONFIDENCE}


def _csv(design: Match | Contrast, seeds: range, findings: Findings) -> None:
    rows = [effect | _method(design, seeds) for effect in _effects(findings)]
    writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def _json(design: Match | Contrast, seeds: range, findings: Findings) -> None:
    print(json.dumps(_method(design, seeds) | {"effects": _effects(findings)}, indent=2))
