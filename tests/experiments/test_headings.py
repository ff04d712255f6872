"""Each heading of the chapter follows from all the figures under it, and its examples are legal."""

import re

import pytest

from casino.experiments.results import read_figures
from casino.paths import project_root
from casino.players import NAMED_PLAYERS
from casino.publishing.experiments.catalogue import Catalogue
from harness.playing import laid_out

PAGE = (project_root() / "book/experiments.md").read_text("utf-8")
DATA = Catalogue(read_figures(project_root()))
BOTH = "greedy", "pierer"
SIXTEEN, LOW_ACE, MUST_CAPTURE = "great_casino=16", "ace=1-or-14", "capture=compulsory"
CLAIMS = {}


def heading(text):
    def note(test):
        CLAIMS[text] = test
        return test

    return note


def by_subject(*words):
    return {figure.subject: figure for figure in DATA.select(*words)}


def verdicts(trial):
    """For greedy with 4 and 2 players, and then pierer: + helps, - harms, 0 is unclear."""
    found = [f for p in BOTH for n in (4, 2) for f in DATA.select("advice", trial, p, n, "wins")]
    return "".join("+" if f.low > 0.5 else "-" if f.high < 0.5 else "0" for f in found)


def test_every_heading_that_makes_a_claim_has_a_test():
    headings = re.findall(r"^## (.*)", PAGE, re.MULTILINE)
    assert headings == ["Before you read the results", *CLAIMS, "How we measured"]


@heading("Another reading can change the winner, but so can chance")
def test_chance_changes_winners_and_only_three_readings_change_more():
    greedy, pierer = (by_subject("readings", player, "winner") for player in BOTH)
    assert min(greedy["chance"].low, pierer["chance"].low) > 0.1
    beyond = {subject for subject, f in greedy.items() if f.low > greedy["chance"].high}
    assert beyond == {SIXTEEN, LOW_ACE, "groups=one"}
    assert max(greedy.values(), key=lambda f: f.value).subject == LOW_ACE
    assert max(pierer.values(), key=lambda f: f.value).subject == "chance"


@heading("Which reading matters most depends on what we count")
@pytest.mark.parametrize("player", BOTH)
def test_the_two_measures_of_a_turn_rank_the_readings_differently(player):
    legal, chosen = (by_subject("positions", player, measure) for measure in ("legal", "chosen"))
    assert all(f.high < legal[MUST_CAPTURE].low for s, f in legal.items() if s != MUST_CAPTURE)
    assert chosen[MUST_CAPTURE].high < min(chosen[SIXTEEN].low, chosen[LOW_ACE].low)
    idle = {s.partition("=")[0] for s in legal if not legal[s].value and not chosen[s].value}
    assert idle == {"leftovers", "marking", "after_win"}
    assert (chosen[MUST_CAPTURE].value == 0) == (player == "greedy")


@heading("Honours are less safe if an ace can also count 1")
def test_a_low_ace_endangers_the_honours_and_sixteen_hardly_does():
    DATA.check("ace aces_change below 0")
    DATA.check("ace lost_change above 0.1")
    assert all(figure.value < 0 for figure in DATA.select("ace", "ten_change"))
    for measure in "ten_change", "aces_change", "lost_change":
        assert all(-0.03 < f.low < f.high < 0.03 for f in DATA.select(SIXTEEN, measure))


@heading("Always following Pierer’s advice helps little, and can do harm")
def test_advice_that_is_always_followed_gains_a_game_in_a_hundred_at_best():
    expected = {"s12": "000+", "s13": "--00", "s13-part": "+0++", "both": "-00+"}
    assert {trial: verdicts(trial) for trial in expected} == expected
    best = max((f for t in expected for f in DATA.select(t, "wins")), key=lambda f: f.value)
    assert (best.subject, best.player, best.players) == ("s12", "pierer", 2)
    assert round(best.value, 2) == 0.51


@heading("The advice helps a little if the player weighs the risk")
def test_weighed_advice_helps_a_little_and_our_tip_gives_much_of_the_joint_gain():
    assert {verdicts(trial) for trial in ("weighed", "nette", "odds")} == {"++++"}
    DATA.check("weighed wins below 0.53")
    for player in BOTH:
        four, two = (by_subject("advice", player, players, "wins") for players in (4, 2))
        assert four["nette"].low > four["weighed"].value
        assert abs(two["nette"].value - two["weighed"].value) < 0.01
        assert all(n["nette"].value - 0.5 > 0.5 * (n["odds"].value - 0.5) for n in (four, two))
    greedy = by_subject("advice", "greedy", 4, "wins")
    assert greedy["odds"].low < greedy["nette"].value < greedy["odds"].high
    best = max(DATA.select("advice", "wins"), key=lambda f: f.value)
    assert (best.subject, best.player, best.players) == ("odds", "pierer", 2)


@heading("With our readings, most games end with cards still to play")
def test_most_games_end_in_mid_pack_unless_honours_are_scored_at_the_end():
    DATA.check("ours mid_pack above 0.5")
    DATA.check("marking mid_pack below 0.5")


@heading("The dealer has a clear lead with two of our three computer players")
def test_the_dealer_leads_except_among_followers_of_pierer():
    leads = {(f.player, f.low > 0) for f in DATA.select("seats", "edge")}
    assert leads == {("greedy", True), ("expert", True), ("pierer", False)}


@pytest.mark.parametrize(
    ("hand", "table", "rules", "moves"),
    [
        ("10D", "9H 9C", "", {"10D", "10D takes 9H 9C"}),
        ("10D", "9H 9C", SIXTEEN, {"10D"}),
        ("9S 4C", "9H KD", "", {"9S", "4C", "9S takes 9H"}),
        ("9S 4C", "9H KD", MUST_CAPTURE, {"9S takes 9H"}),
        ("AS", "8D 6C", "", {"AS", "AS takes 8D 6C"}),
        ("AH", "AS", "", {"AH", "AH takes AS"}),
        ("7S", "4H 3C", "", {"7S", "7S takes 4H 3C"}),
    ],
)
def test_the_examples_are_the_engines(hand, table, rules, moves):
    game = laid_out(f"{hand} | JH", table, rules=f"pierer-1857 {rules}")
    assert set(map(str, game.legal_moves())) == moves


def test_our_tip_avoids_the_trail_of_its_example():
    view = laid_out("3C KD | JH", "4H", stock="JC").view(0)
    assert str(NAMED_PLAYERS["greedy"].choose(view)) == "3C"
    assert str(NAMED_PLAYERS["greedy+nette"].choose(view)) == "KD"
