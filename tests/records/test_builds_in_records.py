"""Builds, sweeps and declarations as a record lays them out."""

import pytest

import casino
from casino.engine.rulesets import RULESETS
from harness import oracle
from harness.playing import builds_of

RECORD = """\
rules: foster-1914
players: 4
hand 1: 9S 3D
hand 2: 10C AD
hand 3: 8S 5D
hand 4: KC 6D
table: 5C 4S
build 9: 7H 2C for 1
sweeps: 2 1
declared 3: 8
score: 20 3
moves:
"""


def test_a_build_lies_on_the_table_and_belongs_to_a_seat():
    game = casino.loads(RECORD)
    assert builds_of(game) == {(frozenset({"7H", "2C"}), 9, 0)}
    assert set(game.table) == {"5C", "4S", "7H", "2C"}


@pytest.mark.parametrize("moves", ["", "3D builds 8 on 5C\nAD builds 10 on 7H 2C\n"])
def test_all_is_written_as_it_was_read(moves):
    game = casino.loads(RECORD + moves)
    text = casino.dumps(game)
    assert {"format: 3", *(RECORD + moves).splitlines()} == set(text.splitlines())
    assert casino.loads(text) == game


@pytest.mark.parametrize("line", ["build 9: 7H 2C for 1", "sweeps: 2 1", "declared 3: 8"])
def test_each_key_is_part_of_the_game(line):
    assert casino.loads(RECORD.replace(line, "")) != casino.loads(RECORD)


@pytest.mark.parametrize("rules", RULESETS)
def test_only_a_game_with_building_needs_the_new_format(rules):
    needed = 1 if rules in oracle.RULE_SETS else 3
    assert f"format: {needed}" in casino.dumps(casino.new_game(rules, seed=1)).splitlines()


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (8, "build 9: 7H 3C for 1", "9"),
        (8, "build 9: 9H for 1", "two|one card"),
        (8, "build 9: for 1", "card"),
        (8, "build 9: KH 9H for 1", "K|court|9"),
        (8, "build 9: 7H 2C for 2", "9"),
        (8, "build 9: 7H 2C for 5", "seat"),
        (8, "build 9: 7H 2C for 0", "seat"),
        (8, "build 9: 7H 2C for me", "seat|for"),
        (8, "build 9: 7H 2C", "for|whose"),
        (8, "build 9: 7H 2X for 1", "2X"),
        (8, "build 9: 5C 4H for 1", "5C|♣5"),
        (8, "build 9: 6H 3D for 1", "3D|♦3"),
        (8, "build 0: 7H 2C for 1", "0"),
        (8, "build 11: 7H 4C for 1", "11"),
        (8, "build: 7H 2C for 1", "build"),
        (9, "build 9: 6H 3C for 1", "build 9"),
        (9, "sweeps: 2", "side"),
        (9, "sweeps: 2 1 0", "side"),
        (9, "sweeps: -1 0", "-1|number"),
        (9, "sweeps: two one", "two|number"),
        (10, "declared 3: 7", "7"),
        (10, "declared 3: 0", "0"),
        (10, "declared 3: eight", "eight|number"),
        (10, "declared 5: 8", "5"),
        (11, "score: 21 3", "A side wins with 21 points"),
        (13, "3D builds 9 on 5C", "9"),
        (13, "3D builds 8 on 5H", "5H|♥5"),
        (13, "3D builds 8", "on"),
        (13, "3D builds on 5C", "value|builds"),
        (13, "3D builds 0 on 5C", "0"),
        (13, "3D", "trail"),
    ],
)
def test_what_cannot_be_is_refused_with_its_line_and_cause(number, line, cause):
    lines = RECORD.splitlines()
    lines[number - 1 : number] = [line]
    with pytest.raises(casino.RecordError, match=f"^Line {number}: .*(?i:{cause})"):
        casino.loads("\n".join(lines))


@pytest.mark.parametrize("line", ["build 9: 7H 2C for 1", "sweeps: 1 0", "declared 1: 9"])
@pytest.mark.parametrize("rules", oracle.RULE_SETS)
def test_a_game_without_building_refuses_the_keys(rules, line):
    with pytest.raises(casino.RecordError, match=r"^Line 4: "):
        casino.loads(f"rules: {rules}\nplayers: 2\nhand 1: 9S\n{line}")


def test_spade_cassino_scores_to_sixty_and_has_no_unmarked_sweeps():
    record = "rules: spade-1914\nplayers: 2\nhand 1: 9S\n"
    assert casino.loads(record + "score: 60 0").scores == (60, 0)
    for line in "score: 61 0", "sweeps: 1 0":
        with pytest.raises(casino.RecordError, match=r"^Line 4: "):
            casino.loads(record + line)
