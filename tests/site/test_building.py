import pytest

from casino.publishing import freshness
from casino.site.building import BuildError, cache_folder, current_site


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CASINO_CACHE", str(tmp_path / "cache"))


def test_the_book_is_built_only_when_out_of_date(tmp_path, small_book):
    root = small_book(tmp_path / "ein Bücherordner", {"book/old.md": "# Old\n"})
    news = []
    for _ in range(2):
        with current_site(news.append, root) as site:
            assert (site / "book/old.html").is_file()
    assert len(news) == 1

    small_book(root, {"book/new.md": "# New\n"})
    with current_site(news.append, root) as site:
        assert [page.name for page in (site / "book").iterdir()] == ["new.html"]
    assert not (root / "_build").exists()


def test_a_failed_build_names_its_cause_in_two_lines(tmp_path, small_book):
    root = small_book(tmp_path / "book", {"page.md": "# Page\n\n[gone](missing.md)\n"})
    with pytest.raises(BuildError, match=r"page\.md:3.*missing") as raised, current_site(str, root):
        pass
    assert len(str(raised.value).splitlines()) == 2


def test_two_checkouts_have_two_caches(tmp_path):
    assert cache_folder(tmp_path / "one") != cache_folder(tmp_path / "two")


def test_a_change_in_the_package_puts_the_book_out_of_date(tmp_path, monkeypatch, small_book):
    root, package = small_book(tmp_path / "book", {}), tmp_path / "package"
    monkeypatch.setattr(freshness, "PACKAGE", package)
    (package / "__pycache__").mkdir(parents=True)
    before = freshness.fingerprint(root)
    (package / "__pycache__" / "rules.pyc").write_text("compiled")
    assert freshness.fingerprint(root) == before
    (package / "rules.py").write_text("TARGET = 21")
    assert freshness.fingerprint(root) != before
