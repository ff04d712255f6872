"""A task is judged on the outcome of one move."""

import pytest

import casino
from casino.engine.notation.move_spelling import parse_move
from casino.lessons.goals import GOALS, judge
from casino.records.goal_forms import FORMS, parse_goal
from casino.records.playback import take_turn
from harness.playing import laid_out, position_of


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
