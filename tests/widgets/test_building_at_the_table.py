"""Building with picks, as the view sends them."""

import lxml.html
import pytest

import casino
from casino.widgets import Partie, Sandbox, Table

NINE = """rules: foster-1914
players: 2
hand 1: 7S 9S 2D AH
hand 2: 9D KC
table: KD 4C
build 9: 7H 2C for 2
"""
FOURS = "rules: foster-1914\nplayers: 2\nhand 1: 4S 4C 8D\nhand 2: KC 3D\ntable: 4H JD\n"


def act(table, action, **details):
    table.receive({"action": action, **details})
    return lxml.html.fragment_fromstring(table._notice["html"], "div")


def buttons(answer):
    return {
        button.text: {key.removeprefix("data-"): text for key, text in button.attrib.items()}
        for button in answer.iter("button")
    }


@pytest.mark.parametrize("kind", [Table, Sandbox, Partie])
@pytest.mark.parametrize(
    ("label", "move"),
    [
        ("Take it", "4S takes 4H"),
        ("Build a double 4", "4S builds 4 on 4H"),
        ("Build 8", "4S builds 8 on 4H"),
    ],
)
def test_a_pick_that_can_mean_three_moves_is_asked_about(kind, label, move):
    table = kind(FOURS)
    offered = buttons(act(table, "play", held="4S", taken=["4H"]))
    assert (len(offered), table.game.moves) == (3, ())
    table.receive(offered[label])
    assert str(table.game.moves[0]) == move


@pytest.mark.parametrize(
    ("held", "taken", "says"),
    [
        ("7S", "7H 2C", "♥7 is now part of a build of 9"),
        ("AH", "7H 2C", "must also hold a ten"),
        ("2D", "4C", "must also hold a six"),
        ("2D", "KD", "A court card can only pair"),
    ],
)
def test_a_refusal_teaches(held, taken, says):
    table = Table(NINE)
    said = act(table, "play", held=held, taken=taken.split()).text_content()
    assert says in said
    assert "Foster 1914" in said
    assert table._notice["refused"]


def test_the_sums_tell_what_the_pick_would_do():
    table = Table(FOURS)
    table._picks = "4S:4H"
    assert table._tally["words"] == "♠4 can take it. Or it can build a double 4. Or it can build 8"


def test_a_card_is_asked_what_it_can_take_and_build():
    offered = act(Table(FOURS), "ask", held="4S").xpath("//button/@data-picks")
    assert offered == ["4S 4H"] * 3


def test_a_build_shows_its_value_its_owner_and_whether_it_is_double():
    game = casino.loads(FOURS).play("4S builds 4 on 4H")
    (build,) = lxml.html.fromstring(game._repr_svg_()).xpath("//*[@data-build]")
    assert sorted(build.xpath(".//@data-card")) == ["4H", "4S"]
    assert build.text_content() == "Seat 1’s double 4"


def test_a_build_is_laid_out_by_the_form_and_falls_apart_when_a_card_is_moved():
    table = Sandbox(NINE.replace("build 9: 7H 2C for 2\n", ""))
    act(table, "position", fields={"builds": "9: Herz 7, 2C for 2; 7: 6H AS for 1"})
    assert [(b.value, b.owner) for b in table.game.builds] == [(7, 0), (9, 1)]
    act(table, "lay", lay="6H", place="hand 2")
    assert [b.value for b in table.game.builds] == [9]
    assert "AS" in table.game.table


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ("7H 2C", "Write it like this: “9: 7H 2C for 1”"),
        ("8: 6H 2C for 1", "must hold"),
        ("9: 7H 3C for 1", "split"),
    ],
)
def test_an_impossible_build_stays_a_draft(typed, says):
    table = Sandbox(NINE)
    assert says in act(table, "position", fields={"builds": typed}).text_content()
    assert table._panels["saved"]["drafts"] == {"builds": typed}
    assert len(table.game.builds) == 1


def test_rules_without_building_are_refused_while_a_build_is_laid_out():
    table = Sandbox(NINE)
    assert "no building" in act(table, "rules", fields={"rules": "pierer-1857"}).text_content()
    assert table.rules == "foster-1914"
    act(table, "position", fields={"builds": ""})
    act(table, "rules", fields={"rules": "pierer-1857"})
    assert table.rules == "pierer-1857"


def test_a_caption_written_for_pierer_outlasts_a_build():
    table = Sandbox("caption: Mine\nplayers: 2\nhand 1: 9S\nhand 2: KC\n")
    table.rules = "foster-1914"
    act(table, "position", fields={"builds": "9: 7H 2C for 1"})
    assert "caption: Mine" in table.record
    assert casino.loads(table.link).builds == table.game.builds != ()


def test_under_pierer_a_recorded_build_stops_the_table():
    table = Table(FOURS + "moves:\n4S builds 8 on 4H")
    table.rules = "pierer-1857"
    assert "These rules have no building" in table.transcript()
    assert casino.dumps(table.game).count("builds") == 0
    assert "format: 3" in table.record
