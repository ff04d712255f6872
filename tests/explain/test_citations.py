"""The chain from phrase to rule to explanation, walked both ways."""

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
        "pack": "s1a", "players": "s1c", "two-players": "s1b s20a", "draw": "s2a",
        "deal": "s3a s3b s3c", "pair": "s4a s4b s4c", "turn": "s5a s5b", "refill": "s5c s5d",
        "great-casino": "s8a", "ace": "s8d", "value": "s8f", "value.great-casino": "s8a s8c",
        "value.little-casino": "s8b s8c", "value.ace": "s8d", "value.court": "s8e",
        "trail-on-empty": "s6c s11c", "leftovers": "s7a s7b",
        "honour.great-casino": "s17a", "honour.little-casino": "s17b", "honour.ace": "s17c",
        "most-cards": "s17d", "most-spades": "s17e", "table-nette": "s18a", "game": "s9a s9b",
        "avoid-sums": "s12a s12b s12c", "leave-a-card": "s13a s13b s13c",
        "throw-in": "s14a s14b", "play-on": "s15a s16b", "stow": "s19a s19b",
        "table-honours:equal": "s10f",
    },
    "inferred": {
        "trail": "s11a s11b", "no-new-layout": "s6a", "dealings": "s20a", "capture": "s10b s10e",
        "groups": "s10b s10e", "past-eleven": "s9b",
        "scores-carry": "s9a", "free-trail": "s11a s13a",
        "must-capture:compulsory": "s11a s11b", "marking": "s17a", "leftovers-point": "s7b s18a",
    },
    "supplied": {
        "three-players": "s1b", "seating": "s2a", "deal-passes": "s2a s5a", "one-value": "s8c",
        "leftovers-to-nobody": "s7b", "tie": "s17d s17e", "largest-of-three": "s17d s17e",
        "carry": "s16a", "piles-stay": "s16c", "counting-out": "s17a s17d",
        "great-casino:16": "s8a", "ace:1-or-14": "s8d", "table-ace:1-or-14": "s8d",
        "leftovers-point:plain": "s7b s18a", "marking:at-end": "s17a s18a",
        "four-ranks": "s4a", "table-honours": "s10f", "table-casino": "s8c",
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


def test_each_rule_has_its_phrases_and_standing():
    tables = casino.ruleset().source.citations.items()
    assert {
        f"{rule}:{under.partition('=')[2]}".rstrip(":"): (
            set(citation.phrases),
            citation.standing,
        )
        for under, table in tables
        for rule, citation in table.items()
    } == {
        rule: (set(phrases.split()), standing)
        for standing, rules in STANDINGS.items()
        for rule, phrases in rules.items()
    }


def test_berlin_is_quoted_for_an_ace_of_14_but_not_for_an_ace_of_1():
    game = laid_out("AS | KC", "9H 5C", "AS takes 9H 5C", rules="berlin-1810")
    (high,) = (said for said in statements_of(game) if "counts 14" in said.text)
    assert high.in_full.endswith("(Spielalmanach 1810, as reported) [stated]")
    game = laid_out("KS | KC", "QH AC", "KS takes QH AC", rules="berlin-1810")
    (low,) = (said for said in statements_of(game) if said.rule == "table-ace")
    assert low.citation.standing == "supplied"
    assert game.rules.cite("ace").standing == "supplied"


def test_berlin_is_not_credited_with_our_rule_of_when_honours_score():
    assert casino.ruleset("berlin-1810").cite("marking").source == "our reconstruction of 1810"


def test_every_sentence_is_cited_by_something_that_is_said():
    cited = {each for _, said in all_said("pierer-1857") for each in said.citation.sentences}
    assert cited == SENTENCES


@pytest.mark.parametrize("name", oracle.RULE_SETS)
def test_every_rule_is_said_by_some_explanation_or_refusal(name):
    heard = {(said.rule, said.citation) for _, said in all_said(name)}
    source = casino.ruleset(name).source
    cited = {
        (rule.partition(".")[0], citation)
        for table in source.citations.values()
        for rule, citation in table.items()
    }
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
def test_every_statement_is_short_and_made_of_short_sentences(name):
    for _, said in all_said(name):
        assert len(said.text) <= 220
        for sentence in said.text.split(". "):
            assert re.fullmatch(r"[A-Z0-9♠♥♦♣][^.]{8,}", sentence)
            assert len(re.findall("[A-Za-z’]{2,}", sentence)) <= 22
        assert "None" not in said.text
