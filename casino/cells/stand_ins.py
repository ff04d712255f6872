"""Provides the few parts of IPython and tqdm that a cell uses, since the browser has neither."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from importlib import import_module
from types import ModuleType
from typing import Any

from casino.cells.outputs import Outputs


class _Markup:
    def __init__(self, data: str | bytes) -> None:
        self.data = data.decode() if isinstance(data, bytes) else data

    def __repr__(self) -> str:
        return f"<IPython.core.display.{type(self).__name__} object>"


class HTML(_Markup):
    def _repr_html_(self) -> str:
        return self.data


class SVG(_Markup):
    def _repr_svg_(self) -> str:
        return self.data


def install(outputs: Outputs) -> None:
    def tqdm(
        items: Iterable[Any], total: int, **_looks: Any
    ) -> AbstractContextManager[Iterator[Any]]:
        return nullcontext(outputs.progress(items, total))

    vars(sys.modules["IPython.display"]).update(display=outputs.display, HTML=HTML, SVG=SVG)
    sys.modules["tqdm.auto"] = ModuleType("tqdm.auto")
    vars(sys.modules["tqdm.auto"]).update(tqdm=tqdm)
    # pygal asks for this backport of the standard library's module.
    sys.modules["importlib_metadata"] = import_module("importlib.metadata")
