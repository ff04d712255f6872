"""What is said of numbered seats, said to "you" or of people by name."""

import pickle
import re
from random import Random

import pytest

import casino
from casino.engine.rulesets import RULESETS
from casino.explain.event_explanations import explain, statements_for
from casino.explain.seat_names import NUMBERED, SeatNames
from harness.playing import after_random_moves, events_of, laid_out, position_of

FRIENDS = SeatNames(4, None, ("Anna", "Seat 1", "{name}", "Dara"))
FOUR = "9S | KC | KD | KH"


@pytest.mark.parametrize(
    ("hands", "names", "label", "scores"),
    [
        ("9S | KC", NUMBERED, "Seat 1", "scores"),
        ("9S | KC", SeatNames(2, 0), "You", "score"),
        ("9S | KC", SeatNames(2, 1, ("Ben", "Ann")), "Ben", "scores"),
        (FOUR, NUMBERED, "Side 1", "scores"),
        (FOUR, SeatNames(4, 2), "You and Seat 1", "score"),
        (FOUR, SeatNames(4, 1), "Seat 1 and Seat 3", "score"),
        (FOUR, FRIENDS, "Anna and {name}", "score"),
    ],
)
def test_a_side_is_named_and_its_verb_agrees(hands, names, label, scores):
    game = laid_out(hands, "9H", "9S takes 9H")
    said = statements_for(events_of(game)[1], (), names)[-1]
    assert said.text == f"The table is clear. {label} {scores} 1 point for Table nette"
    assert names.side_label(position_of(game), 0) == label


@pytest.mark.parametrize(
    ("names", "told"),
    [
        (NUMBERED, "Seats 1 and 3 are Side 1, and Seats 2 and 4 are Side 2"),
        (SeatNames(4, 2), "You play with Seat 1. Seat 2 plays with Seat 4"),
        (FRIENDS, "Anna plays with {name}. Seat 1 plays with Dara"),
    ],
)
def test_partners_are_introduced_by_their_names(names, told):
    said = statements_for(events_of(laid_out(FOUR))[0], (), names)[-1]
    assert said.text == f"Partners sit opposite each other. {told}"


def test_a_refusal_can_be_told_again_to_you_even_after_pickling():
    with pytest.raises(casino.IllegalMoveError) as caught:
        laid_out("9S | KC").play("KC")
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert str(refusal) == "It is Seat 1’s turn, and Seat 1 does not hold ♣K (s5)."
    assert refusal.told(SeatNames(2, 0)).text == "It is your turn, and you do not hold ♣K"


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("players", [2, 3])
def test_in_whole_games_every_verb_agrees_with_you(rules, players):
    game = after_random_moves(casino.new_game(rules, players, seed=1), Random(1), 200)
    told = set()
    for event in events_of(game):
        for you in range(2):
            heading, statements = explain(event, SeatNames(players, you))
            texts = [heading, *(statement.text for statement in statements)]
            assert not any(f"Seat {you + 1}" in text for text in texts)
            told.update(texts)
    to_you = [found[0] for text in told if (found := re.search(r"\b[Yy]ou\b[^.:]*", text))]
    assert len(to_you) > 20
    third_person = r"(\b[Yy]ou|,|\band|\bso|\bonce) (?!its )(is|has|does|[a-z]+[^s\W]s)\b"
    assert [text for text in to_you if re.search(third_person, text)] == []
