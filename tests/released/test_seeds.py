"""A seed deals the same cards for ever. deals.json is a promise: never regenerate it."""

import json
from pathlib import Path

import pytest

import casino
from casino.engine.dealing import draw_for_seats
from harness.playing import after_trails

GAMES = json.loads(Path(__file__).with_name("deals.json").read_text(encoding="utf-8"))["games"]
pinned_games = pytest.mark.parametrize(
    "pinned", GAMES, ids="{0[rules]} {0[players]} {0[seed]}".format
)


@pinned_games
def test_the_draw(pinned):
    cards, seats, ties = draw_for_seats(int(pinned["seed"]), pinned["players"])
    assert {"cards": " ".join(cards), "seats": list(seats), "ties": ties} == pinned["draw"]


@pinned_games
def test_the_first_packs(pinned):
    game = casino.new_game(pinned["rules"], pinned["players"], int(pinned["seed"]))
    for pack in pinned["packs"]:
        assert pack == {
            "hands": [" ".join(hand) for hand in game.hands],
            "table": " ".join(game.table),
            "stock": " ".join(game.stock),
            "to_play": game.to_play,
        }
        game = after_trails(game, 48)


def test_a_later_pack_does_not_depend_on_the_play():
    start = casino.new_game(players=2, seed=1)
    thrown_in = casino.loads(
        "players: 2\nseed: 1\nhand 1: AS\ntable: AH\nscore: 10 0\nmoves:\nAS takes AH\nnext Partie"
    )
    assert thrown_in.stock == after_trails(start, 48).stock != start.stock


def test_a_game_without_a_seed_draws_one_and_records_it():
    game = casino.new_game()
    assert casino.loads(casino.dumps(game)).stock == game.stock
