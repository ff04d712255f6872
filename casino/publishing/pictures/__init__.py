"""Draws the site's PNG pictures with Typst: the app's icon, and the preview of a link."""

from pathlib import Path

import typst

from casino.engine.position import Position
from casino.paths import vendor
from casino.publishing.assets import STATIC
from casino.rendering.svg import board

PREVIEW_WIDTH, PREVIEW_HEIGHT = 1200, 630


def icon(size: int) -> bytes:
    card = (STATIC / "favicon.svg").read_text(encoding="utf-8")
    return _draw("icon.typ", size, size, card=card, felt=board.FELT)


def preview(title: str, position: Position) -> bytes:
    name, _, subtitle = title.partition(": ")
    parts = {"name": name, "subtitle": subtitle, "table": str(board.picture(position))}
    return _draw("preview.typ", PREVIEW_WIDTH, PREVIEW_HEIGHT, **parts)


def _draw(template: str, width: int, height: int, **parts: str) -> bytes:
    picture = typst.compile(
        Path(__file__).with_name(template),
        format="png",
        ppi=72,  # One point is one pixel.
        font_paths=[vendor() / "fonts"],
        ignore_system_fonts=True,
        sys_inputs={"width": str(width), "height": str(height), **parts},
    )
    assert isinstance(picture, bytes)
    return picture
