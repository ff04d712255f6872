"""Write the book as a static site."""

import argparse
from functools import partial
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        default=str(Path("_build", "site")),
        metavar="DIR",
        help="the folder to write, with index.html at its top (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    from casino.site.exporting import build_into

    out = build_into(arguments.out, partial(print, flush=True))
    print(f"The book is in {out}. It begins at {out / 'index.html'}.")
