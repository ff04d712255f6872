"""Copy the site into a folder that may also hold files of the user's own."""

import filecmp
import shutil
from collections.abc import Callable
from pathlib import Path

from casino.site import building

# Lists what we wrote. Nothing else in the folder is ever replaced or removed.
MANIFEST = ".casino-files"


def build_into(out: Path, announce: Callable[[str], None]) -> None:
    # Make the folder first, so that a bad one is reported before a long build.
    if out.exists() and not out.is_dir():
        raise NotADirectoryError(f"{out} is a file; --out needs a folder.")
    out.mkdir(parents=True, exist_ok=True)
    with building.current_site(announce) as site:
        export(site, out)


def export(site: Path, out: Path) -> None:
    manifest = out / MANIFEST
    earlier = set(manifest.read_text(encoding="utf-8").splitlines()) if manifest.exists() else set()
    names = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    for name in sorted(names - earlier):
        if (out / name).exists() and not filecmp.cmp(site / name, out / name, shallow=False):
            raise FileExistsError(
                f"{out / name} is in the way, and was not written by 'casino build'.\n"
                "Move it, or choose another folder with --out."
            )
    # Listed before they are written, so that an interrupted export can be run again.
    write_manifest(manifest, names | earlier)
    for name in earlier - names:
        stale = out / name
        if stale.is_file() and stale.resolve().is_relative_to(out.resolve()):
            stale.unlink()
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    write_manifest(manifest, names)


def write_manifest(manifest: Path, names: set[str]) -> None:
    manifest.write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")
