import json

import pytest

from casino.cli import main
from harness import building_oracle

RECORD = """\
rules: foster-1914
players: 2
hand 1: 2C 9S
hand 2: AD 10H
table: 7H
moves:
2C builds 9 on 7H
AD builds 10 on 7H 2C
"""


@pytest.fixture
def replay(tmp_path, capsys):
    def run(record, *flags):
        (tmp_path / "game.txt").write_text(record, "utf-8")
        return main(["replay", str(tmp_path / "game.txt"), *flags]), *capsys.readouterr()

    return run


def test_replay_explains_a_build_and_a_raise_from_foster(replay):
    status, out, _ = replay(RECORD + "9S\n10H takes 7H 2C AD\n")
    assert status == 0
    assert "2C builds 9 on 7H" in out
    for heading in "Building", "Increasing Builds", "Last Cards":
        assert any("Foster" in line and heading in line for line in out.splitlines())
    assert "Partie" not in out


def test_the_moves_that_replay_prints_can_be_read_again(replay):
    printed = [line for line in replay(RECORD)[1].splitlines() if line[:1].isdigit()]
    assert len(printed) == 2
    assert replay(RECORD.partition("2C builds")[0] + "\n".join(printed)) == replay(RECORD)


def test_json_has_the_moves_and_the_builds_that_stand(replay):
    game = json.loads(replay(RECORD, "--json")[1])
    assert [step["move"] for step in game["steps"]] == [None, *RECORD.splitlines()[-2:]]
    (build,) = game["builds"]
    assert (set(build["cards"]), build["value"], build["owner"]) == ({"7H", "2C", "AD"}, 10, 1)


def test_replay_stops_at_a_build_that_is_pulled_apart(replay):
    status, out, err = replay(RECORD + "9S takes 7H 2C\n")
    assert (status, err.count("\n")) == (1, 1)
    assert "AD builds 10" in out
    assert err.startswith("casino: Line 9: ")
    assert "Foster" in err


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"refill --rules {rules}" for rules in building_oracle.RULE_SETS),
        "ace --rules royal-1914",
        "pierer-1857 foster-1914 --players 3",
        "foster-1914 spade-1914 --players 2 --bot random",
        "greedy random --rules royal-1914",
    ],
)
def test_compare_plays_them(arguments, capsys):
    assert main(["compare", *arguments.split(), "--deals=2", "--workers=1"]) == 0
    out = capsys.readouterr().out
    assert "-1914" in out
    assert "nan" not in out.split()


def test_compare_refuses_a_reading_that_foster_lacks(capsys):
    assert main(["compare", "great_casino", "--rules", "foster-1914"]) != 0
    assert "great_casino" in capsys.readouterr().err
