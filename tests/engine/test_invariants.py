"""What holds in every game, under every reading and for any number of players."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import casino
from casino.engine.events import Counted, LeftoversTaken, NextPartie, Played
from harness import oracle
from harness.playing import after_random_moves, all_cards, events_of

quick = settings(max_examples=4, derandomize=True, database=None, deadline=None)
every_reading = pytest.mark.parametrize(
    ("name", "reading", "option"),
    [
        (name, reading, option)
        for name, readings in oracle.SWITCHES.items()
        for reading in readings
        for option in oracle.OPTIONS[reading]
    ],
)


def assert_points_add_up(game):
    """Every change of score is a mark, and a pack marks no honour or majority twice."""
    scores, marked = [0] * len(game.scores), {}
    for event in events_of(game):
        marks = event.marks if isinstance(event, Played | LeftoversTaken) else ()
        for reason, side, points, card in [event.mark] if isinstance(event, Counted) else marks:
            if side is not None:
                scores[side] += points
            if reason != "table-nette":
                in_this_pack = marked.setdefault(event.position.pack, {})
                assert (reason, card) not in in_this_pack
                in_this_pack[reason, card] = points
        if isinstance(event, NextPartie):
            carries = game.rules.after_win == "carry"
            scores = [score - 11 if carries and score >= 11 else 0 for score in scores]
        assert list(event.position.scores) == scores
        assert (event.position.winner is not None) == (max(scores) >= 11)
    for in_this_pack in marked.values():
        if ("most-spades", None) in in_this_pack:
            tied = 3 * (not in_this_pack["most-cards", None]) + (
                not in_this_pack["most-spades", None]
            )
            assert sum(in_this_pack.values()) == 11 - tied


@pytest.mark.parametrize("players", [2, 3, 4])
@every_reading
@quick
@given(data=st.data(), seed=st.integers(), length=st.integers(0, 50))
def test_cards_are_conserved_points_add_up_and_records_round_trip(
    name, reading, option, players, data, seed, length
):
    others = {each: st.sampled_from(oracle.OPTIONS[each]) for each in oracle.SWITCHES[name]}
    rules = casino.ruleset(name, **data.draw(st.fixed_dictionaries(others)) | {reading: option})
    game, chance = casino.new_game(rules, players, seed), Random(seed)
    for _ in range(100 + length):
        game = after_random_moves(game, chance, 1)
        assert all_cards(game) == sorted(oracle.PACK)
    assert_points_add_up(game)
    assert_round_trip(game)


@pytest.mark.parametrize("after_win", oracle.OPTIONS["after_win"])
def test_a_record_round_trips_across_the_next_partie(after_win):
    game = casino.new_game(casino.ruleset("pierer-1857", after_win=after_win), seed=1)
    game = after_random_moves(game, Random(1), 400)
    assert casino.dumps(game).count("next Partie") >= 2
    assert_round_trip(game)


def assert_round_trip(game):
    text = casino.dumps(game)
    again = casino.loads(text)
    assert again == game
    assert casino.dumps(again) == text
    for part in "rules", "hands", "table", "stock", "piles", "scores", "to_play", "winner", "moves":
        assert getattr(again, part) == getattr(game, part)
