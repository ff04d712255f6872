"""Run the chapter's experiments again, and write their results to the book's data file."""

import argparse
from pathlib import Path

from casino.experiments.plan import STUDIES
from casino.experiments.results import DATA_FILE, read_studies, write_studies, written_up
from casino.experiments.running import all_cores, findings_of, over_deals
from casino.paths import project_root


def regenerate(names: list[str], path: Path, workers: int) -> None:
    """The file is written after each study, so that an interruption loses only that one."""
    for name in names:
        study = STUDIES[name]
        print(f"{name}: {len(study.seeds):,} deals", flush=True)
        findings = [
            findings_of(
                [deal.observation for deal in over_deals(design.deal, study.seeds, workers)]
            )
            for design in study.designs
        ]
        studies = read_studies(path) if path.exists() else {}
        studies[name] = written_up(study, findings)
        write_studies(path, {name: studies[name] for name in STUDIES if name in studies})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m casino.experiments", description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=STUDIES, default=list(STUDIES), help="run these studies alone"
    )
    parser.add_argument("--workers", type=int, default=all_cores(), metavar="N")
    arguments = parser.parse_args()
    if arguments.workers < 1:
        parser.error("--workers must be 1 or more")
    try:
        regenerate(arguments.only, project_root() / DATA_FILE, arguments.workers)
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
