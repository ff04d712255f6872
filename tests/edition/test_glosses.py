"""The glosses: how they are loaded, and what the German ones may say."""

import re
import shutil

import pytest

from casino.browser.archives import _own_files
from casino.edition import EditionError, sentences
from casino.edition.files import source_folder
from casino.edition.glosses import glosses_for, load_glosses
from casino.publishing.tables.runtime import data_files

GLOSSES = [gloss for id_ in sentences for gloss in glosses_for(id_)]


@pytest.fixture
def load(tmp_path):
    shutil.copytree(source_folder(), tmp_path, dirs_exist_ok=True)

    def load(text):
        (tmp_path / "glosses.toml").write_text(text, encoding="utf-8")
        return load_glosses(tmp_path)

    return load


def test_any_language_is_tied_to_the_first_place_of_its_words_in_the_order_of_the_text(load):
    glosses = load('[fr.s8]\n"Aß" = "as"\n"Augen" = "valeur"\nCarreau = "♦"')["fr"]["s8"]
    assert [(one.words, one.meaning, one.phrase) for one in glosses] == [
        ("Carreau", "♦", "s8a"),
        ("Augen", "valeur", "s8a"),
        ("Aß", "as", "s8d"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[de.s8]\nTalon = "Stapel"', r"glosses.toml, \[de.s8\]: “Talon” is not in the edited"),
        ('[de.s8]\nAuge = "Wert"', "“Auge” is not in the edited text"),
        ('[de.s8]\n"" = "Wert"', "“” is not in the edited text"),
        ('[de.s8]\n"Augen, die" = "Wert"', "runs from one phrase into the next"),
        ('[de.s8]\nAugen = ""', "“Augen” needs some text"),
        ('[de.s21]\nAugen = "Wert"', "unknown key “s21”"),
        ('[s8]\nAugen = "Wert"', "unknown key “Augen”"),
        ('[de]\ns8 = "Wert"', "expected lines like"),
    ],
)
def test_a_slip_is_named(load, text, message):
    with pytest.raises(EditionError, match=message):
        load(text)


def test_a_language_may_have_no_glosses_but_the_sentence_must_exist():
    assert glosses_for("s8", "xx") == []
    with pytest.raises(EditionError, match="no sentence s21"):
        glosses_for("s21")


@pytest.mark.parametrize(
    "word",
    [
        "heben",
        "Augen",
        "marquirt",
        "Talon",
        "Vorhand",
        "Pique",
        "Carreau",
        "Aß",
        "Whist",
        "Honneurs",
        "Stich",
        "u.",
        "od.",
        "d.h.",
    ],
)
def test_a_hard_word_is_explained(word):
    assert any(word in gloss.words.split() for gloss in GLOSSES)


def test_no_gloss_settles_a_doubtful_number():
    assert not [one for one in GLOSSES if re.search(r"\b(18|einige)\b", one.words)]
    assert not [one for one in GLOSSES if re.search(r"\b(16|Gruppen?)\b", one.meaning)]
    assert not [one for one in glosses_for("s7") if "Punkt" in one.meaning]
    assert not [one for one in glosses_for("s11") if re.search(r"\beine\b", one.meaning)]


def test_the_browser_downloads_no_glosses():
    names = [*(file.name for file in _own_files()), *(name for name, _ in data_files())]
    assert not [name for name in names if "glosses" in name]
