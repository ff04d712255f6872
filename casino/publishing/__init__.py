"""The Sphinx extension that makes the book. Each feature is a module with its own setup(app)."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

# What every page relies on, and what relies on no page.
FOUNDATION = [
    *("strictness", "freshness", "unlisted", "assets", "appearance", "metadata", "notebooks"),
    *("search", "languages"),
]
FEATURES = [
    *("edition", "tables", "tables.doubts", "notebooks.cells", "course", "classroom"),
    *("front_page", "teaching", "experiments", "history", "credits", "redirects", "downloads"),
    *("offline", "pictures.link_previews"),
]


def setup(app: Sphinx) -> ExtensionMetadata:
    for feature in FOUNDATION + FEATURES:
        app.setup_extension(f"{__name__}.{feature}")
    return {"parallel_read_safe": False}
