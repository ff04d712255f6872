"""All that has been released goes on working. The JSON files here may grow, but never change."""

import json
from functools import reduce
from pathlib import Path

import pytest

import casino
import casino.widgets
from casino.records.links import read_link
from harness import offering
from harness.sites import redirect_in


def released(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))


INTERFACE, LINKS = released("interface"), released("links")
TASK = "goal: win AS\nplayers: 2\nhand 1: AH\nhand 2: KC\ntable: AS\nmoves:\nAH takes AS"
MAKERS = {
    "Card": lambda: casino.Card("10D"),
    "Move": lambda: casino.Move("10D"),
    "Game": lambda: casino.new_game(seed=1),
    "View": lambda: casino.new_game(seed=1).view(0),
    "Rules": casino.ruleset,
    "player": lambda: casino.bot("greedy"),
    "advice": lambda: casino.bot("greedy").advise(casino.new_game(seed=1).view(0)),
    "mistake": lambda: casino.review(casino.loads(TASK.replace("AH takes AS", "AH")))[0],
    "RecordError": lambda: casino.RecordError("Line 1: wrong"),
    "AmbiguousCardError": lambda: casino.AmbiguousCardError("Which?"),
    "Table": lambda: casino.widgets.Table(TASK),
    "Task": lambda: casino.widgets.Task(TASK),
    "Sandbox": lambda: casino.widgets.Sandbox(TASK),
    "Partie": lambda: casino.widgets.Partie(casino.new_game(seed=1)),
}


def test_names_are_still_exported():
    assert set(INTERFACE["casino"]) <= set(casino.__all__)
    assert set(INTERFACE["widgets"]) <= set(casino.widgets.__all__)


@pytest.mark.parametrize(("name", "promised"), INTERFACE["parameters"].items())
def test_calls_still_take_their_arguments(name, promised):
    now = offering.parameters(reduce(getattr, name.split("."), casino))
    in_order = [one for one in promised if not one.startswith("*")]
    assert now[: len(in_order)] == in_order
    assert set(promised) <= set(now)
    assert all(one.endswith("=") for one in set(now) - set(promised)), "a new one is optional"


@pytest.mark.parametrize(("kind", "members"), INTERFACE["members"].items())
def test_objects_still_have_their_members(kind, members):
    made = MAKERS[kind]()
    assert [member for member in members if not hasattr(made, member)] == []


@pytest.mark.parametrize("kind", ["Table", "Task", "Sandbox", "Partie"])
def test_tables_still_have_their_traits(kind):
    assert set(INTERFACE["traits"]) <= set(MAKERS[kind]().trait_names())


@pytest.mark.parametrize(("name", "bases"), INTERFACE["errors"].items())
def test_errors_are_still_caught_as_before(name, bases):
    assert set(bases) <= {base.__name__ for base in getattr(casino, name).__mro__}


@pytest.mark.parametrize(("name", "promised"), INTERFACE["rule sets"].items())
def test_rule_sets_keep_their_readings_and_defaults(name, promised):
    rules = casino.ruleset(name)
    assert {reading: getattr(rules, reading) for reading in promised["in force"]} == promised[
        "in force"
    ]
    for reading, options in promised["options"].items():
        for option in options:
            assert getattr(casino.ruleset(name, **{reading: option}), reading) == option


@pytest.mark.parametrize(("command", "promised"), INTERFACE["flags"].items())
def test_commands_keep_their_flags(command, promised):
    assert set(promised) <= set(offering.flags()[command])


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_with_the_same_steps(name):
    link, steps = LINKS[name]
    assert offering.steps(read_link(link).record) == steps


@pytest.mark.parametrize(("address", "promised"), released("pages").items())
def test_addresses_and_anchors_still_lead_somewhere(site, address, promised):
    page = site / address
    assert page.is_file()
    if page.suffix == ".html" and (onward := redirect_in(page)):
        path, _, start = onward.partition("#")
        assert start in promised.split(), "it leads to where the old page began"
        page = page.parent / path
    if promised:
        assert set(promised.split()) - offering.anchors(page) == set()
