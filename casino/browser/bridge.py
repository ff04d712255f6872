"""Runs in the browser: joins the widgets to the page, with no kernel between them."""

import gc
import json
import os
import sys
import typing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm


def connect(post: Callable[[str], None], language: str = "en") -> Callable[[str], None]:
    """Take the function that posts JSON to the page, and return the one that receives it."""
    bridge = Bridge(lambda message: post(json.dumps(message)))
    import_module("casino.language").switch_to(language)
    return lambda text: bridge.receive(json.loads(text))


class Bridge:
    """The Python end of a worker. web/python/ and web/cells/ each describe their messages."""

    def __init__(self, post: Callable[[dict[str, Any]], None]) -> None:
        self._post = post
        self._tables: dict[int, Any] = {}
        numbers = self._numbers = dict[str, int]()

        class PageComm(BaseComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                if (
                    self.comm_id in numbers
                    and msg_type == "comm_msg"
                    and data["method"] == "update"
                ):
                    post({"table": numbers[self.comm_id], "state": data["state"]})

        comm.create_comm = PageComm
        with light_imports():
            self._widgets = import_module("casino.widgets")

    def receive(self, message: dict[str, Any]) -> None:
        if "call" in message:
            self._post({"call": message["call"]} | call(message["name"], message["arguments"]))
        elif "recipe" in message:
            self._make_table(message)
        elif "cells" in message:
            from casino.cells.needs import Cell

            os.environ["CASINO_SITE_URL"] = message["book"]  # For the links that a table gives.
            self._session.run(
                *([Cell(**one) for one in message[key]] for key in ("cells", "below"))
            )
            self._post({"done": True})
        elif "inCell" in message:
            # The table may call a player that the reader wrote, which can print or fail.
            with self._session.watching():
                self._pass_on(message["inCell"], always_answer=True)
            self._post({"done": True})
        else:
            self._pass_on(message)

    def _make_table(self, message: dict[str, Any]) -> None:
        number, recipe = message["table"], message["recipe"]
        kind = getattr(self._widgets, recipe.pop("widget"))
        table = self._tables[number] = kind(recipe.pop("record"), **recipe)
        for action in message["made"]:
            table.receive(action)
        table.step = message["step"]
        self._numbers[table.comm.comm_id] = number
        table.send_state("_frames")

    def _pass_on(self, message: dict[str, Any], *, always_answer: bool = False) -> None:
        table, data = self._tables[message["table"]], message["data"]
        if data["method"] == "update":
            table.set_state(data["state"])
        elif always_answer:
            table._on_message(data["content"])
        else:
            # Not through the comm, which would swallow an exception for want of a shell.
            table.receive(data["content"])

    @cached_property
    def _session(self) -> Any:
        """Only the cells' worker has these modules."""
        from casino.cells import stand_ins
        from casino.cells.session import Session

        session = Session(lambda output: self._post({"output": output}), self._share)
        stand_ins.install(session.outputs)
        sys.modules["__main__"] = session.main  # For pickle, doctest and dataclasses.
        return session

    def _share(self, table: Any) -> dict[str, Any]:
        """Join a table that a cell has made to the page, and return what its view starts from."""
        from casino.rendering.svg.faces import sprite

        number = self._numbers.setdefault(table.comm.comm_id, len(self._numbers))
        self._tables[number] = table
        table._on_refusal = self._session.report_failed_player
        state = table.get_state() | {"_faces": str(sprite())}
        return {"table": number, "name": table._name, "text": table._in_words(), "state": state}


def call(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Run a function of classroom/calls.py, for a page that has no widget."""
    from casino import CasinoError
    from casino.classroom import calls

    try:
        return {"result": getattr(calls, name)(**arguments)}
    except CasinoError as error:
        return {"refusal": str(error)}


@contextmanager
def light_imports() -> Iterator[None]:
    """Stand in for what the widget libraries import but do not use without a kernel.

    IPython would cost 2.7 MB. psygnal (watching files) and importlib.metadata (anywidget's own
    version, which only a widget manager reads) would cost an eighth of Python's start.
    """
    stand_ins: dict[str, dict[str, Any]] = {
        # The cells' archive puts one real module of IPython on this path.
        "IPython": {"get_ipython": lambda: None, "__path__": ["/home/pyodide/IPython"]},
        "IPython.core": {},
        "IPython.core.interactiveshell": {"InteractiveShell": None},
        "IPython.display": {"display": None, "clear_output": None},
        "psygnal": {"Signal": lambda *_: None},
        "importlib.metadata": {"version": lambda _: "0.0.0", "PackageNotFoundError": LookupError},
    }
    for name, attributes in stand_ins.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(attributes)
    sys.modules["typing_extensions"] = typing  # The browser's Python has all that is wanted of it.
    gc.disable()  # Importing makes much, and no garbage.
    yield
    gc.freeze()
    gc.enable()
    del sys.modules["importlib.metadata"]
