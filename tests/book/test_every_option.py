"""Every example of the book under each option in turn: no word at its table is left false."""

import html
import re
from dataclasses import replace

import pytest

import casino
from casino.engine.rulesets import neighbours
from casino.lessons.examples import example_files, example_record
from casino.lessons.stale_captions import stale_captions
from casino.lessons.steps import line_of
from casino.widgets import Sandbox, Table, example

MARK = "Written for another reading"
SENTENCES = {
    "great_casino": {"s8"}, "ace": {"s8"}, "table_casino": {"s8"}, "groups": {"s10"},
    "table_honours": {"s10"}, "capture": {"s11"}, "leftovers": {"s7", "s18"},
    "marking": {"s17", "s18"}, "after_win": {"s14", "s15", "s16"},
}  # fmt: skip


def outcome(line, turns):
    """What a caption could be about; None if the turn is never made."""
    position = line.positions[turns] if turns <= line.turns else None
    return position and (position.scores, position.winner, position.table, position.hands)


def story(table, step):
    table.step = step
    frame = table._frames["html"][str(table.step)].partition('class="casino-story">')[2]
    return html.unescape(re.sub("<[^>]+>", "", frame))


@pytest.mark.parametrize("name", sorted(example_files()))
def test_words_are_marked_where_the_game_has_changed_and_a_stop_cites_the_reading(name):
    record = example_record(name)
    own = line_of(record)
    for reading, rules in neighbours(record.setup.rules):
        line = line_of(record.switched_to(rules))
        marked = stale_captions(line)
        changed = [n for n in range(own.turns + 1) if outcome(line, n) != outcome(own, n)]
        stale = ["title", "hint", "caption 0", *(f"caption {n}" for n in changed)] * bool(changed)
        assert {word for word in stale if record.texts[word]} <= set(marked), rules
        if line.stop and rules.name == "pierer-1857":
            assert set(line.stop.reason.citation.sentences) & SENTENCES[reading.name], rules
        assert line.record.switched_to(record.setup.rules) == record


def test_the_engine_speaks_first_and_the_caption_stays_readable():
    table = example("win-in-mid-pack")
    caption = example_record("win-in-mid-pack").turns[0].caption
    assert MARK not in story(table, 1)
    table.marking = "at-end"
    for shown in table, Sandbox(table.link):
        said = story(shown, 1)
        assert said.index("scores nothing yet") < said.index(MARK) < said.index(caption)
        assert "honours are added at the end of the pack (s17, s18) supplied" in said
        assert "Honours score as soon as they are captured" in shown._panels["title_mark"]
    table.marking = "at-once"
    assert MARK not in story(table, 1) + table._panels["title_mark"]


def test_a_reading_that_changes_nothing_marks_nothing():
    table = example("capture-a-pair")
    table.after_win, table.great_casino = "carry", "16"
    assert MARK not in table.transcript()


def test_a_caption_typed_anew_is_for_the_rules_in_force():
    table = Sandbox(example_record("win-in-mid-pack"))
    table.marking = "at-end"
    table.receive({"action": "type", "form": "words", "fields": {"caption 1": "No win yet."}})
    assert MARK not in story(table, 1)
    assert table._panels["title_mark"]


def test_a_tasks_hint_is_marked_and_its_solution_is_not_given_away():
    task = example("worksheet-eighteen")
    task.great_casino = "16"
    assert MARK in story(task, 0)
    assert "no longer works" in story(task, 0)
    assert "under these rules" not in story(task, 0)


@pytest.mark.parametrize(
    ("rules", "move", "cited"),
    [
        ("great_casino=16", "10D takes 9H 9C", ("s8", "supplied")),
        ("great_casino=18", "10D takes 9H 7C", ("s8", "stated")),
        ("ace=14", "8S takes AH 7C", ("s8", "stated")),
        ("ace=14", "8S takes 9H 7C", ("s10", "inferred")),
        ("table_honours=equal ace=1-or-14", "8S takes AH 7C", ("s10", "stated")),
    ],
)
def test_a_refusal_cites_the_reading_that_decides_it(rules, move, cited):
    game = casino.loads(f"rules: {rules}\nplayers: 2\nhand 1: 10D 8S\ntable: 9H 9C 7C AH")
    with pytest.raises(casino.IllegalMoveError) as refused:
        game.play(move)
    citation = refused.value.statement.citation
    assert (citation.source, citation.standing) == cited


def test_a_card_that_was_thrown_in_is_not_said_to_have_been_played():
    record = example_record("reading-after-win")
    table = Table(replace(record.under(casino.ruleset()), title=""))
    said = "".join(story(table, step) for step in range(table.last_step + 1))
    assert "give back all the cards. So ♣K cannot be played (s14)" in said
    assert "have been played" not in said


def test_a_first_position_quotes_the_sentence_that_comes_next():
    assert "sentence 8" in story(example("prearranged-deal"), 0)
