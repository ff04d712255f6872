"""The chapter's data file: writing it, and looking figures up in it."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from casino.experiments.designs import Design
from casino.experiments.intervals import Estimate
from casino.experiments.plan import Study
from casino.experiments.printing import described
from casino.experiments.running import Findings
from casino.paths import project_root

DATA_FILE = Path("book", "experiments.json")
METHOD = (
    "Made by 'python -m casino.experiments'. Each study plays every one of its designs on the "
    "seeds first_seed, first_seed + 1 and so on, one for each deal; a seed shuffles the cards and "
    "throws the players' dice. The designs are defined in casino/experiments/designs.py. A finding "
    "is the mean over the deals, then the two ends of its 95% confidence interval: Wilson's for "
    "shares, Student's otherwise. A sample lists the same measures, in order, for each of the "
    "first few deals; the tests replay it."
)
_PLACES = 5
COLUMNS = {
    "study": "The kind of experiment.",
    "subject": "What was tried.",
    "player": "The program that played.",
    "players": "How many sat at the table.",
    "deals": "On how many deals the figure rests.",
    "measure": "What was measured.",
    "value": "The figure. A share runs from 0 to 1.",
    "low": "The lower end of its 95% confidence interval.",
    "high": "The upper end of its 95% confidence interval.",
}


def published() -> list[dict[str, Any]]:
    """Every figure of the book's chapter, as a flat row with the keys of ``COLUMNS``."""
    return [
        dict(zip(COLUMNS, (*setting, study["deals"], measure, *ends), strict=True))
        for name, study in read_studies(project_root() / DATA_FILE).items()
        for entry in study["experiments"]
        for d in [entry["design"]]
        for setting in [
            (name, d.get("second", "ours"), d.get("player") or d["first"], d["players"])
        ]
        for measure, ends in entry["findings"].items()
    ]


class Result(NamedTuple):
    deals: int
    findings: dict[str, Estimate]


class Results:
    """All the file's results, by design."""

    def __init__(self, path: Path) -> None:
        self._results = {
            _key(entry["design"]): Result(
                study["deals"], {name: Estimate(*ends) for name, ends in entry["findings"].items()}
            )
            for study in read_studies(path).values()
            for entry in study["experiments"]
        }

    def __contains__(self, design: Design) -> bool:
        return _key(described(design)) in self._results

    def __getitem__(self, design: Design) -> Result:
        return self._results[_key(described(design))]


def sample_of(design: Design, study: Study) -> list[list[float]]:
    return [
        [round(number + 0, _PLACES) for number in design.deal(seed).observation.values()]
        for seed in study.seeds[: study.sample]
    ]


def written_up(study: Study, findings: list[Findings]) -> dict[str, Any]:
    experiments = [
        {
            "design": described(design),
            "findings": {m.name: [round(n, _PLACES) for n in ends] for m, ends in found.items()},
            "sample": sample_of(design, study),
        }
        for design, found in zip(study.designs, findings, strict=True)
    ]
    return {"first_seed": study.seeds.start, "deals": len(study.seeds), "experiments": experiments}


def read_studies(path: Path) -> dict[str, Any]:
    studies: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))["studies"]
    return studies


def write_studies(path: Path, studies: dict[str, Any]) -> None:
    text = json.dumps({"method": METHOD, "studies": studies}, indent=1)
    one_line_to_a_list = re.sub(r"\[[-\d.e,\s]+\]", lambda m: json.dumps(json.loads(m[0])), text)
    path.write_text(one_line_to_a_list + "\n", encoding="utf-8", newline="\n")


def _key(design: dict[str, Any]) -> str:
    return json.dumps(design, sort_keys=True)
