"""Babel reads TypeScript as JavaScript, and so could pass over a message unnoticed."""

import json
import re

from casino.engine.rulesets import DEFAULT
from casino.language.extracting import collect
from casino.lessons.goals import goal_sentence
from casino.records.goal_forms import parse_goal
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


def test_a_sketched_goal_has_the_wording_of_the_drawn_one():
    sketch = (CHECKOUT / "web/classroom/sketch.ts").read_text(encoding="utf-8")
    goals = CALL.findall(sketch.partition("function describeGoal")[2].partition("\n}")[0])
    sketched = [json.loads(one).format(cards="♦10", count=1) for one in goals]
    written = "win 10D", "take 1 card", "mark 1 point"
    assert sketched == [goal_sentence(DEFAULT, parse_goal(goal)) for goal in written]
