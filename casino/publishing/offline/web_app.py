"""Writes the manifest and the icons with which a browser installs the book."""

import json
from pathlib import Path

from casino.publishing.pictures import icon

MANIFEST = "manifest.webmanifest"
ICON_SIZES = (192, 512)
PAPER = "#fbf7ee"


def icon_name(size: int) -> str:
    return f"_static/icon-{size}.png"


def write(site: Path, title: str) -> None:
    # A browser fetches one icon on a first visit, and it has this one already.
    icons = [{"src": "_static/favicon.svg", "sizes": "any", "type": "image/svg+xml"}]
    for size in ICON_SIZES:
        (site / icon_name(size)).write_bytes(icon(size))
        details = {"sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        icons.append({"src": icon_name(size), **details})
    # Addresses are relative, so the book can lie under any path. An "id" would be relative to the
    # host instead, and two books would be taken for one app.
    manifest = {
        "name": title,
        "short_name": "Casino",
        "lang": "en-GB",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
    (site / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")
