"""What the project offers to programs and to saved work, in a form that can be compared."""

import argparse
import inspect
import re
import zlib

from casino.cli import make_parser
from casino.lessons.steps import line_of


def parameters(function):
    """Each as it is written in a call: `name`, `name=` if optional, `*name=` if by keyword only."""
    marks = {"POSITIONAL_ONLY": "/", "KEYWORD_ONLY": "*", "VAR_KEYWORD": "**"}
    return [
        marks.get(one.kind.name, "") + one.name + "=" * (one.default is not one.empty)
        for one in inspect.signature(function).parameters.values()
    ]


def flags():
    (commands,) = (a for a in make_parser()._actions if isinstance(a, argparse._SubParsersAction))
    parsers = {"casino": make_parser(), **commands.choices}
    return {
        name: sorted(flag for action in parser._actions for flag in action.option_strings)
        for name, parser in parsers.items()
    }


def anchors(page):
    return set(re.findall(r'\sid="([^"]+)"', page.read_text(encoding="utf-8")))


def steps(record):
    """How many there are, and a checksum of where the cards and scores stand at each."""
    positions = [step.event.position for step in line_of(record).steps]
    shown = [(p.hands, p.table, p.stock, p.piles, p.scores, p.to_play) for p in positions]
    return f"{len(shown)} {zlib.crc32(repr(shown).encode()):08x}"
