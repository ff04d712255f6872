import shutil
import zipfile
from pathlib import Path

import pytest

from casino.site.exporting import export
from casino.site.manifest import ManifestError

ARCHIVE = "downloads/casino-offline.zip"
FIRST = {"index.html": f'<a href="{ARCHIVE}">', "book/old.html": "1", "book/older.html": "1"}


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


def export_in_format_1(out):
    """As version 1.0.0 left a folder: a list of bare names, and the offline copy."""
    folder(out, {**FIRST, ARCHIVE: "", ".buildinfo": "# Sphinx"})
    names = sorted([*FIRST, ARCHIVE, ".buildinfo"])
    (out / ".casino-files").write_text("".join(f"{name}\n" for name in names))
    packed = {**FIRST, "index.html": '<a href="READ-ME.txt">', "READ-ME.txt": "", "serve.py": ""}
    with zipfile.ZipFile(out / ARCHIVE, "w") as archive:
        for name, text in packed.items():
            archive.writestr(zipfile.ZipInfo(f"casino-offline/{name}"), text)


@pytest.fixture(params=["format 1", "format 2"])
def out(request, tmp_path):
    if request.param == "format 1":
        export_in_format_1(tmp_path / "out")
    else:
        export(folder(tmp_path / "first", {**FIRST, ARCHIVE: "1"}), tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    files = {"index.html": "2", "book/new.html": "2", ARCHIVE: "2"}
    return folder(tmp_path / "second", {**files, ".nojekyll": "", ".buildinfo": "2"})


def test_a_stale_file_that_the_user_has_changed_stays(out, second):
    mine = {"book/old.html": "corrected", "serve.py": ""}
    export(second, folder(out, mine))
    assert contents(out) == contents(second) | mine
    assert (out / ".nojekyll").is_file()


@pytest.mark.parametrize("emptied", [False, True])
def test_a_name_that_was_ours_does_not_make_the_users_file_ours(out, second, emptied):
    if emptied:
        shutil.rmtree(out / "book")
        shutil.rmtree(out / "downloads")
    (out / "index.html").write_text("mine")
    with pytest.raises(FileExistsError, match=r"index\.html is in the way,"):
        export(second, out)
    assert (out / "index.html").read_text() == "mine"
    assert not (out / "book/new.html").exists()
    (out / "index.html").unlink()
    export(second, out)
    assert contents(out) == contents(second)


def test_an_offline_copy_that_the_user_has_added_to_is_theirs(tmp_path, second):
    export_in_format_1(tmp_path / "out")
    with zipfile.ZipFile(tmp_path / "out" / ARCHIVE, "a") as archive:
        archive.writestr("casino-offline/my-class.txt", "mine")
    with pytest.raises(FileExistsError, match=r"offline\.zip is in the way"):
        export(second, tmp_path / "out")


@pytest.mark.parametrize("obstacle", ["book", "index.html/mine.txt"])
def test_a_file_for_a_folder_or_a_folder_for_a_file_is_in_the_way(tmp_path, second, obstacle):
    out = folder(tmp_path / "out", {obstacle: "mine"})
    with pytest.raises(FileExistsError, match="in the way"):
        export(second, out)
    assert contents(out) == {obstacle: "mine"}


def test_nothing_is_written_through_a_link(out, second, tmp_path):
    (out / "index.html").rename(tmp_path / "kept.html")
    (out / "index.html").symlink_to(tmp_path / "kept.html")
    with pytest.raises(FileExistsError, match="in the way"):
        export(second, out)
    assert (tmp_path / "kept.html").read_text() == FIRST["index.html"]


def test_the_users_own_nojekyll_will_do(out, second):
    export(second, folder(out, {".nojekyll": "for Pages"}))
    assert (out / ".nojekyll").read_text() == "for Pages"


@pytest.mark.parametrize("writes", range(6))
def test_an_export_cut_short_can_be_followed_by_another(out, second, writes, monkeypatch, tmp_path):
    allowed = iter(range(writes))

    def write_bytes(file, data):
        full = next(allowed, None) is None
        file.write_text("" if full else data.decode())
        if full:
            raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_bytes)
        with pytest.raises(OSError, match="No space"):
            export(second, out)
    export(folder(tmp_path / "third", {"index.html": "3"}), out)
    assert contents(out) == {"index.html": "3"}


@pytest.mark.parametrize(
    "listed", [b'{"format": 3, "files": {}}', b'{"format": 2, "files": {"a": 1}}', b'{"fo', b"\xff"]
)
def test_a_later_or_damaged_manifest_is_refused(tmp_path, second, listed):
    out = folder(tmp_path / "out", {"a": "mine"})
    (out / ".casino-files").write_bytes(listed)
    with pytest.raises(ManifestError, match="damaged, or was written by a later version"):
        export(second, out)
    assert (out / ".casino-files").read_bytes() == listed
