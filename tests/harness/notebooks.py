"""How nbval compares the book's notebooks. pyproject.toml loads this module as a plugin."""

import re

PROGRESS_BAR = re.compile(r"\s*\d+%\|.*\| \d+/\d+ \[")
FONT_CACHE = "Matplotlib is building the font cache"


def is_lab(path):
    """A lab is published as it was saved, so that a build needs neither pandas nor its time."""
    return path.parent.name == "labs"


def lasting(outputs):
    """Without what only asks the reader to wait."""
    return [
        output
        for output in outputs
        if not PROGRESS_BAR.match(output.get("data", {}).get("text/plain", ""))
        and not output.get("text", "").startswith(FONT_CACHE)
    ]


def pytest_collectstart(collector):
    # A chapter's HTML is all its tables' frames, which are not committed. Its text is compared.
    if collector.path.suffix == ".ipynb" and not is_lab(collector.path):
        collector.skip_compare += ("text/html",)


def pytest_itemcollected(item):
    if item.path.suffix == ".ipynb":
        compare = item.compare_outputs
        item.compare_outputs = lambda fresh, saved: compare(lasting(fresh), saved)
