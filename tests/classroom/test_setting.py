"""Tasks, sets and their links."""

import json
import zlib
from base64 import urlsafe_b64decode
from dataclasses import replace
from random import Random

import pytest

import casino
from casino.classroom.book_tasks import book_task, book_tasks
from casino.classroom.draft import TaskSetDraft
from casino.classroom.sets import TaskSet, as_task, read_set
from casino.classroom.solving import solutions_if_few
from casino.classroom.views.sketching import seating
from casino.classroom.views.worksheets import answer_key, worksheet
from casino.engine.cards import PACK
from casino.records.reader import read_record
from casino.records.writer import write_record
from harness import oracle
from harness.classes import SET, SITE, SWEEP, TEN, TEN_RIGHT, task


def ways(text):
    one = task(text)
    return solutions_if_few(one.setup, one.goal)


def test_the_ways_are_counted():
    found = ways(TEN)
    assert [str(move) for move in found.moves] == [TEN_RIGHT]
    # Three trails and that capture: the five and the queen (12) can take nothing.
    assert str(found) == "The task can be solved in 1 way. There are 4 legal moves in all."


def test_the_rules_decide_whether_it_can_be_solved():
    sixteen = ways(TEN.replace("players:", "rules: pierer-1857 great_casino=16\nplayers:"))
    assert [str(move) for move in sixteen.moves] == ["10D takes 9H 7C"]
    assert "cannot be solved" in str(ways(SWEEP.replace("9C", "8C")))


def test_ten_cards_are_counted_and_eleven_are_not():
    ten = "AS AH AD AC 2H 2D 2C 3S 3H 3D"
    assert ways(SWEEP.replace("5D 4C", ten)) is not None
    assert ways(SWEEP.replace("5D 4C", f"{ten} 4S")) is None


@pytest.mark.parametrize("seed", range(8))
def test_the_count_agrees_with_brute_force(seed):
    cards = Random(seed).sample([card for card in PACK if card[0] in "A2345678"], 11)
    hand, other, table = cards[:2], cards[2:4], cards[4:]
    found = ways(
        f"goal: take 3 cards\nplayers: 2\nhand 1: {' '.join(hand)}\nhand 2: {' '.join(other)}\n"
        f"table: {' '.join(table)}"
    )
    legal = oracle.moves(hand, table, oracle.law())
    expected = {(card, taken) for card, taken in legal if len(taken) >= 3}
    assert found.among == len(legal)
    assert {(move.card, frozenset(move.taken)) for move in found.moves} == expected


def test_a_link_holds_the_task_and_nothing_of_its_solution():
    packed = SET.link.split(".")[2]
    title, ten, _ = json.loads(zlib.decompress(urlsafe_b64decode(packed + "=="), wbits=-15))
    assert title == "Week 3"
    assert "table: 9H 7C 4S 2D" in ten
    assert "takes" not in ten
    assert "solution" not in ten
    assert read_set(f"{SITE}book/tasks.html#{SET.link}") == SET


@pytest.mark.parametrize("title", book_tasks())
def test_every_task_of_the_books_can_be_set_and_solved(title):
    record = book_task(title)
    (one,) = read_set(TaskSet("", (as_task(record),)).link).tasks
    assert not one.turns
    solved = {
        (move.card, frozenset(move.taken)) for move in solutions_if_few(one.setup, one.goal).moves
    }
    assert (record.turns[0].move.card, frozenset(record.turns[0].move.taken)) in solved


def test_house_rules_and_builds_survive_in_a_set():
    text = "goal: win 7H\nrules: foster-1914\nhouse: game=15\nplayers: 2\nhand 1: 9C 3D\n"
    text += "hand 2: 9D KC\ntable: 4S\nbuild 9: 7H 2C for 2"
    (one,) = read_set(TaskSet("", (task(text),)).link).tasks
    assert one.setup.rules.game == 15
    assert [str(move) for move in solutions_if_few(one.setup, one.goal).moves] == ["9C takes 7H 2C"]


def test_a_mended_title_or_hint_leaves_the_set_the_same_but_another_question_does_not():
    ten, sweep = SET.tasks
    assert (
        TaskSet("Week 4", (replace(ten, title="Ten", hint="Add."), sweep)).fingerprint
        == SET.fingerprint
    )
    assert (
        TaskSet("Week 3", (replace(ten, question="Why not?"), sweep)).fingerprint != SET.fingerprint
    )
    assert TaskSet("Week 3", (sweep, ten)).fingerprint != SET.fingerprint


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear class", "no set of tasks here"),
        (SET.link[:-30], "cut short"),
        (SET.link[:40] + SET.link[44:], "damaged"),
        (SET.link.replace(".v1.", ".v2."), "version 2"),
        (f"{SET.link} {TaskSet('Week 4', SET.tasks).link}", "several"),
    ],
)
def test_a_set_that_cannot_be_opened_says_why(text, cause):
    with pytest.raises(casino.RecordError, match=cause):
        read_set(text)


def test_the_desk_refuses_an_eleventh_task_and_one_that_nobody_could_solve():
    draft = TaskSetDraft()
    with pytest.raises(casino.RecordError, match="cannot be solved"):
        draft.put(read_record(SWEEP.replace("9C", "8C")))
    for _ in range(10):
        draft.put(read_record(SWEEP))
    with pytest.raises(casino.RecordError, match="at most 10 tasks"):
        draft.put(read_record(TEN))
    assert [one.title for one in draft.set.tasks] == ["Sweep"] * 10


def test_a_set_that_was_thrown_away_comes_back_even_after_a_reload():
    draft, later = TaskSetDraft(), TaskSetDraft()
    draft.change(SET)
    draft.move_up(1)
    draft.change(TaskSet())
    later.resume(json.loads(json.dumps(draft.saved())))
    later.undo()
    assert [one.title for one in later.set.tasks] == ["Sweep", "Bring the ten home"]


def test_a_desk_from_a_newer_edition_is_refused():
    draft = TaskSetDraft()
    with pytest.raises(casino.RecordError, match="newer edition"):
        draft.resume({"format": 2})


def test_a_title_that_was_saved_before_python_came_gets_into_the_link():
    draft, later = TaskSetDraft(), TaskSetDraft()
    draft.change(SET)
    later.resume(draft.saved() | {"typed": {"set title": "Week  4", "name": "", "essay": ""}})
    assert read_set(later.set.link).title == "Week 4"


def test_the_students_page_is_told_that_four_play_as_partners_across_the_table():
    assert seating() == {2: [[1], [2]], 3: [[1], [2], [3]], 4: [[1, 3], [2, 4]]}


def test_the_key_has_the_solution_and_the_hint_and_the_worksheet_has_neither():
    for words in "takes", "It need not count ten.":
        assert words in answer_key(SET)
        assert words not in worksheet(SET)
    assert "Why eighteen?" in worksheet(SET)


def test_a_question_needs_format_3_and_a_title_may_still_begin_with_that_word():
    assert "format: 3" in write_record(read_record(TEN))
    old = read_record("Question: what now?\n" + SWEEP.partition("\n")[2])
    assert (old.title, old.question) == ("Question: what now?", "")
