"""The chain from sentence to rule to explanation, walked both ways."""

import re
from functools import cache
from random import Random

import pytest

import casino
from harness import oracle
from harness.playing import after_random_moves, laid_out, random_switches, statements_of

SENTENCES = {f"s{number}" for number in range(1, 21)}
STANDINGS = {
    "stated": {
        "players": "s1", "two-players": "s1 s20", "draw": "s2", "deal": "s3", "pair": "s4",
        "turn": "s5", "refill": "s5", "value": "s8", "great-casino": "s8", "ace": "s8",
        "trail": "s11", "trail-on-empty": "s6 s11", "leftovers": "s7", "leftovers-point": "s7 s18",
        "honour": "s17", "most-cards": "s17", "most-spades": "s17", "table-nette": "s18",
        "game": "s9", "avoid-sums": "s12", "leave-a-card": "s13", "throw-in": "s14",
        "play-on": "s15 s16", "stow": "s19",
    },
    "inferred": {
        "four-ranks": "s4", "no-new-layout": "s6", "dealings": "s20", "capture": "s10",
        "groups": "s10", "past-eleven": "s9", "scores-carry": "s9", "table-casino": "s8",
        "free-trail": "s11 s13", "must-capture": "s11", "marking": "s17",
    },
    "supplied": {
        "three-players": "s1", "seating": "s2", "deal-passes": "s2 s5", "one-value": "s8",
        "leftovers-to-nobody": "s7", "tie": "s17", "largest-of-three": "s17", "table-ace": "s8",
        "carry": "s16", "piles-stay": "s16", "counting-out": "s17", "great-casino:16": "s8",
        "ace:1-or-14": "s8", "leftovers-point:plain": "s7 s18", "marking:at-end": "s18",
    },
}  # fmt: skip

# What chance seldom brings: hands, table, moves (of which the last may be refused), other keys.
RARE = [
    ("10D | KC", "2S 3H", ["10D takes 2S 3H"], {}),
    ("10D | KC", "10H 9H 9C", ["10D takes 10H 9H 9C"], {}),
    ("10D | KC", "10H 9H 7C", ["10D takes 10H 9H 7C"], {}),
    ("10D | KC", "9H 9C", ["10D takes 9H 9C"], {}),
    ("10D | KC", "9H 7C", ["10D takes 9H 7C"], {}),
    ("10D | KC", "10H", ["10D takes 10H"], {}),
    ("AS | KC", "3H", ["AS takes 3H"], {}),
    ("9S | KC", "9H 9C", ["9S takes 9H 9C"], {}),
    ("KS | 3C", "KH KC", ["KS takes KH KC"], {}),
    ("9S | KC", "9H", ["9S takes 9H", "KC"], {}),
    ("9S | KC", "9H", ["9S takes 9H", "KC"], {"score": "10 0"}),
    ("9S |", "9H", ["9S takes 9H"], {"score": "9 0"}),
    ("9S |", "9H", ["9S"], {}),
    ("9S |", "8H", ["9S"], {}),
    ("9S |", "8H", ["9H"], {}),
    ("9S |", "8H", ["9S takes 9H"], {}),
]


def said_in(rules, hands, table, moves, keys):
    game = laid_out(hands, table, rules=rules, **keys)
    try:
        for move in moves:
            game = game.play(move)
    except casino.IllegalMoveError as error:
        yield error.statement
    yield from statements_of(game)


@cache
def all_said(name):
    """From whole games and rare positions, with each switch thrown alone and in company."""
    chance, said = Random(name), []
    alone = [{each: option} for each in oracle.SWITCHES[name] for option in oracle.OPTIONS[each]]
    for number, switched in enumerate(alone + [random_switches(name, chance) for _ in range(10)]):
        rules = casino.ruleset(name, **switched)
        game = after_random_moves(casino.new_game(rules, 2 + number % 3, number), chance, 150)
        said += [(rules, statement) for statement in statements_of(game)]
        said += [(rules, statement) for rare in RARE for statement in said_in(rules, *rare)]
    return said


def test_each_rule_has_its_sentences_and_standing():
    tables = casino.ruleset().source.citations.items()
    assert {
        f"{rule}:{under.partition('=')[2]}".rstrip(":"): (
            set(citation.sentences),
            citation.standing,
        )
        for under, table in tables
        for rule, citation in table.items()
    } == {
        rule: (set(sentences.split()), standing)
        for standing, rules in STANDINGS.items()
        for rule, sentences in rules.items()
    }


def test_every_sentence_is_cited_by_something_that_is_said():
    cited = {each for _, said in all_said("pierer-1857") for each in said.citation.sentences}
    assert cited == SENTENCES


@pytest.mark.parametrize("name", oracle.RULE_SETS)
def test_every_rule_is_said_by_some_explanation_or_refusal(name):
    heard = {(said.rule, said.citation) for _, said in all_said(name)}
    source = casino.ruleset(name).source
    cited = {pair for table in source.citations.values() for pair in table.items()}
    assert cited <= heard
    if name != "berlin-1810":  # It alone leaves rules uncited, as our reconstruction.
        assert heard == cited


@pytest.mark.parametrize("name", ["berlin-1810", "english-1894"])
def test_the_other_rule_sets_never_cite_pierer(name):
    for _, said in all_said(name):
        assert said.citation.source
        assert said.citation.standing in STANDINGS
        assert not re.search(r"\bs[0-9]|Pierer", str(said))


@pytest.mark.parametrize("name", oracle.RULE_SETS)
def test_a_reading_is_blamed_only_when_one_is_switched(name):
    blamed = [rules for rules, said in all_said(name) if "this reading" in said.text]
    assert blamed
    assert all(rules.departures for rules in blamed)


@pytest.mark.parametrize("name", oracle.RULE_SETS)
def test_every_statement_is_one_short_sentence(name):
    for _, said in all_said(name):
        assert re.fullmatch(r"[A-Z0-9♠♥♦♣][^.]{8,220}", said.text)
        assert "None" not in said.text
