"""Builds the pages that _toc.yml names under ``meta: unlisted``. The contents leave them out."""

from sphinx.application import Sphinx
from sphinx.config import Config


def include_unlisted(_app: Sphinx, config: Config) -> None:
    unlisted = config.external_site_map.meta.get("unlisted", [])
    config.exclude_patterns = [one for one in config.exclude_patterns if one not in unlisted]


def setup(app: Sphinx) -> None:
    # After sphinx-external-toc (900), which excludes every page that is not in the contents.
    app.connect("config-inited", include_unlisted, priority=950)
