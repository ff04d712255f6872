"""The examples in the manual run, and every public name is in it."""

import doctest
import re

import casino
from harness.sites import CHECKOUT

PAGE = CHECKOUT / "docs" / "python.md"


def test_the_examples_run():
    flags = doctest.ELLIPSIS
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8", optionflags=flags)
    assert result.attempted > 20
    assert result.failed == 0


def test_every_public_name_is_documented():
    words = set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))
    assert set(casino.__all__) - words == set()
