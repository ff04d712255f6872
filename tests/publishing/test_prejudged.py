"""What the built pages say of each pick, beside the public engine and the oracle."""

import json
import re
import zlib
from base64 import b64decode

import lxml.html
import pytest

import casino
from casino.lessons.examples import example_files, example_record
from casino.widgets import example
from harness import oracle
from harness.sites import CHECKOUT

COURSE = sorted(file.stem for file in (CHECKOUT / "book/course").glob("*.txt"))
TASKS = [name for name in sorted(example_files()) if example_record(name).goal]
# Worked out by hand. "10D:9C 9H" is ♦10 taking those two.
SOLUTIONS = {
    "pair": ["7H:7C"], "sum": ["9C:4S 5H"], "groups": ["8S:3D 5C 8H"], "ace": ["AS:2H QD"],
    "little-casino": ["2S:6D 9C"], "great-casino": ["10D:9C 9H"],
    "table-nette": ["10C:3C 4D 6H 7S"],
    "honours": ["KC:10D 2S 3S JH"], "safe-trail": ["9D:"], "leftovers": ["3H:"],
    "prepare": ["6H:"], "partie": ["AH:3D 3H 8H"],
    "build": ["2C:7H"], "raise": ["AH:2S 7C"], "double": ["AS:2C 5H 6D"],
}  # fmt: skip


def words(markup):
    return lxml.html.fragment_fromstring(markup, "p").text_content()


def names_a_capture(markup):
    return bool(markup and re.search(r"[♠♥♦♣]\w+ can take", words(markup)))


def cards(board, place):
    return lxml.html.fromstring(board).xpath(f"//*[@data-pick='{place}']/@data-card")


def name_of(card, taken):
    return f"{card}:{' '.join(sorted(taken))}"


def course_task(site, name):
    page = lxml.html.fromstring((site / "book/course.html").read_bytes())
    return json.loads(
        zlib.decompress(b64decode(page.get_element_by_id(f"task-{name}").get("data-answers")))
    )


def turns(turn):
    yield turn
    for answer in turn["picks"].values():
        yield from turns(answer["further"]) if "further" in answer else ()


@pytest.mark.parametrize("name", sorted(set(COURSE) - {"build", "raise", "double"}))
def test_the_course_answers_every_pick_and_refuses_just_the_illegal(site, name):
    for variant in course_task(site, name)["variants"]:
        law = oracle.law("pierer-1857", great_casino=variant["option"] or "18")
        for turn in turns(variant["turn"]):
            hand, table = cards(turn["board"], "hand"), cards(turn["board"], "table")
            assert len(turn["picks"]) == (len(hand) + 1) * 2 ** len(table) - 1
            legal = {name_of(*move) for move in oracle.moves(hand, table, law)}
            said = {pick: one["says"] for pick, one in turn["picks"].items() if pick[0] != ":"}
            assert {pick for pick in said if "casino-authority" not in said[pick]} == legal
            assert not any(names_a_capture(text) for text in said.values())
            solution = turn["picks"][
                name_of(turn["solution"]["cards"][0], turn["solution"]["cards"][1:])
            ]
            assert "boards" in solution


@pytest.mark.parametrize("name", COURSE)
def test_the_course_passes_the_right_first_moves(site, name):
    picks = course_task(site, name)["variants"][0]["turn"]["picks"]
    assert sorted(pick for pick, answer in picks.items() if "boards" in answer) == SOLUTIONS[name]


@pytest.mark.parametrize("name", TASKS)
def test_a_chapters_task_answers_every_pick_as_the_engine_does(site, name):
    (script,) = (site / "_static/judged").glob(f"{name}-{'?' * 10}.js")
    picks = json.loads(script.read_text("utf-8-sig").partition(" = ")[2].rstrip(";"))["picks"]
    task = example(name)
    game = task.game
    legal = {name_of(move.card, move.cards[1:]): move for move in game.legal_moves()}
    for card in game.hands[game.to_play]:
        for taken in [(), *oracle.subsets(game.table)]:
            if any(0 < len(set(b.cards) & set(taken)) < len(b.cards) for b in game.builds):
                continue  # A build is picked whole.
            answer = picks[name_of(card, taken)]
            move = legal.get(name_of(card, taken), casino.Move(card, taken))
            assert (answer["outcome"] == "illegal") == (name_of(card, taken) not in legal)
            if answer["outcome"] == "illegal":
                with pytest.raises(casino.IllegalMoveError) as refused:
                    game.play(move)
                if not game.rules.building:  # There the pick may be refused as a build.
                    sums = re.split(r"\. [♠♥♦♣]\w+ can take| \(", str(refused.value))[0]
                    assert words(answer["says"]).startswith(sums)
                assert not names_a_capture(answer["says"]), "it would give the solution away"
                continue
            task.reset()
            task.play(move)
            assert ("Solved." in answer["frames"]["1"]) == task.verdict.passed
            assert (answer["outcome"] == "solved") == task.verdict.passed
            assert task.verdict.reason in words(answer["frames"]["1"])
            assert len(answer["frames"]) == task.last_step
