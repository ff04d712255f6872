"""A laid-out position under other rules: its score, its title, and the way back."""

from random import Random

import pytest

import casino
from casino.engine.rulesets import parse_rules
from casino.engine.setup import setup_at
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.records.reader import read_record
from casino.records.record import Record, Turn
from casino.records.writer import write_record
from casino.widgets import Sandbox, Table, example

AT_ONCE, AT_END = casino.ruleset(), casino.ruleset(marking="at-end")
PILES = "players: 2\nhand 1: 5C\nhand 2: QH\npile 1: 10D AH 7S\npile 2: 2S 3H\n"


def laid_out(rules, score):
    return read_record(f"rules: {rules}\n{PILES}score: {score}")


def restore(table):
    assert "Restore" in table._panels["departs"]
    table.receive({"action": "restore-rules"})


@pytest.mark.parametrize(
    ("name", "final"),
    [
        ("leftovers-and-count", (1 + 1 + 1 + 3, 5 + 1)),  # ♠A, leftovers and cards; spades.
        ("tied-cards", (4 + 1, 3 + 1)),  # Spades; a Table nette.
    ],
)
def test_the_end_of_a_pack_scores_alike_whenever_the_honours_are_marked(name, final):
    table = example(name)
    for table.marking in "at-end", "at-once":
        table.step = table.last_step
        assert (table.game.scores, table.game.winner) == (final, None)
        assert casino.loads(table.link).scores == final


@pytest.mark.parametrize(
    ("written", "score", "other", "expected"),
    [
        ("marking=at-once", "5 1", "marking=at-end", (5 - 3, 1 - 1)),
        ("marking=at-end", "5 1", "marking=at-once", (5 + 3, 1 + 1)),
        ("pierer-1857", "5 1", "english-1894", (5 - 3, 1 - 1)),
        ("berlin-1810", "5 1", "foster-1914", (5, 1)),
        ("pierer-1857", "5 1", "spade-1914", (5 + 1, 1 + 1)),  # ♠7 scores, and ♠2 one more.
        ("foster-1914", "5 1", "spade-1914", (5 + 4, 1 + 2)),
        ("pierer-1857", "1 0", "marking=at-end", (0, 0)),
        ("pierer-1857", "5 1", "great_casino=16", (5, 1)),
    ],
)
def test_the_score_follows_the_rules_and_comes_back_exactly(written, score, other, expected):
    record = laid_out(written, score)
    switched = record.switched_to(parse_rules(other))
    assert switched.setup.scores == expected
    reopened = read_record(write_record(switched))
    assert reopened == switched
    assert write_record(reopened.switched_to(record.setup.rules)) == write_record(record)


@pytest.mark.parametrize("seed", range(5))
def test_a_switch_in_mid_pack_gives_the_score_of_a_pack_played_so_from_the_deal(seed):
    game, chance = casino.new_game(casino.house_rules(game=99), 2, seed), Random(seed)
    for _ in range(40):
        moves = list(game.legal_moves())
        game = game.play(chance.choice([move for move in moves if move.taken] or moves))
    dealt = Record(read_record(casino.dumps(game)).setup, tuple(map(Turn, game.moves)))
    early, late = (
        setup_at(line_of(dealt.under(casino.house_rules(rules, game=99))).positions[-1])
        for rules in (AT_ONCE, AT_END)
    )
    assert early.scores != late.scores
    assert Record(early).under(late.rules).setup == late
    assert Record(late).under(early.rules).setup == early


def test_a_record_is_read_under_its_own_rules_as_it_is_written():
    assert laid_out("marking=at-end", "5 1").setup.scores == (5, 1)


def test_a_score_typed_after_a_switch_replaces_the_authors():
    table = Sandbox(laid_out("pierer-1857", "5 1"))
    table.marking = "at-end"
    table.receive({"action": "position", "fields": {"score": "4 4"}})
    assert "The score under" not in table.record
    table.marking = "at-once"
    assert table.game.scores == (4 + 3, 4 + 1)


def test_a_switch_is_refused_if_the_partie_would_have_ended_earlier():
    table = Table(laid_out("marking=at-end", "9 0"))
    table.receive({"action": "rules", "fields": {"marking": "at-once"}})
    assert "would have 12 points, so it would have won" in table._notice["html"]
    assert (table.marking, table.game.scores) == ("at-end", (9, 0))


def test_the_first_step_says_why_the_score_has_changed():
    table = example("tied-cards")
    why = "have not scored yet. So the score is 0 to 0, instead of 4 to 3"
    table.marking = "at-end"
    assert why in table._frames["html"]["0"]
    restore(table)
    assert "instead of" not in table._frames["html"]["0"]
    uncaptioned = Table(laid_out("pierer-1857", "5 1"))
    uncaptioned.rules = "spade-1914"
    assert (
        "score a different number of points. So the score is 6 to 2"
        in uncaptioned._frames["html"]["0"]
    )


@pytest.mark.parametrize(
    ("name", "trait", "default"),
    [("build-a-nine", "rules", "pierer-1857"), ("play-on", "after_win", "throw-in")],
)
def test_a_table_switched_to_the_default_rules_can_be_restored(name, trait, default):
    table = example(name)
    written = table.record
    setattr(table, trait, default)
    assert "Changed to our usual rules" in table._panels["departs"]
    restore(table)
    assert table.record == written
    assert "Restore" not in table._panels["departs"]


def test_a_title_that_names_the_option_in_force_follows_it():
    record = example_record("reading-great-casino").titled_by("great_casino")
    table = Table(Table(record).record)  # As the browser makes it again.
    for trait, option, title in [
        ("great_casino", "16", "The Great Casino counts 10 or 16"),
        ("groups", "one", "The Great Casino counts 10 or 16"),
        ("rules", "english-1894", "Enquire Within, London, 1894"),
        ("rules", "pierer-1857", "The Great Casino counts 10 or 18"),
    ]:
        setattr(table, trait, option)
        assert (table._panels["title"], table._panels["title_mark"]) == (title, "")


def test_a_title_that_a_reader_has_typed_never_changes():
    own = Sandbox(f"# The Great Casino counts 10 or 18\n{PILES}")
    retitled = Sandbox(read_record(PILES).titled_by("great_casino"))
    retitled.receive({"action": "type", "form": "words", "fields": {"title": "Mine"}})
    own.great_casino = retitled.great_casino = "16"
    assert own._panels["title"] == "The Great Casino counts 10 or 18"
    assert retitled._panels["title"] == "Mine"
