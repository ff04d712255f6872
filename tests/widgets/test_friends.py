"""Several people at one device."""

import json
import re

import lxml.html
import pytest

import casino
from casino.widgets import Partie


def do(partie, action, **more):
    partie.step = partie.last_step
    partie.receive({"action": action, **more})
    partie.step = partie.last_step
    return partie._notice


@pytest.fixture(autouse=True)
def same_deal(monkeypatch):
    monkeypatch.setattr(
        "casino.widgets.partie.new_game", lambda rules, players: casino.new_game(rules, players, 4)
    )


def among(players, *names):
    partie = Partie(casino.new_game(seed=1))
    for place, name in enumerate(names, 1):
        do(partie, "type", form="start", fields={f"name {place}": name})
    do(partie, "start", players=players, opponent="greedy")
    return partie


def hands_on_show(partie):
    """All that the view has been sent of the cards now held, but for the draw for seats."""
    sent = " ".join(frame for n, frame in partie._frames["html"].items() if n != "0")
    groups = lxml.html.fromstring(f"<div>{sent}</div>").xpath("//*[@data-seat][*[@data-card]]")
    return {int(group.get("data-seat")) for group in groups}


def move(partie):
    game = partie.game
    card, taken = casino.bot("greedy").choose(game.view(game.to_play))
    do(partie, "play", held=card, taken=taken)


def reloaded(partie):
    again = Partie(casino.new_game(seed=1))
    do(again, "resume", saved=json.loads(json.dumps(partie._panels["saved"])))
    return again


@pytest.mark.parametrize(("players", "people"), [(2, 2), (3, 2), (4, 3), (4, 4)])
def test_no_hand_shows_out_of_turn_even_after_undo_or_a_reload(players, people):
    partie = among(players, *["Anna", "Ben", "Chen", "Dara"][:people])
    movers = set()
    for _ in range(people + 1):
        assert hands_on_show(partie) == set()
        assert do(partie, "hint")["refused"]
        movers.update(
            re.findall(r"Pass the device to (\w+)", partie._frame_cache.frame(partie.step))
        )
        do(partie, "uncover", seat=partie.game.to_play)
        assert hands_on_show(partie) == {partie.game.to_play}
        assert hands_on_show(reloaded(partie)) == set()
        move(partie)
    assert len(movers) == people
    for action in "undo", "redo":
        do(partie, "uncover", seat=partie.game.to_play)
        do(partie, action)
        assert hands_on_show(partie) == set()


def test_a_button_drawn_for_another_player_uncovers_nothing():
    partie = among(2, "Anna", "Ben")
    move(partie)
    waiting = partie.game.to_play
    do(partie, "undo")
    do(partie, "uncover", seat=waiting)
    assert hands_on_show(partie) == set()


def test_the_partie_ends_with_a_count_that_adds_up_to_the_score():
    partie = among(2, "Anna", "Ben")
    while partie.game.winner is None:
        move(partie)
    frame = lxml.html.fromstring(partie._frame_cache.frame(partie.step))
    rows = frame.xpath("//table/tbody/tr[th]")
    totals = [sum(int(row[side + 1].text or 0) for row in rows) for side in range(2)]
    assert tuple(totals) == partie.game.scores
    winner = frame.xpath("//thead//th/text()")[partie.game.winner + 1]
    assert frame.find_class("casino-verdict")[0].text == f"{winner} wins."
    assert all(row.xpath(".//*[@data-go]") and row.find_class("casino-authority") for row in rows)


def test_a_partie_saved_in_format_2_opens():
    link = (
        "v=1&step=0&game=S8svyk0ssVIw5CoqzUkttlIoyEwtSi3SNbQwNecqyEmsTC0CChpxZS"
        "TmpSgYAtUZuCiYekC4RlYK3s4KxsFcJYlJOalWCpYeXLn5ZUBDuIAqAA&end=3a511b65"
    )
    people = [[0, "Anna"], [1, "Ben"]]
    saved = {"format": 2, "link": link, "seat": 0, "opponent": "greedy", "people": people}
    partie = Partie(casino.new_game(seed=1))
    do(partie, "resume", saved=saved)
    assert partie.game.hands[1] == ("KC", "3S")
    assert "Pass the device to Ben." in partie._frame_cache.frame(partie.step)


def test_names_stay_text_and_outlast_a_reload():
    partie = reloaded(among(2, "<img src=x>", "Zoë  #1"))
    assert partie._panels["saved"]["format"] == 2
    frame = lxml.html.fromstring(partie._frame_cache.frame(partie.step))
    assert not frame.xpath("//img")
    assert {"<img src=x>", "Zoë #1"} <= set(frame.xpath("//text/text()"))
    assert "Zoë #1 (Seat" in partie._panels["share"]["record"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Anna", "Ben", "Chen"], "only 2 seats"),
        (["Anna", "anna"], "whose turn"),
        (["Anna", "Computer"], "whose turn"),
        (["Anna", "Seat 2"], "whose turn"),
        (["Anna", "\u200b"], "whose turn"),
        (["Anna", "B" * 21], "20 letters"),
    ],
)
def test_names_that_cannot_serve_are_refused_and_kept(names, cause):
    partie = among(2, *names)
    assert cause in partie._notice["html"]
    assert f'value="{names[1]}"' in partie._panels["tools"][0]["html"]


def test_the_computer_says_plainly_what_the_advice_has_gained():
    # The seven would make 15 with the eight. The nine makes 17, which no honour counts.
    record = "players: 2\nhand 1: KH\nhand 2: 7C 9D\ntable: 8C\nto play: 2"
    partie = Partie(record, opponent="pierer")
    assert (
        "This move leaves nothing for the Great Casino, the Little Casino or an ace to take (s12)"
        in partie.record
    )
