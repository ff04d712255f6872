"""Compiles PDFs with Typst, using only our own fonts, and caches the results."""

import hashlib
import io
import json
import unicodedata
from importlib.metadata import version
from pathlib import Path

import typst
from sphinx.util import logging

from casino.language import _, current_language
from casino.language.extracting import from_template
from casino.paths import vendor
from casino.publishing.downloads.contents import Data, notice
from casino.publishing.freshness import digest

TEMPLATES = Path(__file__).with_name("templates")
# Typst prints an empty box for a character that no font has, unless it is asked for PDF/A.
SPECIMEN = b"#set document(date: datetime(year: 2000, month: 1, day: 1)); #sys.inputs.text"
logger = logging.getLogger(__name__)


def _messages() -> dict[str, str]:
    """Look up all that the templates pass to ``say``, in the current catalogue."""
    templates = (io.BytesIO(file.read_bytes()) for file in sorted(TEMPLATES.glob("*.typ")))
    said = (found[2] for template in templates for found in from_template(template))
    return {message: _(message) for message in said}


class PdfCompiler:
    """A compiler that keeps each paper's latest PDF in ``store``, under a hash of its inputs."""

    def __init__(self, store: Path) -> None:
        fonts = vendor() / "fonts"
        self._store = store
        self._fonts = typst.Fonts(include_system_fonts=False, font_paths=[fonts])
        self._known: set[str] = set()
        self._tools = version("typst") + digest(sorted([*TEMPLATES.iterdir(), *fonts.iterdir()]))
        store.mkdir(parents=True, exist_ok=True)

    def pdf(self, name: str, template: str, data: Data) -> bytes:
        words = {"language": current_language(), "notice": notice(), "messages": _messages()}
        text = json.dumps(data | words, ensure_ascii=False)
        self._warn_of_missing_glyphs(name, text)
        key = hashlib.sha256(f"{self._tools} {template} {text}".encode()).hexdigest()[:16]
        cached = self._store / f"{key}-{name}"
        if cached.is_file():
            return cached.read_bytes()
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
            unfinished = cached.with_suffix(".part")
            unfinished.write_bytes(pdf)
            unfinished.replace(cached)
        return pdf

    def _warn_of_missing_glyphs(self, name: str, data: str) -> None:
        text = data + "".join(file.read_text(encoding="utf-8") for file in TEMPLATES.glob("*.typ"))
        for character in sorted(set(text) - self._known):
            if not (character.isascii() or self._can_print(character)):
                place = text.index(character)
                logger.warning(
                    "%s: the fonts cannot print %s (U+%04X %s), in “…%s…”. Write it another way.",
                    *(name, character, ord(character), unicodedata.name(character, "unnamed")),
                    " ".join(text[max(place - 30, 0) : place + 30].split()),
                )
        self._known.update(text)

    def _can_print(self, character: str) -> bool:
        try:
            typst.compile(
                SPECIMEN,
                font_paths=self._fonts,
                ignore_system_fonts=True,
                sys_inputs={"text": character},
                pdf_standards=["a-2b"],
            )
        except typst.TypstError:
            return False
        return True
