"""The dangers of s12 and s13, as far as a seat can see them."""

from casino import Card, Move
from casino.engine.advice import clearers, openings
from harness.playing import laid_out


def opened(hand, table, card, **keys):
    view = laid_out(f"{hand} | KC", table, **keys).view(0)
    return {(opening.value, frozenset(opening.cards)) for opening in openings(view, Card(card))}


def test_a_trail_may_make_the_value_of_any_honour():
    assert opened("9H", "9C 6C 5C", "9H") == {
        (18, frozenset({"9H", "9C"})),
        (15, frozenset({"9H", "6C"})),
        (14, frozenset({"9H", "5C"})),
    }


def test_the_great_casinos_low_value_is_a_danger_too():
    assert opened("6H", "4C", "6H") == {(10, frozenset({"6H", "4C"}))}


def test_an_honour_in_ones_own_hand_or_in_a_pile_is_no_danger():
    assert opened("9H 10D", "9C", "9H") == opened("9H", "9C", "9H", pile_2="10D") == set()


def test_the_cards_that_could_clear_the_table_after_a_move():
    view = laid_out("9H 7H | KC", "9C 4C 3C").view(0)
    assert set(clearers(view, Move("9H", "9C"))) == {"7S", "7D", "7C"}
    assert clearers(view, Move("7H")) == ()
