"""The widgets, driven as a notebook or the view would drive them."""

import subprocess
import sys

import ipywidgets
import pytest

import casino
from casino.records.links import read_link
from casino.widgets import Sandbox, Table, Task, example

RECORD = """# Nines
players: 2
hand 1: 10D 5H
hand 2: KC 3S
table: 9H 9C 4S
moves:
10D takes 9H 9C  # Eighteen.
KC
"""
TASK = "goal: win AS\nplayers: 2\nhand 1: AH 10D 5C\nhand 2: KC\ntable: AS 4D\nmoves:\nAH takes AS"


def shown(table):
    return table._frames["html"][str(table.step)]


def test_steps_stay_within_the_line():
    table = Table(RECORD)
    table.back()
    assert (table.step, table.last_step) == (0, 2)
    table.step = 99
    assert table.step == 2
    assert table.game.table == ("4S", "KC")


def test_going_back_over_ones_own_moves_restores_the_example():
    table = Table(RECORD)
    table.next()
    table.play("3S")
    table.play("5H")
    assert table.game.table == ("4S", "3S", "5H")
    table.back()
    assert table.last_step == 3
    table.back()
    table.next()
    assert (table.last_step, table.game.table) == (2, ("4S", "KC"))


def test_playing_the_examples_own_move_stays_on_its_line():
    table = Table(RECORD)
    table.play("10D takes 9C 9H")
    assert table.last_step == 2
    assert "Eighteen." in shown(table)


def test_an_illegal_move_raises_in_python_is_shown_in_the_view_and_changes_nothing():
    table = Table(RECORD)
    with pytest.raises(casino.IllegalMoveError, match=r"9 \+ 4 = 13"):
        table.play("10D takes 9H 4S")
    table.receive({"action": "play", "held": "10D", "taken": ["9H", "4S"]})
    assert table._notice["refused"]
    assert "9 + 4 = 13" in table._notice["html"]
    assert (table.step, table.last_step) == (0, 2)


def test_a_reading_stops_the_table_and_changing_back_loses_nothing():
    table = Table(RECORD)
    table.great_casino = 16
    assert (table.step, table.last_step) == (1, 1)
    assert "stops here" in shown(table)
    assert table.game.moves == ()
    assert read_link(table.link).record.setup.rules.great_casino == "16"
    table.great_casino = 18
    assert table.last_step == 2
    assert "Eighteen." in shown(table)


def test_a_bad_trait_is_refused_and_the_old_value_stays():
    table = Table(RECORD)
    for trait, value in ("great_casino", 17), ("rules", "hoyle"), ("record", "players: 9"):
        before = getattr(table, trait)
        with pytest.raises(casino.CasinoError):
            setattr(table, trait, value)
        assert getattr(table, trait) == before


def test_traits_link_to_stock_controls():
    table, slider = Table(RECORD), ipywidgets.IntSlider()
    ace = ipywidgets.Dropdown(options=["14", "1-or-14"])
    ipywidgets.dlink((table, "last_step"), (slider, "max"))
    ipywidgets.link((table, "step"), (slider, "value"))
    ipywidgets.link((table, "ace"), (ace, "value"))
    slider.value = 2
    assert (slider.max, len(table.game.moves)) == (2, 2)
    table.rules = "berlin-1810"
    assert (ace.value, slider.max) == ("1-or-14", 1)
    ace.value = "14"
    assert str(table.game.rules) == "berlin-1810 ace=14"


@pytest.mark.parametrize(
    ("move", "passes"), [("AH takes AS", True), ("10D takes AS 4D", True), ("5C", False)]
)
def test_a_task_passes_any_move_that_reaches_the_goal(move, passes):
    task = Task(TASK)
    assert (task.verdict, task.last_step) == (None, 0)
    task.play(move)
    assert task.verdict.passed is passes
    assert ("Solved" if passes else "Not yet") in shown(task)
    task.back()
    assert task.verdict is None
    task.solve()
    assert task.verdict.passed


