"""The whole site in one archive, with a note and a small server for where there is no network."""

import zipfile
from pathlib import Path

ARCHIVE = "casino-offline.zip"
NOTE = "READ-ME.txt"
EXTRAS = [Path(__file__).with_name("offline_files") / name for name in (NOTE, "serve.py")]


def pack(site: Path, archive: Path) -> None:
    """The archive cannot hold itself, so in its pages the link to it leads to the note."""
    files = {file.relative_to(site).as_posix(): file for file in site.rglob("*") if file.is_file()}
    files |= {file.name: file for file in EXTRAS}
    own_name = archive.relative_to(site).as_posix()
    with zipfile.ZipFile(archive, "w") as out:
        for name, file in sorted(files.items()):
            if name.startswith(".") or name == own_name:
                continue
            data = file.read_bytes()
            if file.suffix == ".html":
                data = data.replace(f'{own_name}"'.encode(), f'{NOTE}"'.encode())
            entry = zipfile.ZipInfo(f"{archive.stem}/{name}")
            entry.external_attr = 0o100644 << 16  # A plain file that anyone may read.
            out.writestr(entry, data, zipfile.ZIP_DEFLATED)
