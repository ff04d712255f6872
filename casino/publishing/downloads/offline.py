"""Packs the whole site in one archive, with a note and a small server, for use offline."""

import zipfile
from pathlib import Path

from casino.paths import PACKAGE, USUAL_PORT
from casino.publishing.offline import file_list

ARCHIVE = "casino-offline.zip"
NOTE = Path(__file__).with_name("READ-ME.txt")


def server_script() -> bytes:
    start = f'\n\nif __name__ == "__main__":\n    serve_offline_copy(usual_port={USUAL_PORT})\n'
    return (PACKAGE / "site" / "serving.py").read_bytes() + start.encode()


def pack(site: Path, archive: Path) -> None:
    """Write the archive. It cannot hold itself, so its pages link to the note instead."""
    own_name = archive.relative_to(site).as_posix()
    link = f'{own_name}"'.encode(), f'{NOTE.name}"'.encode()
    files = {NOTE.name: NOTE.read_bytes()}
    for file in site.rglob("*"):
        name = file.relative_to(site).as_posix()
        if file.is_file() and not name.startswith(".") and name != own_name:
            data = file.read_bytes()
            files[name] = data.replace(*link) if name.endswith(".html") else data
    if file_list.NAME in files:  # The changed pages have new hashes.
        files[file_list.NAME] = file_list.dump(files)
    files["serve.py"] = server_script()
    with zipfile.ZipFile(archive, "w") as out:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(f"{archive.stem}/{name}")
            entry.external_attr = 0o100644 << 16  # A plain file that anyone may read.
            out.writestr(entry, data, zipfile.ZIP_DEFLATED)
