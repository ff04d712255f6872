"""The Sphinx extension that makes the book. Each feature is a module with its own setup(app)."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

FEATURES = [
    "strictness",
    "freshness",
    "assets",
    "appearance",
    "notebooks",
    "references",
    "tables.example_index",
    "edition",
    "experiments",
    "tables",
    "edition.evidence",
    "tables.doubts",
    "history",
    "downloads",
]


def setup(app: Sphinx) -> ExtensionMetadata:
    for feature in FEATURES:
        app.setup_extension(f"{__name__}.{feature}")
    return {"parallel_read_safe": False}