def test_a_tasks_link_does_not_give_away_its_solution():
    assert read_link(Task(TASK).link).record.turns == ()


def test_the_sandbox_keeps_cards_and_scores_when_the_players_change():
    table = Sandbox(RECORD)
    fields = {"players": "3", "hand 1": "10D", "hand 2": "KC", "table": "9H 9C", "score": "4 5"}
    table.receive({"action": "position", "fields": fields})
    assert (table.game.hands, table.game.scores) == ((("10D",), ("KC",), ()), (4, 5, 0))


def test_a_long_record_sends_only_the_frames_near_the_step():
    game = casino.new_game(players=2, seed=1)
    for _ in range(500):
        game = game.play(game.hands[game.to_play][0])
    table = casino.widget(game)
    assert table.game == game
    assert len(table._frames["html"]) < 20


def test_a_misspelt_example_gets_a_suggestion():
    with pytest.raises(casino.CasinoError, match="Did you mean front-page"):
        example("frontpage")


def test_a_game_shows_itself_as_a_picture_without_jupyter():
    code = (
        "import casino, sys; svg = casino.new_game(seed=1)._repr_svg_();"
        "print(svg.count('data-card='), 'ipywidgets' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["20", "False"]  # Four hands and the table, of four cards each.


def test_an_action_is_taken_at_the_step_that_the_view_showed():
    table = Table(RECORD)
    table.receive({"action": "play", "step": 1, "held": "3S", "taken": []})
    assert table.game.table == ("4S", "3S")


def test_own_moves_from_a_stop_are_undone_one_at_a_time():
    table = Table(RECORD)
    table.step = 2
    table.play("5H")
    table.great_casino = 16
    table.play("5H")
    table.play("3S")
    table.back()
    assert table.game.table == ("9H", "9C", "4S", "5H")


def test_changes_to_the_readings_come_one_at_a_time():
    table = Table(RECORD)
    for fields in {"rules": "berlin-1810"}, {"groups": "one"}:
        table.receive({"action": "rules", "fields": fields})
    assert str(table.game.rules) == "berlin-1810 groups=one"


@pytest.mark.parametrize(
    "change",
    [{"action": "clear"}, {"action": "deal"}, {"action": "play", "held": "5H", "taken": []}],
)
def test_the_sandbox_undoes_whatever_would_lose_a_teachers_work(change):
    table = Sandbox(RECORD)
    table.receive(change)
    assert "Eighteen." not in table.record
    table.receive({"action": "undo"})
    assert casino.loads(table.record) == casino.loads(RECORD)
    assert "Eighteen." in table.record


def test_a_tasks_link_is_still_a_task_in_the_sandbox():
    table = Sandbox(RECORD)
    table.receive({"action": "link", "link": Task(TASK).link})
    assert "Goal for Seat 1: Win ace of spades" in shown(table)
    table.play("10D takes AS 4D")
    assert "Solved" in shown(table)


def test_an_english_court_is_given_no_value():
    table = Table("rules: english-1894\nplayers: 2\nhand 1: KC\ntable: 9H 4S")
    table.receive({"action": "ask", "held": "KC"})
    assert "can only take a card of the same rank" in table._notice["html"]


def test_the_record_box_takes_a_link_and_knows_one_cut_short():
    table, link = Sandbox(TASK), Table(RECORD).link
    table.receive({"action": "record", "fields": {"record": link[: link.index("game=")]}})
    assert "cut short" in table._notice["html"]
    table.receive({"action": "record", "fields": {"record": f"<{link}>"}})
    assert "Eighteen." in table.record


@pytest.mark.parametrize("players", [3, 4])
def test_a_deal_for_other_players_is_shown_with_its_hands(players):
    table = Sandbox("players: 2\nseed: 1")
    table.receive({"action": "position", "fields": {"players": str(players)}})
    assert shown(table).count("data-card=") >= 4 * players + 4
