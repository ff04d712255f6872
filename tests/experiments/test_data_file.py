"""The published figures follow from the single deals, and the deals from their seeds."""

import pandas as pd
import pytest

from casino.experiments import __main__ as regeneration
from casino.experiments.chapter import deals
from casino.experiments.chapter.studies import KINDS, STUDIES, Study
from casino.experiments.results import DATA_FILE, published, read_figures, write_figures
from casino.paths import project_root

ROOT = project_root()
STALE = "The data are stale: run 'python -m casino.experiments'."
SETTING = ["subject", "player", "players"]
# Each measure once more, as a reader would work it out from the files: count, and chances.
SUMS = {
    "legal": ("legal", "turns"),
    "chosen": ("chosen", "turns"),
    "winner": ("winner != usual", "one"),
    "ten": ("tens_in", "tens_played"),
    "aces": ("aces_in", "aces_played"),
    "lost": ("honours_lost", "honours_laid"),
    "declined": ("declined", "declined + captures"),
    "nettes": ("nettes", "one"),
    "moves": ("moves", "one"),
    "mid_pack": ("mid_pack", "one"),
    "two_packs": ("packs < 3", "one"),
    "vorhand": ("winner == 0", "one"),
    "dealer": ("winner == last", "one"),
    "edge": ("one * (winner == last) - one * (winner == 0)", "one"),
    "again": ("one * (winner_1 == winner_2) + one * (winner_2 == winner_3)", "2 * one"),
    "later_moves": ("later_moves", "2 * one"),
    "wins": ("won", "partien"),
    "differed": ("differed", "partien"),
}


def tables(kind):
    frame = pd.read_csv(ROOT / deals.FOLDER / f"{kind}.csv.gz")
    frame = frame.assign(one=1, last=frame.players.map({2: 1, 3: 2, 4: 1}))
    if "winner" in frame:
        ours = frame[frame.subject == "ours"].rename(columns={"winner": "usual"})
        frame = frame.merge(ours[["player", "players", "deal", "usual"]])
    return dict(iter(frame.groupby(SETTING)))


def ratio(frame, measure):
    count, chances = SUMS[measure]
    return frame.eval(count).sum() / frame.eval(chances).sum()


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_pandas_gets_every_figure_from_the_deals(kind):
    frames, figures = tables(kind), [row for row in published() if row["study"] == kind]
    assert {tuple(row[key] for key in SETTING) for row in figures} == set(frames)
    for row in figures:
        frame = frames[tuple(row[key] for key in SETTING)]
        measure = row["measure"].removesuffix("_change")
        value = ratio(frame, measure)
        if measure != row["measure"]:
            value -= ratio(frames["ours", row["player"], row["players"]], measure)
        assert (row["value"], row["deals"]) == (pytest.approx(value, abs=1e-5), len(frame)), row
        assert row["low"] <= row["value"] <= row["high"], row


@pytest.mark.slow
def test_the_data_file_is_what_the_deals_give_intervals_and_all(tmp_path):
    (tmp_path / deals.FOLDER).mkdir(parents=True)
    for file in (ROOT / deals.FOLDER).iterdir():
        (tmp_path / deals.FOLDER / file.name).write_bytes(file.read_bytes())
    write_figures(tmp_path)
    assert (tmp_path / DATA_FILE).read_bytes() == (ROOT / DATA_FILE).read_bytes(), STALE


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_a_sample_of_every_study_replays(kind):
    rows = deals.read(ROOT, kind)
    for study in (study for study in STUDIES if study.kind == kind):
        kept = deals.of_study(rows, study)
        assert sorted({row["deal"] for row in kept}) == list(study.seeds), STALE
        for seed in study.seeds[:: study.deals // (2 if study.player == "expert" else 8)]:
            assert [row for row in kept if row["deal"] == seed] == study.rows_of(seed), STALE


def test_the_deals_take_two_megabytes_at_most():
    assert 0 < sum(file.stat().st_size for file in (ROOT / deals.FOLDER).iterdir()) <= 2_000_000


def test_regenerating_one_study_keeps_the_others(tmp_path, monkeypatch):
    two, three = Study("seats", "greedy", 2, 4), Study("seats", "greedy", 3, 5)
    for module in "chapter.deals", "results":
        monkeypatch.setattr(f"casino.experiments.{module}.STUDIES", (two, three))
    for study in three, two, three:
        regeneration.regenerate([study], tmp_path, workers=1)
    assert {(f.players, f.deals) for f in read_figures(tmp_path)} == {(2, 4), (3, 5)}
