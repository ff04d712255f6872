"""Captures and legal moves, beside a search that tries everything."""

from random import Random

import pytest

import casino
from casino.engine.captures.listing import captures
from casino.engine.captures.quick import FEW_CARDS, quick_captures
from casino.engine.cards import PACK
from harness import oracle
from harness.playing import laid_out


def laws(*among):
    return [
        pytest.param(name, switched, id=" ".join([name, *switched.values()]))
        for name in oracle.RULE_SETS
        for switched in oracle.every_switch(name, among)
    ]


ON_GROUPS = laws("great_casino", "ace", "table_casino", "table_honours", "groups")
ON_MOVES = laws("ace", "table_honours", "groups", "capture")
# Low cards make many sums, and honours have two values: a fair shuffle seldom brings enough.
AWKWARD = [card for card in oracle.PACK if card[0] in "2345A" or card in ("10D", "8H", "KS", "KH")]


def deals(seed, count):
    """A hand of three and a table of up to eight."""
    chance = Random(seed)
    for number in range(count):
        cards = chance.sample(AWKWARD if number % 2 else oracle.PACK, 3 + chance.randint(0, 8))
        yield cards[:3], cards[3:]
    yield ["10D", "2S", "AS"], ["AH", "AD", "3C", "2H", "KC", "5H", "8D"]
    yield ["10D", "KS", "AS"], ["2S", "AD", "3C", "AH", "KC", "KH", "8D"]
    yield ["2S", "QS", "AS"], ["10D", "AD", "5C", "4H", "2C", "QH"]


@pytest.mark.parametrize(("name", "switched"), ON_GROUPS)
def test_captures_can_take_and_largest_capture(name, switched):
    rules, law = casino.ruleset(name, **switched), oracle.law(name, **switched)
    for hand, table in deals(f"captures {law}", 8):
        for card in hand:
            expected = oracle.captures(card, table, law)
            listed = [frozenset(taken) for taken in casino.captures(card, table, rules)]
            assert set(listed) == expected, (card, table)
            assert len(listed) == len(expected), (card, table)
            allowed = {s for s in oracle.subsets(table) if casino.can_take(card, s, rules)}
            assert allowed == expected, (card, table)
            largest = frozenset(casino.largest_capture(card, table, rules))
            assert largest in (expected or {frozenset()}), (card, table)
            assert len(largest) == max(map(len, expected), default=0), (card, table)


@pytest.mark.parametrize(("name", "switched"), ON_MOVES)
def test_legal_moves_are_listed_once_and_no_other_move_is_accepted(name, switched):
    rules, law = casino.ruleset(name, **switched), oracle.law(name, **switched)
    for hand, table in deals(f"moves {law}", 10):
        game = laid_out(" ".join(hand) + "|", " ".join(table), rules=rules)
        expected = oracle.moves(hand, table, law)
        listed = [(move.card, frozenset(move.taken)) for move in game.legal_moves()]
        assert set(listed) == expected, (hand, table)
        assert len(listed) == len(expected), (hand, table)
        assert list(game.view(0).legal_moves()) == list(game.legal_moves())
        for card in hand:
            for taken in [frozenset(), *oracle.subsets(table[:4])]:
                if (card, taken) in expected:
                    assert card not in game.play(casino.Move(card, taken)).hands[0]
                else:
                    with pytest.raises(casino.IllegalMoveError):
                        game.play(casino.Move(card, taken))


@pytest.mark.parametrize(("name", "switched"), ON_GROUPS)
def test_the_fast_path_agrees_with_the_search_on_tables_too_large_for_the_oracle(name, switched):
    rules, chance, compared = casino.ruleset(name, **switched), Random(f"{name} {switched}"), 0
    for size in [*range(9, FEW_CARDS + 1)] * 20:  # It declines many tables.
        cards = tuple(chance.sample(PACK, 4 + size))
        if (moves := quick_captures(cards[:4], cards[4:], rules)) is not None:
            plain = [(c, taken) for c in cards[:4] for taken in captures(c, cards[4:], rules)]
            assert sorted(moves) == sorted(plain)
            if (compared := compared + 1) == 5:
                return
    pytest.fail("The fast path took too few of these tables.")


def test_the_fast_path_gives_up_before_a_small_table_yields_thousands():
    game = laid_out("AS AH |", "5S 5H 5D 5C 9S 9H 9D 9C 6S 6H 6D 8S 8H 8D")
    assert quick_captures(game.hands[0], game.table, game.rules) is None
    # 14 is 5 + 9 or 6 + 8. Four fives and four nines pair off in sum(C(4, k)²) = 70 sets,
    # three sixes and three eights in 20. Each ace has 70 × 20 − 1 captures, and a trail.
    assert len(list(game.legal_moves())) == 2 * 70 * 20


def test_listing_the_moves_lets_no_other_move_through():
    game = laid_out("9S | KC", "5H 4C 3D")
    assert len(list(game.legal_moves())) == 2
    with pytest.raises(casino.IllegalMoveError):
        game.play("9S takes 5H 3D")
    with pytest.raises(casino.IllegalMoveError):
        game.play("9S").play("9S takes 5H 4C")
