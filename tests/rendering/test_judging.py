"""A refusal answers what the reader tried, and keeps a task's solution to itself."""

import lxml.html
import pytest

import casino
from casino.classroom import calls
from casino.classroom.sets import TaskSet
from casino.engine.notation.card_spelling import parse_cards
from casino.explain.seat_names import NUMBERED
from casino.explain.tally import tally_in
from casino.lessons.challenge import first_move_of
from casino.lessons.picks import Pick, every_pick
from casino.records.reader import read_record
from casino.rendering.judging import judge_pick
from casino.widgets import Table, Task, example

FOSTER = "rules: foster-1914\nplayers: 2\nhand 1: {}\nhand 2: 9D 7S KC\ntable: {}\n"
NINE = "KD 3H\nbuild 9: 7C 2S for 2"
EIGHTS = "players: 2\nhand 1: 8S 4D\nhand 2: KC 7D\ntable: 8H 5C 3D 10S\n"


def words(markup):
    return lxml.html.fragment_fromstring(str(markup), "div").text_content()


def refusal(record, cards):
    held, *taken = parse_cards(cards)
    judgement = judge_pick(first_move_of(read_record(record)), Pick(held, tuple(taken)), NUMBERED)
    assert judgement.outcome == "illegal"
    return words(judgement.says)


@pytest.mark.parametrize(
    ("hand", "table", "pick", "reasons"),
    [
        # Nobody expects to take a higher card, so these are builds.
        ("10C AH 5D", NINE, "5D 7C 2S", ["♦5 would raise the build of 9 to 14. No card counts"]),
        ("9S 2C 4D", "7H KD", "4D 7H", ["♦4 would build 11 on ♥7. No card counts 11"]),
        ("9S 5D", NINE, "5D 7C 2S 3H", ["♦5 and ♥3 make 8, not 9"]),
        ("7H AS", "6D 4H 2C", "AS 6D 4H", ["make 11, not 7"]),
        ("QS 3C", "8D 5H", "3C 8D 5H", ["To build 8, a player must also hold an eight"]),
        ("QS 4C", "8D 5H", "4C 8D 5H", ["would build 17"]),
        (
            "QS 4C",
            "KD\nbuild 7: 7C 5H 2S for 2",
            "4C 7C 5H 2S",
            ["double build, so it cannot be raised"],
        ),
        # These are captures.
        ("7D 4C", NINE, "7D 7C 2S", ["♣7 is now part of a build of 9"]),
        ("9S 2C", "5H 3D", "9S 5H 3D", ["5 + 3 = 8"]),
        ("9S 2C", "7H KD", "2C KD", ["A court card can only pair"]),
        # And these could be either.
        ("9S 2C", "7H KD", "9S 7H", ["♠9 counts 9, but ♥7 counts 7", "would build 16"]),
        ("10C AH", NINE, "10C 7C 2S", ["Only a nine can take it", "raise the build of 9 to 19"]),
        ("5S QC", "3H KD", "5S 3H", ["♠5 counts 5, but ♥3 counts 3", "must also hold an eight"]),
    ],
)
def test_a_failed_build_is_told_from_a_failed_capture(hand, table, pick, reasons):
    *said, _ = refusal(FOSTER.format(hand, table), pick).split("(Foster 1914")
    assert len(said) == len(reasons)
    assert all(reason in one for reason, one in zip(reasons, said, strict=True))


def test_the_sum_of_a_failed_double_build_is_that_of_its_cards():
    position = read_record(FOSTER.format("7H AS", "6D 4H 2C")).setup.begin()
    held, *taken = parse_cards("AS 6D 4H")
    assert tally_in(position, held, tuple(taken)) == "Together they make 11"


@pytest.mark.parametrize("rules", ["foster-1914", "royal-1914"])
def test_every_pick_is_either_played_or_refused(rules):
    record = FOSTER.replace("foster-1914", rules).format("9S 5D AH QC", f"4C 6S {NINE}")
    challenge = first_move_of(read_record(record))
    legal = {frozenset(move.cards) for move in casino.loads(record).legal_moves()}
    for held, taken in every_pick(challenge.position):
        if held:
            refused = judge_pick(challenge, Pick(held, taken), NUMBERED).outcome == "illegal"
            assert refused == (frozenset((held, *taken)) not in legal)


def test_a_build_that_the_rules_forbid_is_called_a_build():
    table = example("build-a-nine")
    table.rules = "pierer-1857"
    assert "♣2 cannot build 9 on ♥7" in words(table.transcript())
    assert "cannot be trailed" not in words(table.transcript())


@pytest.mark.parametrize(
    ("rules", "pick"),
    [
        ("pierer-1857", "8S 8H 5C 3D 10S"),
        ("foster-1914", "8S 8H 5C 3D 10S"),
        ("pierer-1857 capture=compulsory", "4D"),
    ],
)
def test_a_refusal_names_a_capture_only_where_there_is_no_goal(rules, pick):
    record = f"rules: {rules}\n{EIGHTS}"
    assert "can take" in refusal(record, pick)
    assert "can take" not in refusal(f"goal: take 3 cards\n{record}", pick)


def test_a_teachers_task_keeps_its_solution():
    link = TaskSet("Eights", (read_record(f"goal: take 3 cards\n{EIGHTS}"),)).link
    reply = calls.play(link, 0, {"held": "8S", "taken": ["8H", "5C", "3D", "10S"]})
    assert "Not every card fits into a group" in reply["says"]


@pytest.mark.parametrize(("rules", "move"), [("pierer-1857", "4D"), ("foster-1914", "8S takes 8H")])
def test_a_move_that_fails_a_task_is_not_told_what_it_could_have_taken(rules, move):
    record = f"rules: {rules}\n{EIGHTS}moves:\n8S takes 8H 5C 3D"
    for table, told in (Table(record), True), (Task(f"goal: take 3 cards\n{record}"), False):
        table.play(move)
        frame = words(table._frames["html"]["1"])
        assert ("could have taken" in frame or "could also take" in frame) == told


def test_a_live_task_keeps_its_solution():
    task = Task(f"goal: take 3 cards\n{EIGHTS}moves:\n8S takes 8H 5C 3D")
    task.receive({"action": "play", "held": "8S", "taken": ["8H", "5C", "3D", "10S"]})
    assert "Not every card fits into a group" in task._notice["html"]
