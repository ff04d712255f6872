"""Reading the source files, with errors that tell their editor what to mend."""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from casino.paths import project_root


class EditionError(ValueError):
    """A file in ``source_texts/`` is missing, malformed or at odds with another."""


def source_folder() -> Path:
    return project_root() / "source_texts"


def read_text(name: str, folder: Path | None) -> str:
    path = (folder or source_folder()) / name
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise EditionError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise EditionError(f"{name} must be saved as UTF-8.") from error


def read_toml(name: str, folder: Path | None) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(name, folder))
    except tomllib.TOMLDecodeError as error:
        raise EditionError(f"{name}: {error}") from error


class Fields:
    """One TOML table, whose values are checked as they are taken."""

    def __init__(self, table: object, where: str, allowed: Collection[str]) -> None:
        if not isinstance(table, dict):
            raise EditionError(f"{where}: expected a table with {', '.join(allowed)}.")
        for key in table:
            if key not in allowed:
                raise EditionError(f"{where}: unknown key “{key}”; use {', '.join(allowed)}.")
        self._table = table
        self._where = where

    def text(self, key: str) -> str:
        value = self._table.get(key)
        if not isinstance(value, str) or not value.strip():
            raise EditionError(f"{self._where}: “{key}” needs some text in quotation marks.")
        return " ".join(value.split())

    def texts(self, key: str) -> tuple[str, ...]:
        values = self._table.get(key, [])
        if not isinstance(values, list) or not all(isinstance(v, str) and v for v in values):
            raise EditionError(f'{self._where}: “{key}” must be a list, like ["one", "two"].')
        return tuple(values)
