"""A Partie against the computer, without a browser."""

import json
import re
from itertools import cycle

import pytest

import casino
from casino.engine.rulesets import RULESETS
from casino.lessons.steps import line_of
from casino.records.links import read_link
from casino.widgets import Partie


def to_the_end(partie):
    reader = casino.bot("greedy")
    partie.step = partie.last_step
    while (game := partie.game).winner is None:
        partie.play(reader.choose(game.view(game.to_play)))
        partie.step = partie.last_step
    return game


@pytest.mark.parametrize(("rules", "players"), list(zip(RULESETS, cycle([3, 4, 2]))))
def test_a_whole_partie_is_played_and_no_step_shows_a_hidden_card(rules, players):
    partie = Partie(casino.new_game(rules, players, seed=players), opponent="greedy")
    game = to_the_end(partie)
    assert max(game.scores) >= 11
    for number, (event, _, _) in enumerate(partie._history.line.steps[1:], 1):
        hands = event.position.hands
        hidden = {c for seat, hand in enumerate(hands) if seat != partie._seat for c in hand}
        # The commentary and the count may recall cards of an earlier pack, or one buried.
        now = re.split('class="casino-(?:ledger|result)"', partie._frame_cache.frame(number))[0]
        assert not hidden & set(re.findall(r'data-card="(\w+)"', now))
        assert not [card for card in hidden if f'"{card.name}"' in now]


def test_undo_takes_back_the_readers_move_with_the_answers_to_it():
    partie = Partie(casino.new_game(players=4, seed=2))
    with pytest.raises(casino.CasinoError, match="no move to take back"):
        partie.undo()
    partie.step = partie.last_step
    before = partie.game
    partie.play(before.hands[before.to_play][0])
    partie.undo()
    assert partie.game == before


def test_throwing_in_once_and_playing_on_the_next_time_keeps_the_readers_cards():
    partie = Partie(casino.new_game(players=2, seed=3), opponent="greedy")
    to_the_end(partie)
    partie.receive({"action": "next-partie", "how": "throw-in"})
    won = to_the_end(partie)
    mine = won.hands[partie._seat]
    assert mine, "choose a seed whose second Partie ends in mid-hand"
    partie.receive({"action": "next-partie", "how": "play-on"})
    assert (partie.game.hands[partie._seat], partie.game.table) == (mine, won.table)
    assert partie.game.scores == (0, 0)
    assert casino.loads(partie.record).moves[: len(won.moves)] == won.moves


def test_a_partie_saved_in_format_1_opens():
    link = (
        "v=1&step=0&game=S8svyk0ssVIw5CoqzUkttlIoyEwtSi3SNbQwNecqyEmsTC0CChpxZS"
        "TmpSgYAtUZuCiYekC4RlYK3s4KxsFcJYlJOalWCpYeXLn5ZUBDuIAqAA&end=3a511b65"
    )
    saved = {"format": 1, "link": link, "seat": 1, "opponent": "random", "warn": True}
    partie = Partie(casino.new_game(seed=1))
    partie.receive({"action": "resume", "saved": saved})
    assert not partie._notice["refused"]
    assert partie.game.hands[1] == ("KC", "3S")
    assert saved.items() <= (partie._panels["saved"] | {"link": saved["link"]}).items()
    assert read_link(partie._panels["saved"]["link"]).record == read_link(saved["link"]).record


def test_nothing_that_would_lose_a_partie_is_done_unasked():
    partie = Partie("players: 2\nhand 1: 2H 3H 4H\nhand 2: 6C 7C 8C", opponent="greedy")
    partie.play("2H")
    record = partie.record
    new = {"players": "3", "opponent": "random"}
    for action in {"action": "start", "fields": new}, {"action": "play", "step": 0, "held": "3H"}:
        partie.receive(action)
        assert partie.record == record
        assert "<button" in partie._notice["html"]
    partie.receive({"action": "start", **new})
    assert len(partie.game.hands) == 3


def test_a_stop_does_not_show_the_computers_hand():
    partie = Partie("players: 2\nhand 1: 5D 2C\nhand 2: KC 5H\nmoves:\n5D\nKC")
    partie.capture = "compulsory"
    assert "stops here" in partie._frame_cache.frame(partie.step)
    assert "five of hearts" not in partie._frame_cache.frame(partie.step)


def test_a_reload_at_a_stop_keeps_the_moves_beyond_it():
    partie = Partie("players: 2\nhand 1: 5D 2C\nhand 2: KC 5H\nmoves:\n5D\nKC")
    partie.capture = "compulsory"
    reloaded = Partie(casino.new_game(seed=1))
    reloaded.receive({"action": "resume", "saved": partie._panels["saved"]})
    reloaded.capture = "optional"
    assert reloaded.game.table == ("5D", "KC")


