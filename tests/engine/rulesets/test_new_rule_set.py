"""A rule set is one file: with nothing else changed, a copy of the package plays a new one."""

import subprocess
import sys

import pytest

import casino
from casino.engine.rulesets import READINGS
from casino.engine.rulesets.loading import load
from casino.engine.rulesets.source import Terms
from harness.sites import copy_project

INVENTED = """
title = "An invented game"
borrowed_readings = "groups"

[values]
king = "20"
ace = "1"
little_casino = "2"
great_casino = "21"
table_casino = "low"

[play]
table_pairs = "stay"
groups = "several"
capture = "optional"
after_win = "throw-in"

[points]
honours = { KH = 5, 10D = 2 }
most_cards = 2
most_spades = 4
table_nette = 3
leftovers = "plain"
marking = "at-end"
counting = ["most-spades", "honours", "most-cards"]
game = 21

[terms]
table_nette = "a sweep"

[source]
work = "Test book"
citations = [
  { place = "p. 1", standing = "stated", rules = "value table-nette game" },
  { place = "p. 2", standing = "inferred", rules = "table-nette", under = "table_nette=9" },
]

[readings.table_nette]
question = "What is a sweep worth?"
options.3 = "A sweep marks 3"
options.9 = "A sweep marks 9"
"""
PLAY = """
import pickle
import casino
from casino.widgets import rule_table

start = casino.loads("rules: invented-2000\\nplayers: 2\\nhand 1: KH\\ntable: 9S JC\\nscore: 1 0")
game = start.play("KH takes JC 9S")
assert game.scores == (1 + 3 + 4 + 5 + 2, 0) and game.winner is None
said = game.explain()
assert "♥K counts 20 and takes ♣J and ♠9 (Test book p. 1) [stated]" in said
assert "Seat 1 scores 3 points for a sweep (Test book p. 1) [stated]" in said
assert "11 + 9 = 20 (Test book) [supplied]" in said
assert said.index("most spades") < said.index("5 points for the king of") < said.index("most cards")
assert 'data-card="KH"' in start._repr_svg_() and "has 15 points" in game._repr_svg_()
assert casino.loads(casino.dumps(game)) == game == pickle.loads(pickle.dumps(game))
assert "King: 20" in repr(rule_table("values", game.rules))
assert repr(rule_table("points", game.rules)).startswith("Most spades: 4")

table = casino.widget(game)
assert "What is a sweep worth?" in table.transcript() and "An invented game" in table.transcript()
table.table_nette = 9
assert table.game.scores == (1 + 9 + 4 + 5 + 2, 0) and table.game.winner == 0
assert "Seat 1 scores 9 points for a sweep (Test book p. 2) [inferred]" in table.game.explain()
assert casino.loads(table.record).rules == casino.ruleset("invented-2000", table_nette=9)

for name in "random", "greedy", "pierer", "expert":
    game = casino.new_game("invented-2000", players=2, seed=1)
    while game.winner is None:
        game = game.play(casino.bot(name).advise(game.view(game.to_play)).move)
    assert max(game.scores) >= 21
"""


def test_a_new_file_is_played_explained_drawn_saved_and_reloaded(tmp_path):
    copy_project(tmp_path, "casino", "source_texts")
    (tmp_path / "casino/engine/rulesets/invented-2000.toml").write_text(INVENTED, encoding="utf-8")
    (tmp_path / "play.py").write_text(PLAY, encoding="utf-8")
    done = subprocess.run(
        [sys.executable, tmp_path / "play.py"], capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"several"', '"severall"', "groups is several or one, not severall"),
        ("most_cards", "most_crads", "Did you mean most_cards"),
        ('ace = "1"', "ace = 1", "ace needs quotation marks"),
        ("game = 21", "", "missing.*'game'"),
        ('"inferred"', '"likely"', "not a standing"),
        ("KH = 5", "KX = 5", "not a card"),
        ('"most-spades",', '"spades",', "not an item of the count"),
    ],
)
def test_a_slip_in_the_file_is_named(tmp_path, old, new, complaint):
    file = tmp_path / "slip.toml"
    file.write_text(INVENTED.replace(old, new), encoding="utf-8")
    with pytest.raises(casino.OptionError, match=f"slip.toml: .*{complaint}"):
        load(file, READINGS)


def test_the_terms_that_a_file_leaves_out_are_those_of_pierers_file():
    assert casino.ruleset().source.terms == Terms()


def test_every_term_of_the_released_format_can_be_given(tmp_path):
    keys = (
        "table_nette a_table_nette table_nette_made table_nette_marked vorhand packet "
        "great_casino little_casino honours partie"
    )
    terms = "\n".join(f'{key} = "our {{{key}}}"' for key in keys.split())
    file = tmp_path / "termed.toml"
    file.write_text(INVENTED.replace('table_nette = "a sweep"', terms), encoding="utf-8")
    rules = load(file, READINGS)
    assert [f"{rules.term(key)}" for key in keys.split()] == [f"our {{{k}}}" for k in keys.split()]


def test_rules_come_only_from_ruleset():
    with pytest.raises(casino.OptionError, match=r"casino\.ruleset"):
        casino.Rules("x", "y")
