"""An example is found by its name, in a file of its own or in a chapter's cell."""

import shutil

import pytest

import casino
from casino.lessons import examples
from harness.sites import CHECKOUT


@pytest.fixture
def chapter(tmp_path, monkeypatch):
    (tmp_path / "book/learn").mkdir(parents=True)
    monkeypatch.setattr(examples, "project_root", lambda: tmp_path)
    file = tmp_path / "book/learn/capture.ipynb"
    shutil.copy(CHECKOUT / "book/learn/capture.ipynb", file)
    return file


def rewrite(file, old, new):
    file.write_bytes(file.read_bytes().replace(old, new))


def test_the_cell_is_the_only_source(chapter):
    rewrite(chapter, b"table: 7C 9D 5S", b"table: 7C KD 5S")
    assert "KD" in casino.widgets.example("capture-a-pair").game.table


def test_an_illegal_move_names_its_table_and_chapter(chapter):
    rewrite(chapter, b"7H takes 7C  #", b"7H takes 9D  #")
    with pytest.raises(casino.RecordError, match=r"capture-a-pair in capture\.ipynb"):
        examples.example_record("capture-a-pair")


def test_a_readers_copy_does_no_harm_but_a_second_chapter_may_not_reuse_a_name(chapter):
    shutil.copy(chapter, chapter.with_stem("capture-Copy1"))
    assert examples.example_files()["take-two"] == chapter
    shutil.copy(chapter, chapter.with_stem("more"))
    with pytest.raises(casino.RecordError, match=r"capture\.ipynb and more\.ipynb"):
        examples.example_files()
