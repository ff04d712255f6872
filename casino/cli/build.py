"""Write the book as a static site."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("_build", "site"),
        metavar="DIR",
        help="the folder to write, with index.html at its top (default: %(default)s)",
    )


def run(arguments: argparse.Namespace) -> None:
    from casino.site.building import current_site
    from casino.site.exporting import export

    out = arguments.out.expanduser()
    if out.exists() and not out.is_dir():
        raise NotADirectoryError(f"{out} is a file; --out needs a folder.")
    out.mkdir(parents=True, exist_ok=True)
    with current_site(announce=lambda news: print(news, flush=True)) as site:
        export(site, out)
    print(f"The book is in {out}. It begins at {out / 'index.html'}.")
