"""The chapter's data file is what today's code would write."""

import pytest

from casino.experiments import __main__ as regeneration
from casino.experiments.designs import Survey
from casino.experiments.plan import STUDIES, Study
from casino.experiments.results import DATA_FILE, Results, described, read_studies, sample_of
from casino.paths import project_root

STALE = "The data are stale: run 'python -m casino.experiments'."


@pytest.mark.slow
@pytest.mark.parametrize("name", STUDIES)
def test_a_sample_of_every_experiment_replays(name):
    study, written = STUDIES[name], read_studies(project_root() / DATA_FILE)[name]
    assert (written["first_seed"], written["deals"]) == (study.seeds.start, len(study.seeds)), STALE
    for design, entry in zip(study.designs, written["experiments"], strict=True):
        assert entry["design"] == described(design), STALE
        assert entry["sample"] == sample_of(design, study), STALE
        assert list(entry["findings"]) == [m.name for m in design.observe(study.seeds[0])], STALE


def test_regenerating_one_study_keeps_the_others(tmp_path, monkeypatch):
    two, three = Survey("greedy", 2), Survey("greedy", 3)
    studies = {"two": Study((two,), range(4), 4), "three": Study((three,), range(5), 1)}
    monkeypatch.setattr(regeneration, "STUDIES", studies)
    path = tmp_path / "data.json"
    regeneration.regenerate(["three"], path, workers=1)
    regeneration.regenerate(["two"], path, workers=1)
    results = Results(path)
    assert (results[two].deals, results[three].deals) == (4, 5)
    (entry,) = read_studies(path)["two"]["experiments"]
    means = [sum(column) / 4 for column in zip(*entry["sample"], strict=True)]
    assert [found.value for found in results[two].findings.values()] == pytest.approx(means)