NEARLY_WON = "players: 2\nseed: 5\nhand 1: 9H 5C 6D\nhand 2: KC QS JS\ntable: 5D\nscore: 10 0"


def do(partie, action, **more):
    partie.step = partie.last_step
    partie.receive({"action": action, **more})
    partie.step = partie.last_step


def reloaded(partie):
    again = Partie(casino.new_game(seed=1))
    do(again, "resume", saved=json.loads(json.dumps(partie._panels["saved"])))
    return again


@pytest.mark.parametrize("reload", [False, True])
def test_a_won_partie_comes_back_after_playing_on(reload):
    partie = Partie(NEARLY_WON, opponent="greedy")
    do(partie, "play", held="5C", taken=["5D"])
    won = partie.record
    shared = read_link(partie.link).record
    assert shared.title == "A Partie: Seat 1 against “Greedy”"
    assert line_of(shared).positions[-1].scores == (11, 0)
    do(partie, "next-partie", how="play-on")
    do(partie, "play", held="6D")
    assert "Restore" not in partie._panels["departs"]
    partie = Partie(partie.record) if reload else partie
    do(partie, "undo")
    do(partie, "undo")
    assert partie.record == won
    do(partie, "redo")
    assert partie.game.hands[0] == ("9H", "6D")


def test_a_partie_given_up_comes_back_even_after_a_reload():
    partie = Partie(NEARLY_WON, opponent="greedy")
    do(partie, "play", held="6D")
    record = partie.record
    do(partie, "start", players="4", opponent="random")
    partie = reloaded(partie)
    do(partie, "undo")
    assert partie.record == record


@pytest.mark.parametrize("action", ["start", "next-partie"])
def test_readings_apply_to_the_next_partie(action):
    partie = Partie(NEARLY_WON, opponent="greedy")
    do(partie, "play", held="5C", taken=["5D"])
    record = partie.record
    do(partie, "rules", fields={"great_casino": "16"})
    partie = reloaded(partie)
    assert partie.record == record
    do(partie, action, players="2", opponent="greedy", how="throw-in")
    assert (partie.great_casino, len(partie.game.stock)) == ("16", 52 - 3 * 4)


def test_a_tab_follows_another_and_keeps_its_own_move_for_undo():
    one = Partie(NEARLY_WON, opponent="greedy")
    other = reloaded(one)
    do(one, "play", held="6D")
    do(other, "play", held="9H")
    own = other.record
    do(other, "resume", saved=one._panels["saved"], following=True)
    assert other.record == one.record
    do(other, "undo")
    assert other.record == own


@pytest.mark.parametrize("saved", ["not json", {"format": 2}, {"format": 1, "link": 3}, [1]])
def test_a_save_that_will_not_open_is_refused_and_a_new_partie_is_dealt(saved):
    partie = Partie(casino.new_game(seed=1))
    do(partie, "resume", saved=saved)
    assert partie._notice["refused"]
    assert "cannot be opened" in partie._notice["html"]
    assert "seed: 1\n" not in partie.record
    assert partie._panels["saved"]["format"] == 1


@pytest.mark.parametrize(("hand", "warned"), [("9H KS", True), ("9H", False), ("9H 9S", False)])
def test_the_warning_of_s12_comes_only_if_a_better_move_exists(hand, warned):
    partie = Partie(f"players: 2\nhand 1: {hand}\nhand 2: QC\ntable: 6D".replace("KS", "6C"))
    do(partie, "warn", checked=True)
    do(partie, "play", held="9H")
    assert ("Play it anyway" in partie._notice["html"]) is warned


def test_only_the_present_turn_is_called_yours():
    partie = Partie(NEARLY_WON, opponent="greedy")
    do(partie, "play", held="6D")
    frames = [partie._frame_cache.frame(step) for step in range(partie.last_step + 1)]
    assert ["Your turn" in frame for frame in frames] == [False, False, True]


@pytest.mark.parametrize(
    ("rules", "aim", "new"),
    [
        (
            "pierer-1857",
            ">A Partie is one whole game. The first side to score 11 points",
            "New Partie",
        ),
        ("foster-1914 house game=7", ">The first side to score 7 points wins.", "New game"),
    ],
)
def test_the_aim_is_told_in_the_books_own_terms_until_the_reader_has_moved(rules, aim, new):
    partie = Partie(f"rules: {rules}\nplayers: 2\nhand 1: 2H 3H\nhand 2: 6C 7C", opponent="greedy")
    assert aim in partie._frame_cache.frame(partie.last_step)
    assert partie._panels["tools"][0]["label"] == new
    partie.play("2H")
    assert "The first side" not in partie._frame_cache.frame(partie.last_step)
