"""Under a catalogue with no Latin letters, whatever is still English has bypassed the catalogue."""

import re
from functools import cache
from gettext import NullTranslations
from random import Random

import pytest

import casino
from casino.engine.cards import PACK, Card
from casino.engine.events import Played
from casino.engine.legality import fault_in, moves_in
from casino.engine.rulesets import RULESETS, changes, house_rules_of, neighbours, shown_options
from casino.explain import rule_tables
from casino.explain.build_explanations import describe_action
from casino.explain.differences import summaries_by_topic
from casino.explain.event_explanations import explain
from casino.explain.move_explanations import explain_no_capture
from casino.explain.refusals import why_refused
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.tally import tally_in
from casino.explain.wording import honour_name, joined
from casino.game import record_of
from casino.language import using
from casino.language.extracting import collect
from casino.lessons.challenge import Solutions
from casino.lessons.goals import goal_sentence, judge
from casino.lessons.steps import line_of
from casino.records.goal_forms import FORMS, parse_goal
from harness.catalogues import Disguising
from harness.playing import after_random_moves, laid_out, move_from, random_switches

PEOPLE = ("Аня", "Боря", "Вера", "Гена")
GOALS = [parse_goal(form.replace("CARDS", "10D 2S").replace("N ", "2 ")) for form in FORMS]


@cache
def extracted():
    return {(one.context, one.id[0] if one.pluralizable else one.id) for one in collect()}


def assert_all_from_the_catalogue(texts):
    """``texts`` must be lazy, so that they are made while the catalogue is in use."""
    with using(catalogue := Disguising()):
        said = set(texts)
    assert any("⟦" in text for text in said)
    assert [text for text in said if re.search("(?<![♠♥♦♣])[A-Za-z]", text)] == []
    assert catalogue.asked - extracted() == set()


def ways_to_name(players):
    return [
        NUMBERED,
        SeatNames(players, 0),
        SeatNames(players, 1, PEOPLE),
        SeatNames(players, None, PEOPLE),
    ]


def told_of(line, names):
    for step in line.steps:
        heading, statements = explain(step.event, names)
        yield heading
        yield from (statement.text for statement in statements)


def said_of_picks(position, chance):
    """Try random picks and the first legal moves, as a reader at the table might."""
    hand, table, rules = position.hands[position.to_play], position.table, position.rules
    tried = [move for move, _ in zip(moves_in(position), range(6), strict=False)]
    for card in *hand, chance.choice(PACK):
        yield explain_no_capture(card, rules).text
        picked = chance.sample(table, chance.randint(0, min(len(table), 4)))
        tried += [move_from(card, picked, None)]
        tried += [move_from(card, picked, chance.randint(2, 15))] if picked else []
    for move in tried:
        if move.card in hand:
            yield tally_in(position, move.card, move.taken or move.on)
            yield tally_in(position, None, move.taken or move.on)
        if fault := fault_in(position, move):
            for names in ways_to_name(len(position.hands)):
                yield why_refused(fault, position, move, names, helpful=names is NUMBERED).text
        else:
            yield describe_action(position, move)


def verdicts_on(line):
    for turn in range(1, line.turns + 1):
        events = [line.steps[number].event for number in line.steps_of(turn)]
        if isinstance(events[0], Played):
            yield from (judge(goal, events).reason for goal in GOALS)


def said_in_a_whole_game(rules, players, chance):
    game = casino.new_game(rules, players, seed=players)
    while game.winner is None:
        game = after_random_moves(game, chance, 1)
    line = line_of(record_of(game.next_partie()))
    for names in ways_to_name(players):
        yield from told_of(line, names)
    for position in [*line.positions[:48], line.positions[-2]]:
        yield from said_of_picks(position, chance)
    yield from verdicts_on(line)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", RULESETS)
def test_all_that_is_said_in_a_whole_game_comes_through_the_catalogue(name, players):
    chance = Random(f"{name} {players}")
    rules = casino.ruleset(name, **random_switches(name, chance) if players > 2 else {})
    assert_all_from_the_catalogue(said_in_a_whole_game(rules, players, chance))


def said_of_rules(rules):
    house = casino.house_rules(rules, **dict.fromkeys(house_rules_of(rules), 10))
    for each in rules, house, *(other for _, other in neighbours(rules)):
        yield each.shown_title
        yield from changes(each)
        for reading in each.switches:
            yield each.source.readings[reading].shown_question
            yield from shown_options(each, reading).values()
        for citation in each.citations.values():
            yield from (citation.shown_says, citation.shown_standing)
        for row in *rule_tables.values(each), *rule_tables.points(each):
            yield from (row.name, row.figure)
        yield from (one.text for topic in summaries_by_topic(each).values() for one in topic)
        yield from (goal_sentence(each, goal) for goal in GOALS)
    yield from (card.spoken for card in PACK)
    yield from (str(Solutions((casino.Move("KC"),) * ways, 2)) for ways in range(3))


@pytest.mark.parametrize("name", RULESETS)
def test_all_that_is_said_of_a_rule_set_comes_through_the_catalogue(name):
    assert_all_from_the_catalogue(said_of_rules(RULESETS[name]))


def test_a_line_that_was_played_in_english_keeps_no_english():
    record = record_of(laid_out("10D | KC", "9H 9C", "10D takes 9H 9C", about="s19"))
    lines = line_of(record), line_of(record.under(casino.ruleset(great_casino=16)))
    assert lines[1].stop
    assert_all_from_the_catalogue(
        text for line in lines for names in ways_to_name(2) for text in told_of(line, names)
    )


def test_a_list_passes_the_case_on_to_its_nouns():
    class Dative(NullTranslations):
        def pgettext(self, context, message):
            words = {"the Great Casino": "dem Großen Casino", "an ace": "einem Ass"}
            return words[message] if context == "dative" else message

    with using(Dative()):
        honours = joined(honour_name(Card(card), casino.ruleset()) for card in ("10D", "AH"))
        assert f"{honours:dative}" == "dem Großen Casino and einem Ass"
        assert f"{honours}" == "the Great Casino and an ace"
