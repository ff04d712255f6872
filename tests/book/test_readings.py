import re
from dataclasses import replace

import pytest

from casino.engine.cards import PACK
from casino.engine.errors import OptionError
from casino.engine.moves import Move
from casino.engine.notation.card_spelling import parse_card
from casino.engine.rulesets import READINGS
from casino.explain.event_explanations import explain
from casino.game import game_from
from casino.lessons.examples import example_record
from casino.lessons.literal import (
    LITERAL_READINGS,
    HandsPlayedOut,
    LiterallyDealt,
    run_to_the_letter,
)
from casino.lessons.separation import first_difference, outcome, separates, under_each_option
from casino.publishing.tables.doubts import SEED
from casino.records.reader import read_record
from casino.records.record import Turn
from casino.rendering.comparison import describe_outcome
from harness.sites import CHECKOUT

CHAPTER = (CHECKOUT / "book/readings.md").read_text(encoding="utf-8")

# Worked out by hand: the step at which the options part, and (turns allowed, scores, winner).
EXPECTED = {
    # The Great Casino 2, Table nette 1, most cards 3.
    "great_casino": (2, {"18": (2, (0, 6), None), "16": (1, (0, 0), None)}),
    # An ace 1, Table nette 1, most cards 3.
    "ace": (2, {"14": (1, (0, 0), None), "1-or-14": (2, (0, 5), None)}),
    # Both Casinos 3, Table nette 1, most cards 3, most spades 1.
    "table_casino": (2, {"either": (2, (0, 8), None), "low": (1, (0, 0), None)}),
    # The Little Casino 1, Table nette 1, most cards 3, most spades 1.
    "table_honours": (2, {"sums": (2, (0, 6), None), "equal": (1, (0, 0), None)}),
    "groups": (1, {"several": (1, (1, 0), None), "one": (0, (0, 0), None)}),
    "capture": (1, {"optional": (1, (0, 0), None), "compulsory": (0, (0, 0), None)}),
    # Table nette 1, most cards 3, and the point in question.
    "leftovers": (3, {"table-nette": (2, (5, 0), None), "plain": (2, (4, 0), None)}),
    # From 8: two aces and a Table nette, or the Table nette alone.
    "marking": (1, {"at-once": (1, (11, 10), 0), "at-end": (1, (9, 10), None)}),
    # A win with 13; then the leftovers 1 and most cards 3, on top of 0 or of 13 − 11.
    "after_win": (
        3,
        {"throw-in": (2, (0, 0), None), "play-on": (3, (4, 0), None), "carry": (3, (6, 0), None)},
    ),
}


def smallest(reading):
    """The first record that the reading's own section shows."""
    section = CHAPTER.split(f"({reading.replace('_', '-')})=\n")[1].split(")=\n")[0]
    return example_record(re.search(rf"{{each-option}} {reading} (\S+)", section)[1])


def outcomes(record, reading):
    return {option: outcome(line) for option, line in under_each_option(record, reading).items()}


def every_line_of_play(record, reading):
    """The record's position with every sequence of turns that some option allows."""
    yield record
    turns = set()
    for line in under_each_option(record, reading).values():
        if not line.stop:
            game = game_from(line.record)
            turns.update(game.legal_moves() if game.winner is None else [None])
    for move in turns:
        yield from every_line_of_play(replace(record, turns=(*record.turns, Turn(move))), reading)


@pytest.mark.parametrize("reading", READINGS)
def test_the_position_ends_differently_under_every_option(reading):
    record, (step, expected) = smallest(reading), EXPECTED[reading]
    assert outcomes(record, reading) == expected
    assert separates(record, reading)
    assert first_difference(list(under_each_option(record, reading).values())) == step


@pytest.mark.parametrize("reading", READINGS)
def test_without_any_one_card_no_moves_at_all_tell_the_options_apart(reading):
    record = smallest(reading)
    setup = record.setup
    assert [len(hand) for hand in setup.hands] == [1, 1], "A seat's only card counts as needed."
    assert setup.table
    assert (setup.stock, setup.piles, setup.seed) == ((), ((), ()), None)
    assert spare_cards(record, reading) == ()
    for card in setup.table:
        smaller = less(record, card)
        for attempt in [smaller, *every_line_of_play(replace(smaller, turns=()), reading)]:
            assert len(set(outcomes(attempt, reading).values())) == 1, (card, attempt.turns)


@pytest.mark.parametrize("reading", READINGS)
def test_the_search_of_all_moves_finds_the_difference_when_no_card_is_removed(reading):
    attempts = every_line_of_play(replace(smallest(reading), turns=()), reading)
    assert any(separates(attempt, reading) for attempt in attempts)


