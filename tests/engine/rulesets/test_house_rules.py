"""House rules are kept wherever rules go, and never pass for a book's."""

import copy
import dataclasses
import pickle
import re
from random import Random

import pytest

import casino
from casino.engine.rulesets import changes
from casino.widgets import Partie, Sandbox
from harness.playing import after_random_moves, laid_out, refusal, statements_of

HOUSE = casino.house_rules("pierer-1857", game=21, great_casino=20, most_cards=2)
BOUNDS = {
    "game": (1, 121), "great_casino": (10, 25), "little_casino": (2, 25),
    "most_cards": (0, 10), "most_spades": (0, 10), "table_nette": (0, 10),
}  # fmt: skip


def test_they_are_played():
    game = laid_out("10D | KC", "JH 9C", "10D takes JH 9C", house="great_casino=20 table_nette=4")
    assert game.scores == (2 + 4, 0)
    counted = laid_out("9S |", "9H", "9S takes 9H", house="most_cards=7 most_spades=0 game=30")
    assert counted.scores == (1 + 7 + 0, 0)


def test_carrying_over_names_the_target_in_force():
    rules = casino.house_rules("after_win=carry", game=21)
    assert changes(rules) == [
        "After a win, play goes on, and the winner keeps any points above 21",
        "House rule: the number of points needed to win is 21",
    ]
    assert changes(casino.ruleset(after_win="carry"))[0].endswith("above 11")
    won = laid_out("10D 3H | KC", "10H", "10D takes 10H", rules=rules, score="20 0")
    assert "The winner had 2 points more than 21" in won.next_partie().explain()
    assert "above 11" not in casino.widget(won).transcript()


def test_a_score_may_run_to_one_under_the_house_target():
    assert laid_out("9S | KC", house="game=21", score="20 0").scores == (20, 0)
    with pytest.raises(casino.RecordError, match="0 to 20"):
        laid_out("9S | KC", house="game=21", score="21 0")


def test_they_outlast_a_record_a_link_a_copy_and_a_change_of_reading():
    game = after_random_moves(casino.new_game(HOUSE, 2, 1), Random(1), 60)
    text, table = casino.dumps(game), casino.widget(game)
    assert "format: 3\nrules: pierer-1857\nhouse: game=21 great_casino=20 most_cards=2\n" in text
    assert (
        casino.loads(text) == casino.loads(table.link) == pickle.loads(pickle.dumps(game)) == game
    )
    assert copy.deepcopy(HOUSE) is HOUSE is casino.ruleset(HOUSE, groups="several")
    table.marking = "at-end"
    table.rules = "berlin-1810"
    assert "house: game=21 great_casino=20 most_cards=2" in table.record
    assert "House rule: the number of points needed to win is 21" in table.transcript()


@pytest.mark.parametrize(
    "line", ["House Rules: game = 21", "HOUSE: Game=21,", "house: game=21 # x"]
)
def test_the_line_may_be_typed_as_people_do(line):
    assert casino.loads(f"{line}\nplayers: 2\nseed: 1").rules.house == {"game": 21}


@pytest.mark.parametrize(
    "line",
    ["house: game=0", "house: game", "house: ace=1", "house: game=5 game=6", "house game=21",
     "game=21", "rules: pierer-1857 game=21", "Hausregeln: game=21"],
)  # fmt: skip
def test_a_slip_is_refused_with_its_line(line):
    with pytest.raises(casino.RecordError, match=r"^Line 1: "):
        casino.loads(f"{line}\nplayers: 2\nseed: 1")


@pytest.mark.parametrize("name", BOUNDS)
def test_each_has_its_bounds(name):
    least, most = BOUNDS[name]
    for wrong in least - 1, most + 1, 10.5, True, None, "ten":
        with pytest.raises(casino.OptionError, match=f"from {least} to {most}"):
            casino.house_rules(**{name: wrong})


@pytest.mark.parametrize(
    "make",
    [
        lambda: casino.ruleset("pierer-1857", game=21),
        lambda: casino.ruleset(HOUSE, great_casino=16),
        lambda: casino.house_rules("foster-1914", great_casino=16),
        lambda: casino.house_rules("spade-1914", most_spades=2),
        lambda: dataclasses.replace(HOUSE, game=5),
    ],
)
def test_what_no_record_could_hold_is_refused(make):
    with pytest.raises(casino.OptionError):
        make()


@pytest.mark.parametrize("book", ["pierer-1857 after_win=carry", "english-1894"])
@pytest.mark.parametrize("end", [0, 1])
@pytest.mark.parametrize("name", BOUNDS)
def test_every_player_can_play_at_the_bounds(book, name, end):
    game = casino.new_game(casino.house_rules(book, **{name: BOUNDS[name][end]}), 2, 3)
    for player in ["greedy", "pierer", "random"] * 17 + ["expert"]:
        while game.winner is not None:
            game = game.next_partie()
        game = game.play(casino.bot(player).choose(game.view(game.to_play)))
    assert casino.loads(casino.dumps(game)) == game


def test_no_number_of_the_readers_is_cited_as_pierers():
    numbers = {"game": 37, "great_casino": 23, "little_casino": 19}
    rules = casino.house_rules(most_cards=9, most_spades=8, table_nette=7, **numbers)
    games = [after_random_moves(casino.new_game(rules, n, n), Random(n), 400) for n in (2, 3, 4)]
    said = [one for game in games for one in statements_of(game)]
    said += [
        refusal(laid_out(f"{card} | KC", "9H 3C", rules=rules), f"{card} takes 9H 3C")
        for card in ("10D", "2S")
    ]
    own = [
        one for one in said if re.search(r"marks [789]\b|\b37\b|count\w+ (as )?(23|19)", one.text)
    ]
    assert {one.rule for one in own} >= {"game", "great-casino", "value", "most-cards", "capture"}
    assert {(one.citation.source, one.citation.standing) for one in own} == {
        ("the reader’s own rule", "house")
    }


def test_they_are_set_and_taken_back_at_the_readers_own_table():
    table = Sandbox("players: 2\nhand 1: 10D\nhand 2: KC\ntable: JH 9C")
    table.receive({"action": "house", "fields": {"house great_casino": "20"}})
    table.play("10D takes JH 9C")
    assert casino.loads(table.link).rules.house == {"great_casino": 20}
    table.receive({"action": "house", "fields": {"house great_casino": ""}})
    assert table.game.rules is casino.ruleset()
    assert table.game.moves == ()


def test_a_saved_partie_keeps_them():
    saved = Partie(casino.new_game(HOUSE, 2, 1))._panels["saved"]
    other = Partie(casino.new_game(players=2, seed=2))
    other.receive({"action": "resume", "saved": saved})
    assert other.game.rules is HOUSE
