"""What the teaching pages promise: timings, the guarantees of the deal, the answers."""

import re
from dataclasses import replace
from itertools import pairwise, product

import pytest

import casino
from casino.edition import sentences
from casino.engine.captures.groups import groups_with
from casino.engine.rulesets import READINGS, parse_rules
from casino.game import game_from
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing.teaching.exercises import Exercise, Stack
from harness.sites import CHECKOUT

DEAL = example_record("prearranged-deal")
EVERY_RULING = [
    casino.ruleset(**dict(zip(READINGS, options, strict=True)))
    for options in product(*(reading.options for reading in READINGS.values()))
]
ACE_HIGH = [rules for rules in EVERY_RULING if rules.ace == "14"]


def page(name):
    return (CHECKOUT / "book/teach" / f"{name}.md").read_text(encoding="utf-8")


def under(record, rules):
    return replace(record, setup=replace(record.setup, rules=rules))


def dealt(rules):
    return game_from(replace(under(DEAL, rules), turns=()))


def captures(game):
    return {str(move) for move in game.legal_moves() if move.taken}


@pytest.mark.parametrize("minutes", [45, 90])
def test_a_lesson_fills_its_time_with_no_gap_or_overlap(minutes):
    found = re.findall(r"^(\d+)–(\d+) min", page(f"lesson-{minutes}"), re.MULTILINE)
    stages = [(int(start), int(end)) for start, end in found]
    assert (stages[0][0], stages[-1][1]) == (0, minutes)
    assert all(start < end for start, end in stages)
    assert all(earlier[1] == later[0] for earlier, later in pairwise(stages))


def test_the_evidence_sheet_quotes_the_translation_of_sentence_16():
    (quoted,) = re.findall(r"Sentence 16 tells players to follow “(.+?)”", page("lesson-45"))
    assert quoted in sentences["s16"].english


def test_the_rubric_adds_up():
    best = int(re.search(r"- (\d+) marks", page("homework"))[1])
    total, *criteria = re.findall(r"^\* - (.+)", page("homework"), re.MULTILINE)
    assert total == f"Out of {best * len(criteria)}"


def test_the_deal_is_a_lawful_dealing_of_twenty_cards():
    packets = list(Stack(DEAL.setup).packets.values())
    assert [len(packet) for packet in packets] == [4] * 5
    assert len({card.rank for card in packets[-1]}) == 4, "s4 would replace a pair"
    assert not any(game_from(DEAL).hands), "the book's line plays every card"


def test_the_first_move_raises_s8_and_s10():
    ten, eighteens = "10D takes 10S", {"10D takes QH 6C", "10D takes 10S 8S"}
    for rules in ACE_HIGH:
        if rules.great_casino == "16":
            expected = {ten, "10D takes 10S 6C"}
        elif rules.groups == "one":
            expected = {ten, *eighteens}
        else:
            expected = {ten, *eighteens, "10D takes QH 10S 8S 6C"}
        assert captures(dealt(rules)) == expected, rules


def test_after_any_first_capture_the_next_player_has_four_cards_and_must_trail():
    for rules in ACE_HIGH:
        start = dealt(rules)
        for move in captures(start):
            game = start.play(move)
            assert (len(game.hands[game.to_play]), captures(game)) == (4, set()), (rules, move)


def king_can_leave_the_table(rules):
    """In any line of play at all: every table that can arise is part of these twenty cards."""
    cards = [card for packet in Stack(DEAL.setup).packets.values() for card in packet]
    king = next(card for card in cards if card == "KS")

    def besides(card):
        return tuple(other for other in cards if other != card)

    takes = any(casino.captures(king, besides(king), rules))
    taken = any(groups_with(king, card, besides(card), rules) for card in besides(king))
    return takes or taken


def test_the_king_is_left_over_in_every_line_of_play():
    assert not any(map(king_can_leave_the_table, ACE_HIGH))


def test_the_guarantee_fails_as_the_page_says_if_an_ace_counts_one():
    assert king_can_leave_the_table(casino.ruleset(ace="1-or-14"))


def test_the_ruling_on_s7_changes_the_score_of_the_deal():
    # Side 1: ♦10 2, a Table nette, ♥A, most cards 3, most spades. Side 2: two aces, the king.
    assert game_from(DEAL).scores == (8, 3)
    assert game_from(under(DEAL, casino.ruleset(leftovers="plain"))).scores == (8, 2)


ANSWERS = {
    "worksheet-groups": ({"9C takes 9H 5D 4S"}, set()),
    "worksheet-eighteen": ({"10D takes JS 7H"}, {"10D takes 9C 7H"}),
    "worksheet-ace": ({"10D takes AS 4H"}, {"10D takes AS 4H", "8C takes AS 7D"}),
    "worksheet-trail": ({"KD"}, set()),
    "worksheet-leftovers": ({"QH takes 7C 5D"}, set()),
    "worksheet-marking": ({"KS takes 10D 3C"}, set()),
}


def test_the_engine_finds_the_answers_that_arithmetic_gives():
    found = {}
    for name, other in re.findall(r"\{exercise\} (\S+)\n:then: (.+)", page("worksheet")):
        exercise = Exercise(name, example_record(name), parse_rules(other))
        found[name] = tuple(
            set(map(str, exercise.solutions(rules).moves))
            for rules in (casino.ruleset(), exercise.other)
        )
        assert str(exercise.task.turns[0].move) in found[name][0]
    assert found == ANSWERS


def test_the_sample_homework_separates():
    sample = example_record("homework-sample")
    assert line_of(sample).stop is None
    assert line_of(under(sample, casino.ruleset(groups="one"))).stop
