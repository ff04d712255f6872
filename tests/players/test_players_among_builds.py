"""The players in Foster's games."""

import re
from itertools import islice
from random import Random

import pytest

import casino
from casino.players import NAMED_PLAYERS
from casino.players.dangers import clearers, honour_can_capture, sums_opened
from casino.players.expert import Expert
from casino.players.lookahead.capture_cache import CaptureCache
from casino.players.lookahead.evaluation import in_mid_pack
from casino.players.lookahead.guessing import guesses
from harness import building_oracle, oracle
from harness.playing import laid_out, position_of

QUICK = NAMED_PLAYERS | {"expert": Expert(effort=10)}
EXPERT = casino.bot("expert")
every_rule_set = pytest.mark.parametrize("rule_set", building_oracle.RULE_SETS)


def foster(hands, table, *moves, rules="foster-1914", **keys):
    return laid_out(hands, table, *moves, rules=rules, **{"stock": "JC JD JH JS", **keys})


@every_rule_set
@pytest.mark.parametrize("refill", ["fours", "draw"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_all_advise_a_legal_move_in_fosters_terms_through_a_pack(rule_set, refill, players):
    game = casino.new_game(casino.ruleset(rule_set, refill=refill), players, seed=players)
    chance, among_builds = Random(players), 0
    for _ in range(48):
        view = game.view(game.to_play)
        legal = list(view.legal_moves())
        for name in "random", "greedy", "greedy+s12+s13", "pierer", "expert":
            move, reason, sentence = QUICK[name].advise(view)
            assert move in legal
            assert name in ("random", "expert") or not move.builds
            assert re.fullmatch(r"[A-Z][^.{]+\.", reason)
            assert not re.search(r"nette|honour|Casino|\bs\d", reason)
            assert sentence is None
        among_builds += bool(view.builds)
        game = game.play(chance.choice([move for move in legal if move.builds] or legal))
    assert among_builds


@every_rule_set
@pytest.mark.parametrize("name", ["random", "greedy", "pierer", "expert"])
@pytest.mark.parametrize("size", [8, 20, 40])
@pytest.mark.parametrize("owner", [1, 2])
def test_all_move_legally_on_a_crowded_table_with_builds(rule_set, name, size, owner):
    hands, builds = "9S 2C 10D AH | 9D 7C", {"build_9": f"5H 4H for {owner}"}
    builds["build_7"] = "6H AD for 2"
    named = " ".join([hands, *builds.values()]).split()
    table = Random(size).sample([card for card in oracle.PACK if card not in named], size)
    game = foster(hands, " ".join(table), rules=rule_set, stock="", **builds)
    for seed in range(8 if name == "random" else 1):
        move = casino.bot(name, seed).advise(game.view(0)).move
        assert game.play(move).moves == (move,)


@pytest.mark.parametrize("name", ["greedy", "pierer"])
def test_the_simple_players_take_builds_and_trail_rather_than_make_one(name):
    player = casino.bot(name)
    assert str(player.choose(foster("AS 9C | 3D 3H", "8H KD").view(0))) == "9C"
    theirs = foster("9C 2C | 9D 3H", "KD QD", build_9="8H AS for 2")
    assert str(player.choose(theirs.view(0))) == "9C takes AS 8H"


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (
            foster("AS 9C | 3D 3H", "8H KD QD"),
            "AS builds 9 on 8H",
            "This move builds 9, so that ♣9 can take 2 cards later.",
        ),
        (
            foster("AS 6C 7C | 3D 3H QH", "KD", build_6="4H 2D for 1"),
            "AS builds 7 on 4H 2D",
            "This move raises the build of 6 to 7, so that ♣7 can take 3 cards later.",
        ),
        (
            foster("2C 9S | 7D 3H", "KD", build_7="6H AS for 2"),
            "2C builds 9 on AS 6H",
            "This move raises an opponent’s build of 7 to 9, so that ♠9 can take 3 cards later.",
        ),
        (
            foster("AS KC | 3D 3H | 9S QS | 4D 4C", "8H QD", build_9="5H 4H for 3"),
            "AS builds 9 on 8H 5H 4H",
            "This move adds to the build of 9, so that your partner can take 4 cards later.",
        ),
    ],
    ids=["builds", "raises", "steals", "helps"],
)
def test_the_expert_brings_an_ace_home_by_building(game, move, reason):
    advice = EXPERT.advise(game.view(0))
    assert (str(advice.move), advice.reason) == (move, reason)


def test_a_builder_is_always_guessed_to_hold_the_card_declared():
    view = foster("2C 5S | 7D 3H", "KD", build_7="6H AS for 2").view(0)
    hands = [
        g.hands[1] for g in islice(guesses(view, CaptureCache(view.rules), Random(1).random), 100)
    ]
    assert all(len(set(hand)) == 2 for hand in hands)
    assert all(any(card.rank == 7 for card in hand) for hand in hands)
    assert {card for hand in hands for card in hand} >= {"7S", "7H", "7D", "7C"}


def test_the_expert_does_not_build_for_a_value_that_an_opponent_has_declared():
    hands, table = "AS 9C | 9D 3H", "8H KD QD"
    assert EXPERT.choose(foster(hands, table).view(0)).builds == 9
    assert not EXPERT.choose(foster(hands, table, declared_2="9").view(0)).builds


def test_a_sweep_that_waits_is_worth_a_point_and_two_cancel():
    def judged(**keys):
        return in_mid_pack(position_of(foster("2C | 3H", "KD", **keys)), 0, 0)

    assert judged(sweeps="1 0") == judged(sweeps="2 1") > judged(sweeps="1 1") == judged() == 0


def test_a_build_enters_no_sum_that_a_player_fears():
    # Were they loose, a nine would clear 4 + 3 + 2, and Big Cassino would take 4 + 3 + 3.
    view = foster("2C 3C 7S | 7D", "", build_7="4H 3H for 2").view(0)
    assert not clearers(view, casino.Move("2C"))
    assert not sums_opened(view, casino.Card("3C"))
    assert not honour_can_capture(view, casino.Move("3C"))
    assert set(clearers(view, casino.Move("7S"))) == {"7H", "7D", "7C"}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["foster-1914", "foster-1914 refill=draw"])
def test_the_expert_wins_most_of_a_few_mirrored_games_against_greedy(rules):
    won = 0
    for seed in range(5):
        for side in 0, 1:
            game = casino.new_game(rules, 2, seed)
            while game.winner is None:
                view = game.view(game.to_play)
                player = EXPERT if view.side == side else casino.bot("greedy")
                game = game.play(player.choose(view))
            won += game.winner == side
    assert won >= 7
