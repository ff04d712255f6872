"""Babel reads TypeScript as JavaScript, and so could pass over a message unnoticed."""

import json
import re

from casino.language.extracting import collect
from harness.sites import CHECKOUT

CALL = re.compile(r'\b(?:_|N_|ngettext)\(\s*("(?:[^"\\]|\\.)*")')


def test_the_catalogue_has_every_message_of_the_scripts():
    collected = {
        (file, message.id[0] if message.pluralizable else message.id)
        for message in collect(CHECKOUT)
        for file, _line in message.locations
        if file.startswith("web/")
    }
    written = {
        (script.relative_to(CHECKOUT).as_posix(), json.loads(literal))
        for script in CHECKOUT.glob("web/**/*.ts")
        if not script.name.endswith(".test.ts")
        for literal in CALL.findall(script.read_text(encoding="utf-8"))
    }
    assert ("web/table/controls.ts", "Play") in written
    assert collected == written
