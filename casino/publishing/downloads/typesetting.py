"""Typst, with our own fonts alone, and a memory of what it has already set."""

import hashlib
import json
from importlib.metadata import version
from pathlib import Path

import typst
from sphinx.util import logging

from casino.paths import vendor
from casino.publishing.downloads.contents import Data
from casino.publishing.freshness import digest

TEMPLATES = Path(__file__).with_name("templates")
logger = logging.getLogger(__name__)


class Press:
    """Keeps the latest copy of each paper in ``store``, named after all that went into it."""

    def __init__(self, store: Path) -> None:
        fonts = vendor() / "fonts"
        self._store = store
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=[fonts])
        self._type = version("typst") + digest(sorted([*TEMPLATES.iterdir(), *fonts.iterdir()]))
        store.mkdir(parents=True, exist_ok=True)

    def pdf(self, name: str, template: str, data: Data) -> bytes:
        text = json.dumps(data)
        key = hashlib.sha256(f"{self._type} {template} {text}".encode()).hexdigest()[:16]
        kept = self._store / f"{key}-{name}"
        if kept.is_file():
            return kept.read_bytes()
        pdf, warnings = typst.compile_with_warnings(
            TEMPLATES / template,
            font_paths=self._fonts,
            ignore_system_fonts=True,
            sys_inputs={"data": text},
        )
        assert isinstance(pdf, bytes)
        for warning in warnings:
            logger.warning("%s: %s", name, warning.message)
        if not warnings:
            for earlier in self._store.glob(f"{'?' * len(key)}-{name}"):
                earlier.unlink()
            unfinished = kept.with_suffix(".part")
            unfinished.write_bytes(pdf)
            unfinished.replace(kept)
        return pdf
