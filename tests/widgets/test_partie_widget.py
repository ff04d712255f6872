"""A Partie against the computer, without a browser."""

import re

import pytest

import casino
from casino.records.links import read_link
from casino.widgets import Partie


def to_the_end(partie):
    reader = casino.bot("greedy")
    partie.step = partie.last_step
    while (game := partie.game).winner is None:
        partie.play(reader.choose(game.view(game.to_play)))
        partie.step = partie.last_step
    return game


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rules", ["pierer-1857", "berlin-1810", "english-1894"])
def test_a_whole_partie_is_played_and_no_step_shows_a_hidden_card(rules, players):
    partie = Partie(casino.new_game(rules, players, seed=players), opponent="greedy")
    game = to_the_end(partie)
    assert max(game.scores) >= 11
    for number, (event, _, _) in enumerate(partie._work.line.steps[1:], 1):
        hands = event.position.hands
        hidden = {c for seat, hand in enumerate(hands) if seat != partie._seat for c in hand}
        # The commentary may recall cards of an earlier pack, or one that was buried.
        now = partie._reel.frame(number).split('class="casino-earlier"')[0]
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
    assert partie._panels["saved"] | {"link": saved["link"]} == saved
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
    assert "stops here" in partie._reel.frame(partie.step)
    assert "five of hearts" not in partie._reel.frame(partie.step)


def test_a_reload_at_a_stop_keeps_the_moves_beyond_it():
    partie = Partie("players: 2\nhand 1: 5D 2C\nhand 2: KC 5H\nmoves:\n5D\nKC")
    partie.capture = "compulsory"
    reloaded = Partie(casino.new_game(seed=1))
    reloaded.receive({"action": "resume", "saved": partie._panels["saved"]})
    reloaded.capture = "optional"
    assert reloaded.game.table == ("5D", "KC")
