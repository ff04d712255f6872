"""Writes and reads the chapter's data file, whose figures come from the results of single deals."""

import json
from pathlib import Path
from typing import Any

from casino.experiments.chapter import deals
from casino.experiments.chapter.measures import CHANGE, MEASURES, Figure, figures_of
from casino.experiments.chapter.studies import KINDS, STUDIES
from casino.paths import project_root

DATA_FILE = Path("book", "experiments.json")
METHOD = (
    "The command 'python -m casino.experiments' computes this file from the results of single "
    "deals, which you can download from the chapter on the experiments. A game here is a whole "
    "Partie. Each study uses the seeds first_seed, first_seed + 1 and so on. A seed is a number "
    "that fixes the shuffle and the computer players' random choices. Each value is one total "
    f"over all the deals, divided by another total. A measure that ends in {CHANGE} is the value "
    "minus the value for the same deals with our readings. The intervals are 95% confidence "
    "intervals, and treat each deal as one observation. We use Wilson's interval for shares, "
    "Student's interval for other values, and the delta method for ratios."
)
COLUMNS = {
    "study": f"The kind of experiment. It is one of these: {', '.join(KINDS)}.",
    "subject": "What we tested: a reading, or a piece of advice. “ours” means our own readings. "
    "“chance” means our readings too, but the players choose differently between equally good "
    "moves. The chapter on the experiments explains the names of the advice.",
    "player": "The computer player that played the games.",
    "players": "The number of players at the table.",
    "deals": "The number of deals that were played for this result.",
    "measure": "What we counted. The chapter on the experiments links to a data file that "
    "defines each measure.",
    "value": "The result. A share is a number from 0 to 1, so 0.25 means 25%.",
    "low": "The lower end of the result’s 95% confidence interval. The true value probably lies "
    "between low and high.",
    "high": "The upper end of the same interval.",
}


def published() -> list[dict[str, Any]]:
    """Return every figure of the book's chapter, as a flat row with the keys of ``COLUMNS``."""
    return [figure._asdict() for figure in read_figures(project_root())]


def read_figures(root: Path) -> list[Figure]:
    written = json.loads((root / DATA_FILE).read_text(encoding="utf-8"))
    return [Figure(**figure) for figure in written["figures"]]


def write_figures(root: Path) -> None:
    rows = {kind: deals.read(root, kind) for kind in KINDS}
    figures = [
        json.dumps(figure._asdict())
        for study in STUDIES
        for figure in figures_of(study, deals.of_study(rows[study.kind], study))
    ]
    head = {
        "method": METHOD,
        "first_seed": {study.kind: study.seeds.start for study in STUDIES},
        "columns": COLUMNS,
        "measures": {name: measure.meaning for name, measure in MEASURES.items()},
    }
    opening = json.dumps(head, indent=1, ensure_ascii=False).removesuffix("\n}")
    one_to_a_line = ",\n  ".join(figures)
    text = f'{opening},\n "figures": [\n  {one_to_a_line}\n ]\n}}\n'
    (root / DATA_FILE).write_text(text, encoding="utf-8", newline="\n")
