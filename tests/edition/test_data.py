"""casino.data, and the same tables as downloads."""

import pandas as pd
import pytest

import casino
from harness.sites import CHECKOUT

TABLES = ["sentences", "phrases", "notes", "glossary", "experiments"]


@pytest.mark.parametrize("name", TABLES)
def test_rows_are_flat_and_have_just_the_columns_described(name):
    described = [row["column"] for row in casino.data.columns() if row["table"] == name]
    rows = getattr(casino.data, name)()
    assert {tuple(row) for row in rows} == {tuple(described)}
    assert {type(cell) for row in rows for cell in row.values()} <= {str, int, float}


def test_the_phrases_make_the_sentences_and_those_the_witness():
    witness = (CHECKOUT / "source_texts/pierer-1857-casino.txt").read_text(encoding="utf-8")
    sentences, phrases = casino.data.sentences(), pd.DataFrame(casino.data.phrases())
    assert [row["id"] for row in sentences] == [f"s{n}" for n in range(1, 21)]
    for row in sentences:
        assert " ".join(phrases[phrases.sentence == row["id"]].german) == row["german"]
        assert "".join(row["transmitted"].split()) in "".join(witness.replace("[733]", "").split())


@pytest.mark.parametrize("name", [*TABLES, "columns"])
def test_the_download_holds_the_same(site, name):
    rows = pd.DataFrame(getattr(casino.data, name)())
    downloaded = pd.read_csv(site / f"downloads/{name}.csv", keep_default_na=False)
    pd.testing.assert_frame_equal(downloaded, rows)
