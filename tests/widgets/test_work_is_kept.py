"""Whatever a reader does at their own table, nothing that they typed is lost."""

import html
import json
from base64 import b64encode

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

import casino
from casino.classroom.sets import TaskSet
from casino.records.links import read_link
from casino.widgets import Sandbox
from harness.classes import SET
from harness.sites import CHECKOUT

RECORD = "players: 2\nhand 1: 10D 5H\nhand 2: KC 3S\ntable: 9H 9C 4S\nmoves:\n10D takes 9H 9C\nKC\n"
ILLEGAL = (CHECKOUT / "tests/records/cases/illegal-first-move.txt").read_text()
FORMS = {"title": "words", "caption": "words", "record": "record"}


def do(table, action, **more):
    table.receive({"action": action, **more})


def type_in(table, field, text):
    do(table, "type", form=FORMS.get(field.split()[0], "position"), fields={field: text})


def upload(table, text):
    do(table, "upload", form="record", bytes=b64encode(text.encode()).decode(), fields={})


def on_show(table):
    return html.unescape("".join(tool["html"] for tool in table._panels["tools"]))


def reloaded(table):
    again = Sandbox(RECORD)
    do(again, "resume", saved=json.loads(json.dumps(table._panels["saved"])), at=table.step)
    assert not again._notice["refused"]
    return again


