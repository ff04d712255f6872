import pytest

from casino.site.exporting import export


def folder(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text)
    return path


def contents(path):
    files = (file for file in path.rglob("[!.]*") if file.is_file())
    return {file.relative_to(path).as_posix(): file.read_text() for file in files}


def test_our_stale_files_go_and_the_users_stay(tmp_path):
    out = folder(tmp_path / "out", {"book/thesis.txt": "mine"})
    export(folder(tmp_path / "first", {"index.html": "1", "book/old.html": "1"}), out)
    export(folder(tmp_path / "second", {"index.html": "2"}), out)
    assert contents(out) == {"index.html": "2", "book/thesis.txt": "mine"}


def test_a_users_file_in_the_way_stops_the_export_before_it_writes(tmp_path):
    out = folder(tmp_path / "out", {"index.html": "my home page"})
    with pytest.raises(FileExistsError, match=r"index\.html is in the way"):
        export(folder(tmp_path / "site", {"a.html": "1", "index.html": "1"}), out)
    assert contents(out) == {"index.html": "my home page"}
