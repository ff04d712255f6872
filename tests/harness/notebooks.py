"""How nbval compares the book's notebooks. pyproject.toml loads this module as a plugin."""

import re

PROGRESS_BAR = re.compile(r"\s*\d+%\|.*\| \d+/\d+ \[")
WIDGET = "application/vnd.jupyter.widget-view+json"


def is_lab(path):
    """A lab is published as it was saved, so that a build needs neither pandas nor its time."""
    return path.parent.name == "labs"


def lasting(outputs):
    """Without the progress bars, and without the frames of any card table."""
    for output in outputs:
        if WIDGET in output.get("data", ()):
            del output["data"][WIDGET]
            output["data"].pop("text/html", None)
    return [
        output
        for output in outputs
        if not PROGRESS_BAR.match(output.get("data", {}).get("text/plain", ""))
    ]


def pytest_collectstart(collector):
    if collector.path.suffix == ".ipynb":
        # pygal gives each chart a random id and today's date. A chapter commits only its text.
        collector.skip_compare += ("image/svg+xml" if is_lab(collector.path) else "text/html",)


def pytest_itemcollected(item):
    if item.path.suffix == ".ipynb":
        compare = item.compare_outputs
        item.compare_outputs = lambda fresh, saved: compare(lasting(fresh), saved)
