"""All that is said of the games with building rests on a heading of Foster's, in his terms."""

import re
from functools import cache
from itertools import cycle, product
from random import Random

import pytest

import casino
from harness import building_oracle
from harness.playing import after_random_moves, laid_out, move_from, refusal, statements_of

STANDINGS = {
    "Cards": "stated",
    "Players": "stated",
    "Cutting": "stated inferred",
    "Dealing": "stated",
    "Method of Playing": "stated",
    "Objects of the Game": "stated supplied",
    "Pairing": "stated inferred",
    "Combining": "stated inferred",
    "Building": "stated",
    "Increasing Builds": "stated",
    "Double Builds": "stated supplied",
    "Taking In": "stated inferred supplied",
    "Sweeping": "stated supplied",
    "Trailing": "stated supplied",
    "Last Cards": "stated supplied",
    "Showing": "stated supplied",
    "Scoring": "stated inferred",
    "Twenty-one Point Cassino": "stated inferred supplied",
    "Suggestions for Good Play": "inferred",
    "Royal Cassino": "stated supplied",
    "Spade Cassino": "stated inferred supplied",
    "Draw Cassino": "stated supplied",
}
NINE = {"build_9": "7H 2C for 1"}
THEIRS = {"build_9": "7H 2C for 2"}
DOUBLE = {"build_9": "9H 9C for 2"}
EIGHT = {"declared_3": "8"}
# Hands, table, other keys, a move that may be refused, and what must be cited for it.
CASES = [
    ("9S | KC", "9H", {}, "9S", "Trailing", "supplied"),
    ("9S | KC", "5H 4H", {}, "9S takes 5H 4H", "Combining", "stated"),
    ("KS | QC", "KH", {}, "KS takes KH", "Pairing", "stated"),
    ("2C 9S | KC", "7H", {}, "2C builds 9 on 7H", "Building", "stated"),
    ("2C 8S | KC", "7H", {}, "2C builds 9 on 7H", "Building", "stated"),
    ("2C 9S | KC", "6H", {}, "2C builds 9 on 6H", "Building", "stated"),
    ("9D 9S | KC", "9H", {}, "9D builds 9 on 9H", "Double Builds", "stated"),
    ("9D | 9S", "", THEIRS, "9D takes 7H 2C", "Building", "stated"),
    ("7D | 9S", "", THEIRS, "7D takes 7H", "Building", "stated"),
    ("10S | 9S", "AH", THEIRS, "10S takes 7H 2C AH", "Double Builds", "stated"),
    ("AS 10S | 9S", "", THEIRS, "AS builds 10 on 7H 2C", "Increasing Builds", "stated"),
    ("AS 10S | 9S", "", DOUBLE, "AS builds 10 on 9H 9C", "Double Builds", "stated"),
    ("AS 10S | 9S", "10H", THEIRS, "AS builds 10 on 7H 2C 10H", "Taking In", "supplied"),
    ("4S 9D | 9S", "5H", THEIRS, "4S builds 9 on 5H", "Taking In", "supplied"),
    ("9S KS | KC", "", NINE, "KS", "Taking In", "stated"),
    ("9S KS | KC", "9H", NINE, "9S takes 9H", "Taking In", "supplied"),
    ("2S KS | KC | 8S | KD", "6H", EIGHT, "2S builds 8 on 6H", "Taking In", "stated"),
    ("9S |", "8H", {"last_capture": 2}, "9S", "Last Cards", "stated"),
    ("9S |", "8H", {}, "9S", "Last Cards", "supplied"),
]
RARE = [
    ("9S | KC", "5H 4H", {}, "9S takes 5H 4H"),
    ("9S |", "8H", {"pile_1": "3H 4H", "score": "20 0"}, "9S"),
    ("9S |", "8H", {}, "9H"),
    ("9S |", "8H", {}, "9S takes 9H"),
    ("9S |", "9H", {}, "9S takes 9H"),
    ("9S | |", "9H", {}, "9S takes 9H"),
    ("KS | QC", "KH KC KD", {}, "KS takes KH KC"),
    ("9S |", "", {"pile_1": "3H", "pile_2": "4H"}, "9S"),
]
PIERER = r"\bs[0-9]|Pierer|Table nette|Partie|\bCasino|Great Cass?ino|[Hh]onour|Vorhand"
PIERER += "|[Cc]learance|clearing"
every_rule_set = pytest.mark.parametrize("name", building_oracle.RULE_SETS)


