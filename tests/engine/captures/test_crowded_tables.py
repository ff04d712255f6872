from itertools import islice
from pathlib import Path
from random import Random

import pytest

import casino
from casino.engine.building.offering import builds_with
from casino.engine.captures.best import grouping, richest
from casino.engine.captures.listing import MOST_SORTED, best_first
from casino.engine.cards import PACK, Card
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.rulesets import parse_rules
from casino.explain.tally import tally_in
from harness import building_oracle, oracle
from harness.playing import laid_out, position_of, refusal

ON_GROUPS = ["great_casino", "ace", "table_casino", "table_honours", "groups"]
LAWS = [
    pytest.param(name, switched, id=" ".join([name, *switched.values()]))
    for name in ("pierer-1857", "english-1894")
    for switched in oracle.every_switch(name, ON_GROUPS)
]
SOLVED = [
    line.split("; ")
    for line in Path(__file__).with_name("largest.txt").read_text().splitlines()
    if not line.startswith("#")
]
POINTS = {"10D": 2, "2S": 1, "AS": 1, "AH": 1, "AD": 1, "AC": 1}


def merit(cards):
    return sum(POINTS.get(card, 0) for card in cards), len(cards)


def best(card, table, rules):
    return best_first(Card(card), parse_cards(table), rules)


def test_large_tables_agree_with_an_integer_programme():
    assert len(SOLVED) == 100
    for readings, card, most, table in SOLVED:
        rules = parse_rules(readings)
        taken = casino.largest_capture(card, table, rules)
        assert len(taken) == int(most)
        assert set(taken) <= set(table.split())
        for left in set(table.split()) - set(taken):
            assert not casino.can_take(card, [*taken, left], rules)
        if taken:
            made = grouping(Card(card), taken, rules)
            assert sorted(lying for group in made.groups for lying, _ in group) == sorted(taken)
            assert {sum(counts for _, counts in group) for group in made.groups} == {made.value}


@pytest.mark.parametrize(("name", "switched"), LAWS)
def test_a_few_captures_come_sorted_after_a_largest(name, switched):
    chance, rules = Random(1), casino.ruleset(name, **switched)
    low = [card for card in oracle.PACK if card[0] in "23456A" or card in ("10D", "KS", "KH")]
    for card in "10D", "2S", "AH", "KH", "8C", "3C":
        table = chance.sample([other for other in low if other != card], 9)
        expected = oracle.captures(card, table, oracle.law(name, **switched))
        found = list(best(card, table, rules))
        assert len(found) == len(expected) <= MOST_SORTED
        assert set(map(frozenset, found)) == expected
        most = max(map(len, expected), default=0)
        assert len(casino.largest_capture(card, table, rules)) == most
        assert not found or len(found[0]) == most
        assert list(map(merit, found[1:])) == sorted(map(merit, found[1:]), reverse=True)


def test_many_captures_all_come_once_and_the_best_early():
    table = "2S 2H 3C 3D 4S 4H 5C 5D 6H 7C 8S AH AS"
    rules = casino.ruleset(ace="1-or-14")
    expected = oracle.captures("10D", table.split(), oracle.law(ace="1-or-14"))
    found = list(best("10D", table, rules))
    assert len(found) == len(expected) > 2 * MOST_SORTED
    assert set(map(frozenset, found)) == expected
    assert len(found[0]) == max(map(len, expected))
    assert max(map(merit, found[:2])) == max(map(merit, expected))


@pytest.mark.parametrize(("name", "switched"), LAWS)
def test_the_whole_pack_on_the_table(name, switched):
    rules = casino.ruleset(name, **switched)
    table = [card for card in PACK if card != "10D"]
    first = list(islice(best("10D", table, rules), 12))
    assert len(set(first)) == 12
    assert len(first[0]) == len(casino.largest_capture("10D", table, rules))
    assert all(casino.can_take("10D", taken, rules) for taken in first)


@pytest.mark.parametrize(("name", "switched"), LAWS)
def test_the_richest_capture_has_the_most_points_then_cards_then_spades(name, switched):
    def riches(cards):
        return *merit(cards), sum(card.endswith("S") for card in cards)

    chance, rules = Random(2), casino.ruleset(name, **switched)
    low = [card for card in oracle.PACK if card[0] in "234567A" or card == "10D"]
    for card in "10D", "2S", "AH", "9C":
        table = chance.sample([other for other in low if other != card], 9)
        expected = oracle.captures(card, table, oracle.law(name, **switched)) or {frozenset()}
        found = richest(Card(card), parse_cards(table), rules)
        assert frozenset(found) in expected
        assert riches(found) == max(map(riches, expected))


def crowded(name, hand, owner, build="7H 2C"):
    """A nine is built, and all the rest of the pack but one nine lies loose."""
    loose = [card for card in oracle.PACK if card not in f"{hand} {build} 9D".split()]
    return laid_out(f"{hand} | 9D", " ".join(loose), rules=name, build_9=f"{build} for {owner}")


@pytest.mark.parametrize("name", building_oracle.RULE_SETS)
@pytest.mark.parametrize("owner", [1, 2])
@pytest.mark.parametrize("hand", ["9S", "9S 10S AS", "9S KS"])
def test_the_first_moves_beside_a_build_on_the_whole_pack(name, owner, hand):
    game = crowded(name, hand, owner)
    first = list(islice(game.legal_moves(), 50))
    assert len(set(first)) == 50
    for move in first:
        assert game.play(str(move)).moves == (move,)
        assert len({"7H", "2C"} & {*move.taken, *move.on}) != 1


@pytest.mark.parametrize("name", building_oracle.RULE_SETS)
def test_a_build_of_some_thirty_cards_is_judged(name):
    game = crowded(name, "10S AS", owner=2)
    # Each rank has its complement, but for a three and an eight.
    tens = [card for card in game.table if card[0] not in "JQK" and card not in ("3H", "8H")]
    (build,) = game.play(casino.Move("AS", builds=10, on=tens)).builds
    assert set(build.cards) == {"AS", *tens}
    assert tally_in(position_of(game), Card("AS"), tuple(tens)) == "♠A can build a double 10"
    # Without two fives they still make tens. Without two twos and two threes only the total does.
    assert game.play(casino.Move("AS", builds=10, on=set(tens) - {"5H", "5C"})).builds
    assert refusal(game, casino.Move("AS", builds=10, on=set(tens) - {"2H", "2D", "3C", "3D"}))


@pytest.mark.parametrize("name", building_oracle.RULE_SETS)
def test_the_first_builds_on_the_whole_pack(name):
    game = crowded(name, "9S 10S AS", owner=1)
    first = list(islice(builds_with(position_of(game), Card("AS")), 50))
    assert len(set(first)) == 50
    for move in first:
        assert {"AS", *move.on} == set(game.play(move).builds[-1].cards)