def test_spare_cards_are_found_in_a_hand_on_the_table_in_a_capture_and_in_the_stock():
    record = read_record(
        "players: 2\nhand 1: 7H 2C\nhand 2: KC\ntable: 7C 7D 7S QH\nstock: 9C\n"
        "moves:\n7H takes 7C 7D 7S"
    )
    assert set(spare_cards(record, "groups")) == {"2C", "7C", "7D", "7S", "QH", "9C"}


def test_a_removed_card_leaves_the_moves_too():
    record = example_record("reading-leftovers")
    moves = {
        card: [str(turn.move) for turn in less(record, parse_card(card)).turns]
        for card in ("7C", "KC")
    }
    assert moves == {"7C": ["7H", "KC"], "KC": ["7H takes 7C"]}


def test_a_record_does_not_separate_a_reading_that_it_never_meets():
    record = smallest("groups")
    assert not separates(record, "great_casino")
    assert first_difference(list(under_each_option(record, "great_casino").values())) is None
    with pytest.raises(OptionError, match="Did you mean groups"):
        separates(record, "group")


def test_two_options_out_of_three_are_not_enough():
    record = smallest("after_win")
    no_surplus = replace(record, setup=replace(record.setup, scores=(8, 7)))
    assert len(set(outcomes(no_surplus, "after_win").values())) == 2
    assert not separates(no_surplus, "after_win")


def test_the_words_follow_the_outcome():
    def words(name, reading, step):
        lines = under_each_option(example_record(name), reading).values()
        return [describe_outcome(line, step) for line in lines]

    assert words("reading-great-casino", "great_casino", 2) == [
        "♦10 takes ♣J and ♥7. Seat 2 scores 3 points. When the example ends, the score is 0 to 6.",
        "♦10 cannot take ♣J and ♥7, so the move is refused.",
    ]
    assert words("reading-marking-race", "marking", 1) == [
        "♥A takes ♣A. Seat 1 scores 2 points. Seat 1 wins the Partie, 12 to 10.",
        "♥A takes ♣A. That scores nothing yet. Seat 2 wins the Partie, 11 to 10.",
    ]


@pytest.mark.parametrize(
    ("sentence", "dealings", "hands", "pack"),
    [
        ("s20", [(12, 52), (8, 40), (8, 32), (8, 24), (8, 16), (8, 8), (8, 0)], [0, 0], 4 + 7 * 8),
        ("s6", [(20, 52), (20, 32), (16, 12)], [4, 4, 4, 0], 2 * 4 + 3 * 16),
    ],
)
def test_taken_to_the_letter_the_pack_runs_out(sentence, dealings, hands, pack):
    reading = LITERAL_READINGS[sentence]
    events = [step.event for step in run_to_the_letter(reading, SEED)]
    assert [(e.wanted, e.available) for e in events if isinstance(e, LiterallyDealt)] == dealings
    assert [len(hand) for hand in events[-1].position.hands] == hands
    assert f"needs {pack} cards," in explain(events[-1]).statements[-1].text
    for before, event in zip([None, *events], events, strict=False):
        at = event.position
        places = (*at.hands, *at.piles, at.table, at.stock)
        assert sorted(card for place in places for card in place) == sorted(PACK)
        if isinstance(event, HandsPlayedOut):
            dealt = [card for hand in before.position.hands for card in hand]
            assert sorted(move.card for move in event.moves) == sorted(dealt)


@pytest.mark.parametrize(("sentence", "mended"), [("s20", {"dealings": 6}), ("s6", {"layouts": 1})])
def test_as_we_read_them_the_same_sentences_use_the_pack_exactly(sentence, mended):
    last = run_to_the_letter(LITERAL_READINGS[sentence]._replace(**mended), SEED)[-1]
    assert isinstance(last.event, HandsPlayedOut)
    assert (last.turns, last.event.position.stock) == (48, ())


def spare_cards(record, reading):
    """The cards that could each be removed, and leave a record that still separates.

    A seat's only card counts as needed.
    """
    setup = record.setup
    places = (*(hand for hand in setup.hands if len(hand) > 1), setup.table, setup.stock)
    cards = (card for place in (*places, *setup.piles) for card in place)
    return tuple(card for card in cards if separates(less(record, card), reading))


def less(record, card):
    """The card is gone from the position and from every capture; a turn that played it is dropped.

    A capture that is left with nothing to take becomes a trail.
    """

    def rest(cards):
        return tuple(other for other in cards if other != card)

    setup = record.setup
    setup = replace(
        setup,
        hands=tuple(map(rest, setup.hands)),
        table=rest(setup.table),
        stock=rest(setup.stock),
        piles=tuple(map(rest, setup.piles)),
    )
    turns = tuple(
        Turn(Move(turn.move.card, rest(turn.move.taken)), turn.caption) if turn.move else turn
        for turn in record.turns
        if not turn.move or turn.move.card != card
    )
    return replace(record, setup=setup, turns=turns)