def said_of(rules, hands, table, keys, move):
    game = laid_out(hands, table, rules=rules, **keys)
    try:
        return statements_of(game.play(move))
    except casino.IllegalMoveError as error:
        return [error.statement]


def refusals_in(game, chance):
    if game.winner is not None:
        yield refusal(game, "2S")
        return
    legal = set(game.legal_moves())
    for card, size in product(game.hands[game.to_play], range(min(len(game.table), 4) + 1)):
        value = chance.choice([None, chance.randint(1, 14)]) if size else None
        if (move := move_from(card, chance.sample(game.table, size), value)) not in legal:
            yield refusal(game, move)


@cache
def all_said(name):
    chance, said = Random(name), set()
    for switched, players in zip(cycle(building_oracle.every_switch(name)), (2, 3, 4, 2)):
        rules = casino.ruleset(name, **switched)
        game = casino.new_game(rules, players, chance.randrange(1000))
        while game.winner is None:
            game = after_random_moves(game, chance, 1)
            if game.winner is not None or chance.random() < 0.1:
                said.update(refusals_in(game, chance))
        said.update(statements_of(game.next_partie()))
        for case in RARE + (CASES if switched.get("ace") != "14" else []):
            said.update(said_of(rules, *case[:4]))
    return said


@every_rule_set
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}, {case[3]}")
def test_a_move_or_refusal_cites_its_heading_and_standing(name, case):
    cited = {
        (place, said.citation.standing)
        for said in said_of(name, *case[:4])
        for place in said.citation.places
    }
    assert case[4:] in cited


@pytest.mark.parametrize("rule", ["sweeps-cancel", "scores-carry"])
def test_what_twenty_one_point_suggests_is_only_supplied_in_royal_cassino(rule):
    assert casino.ruleset("foster-1914").cite(rule).standing == "inferred"
    assert casino.ruleset("royal-1914").cite(rule).standing == "supplied"


def test_a_raise_that_misses_blames_a_table_card_only_if_one_was_picked():
    game = laid_out("AS 10S | 9S", "AH", rules="foster-1914", **THEIRS)
    assert "from the table" in refusal(game, "AS builds 11 on 7H 2C AH").text
    assert "from the table" not in refusal(game, "AS builds 8 on 7H 2C").text


@every_rule_set
def test_everything_said_cites_a_heading_with_a_standing_that_it_can_have(name):
    for citation in {said.citation for said in all_said(name)}:
        assert citation.work.startswith("Foster")
        assert citation.places
        assert set(citation.places) <= set(STANDINGS)
        assert any(citation.standing in STANDINGS[place] for place in citation.places)


@every_rule_set
def test_nothing_is_said_in_pierers_terms(name):
    assert {said.text for said in all_said(name) if re.search(PIERER, str(said))} == set()


@every_rule_set
def test_every_rule_is_said_by_some_explanation_or_refusal(name):
    tables = casino.ruleset(name).source.citations.values()
    cited = {(rule.partition(".")[0], each) for table in tables for rule, each in table.items()}
    assert {(said.rule, said.citation) for said in all_said(name)} == cited


@every_rule_set
def test_every_statement_is_short_and_made_of_short_sentences(name):
    for said in all_said(name):
        assert len(said.text) <= 220
        for sentence in said.text.split(". "):
            assert re.fullmatch(r"[A-Z0-9♠♥♦♣][^.]{8,}", sentence)
            assert len(re.findall("[A-Za-z’]{2,}", sentence)) <= 22
        assert "None" not in said.text
