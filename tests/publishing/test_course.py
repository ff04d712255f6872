"""The course's hints, quotations and verdicts, as its page holds them."""

import re
from functools import cache

import lxml.html
import pytest
import yaml

from casino.edition import sentences
from casino.engine.errors import RecordError
from casino.engine.notation.card_spelling import parse_card
from casino.publishing.course.plans import read_plan
from casino.publishing.course.screens import task_data
from casino.records.reader import read_record
from harness.sites import CHECKOUT

STAGES = yaml.safe_load((CHECKOUT / "book/course/plan.yml").read_bytes())
PLANS = {name: plan for tasks in STAGES.values() for name, plan in tasks.items()}
# For each move of a task: some words of its hint, and the cards to which they lead a reader.
FOLLOWED = {
    "pair": [("Touch ♥7 in your hand and ♣7", "7H:7C")],
    "sum": [("two cards on the table make nine", "9C:4S 5H")],
    "groups": [("eight in two ways", "8S:3D 5C 8H")],
    "ace": [("14 together with the queen", "AS:2H QD")],
    "little-casino": [("add up to 15", "2S:6D 9C")],
    "great-casino 18": [("Two of the three cards", "10D:9C 9H")],
    "great-casino 16": [("Two of the three cards", "10D:7S 9C")],
    "table-nette": [("add up to 20", "10C:3C 4D 6H 7S")],
    "honours": [("make 13 twice", "KC:10D 2S 3S JH")],
    "safe-trail": [("Avoid 14 and 15", "9D:")],
    "prepare": [("18 together with the queen", "6H:"), ("♦10 can count 18", "10D:6H QS")],
    "leftovers": [("Is it better to wait", "3H:"), ("capture now", "QS:5D 7C")],
    "partie": [
        ("Begin by clearing the table", "AH:3D 3H 8H"),
        ("13, and ♦10 needs 18", "5S:"),
        ("Which two cards make 18", "10D:5S KD"),
    ],
    "build": [("Pick ♣2 and ♥7", "2C:7H"), ("♠9, and then the build", "9S:2C 7H")],
    "raise": [("An ace counts 1", "AH:2S 7C"), ("counts 10", "10C:2S 7C AH")],
    "double": [
        ("a second group that makes seven", "AS:2C 5H 6D"),
        ("captures the whole build", "7S:2C 5H 6D AS"),
    ],
}


def record(name):
    return read_record((CHECKOUT / f"book/course/{name}.txt").read_bytes())


@cache
def variants(name):
    drawn = task_data(record(name), read_plan(name, PLANS[name]))["variants"]
    return {f"{name} {one['option']}".strip(): one for one in drawn}


def variant(name):
    return variants(name.split()[0])[name]


def html(markup):
    return lxml.html.fragment_fromstring(str(markup), "div")


def turns(turn, move=0):
    """Every turn that the learner can reach, with the number of moves made before it."""
    yield move, turn
    for reply in turn["picks"].values():
        if "further" in reply:
            yield from turns(reply["further"], move + 1)


def test_every_task_has_its_hints_followed():
    assert [name for task in PLANS for name in variants(task)] == list(FOLLOWED)


@pytest.mark.parametrize("name", FOLLOWED)
def test_following_the_hint_succeeds_wherever_it_is_given(name):
    for move, turn in turns(variant(name)["turn"]):
        words, pick = FOLLOWED[name][move]
        hint = html(turn["hint"]).text_content()
        assert words in hint
        is_last = move == len(FOLLOWED[name]) - 1
        assert turn["picks"][pick]["outcome"] == ("solved" if is_last else "continues")
        assert sorted(turn["solution"]["cards"]) == sorted(pick.replace(":", " ").split())
        named = set(map(parse_card, re.findall("[♠♥♦♣](?:10|.)", hint)))
        assert named <= set(html(turn["board"]).xpath("//*[@data-pick]/@data-card"))


@pytest.mark.parametrize(
    ("hints", "says"),
    [
        ({}, "needs a hint for QS takes 7C 5D"),
        ({"3H": "Wait."}, "needs a hint for QS takes 7C 5D"),
        ({"QS takes 7C 5D": "Take.", "QS takes 9S 3H": "Or so."}, "the hint for QS takes 9S 3H"),
    ],
)
def test_a_missing_wrong_or_idle_hint_stops_the_build(hints, says):
    plan = read_plan("leftovers", {"quote": "s7b", "hints": hints})
    with pytest.raises(RecordError, match=says):
        task_data(record("leftovers"), plan)


def test_a_misspelt_field_stops_the_build():
    with pytest.raises(RecordError, match="may have a lead, glosses, reading or hints"):
        read_plan("pair", {"quote": "s10e", "hint": "Look."})


@pytest.mark.parametrize("name", [name for name in FOLLOWED if name not in [*STAGES.values()][-1]])
def test_a_quotation_shows_where_it_is_cut(name):
    german, english = html(variant(name)["quotation"]).iter("p")
    sentence = sentences[german.xpath("*/@data-phrase")[0][:-1]]
    for line, phrases in (german, sentence.phrases), (english, sentence.in_english_order):
        parts = line.xpath("*[@data-phrase or @class='casino-omitted']")
        pattern = "".join(part.get("data-phrase", ".+") for part in parts)
        assert re.fullmatch(pattern, "".join(phrase.id for phrase in phrases))


def test_the_advice_against_a_trail_says_which_trail():
    english = html(variant("safe-trail")["quotation"]).xpath("string(//*[@lang='en'])")
    assert re.match(r"\[Avoid a card that.*\] +would make a value equal to that of the", english)


def scores(board):
    """Each side's name and points, from left to right."""
    sides = sorted(html(board).xpath("//*[@data-side]"), key=lambda side: float(side[0].get("x")))
    return [(side[1][0].text, int(side[0].text)) for side in sides]


@pytest.mark.parametrize("name", FOLLOWED)
def test_the_learner_keeps_to_the_left_and_is_told_what_each_point_is_for(name):
    for _, turn in turns(variant(name)["turn"]):
        before = scores(turn["board"])
        assert [side for side, _ in before] == ["You", "Opponent"]
        for reply in (reply for reply in turn["picks"].values() if "boards" in reply):
            after = scores(reply["further"]["board"] if "further" in reply else reply["boards"][-1])
            told = re.findall(r"(\d+) for ", html(reply["says"]).text_content())
            assert sum(map(int, told)) == sum(n for _, n in after) - sum(n for _, n in before)


def test_the_five_points_of_the_last_capture():
    last = variant("leftovers")["turn"]["picks"]["3H:"]["further"]["picks"]["QS:5D 7C"]
    says = html(last["says"]).text_content()
    assert "You score 1 for ♥A, 1 for Table nette and 3 for the most cards." in says


def test_a_learner_in_the_second_seat_stops_the_build():
    task = read_record(
        "goal: take 1 card\nplayers: 2\nhand 1: KC\nhand 2: 7H 4S\ntable: 7C 9D\nto play: 2\n"
        "moves:\n7H takes 7C"
    )
    with pytest.raises(RecordError, match="must hold hand 1"):
        task_data(task, read_plan("pair", "s10e"))
