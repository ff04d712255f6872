"""The book's examples: records in book/examples/, each known by its file's name."""

from pathlib import Path

from casino.engine.errors import RecordError, one_of
from casino.paths import project_root
from casino.records.playback import last_position
from casino.records.reader import read_record
from casino.records.record import Record


def example_files() -> dict[str, Path]:
    files: dict[str, Path] = {}
    for file in sorted((project_root() / "book" / "examples").rglob("*.txt")):
        if ".ipynb_checkpoints" not in file.parts and files.setdefault(file.stem, file) != file:
            raise RecordError(f"Two examples are called {file.stem}: rename one of the files.")
    return files


def example_record(name: str) -> Record:
    files = example_files()
    return checked_record(files[one_of(files, name, "an example in book/examples")])


def checked_record(file: Path) -> Record:
    """Under its own rules every move must be legal."""
    try:
        record = read_record(file.read_bytes())
        last_position(record)
    except RecordError as error:
        raise RecordError(f"{file.name}: {error}") from error
    return record
