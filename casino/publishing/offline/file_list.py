"""Lists the site's files with their hashes, for web/service-worker/editions.ts to read."""

import hashlib
import json
import math
from collections.abc import Mapping
from pathlib import Path

NAME = "files.json"
WORKER = "service-worker.js"
# No page needs these, and the archive would double the size of the book.
LEFT_OUT = {NAME, WORKER, "downloads/casino-offline.zip", "_static/preview.png", "objects.inv"}


def short_hash(data: bytes) -> str:
    """Every first visit downloads the list, and the hashes guard only against accidents."""
    return hashlib.sha256(data).hexdigest()[:8]


def dump(contents: Mapping[str, bytes]) -> bytes:
    """Return the list for a site that has these files."""
    files = {
        name: [short_hash(data), math.ceil(len(data) / 1000)]
        for name, data in sorted(contents.items())
        if name not in LEFT_OUT and not name.startswith(".")
    }
    edition = {"id": short_hash(json.dumps(files).encode()), "files": files}
    return json.dumps(edition, separators=(",", ":")).encode()


def write(site: Path) -> None:
    files = (file for file in site.rglob("*") if file.is_file())
    contents = {file.relative_to(site).as_posix(): file.read_bytes() for file in files}
    (site / NAME).write_bytes(dump(contents))