class Reader(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.table, self.typed = Sandbox(RECORD), []

    def word(self):
        self.typed.append(f"word{len(self.typed)}x")
        return self.typed[-1]

    @rule(
        field=st.sampled_from(["title", "caption 0", "caption 1", "caption 2", "table", "score"]),
        goes_on=st.booleans(),
    )
    def types(self, field, goes_on):
        if f'name="{field}"' in on_show(self.table):
            old = on_show(self.table).partition(f'name="{field}" value="')[2].partition('"')[0]
            type_in(self.table, field, f"{old} " * goes_on + self.word())

    @rule(form=st.sampled_from(["{}", "# {}\n" + RECORD, RECORD + "# {}", ILLEGAL + " {}"]))
    def types_a_record(self, form):
        type_in(self.table, "record", form.format(self.word()))

    @rule(text=st.sampled_from(["", "nonsense", RECORD, ILLEGAL]))
    def uploads(self, text):
        upload(self.table, text)

    @rule(action=st.sampled_from(["clear", "undo", "undo", "redo", "restore-rules"]))
    def presses(self, action):
        do(self.table, action)

    @rule(step=st.integers(0, 2), which=st.integers(0, 3))
    def plays(self, step, which):
        self.table.step = step
        if moves := sorted(self.table.game.legal_moves()):
            card, taken = moves[which % len(moves)]
            do(self.table, "play", held=card, taken=taken)

    @rule(
        message=st.sampled_from(
            [
                {"action": "rules", "fields": {"great_casino": "16"}},
                {"action": "rules", "fields": {"rules": "english-1894"}},
                {"action": "position", "fields": {"players": "4"}},
                {"action": "position", "fields": {"players": "2"}},
                {"action": "lay", "lay": "9H", "place": "table"},
                {"action": "link", "link": casino.widget(RECORD).link},
            ]
        )
    )
    def changes(self, message):
        self.table.receive(message)

    @rule()
    def reloads(self):
        if len(self.table._history.earlier) + len(self.table._history.undone) <= 20:
            self.table = reloaded(self.table)

    def teardown(self):
        seen = on_show(self.table)
        for action in "redo", "undo":
            while not (do(self.table, action) or self.table._notice["refused"]):
                seen += on_show(self.table)
        assert [word for word in self.typed if word not in seen] == []


TestEachThingTypedIsOnShowOrCanBeUndoneBackTo = Reader.TestCase
TestEachThingTypedIsOnShowOrCanBeUndoneBackTo.settings = settings(
    derandomize=True, deadline=None, max_examples=25, stateful_step_count=16, database=None
)


def test_typing_is_saving_and_a_run_of_it_is_one_change():
    table = Sandbox(RECORD)
    for text in "N", "Ni", "Nines":
        type_in(table, "title", text)
    type_in(table, "caption 2", "A king")
    shared = read_link(table.link).record
    assert (shared.title, shared.turns[1].caption) == ("Nines", "A king")
    do(table, "undo")
    do(table, "undo")
    assert "Ni" not in table.record


def test_a_link_and_a_download_carry_illegal_moves_and_comments():
    table = Sandbox(RECORD)
    upload(table, ILLEGAL.replace("QH  #", "# a comment\nQH  #"))
    assert "Line 6" in table._notice["html"]
    for text in (
        table._panels["share"]["record"],
        Sandbox(table.link).record,
        reloaded(table).record,
    ):
        assert "# a comment\nQH" in text
        assert text.endswith("8D takes 5H 3C  # last caption\n")


@pytest.mark.parametrize("file", ["", "players: 9"])
def test_a_faulty_file_leaves_typed_text_and_a_sound_one_replaces_it(file):
    table = Sandbox(RECORD)
    type_in(table, "record", "half a record")
    upload(table, file)
    assert table._notice["refused"]
    assert "half a record" in on_show(reloaded(table))
    assert "not in the link" in table._panels["share"]["note"]
    upload(table, f"# Mended\n{RECORD}")
    assert "half a record" not in on_show(table)


def test_a_deal_is_dealt_again_for_other_players_and_a_layout_loses_no_card():
    table = Sandbox("players: 2\nseed: 1")
    do(table, "position", fields={"players": "4"})
    assert table.game == casino.new_game(players=4, seed=1)
    do(table, "lay", lay=table.game.table[0], place="table")
    hands = table.game.hands
    do(table, "position", fields={"players": "2"})
    assert (table.game.hands, len(table.game.stock)) == (hands[:2], 32 + 8)
    do(table, "position", fields={"players": "4"})
    assert table.game.hands == hands


def test_a_refused_field_does_not_block_the_picker_and_clear_clears_it():
    table = Sandbox(RECORD)
    type_in(table, "hand 2", "Pik-Könich")
    do(table, "lay", lay="AS", place="table")
    assert "AS" in table.game.table
    assert "Könich" in on_show(table)
    do(table, "clear")
    assert "Könich" not in on_show(table)


def test_a_move_that_replaces_later_ones_says_so_and_takes_the_winner_out_of_the_title():
    title = "A Partie: Seat 1 against “Pierer”"
    table = Sandbox(f"# {title}, won by Seat 1, 11 to 3\n{RECORD.rstrip()}  # A king\n")
    do(table, "play", held="5H", step=0)
    assert "removed 2 moves. It also removed 1 caption" in table._notice["html"]
    assert table.record.startswith(f"# {title}\n")
    do(table, "undo")
    assert "won by Seat 1" in table.record
    assert "A king" in table.record


@pytest.mark.parametrize(
    "message",
    [
        {"action": "clear"},
        {"action": "deal"},
        {"action": "begin-here"},
        {"action": "record", "fields": {"record": "players: 2\nseed: 1"}},
    ],
)
def test_whatever_discards_moves_says_so(message):
    table = Sandbox(RECORD)
    table.receive(message)
    assert "removed 2 moves." in table._notice["html"]
    do(table, "undo")
    assert "10D takes 9H 9C" in table.record


def test_the_records_own_move_discards_nothing():
    table = Sandbox(RECORD)
    do(table, "play", held="10D", taken="9H 9C", step=0)
    assert table._notice["html"] == ""


def test_the_task_being_edited_outlasts_a_reload_but_not_a_change_of_the_set():
    table = Sandbox(RECORD)
    do(table, "link", link=SET.link)
    do(table, "edit-task", at=1)
    again, desk = reloaded(table), table._panels["desk"]
    do(again, "desk", kept=desk)
    assert "Replace task 2" in on_show(again)
    do(again, "desk", kept=desk | {"sets": [TaskSet("Week 3", SET.tasks[::-1]).link]})
    assert "Replace task" not in on_show(again)
