"""A task is judged on the outcome of one move."""

import re

import pytest

import casino
from casino.engine.notation.move_spelling import parse_move
from casino.lessons.goals import GOALS, judge
from casino.records.goal_forms import FORMS, parse_goal
from casino.records.playback import take_turn
from casino.widgets import Task
from harness.playing import laid_out, position_of

NO_CHANCE = "Do not give your opponent the chance of"


def verdict(goal, game, move):
    events = []
    take_turn(position_of(game), parse_move(move), events)
    return judge(parse_goal(goal), events)


def case(goal, passes, fails, hands, table, **keys):
    return pytest.param(goal, passes, fails, (hands, table), keys, id=f"{goal}: {hands}")


CASES = [
    case("clear the table", "9S takes 9H 5H 4C", "9S takes 9H", "9S | KC", "9H 5H 4C"),
    case("clear the table", "9S takes 9H 9C", "9S takes 9H", "9S |", "9H 9C"),
    case("win the Partie", "2H takes 2S", "2H takes 2C", "2H | KC", "2S 2C", score="10 0"),
    case("win the Partie", "9H takes 9C", "9H", "9H |", "9C", score="8 9", last_capture=2),
    case("win 10D", "10H takes 10D", "10H takes 10C", "10H | KC", "10D 10C"),
    case("win 10D", "9H takes 9C", "9H", "9H |", "9C 10D", last_capture=2, seed=1),
    case("take 2 cards", "9S takes 5H 4C", "9S takes 9H", "9S | KC", "9H 5H 4C"),
    case("mark 3 points", "10H takes 10D 2S 8C", "10H takes 10D", "10H | KC", "10D 2S 8C QH"),
    case("take the leftovers", "9H takes 9C", "9H", "9H |", "9C KC", last_capture=2),
    case("win most cards", "9H takes 9C", "9H", "9H |", "9C", pile_2="3H"),
    case("win most cards", "9H takes 9C", "9H", "9H |", "9C", pile_2="3H", rules="english-1894"),
    case("win most spades", "9H takes 9S", "9H", "9H |", "9S", last_capture=2),
    case("give away no honour", "3H", "9H", "9H 3H | 10D", "9C"),
    case("give away no honour", "3H", "AH", "AH 3H | AS", "9C"),
    case("give away no honour", "KH", "3H", "KH 3H | 5C", "2S"),
    case("give away no honour", "9H takes 9C", "9H", "9H |", "9C AS", last_capture=2),
    case("give away no Table nette", "KH", "3H", "KH 3H | QC", "9C"),
    case("give away no Table nette", "9H takes 9C", "9H", "9H |", "9C KC", last_capture=2),
]


@pytest.mark.parametrize(("goal", "passes", "fails", "cards", "keys"), CASES)
def test_one_move_passes_and_another_fails(goal, passes, fails, cards, keys):
    game = laid_out(*cards, **keys)
    good, bad = verdict(goal, game, passes), verdict(goal, game, fails)
    assert (good.passed, bad.passed) == (True, False)
    assert good.reason != bad.reason


def test_every_goal_has_a_case():
    assert {parse_goal(each.values[0]).form for each in CASES} == set(GOALS)


def test_nothing_is_given_away_to_a_partner():
    assert verdict("give away no honour", laid_out("9H | | 10D |", "9C"), "9H").passed


@pytest.mark.parametrize("text", ["take 1 card", "mark 2 points", "win 10D AS", "clear the table"])
def test_a_goal_is_written_as_it_is_read(text):
    assert str(parse_goal(text)) == text


def test_a_goal_is_read_as_people_write_it():
    assert parse_goal(" Win  the most cards.") == parse_goal("win most cards")


def test_an_unknown_goal_lists_the_known_ones():
    with pytest.raises(casino.OptionError, match="clear the table"):
        parse_goal("have fun")


def test_every_goal_that_can_be_written_can_be_judged():
    assert set(FORMS) == set(GOALS)


@pytest.mark.parametrize(
    ("rules", "goal", "words"),
    [
        ("pierer-1857", "give away no Table nette", f"{NO_CHANCE} a Table nette"),
        ("english-1894", "give away no Table nette", f"{NO_CHANCE} clearing the board"),
        ("foster-1914", "give away no Table nette", f"{NO_CHANCE} a sweep"),
        ("foster-1914", "give away no honour", "Do not let your opponent win any counting cards"),
        ("foster-1914", "win the Partie", "Win the game"),
        ("pierer-1857", "win 10D 2S", "Win ♦10 and ♠2"),
        ("pierer-1857", "take 1 card", "Take at least 1 card from the table"),
        ("pierer-1857", "take 2 cards", "Take at least 2 cards from the table"),
        ("pierer-1857", "mark 1 point", "Score at least 1 point"),
        ("pierer-1857", "mark 3 points", "Score at least 3 points"),
    ],
)
def test_a_goal_is_set_in_the_terms_of_the_rules_in_force(rules, goal, words):
    task = Task(f"goal: {goal}\nplayers: 2\nhand 1: 3S 9H\nhand 2: 8C 4D\ntable: 5H\nmoves:\n9H")
    task.rules = rules
    assert re.sub("<[^>]+>", "", task._panels["goal"]) == f"Your goal: {words}."
    assert f"goal: {goal}\n" in task.record


@pytest.mark.parametrize(
    ("rules", "goal", "says"),
    [
        ("pierer-1857", "Table nette", "The next player can make Table nette. ♣8 takes ♥5 and ♠3."),
        ("english-1894", "Table nette", "The next player can clear the table. ♣8 takes"),
        ("foster-1914", "Table nette", "The next player can make a sweep. ♣8 takes"),
        ("pierer-1857", "honour", "cannot win any honours"),
        ("foster-1914", "honour", "cannot win any counting cards"),
    ],
)
def test_a_verdict_is_given_in_the_terms_of_the_rules(rules, goal, says):
    game = laid_out("3S 9H | 8C 4D", "5H", rules=rules)
    assert says in verdict(f"give away no {goal}", game, "3S").reason


def test_leftovers_that_count_as_a_clearance_are_named_by_the_rules():
    game = laid_out("3S |", "5H", rules="english-1894 leftovers=table-nette", last_capture=2)
    assert "counts as clearing the board" in verdict("give away no Table nette", game, "3S").reason
