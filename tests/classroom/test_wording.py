"""What the classroom says comes from the catalogue, and what it stores does not."""

import pytest
from lxml import html

import casino
from casino.classroom import calls
from casino.classroom.sets import TaskSet
from casino.classroom.views.sketching import rule_words
from casino.classroom.views.task_forms import homework_form, task_form
from casino.classroom.views.worksheets import worksheet
from casino.engine.rulesets import changes, parse_rules
from casino.language import using
from casino.records.playback import last_position
from casino.records.reader import read_record
from casino.records.writer import write_record
from casino.widgets import Sandbox
from harness.catalogues import Disguising, disguised
from harness.classes import SET, TEN, TEN_RIGHT, sent, task


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("players: 2\nhand 1: 10X", 2),
        ("players: 2\nhand 1: 5H\nhand 2: KC\ntable: 9H\nmoves:\n5H takes 9H", 6),
    ],
)
def test_an_error_knows_its_line_in_any_language(text, line):
    with using(Disguising()), pytest.raises(casino.RecordError) as raised:
        last_position(read_record(text))
    assert str(raised.value).startswith(disguised("Line ").removesuffix("⟧"))
    assert raised.value.line == line


def test_a_programs_own_error_can_name_a_line():
    assert casino.RecordError("Line 1: wrong").line == 1
    assert casino.RecordError("Wrong").line is None


def test_records_sets_and_the_csv_are_the_same_in_any_language():
    def stored():
        record = read_record(TEN).with_text("caption 1", "A caption.").titled_by("great_casino")
        switched = record.switched_to(casino.ruleset(great_casino="16"))
        answers = [sent("Ada", ten=("5H", TEN_RIGHT))]
        link = TaskSet(SET.title, SET.tasks).link
        return write_record(switched), link, calls.export(link, answers, "csv")

    english = stored()
    assert "# Written for" in english[0]
    with using(Disguising()):
        assert stored() == english


@pytest.mark.parametrize(
    ("rules", "words"), [("pierer-1857", "Win the Partie."), ("foster-1914", "Win the game.")]
)
def test_the_menu_words_a_goal_as_the_rules_do_and_sends_its_stored_form(rules, words):
    record = read_record(f"rules: {rules}\nplayers: 2\nhand 1: 5H\nhand 2: KC")
    form = html.fromstring(task_form(record, {}, moved=False, editing=None))
    assert form.xpath('//option[@value="win the Partie"]/text()') == [words]


def test_a_task_solved_at_a_second_try_is_shown_as_solved_later():
    answers = [sent("Ada", ten=("5H", TEN_RIGHT))]
    page = html.fromstring(calls.mark(SET.link, answers, answers, [])["html"])
    assert page.xpath('//*[@data-result="solved"]/@aria-label') == ["solved later"]
    assert "◐\xa0solved later." in page.text_content()


def test_a_title_with_braces_or_a_seat_stays_as_typed():
    title = "{count} for Seat 1"
    titled = TaskSet(title, SET.tasks)
    assert f"{title}: 0 answers" in calls.mark(titled.link, [], [], [])["html"]
    assert title in worksheet(titled)


def test_a_worksheet_speaks_to_the_student_and_her_partner():
    hands = "hand 1: 5H\nhand 2: KC\nhand 3: QC\nhand 4: JC"
    text = f"goal: clear the table\nplayers: 4\n{hands}\npile 1: 3S 3H\nlast capture: 1"
    sheet = worksheet(TaskSet("", (task(text),)))
    assert "You and Seat 3: 0 points, 2 cards won (1 spade)." in sheet
    assert "You and Seat 3 made the last capture." in sheet


def test_a_notebook_is_sent_the_classroom_tools():
    labels = [tool["label"] for tool in Sandbox(TEN)._panels["tools"]]
    assert labels[-2:] == ["Set a task", "Hand in"]


def test_the_homeworks_form_follows_a_change_of_language():
    def finding():
        form = homework_form(read_record(TEN), "Ada", "")
        return html.fromstring(form).xpath('string(//*[@role="status"])')

    assert finding().startswith("Your table separates")
    with using(Disguising()):
        assert finding().startswith("⟦")


def test_a_sketch_can_word_a_reading_under_a_house_rules_target():
    template = rule_words()["pierer-1857"]["after_win=carry with target"]
    drawn = changes(parse_rules("after_win=carry house game=21"))
    assert template.format(target=21) == drawn[0]
    assert drawn[0].endswith("above 21")
