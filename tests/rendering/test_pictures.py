"""The drawn table: what it shows, and that it is well formed."""

import re
from itertools import combinations

import pytest
from lxml import etree, html

import casino
from casino.engine.cards import PACK
from casino.lessons.steps import line_of
from casino.records.reader import read_record
from casino.rendering.markup import tag
from casino.rendering.svg import faces, layout
from casino.rendering.svg.board import picture
from casino.rendering.svg.scene import scene_of
from casino.widgets import Table

HOSTILE = "</script><img src=x onerror=\"alert(1)\"> & 'quotes'"


def test_text_stays_text_in_content_and_in_attributes():
    element = html.fromstring(tag("p", [HOSTILE, [tag("i", HOSTILE)]], title=HOSTILE))
    assert (element.text, element[0].text, element.get("title")) == (HOSTILE,) * 3
    assert len(list(element.iter())) == 2


def test_a_hostile_title_and_caption_add_no_element_to_a_transcript():
    def elements(words):
        record = f"# {words}\ncaption: {words}\nplayers: 2\nhand 1: 5H\nmoves:\n5H # {words}"
        return [element.tag for element in html.fromstring(Table(record).transcript()).iter()]

    assert elements(HOSTILE) == elements("plain")


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_its_pips_and_one_in_each_corner(rank):
    face = etree.fromstring(faces.definitions()).find(f"g[@id='casino-face-{rank}H']")
    assert face.find("path").get("d").count("M") == rank + 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_card_leaves_the_felt_and_a_finger_finds_room_on_each(players):
    lying = " ".join(card for card in PACK if card not in {"10D", "KC"})
    taken = " ".join(casino.largest_capture("10D", lying))
    crowded = f"players: {players}\nhand 1: 10D\nhand 2: KC\ntable: {lying}\n"
    for step in line_of(read_record(f"{crowded}moves:\n10D takes {taken}\nKC")).steps:
        scene = scene_of(step.event)
        placed = layout.lay_out(scene)
        gathered = [spot for bundle in placed.gathered for spot in bundle.spots]
        held = [spot for seat in placed.seats.values() for spot in seat.spots]
        for _, x, y, size in placed.table + gathered + held:
            assert 0 <= x <= placed.width - faces.WIDTH * size
            assert 0 <= y <= placed.bottom - faces.HEIGHT * size
        for one, other in combinations(placed.table + held, 2):
            assert abs(one.x - other.x) >= 24 or abs(one.y - other.y) >= faces.HEIGHT * one.size
        svg = picture(scene)
        defined = {element.get("id") for element in etree.fromstring(svg).iter()}
        assert set(re.findall(r'href="#([^"]+)"', svg)) <= defined


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ("pierer-1857", {"AS": "14", "10D": "10 or 18", "KH": "13", "2S": "2 or 15"}),
        ("great_casino=16 table_casino=low", {"AS": "14", "10D": "10 or 16", "KH": "13"}),
        ("english-1894", {"AS": "1"}),
    ],
)
def test_a_card_shows_its_value_where_its_index_does_not(rules, shown):
    game = casino.loads(f"rules: {rules}\nplayers: 2\nhand 1: AS 10D\ntable: KH 2S 7C")
    values = html.fromstring(game._repr_svg_()).xpath("//*[@class='casino-value']")
    assert {value.getprevious().get("data-card"): value.text_content() for value in values} == shown


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("others", ["3C", "3C 4C 5C", "3C 4C 5C 6C 7C 8C 9C"])
def test_no_card_covers_the_value_of_its_neighbour(players, others):
    record = f"players: {players}\nhand 1: 10D {others}\nhand 2: KH\ntable: 2S 3H 4H 5H 6H 7H"
    for step in line_of(read_record(f"{record}\nmoves:\n3C takes 3H")).steps:
        drawn = html.fromstring(picture(scene_of(step.event)))
        values = drawn.find_class("casino-value")
        assert {"10or18", "2or15"} <= {value.text_content().replace(" ", "") for value in values}
        for value in (value for value in values if value.getnext() is not None):
            (x, y, *scale), (next_x, next_y, *_) = (
                map(float, re.findall(r"[\d.]+", one.get("transform")))
                for one in (value, value.getnext())
            )
            badge = float(value[0].get("x")) + float(value[0].get("width"))
            assert y != next_y or x + badge * (scale or [1])[0] <= next_x


def test_every_court_has_its_own_picture():
    pictures = etree.fromstring(faces.definitions()).xpath("//image/@href")
    assert len(set(pictures)) == 12


def test_the_steps_of_a_record_never_change_because_links_count_them():
    record = """about: s19
        rules: pierer-1857 marking=at-end after_win=play-on
        players: 2
        hand 1: AH
        hand 2: 5C
        table: AS 9D
        stock: 3D
        score: 9 0
        moves:
        AH takes AS
        5C
        3D
        next Partie"""
    assert [type(step.event).__name__ for step in line_of(read_record(record)).steps] == [
        *("SetOut", "Played", "Stowed", "Played", "Dealt", "Played", "LeftoversTaken"),
        *("Counted", "Won"),  # 9, the leftovers' Table nette, and the ace of spades make 11.
        *("NextPartie", "Counted", "Counted", "Counted", "RanOut"),
    ]


@pytest.mark.parametrize("rank", range(2, 11))
def test_the_pips_keep_clear_of_the_index_and_its_small_suit(rank):
    face = etree.fromstring(faces.definitions()).find(f"g[@id='casino-face-{rank}C']")
    shapes = re.findall(r"M([\d.]+) ([\d.]+)", face.find("path").get("d"))
    (corner, _), _, *pips = ((float(x), float(y)) for x, y in shapes)
    reach = 5  # A pip of the usual size is ten units high, and a little less wide.
    assert min(x for x, _ in pips) - reach - corner >= reach + 3
    assert min(y for _, y in pips) - reach >= float(face.find("text").get("y")) + 3
