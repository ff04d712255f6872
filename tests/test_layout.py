"""A newcomer can list any folder, and tell any module by its name."""

from collections import Counter

from harness.sites import CHECKOUT

MODULES = [file for file in (CHECKOUT / "casino").rglob("*.py") if not file.stem.startswith("__")]


def test_no_folder_holds_more_than_a_dozen_modules():
    sizes = Counter(file.parent for file in MODULES)
    assert [folder for folder, size in sizes.items() if size > 12] == []


def test_no_two_modules_share_a_name():
    assert [name for name, n in Counter(file.name for file in MODULES).items() if n > 1] == []
