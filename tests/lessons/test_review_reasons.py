"""Whatever a review's reason claims, the engine bears out when the moves are replayed."""

import re
from functools import cache
from itertools import permutations
from random import Random

import pytest

import casino
from casino.engine import flow
from casino.engine.legality import fault_in, moves_in
from casino.engine.rulesets import RULESETS
from casino.game import record_of
from casino.language import using
from casino.lessons.review import reason_for
from casino.lessons.steps import line_of
from harness.catalogues import Disguising

CARD = r"[♠♥♦♣]\w+"
CARDS = rf"{CARD}(?:(?:, | and | or ){CARD})*"


@pytest.mark.parametrize(
    ("hand", "table", "played", "better", "reason"),
    [
        (
            "AS 3C",
            "AH 8D 6C KD",
            "3C",
            "AS takes AH 8D 6C",
            "♠A would have taken 3 cards, including ♥A (s10).",
        ),
        (
            "9S 3C",
            "5H 4D",
            "3C",
            "9S takes 5H 4D",
            "♠9 would have taken ♥5 and ♦4 and cleared the table (s10).",
        ),
        (
            "AS 3C",
            "KD",
            "AS",
            "3C",
            "Your move left ♠A on the table, where an opponent might take it.",
        ),
        (
            "5C 7C",
            "KH QD",
            "5C",
            "7C",
            "Trailing ♣5 made a sum of 18, which an opponent could take with ♦10 (s12).",
        ),
        (
            "8C 9C",
            "8D KH",
            "8C takes 8D",
            "9C",
            "After your move, an opponent with ♠K, ♦K or ♣K could clear the table (s13).",
        ),
    ],
)
def test_reasons_in_positions_made_by_hand(hand, table, played, better, reason):
    text = f"players: 2\nhand 1: {hand}\nhand 2: JH 2D\ntable: {table}\nmoves:\n"
    moves = [casino.loads(text + move).moves[0] for move in (played, better)]
    assert reason_for(casino.loads(text).view(0), *moves) == reason


@cache
def pairs_of_moves(rules, players):
    """Sample pairs of moves from a pack of random play, whether or not one is really better."""
    game, player, chance = casino.new_game(rules, players, 2), casino.bot("random"), Random(2)
    while game.winner is None and len(game.moves) < 48:
        game = game.play(player.choose(game.view(game.to_play)))
    line, found = line_of(record_of(game)), []
    for turn, position in enumerate(line.positions[:-1]):
        pairs = list(permutations(sorted(moves_in(position))[:12], 2))
        view = line.view(turn, position.to_play)
        found += [(position, view, *pair) for pair in chance.sample(pairs, min(len(pairs), 3))]
    return found


def cards_in(text):
    return [casino.Card(sign) for sign in re.findall(CARD, text)]


def captures_with(card, position, seat):
    """List what a seat could take with this card, if that were the seat's only card."""
    builds = tuple(build._replace(owner=-1) for build in position.builds)
    hands = tuple((card,) if other == seat else () for other in range(len(position.hands)))
    alone = position.but(hands=hands, to_play=seat, builds=builds, winner=None)
    return [set(move.taken) for move in moves_in(alone) if move.taken]


def is_true(reason, position, view, played, better):
    after, instead = flow.play(position, played), flow.play(position, better)
    assert fault_in(position, better) is None
    honours, seat = view.rules.honours, view.seat

    def replies(card, then=after):
        assert card in view.unseen
        return captures_with(card, then, (seat + 1) % len(position.hands))

    def clearing(then):
        return [card for card in view.unseen if set(then.table) in replies(card, then)]

    def takes(card, cards):
        if count := re.fullmatch(r"(\d+) cards", cards):
            return card == better.card.sign and int(count[1]) == len(better.taken)
        return casino.Move(card, cards_in(cards)) == better

    def is_among(cards, captures):
        return set(cards_in(cards)) in captures

    took = rf"({CARD}) would have taken ({CARDS}|\d+ cards)"
    claims = {
        rf"{took} and won the \w+": lambda *move: takes(*move) and instead.winner == view.side,
        rf"{took} and cleared the table": lambda *move: takes(*move) and not instead.table,
        rf"{took}, worth (\d+) points?": lambda card, cards, points: (
            takes(card, cards) and sum(honours[won] for won in better.taken) == int(points)
        ),
        rf"{took}, including ({CARDS})": lambda card, cards, prizes: (
            takes(card, cards) and set(cards_in(prizes)) <= honours.keys() & set(better.taken)
        ),
        rf"{took}, but your move took (?:only (\d+)|nothing)": lambda card, cards, fewer: (
            takes(card, cards) and int(fewer or 0) == len(played.taken) < len(better.taken)
        ),
        rf"({CARD}) is one of the .*, and you would have won it by taking (.*)": lambda *move: (
            takes(*move) and better.card in honours and better.card not in after.piles[view.side]
        ),
        rf"Your move left ({CARD}) on the table, where an opponent might take it": lambda card: any(
            casino.Card(card) in taken for unseen in view.unseen for taken in replies(unseen)
        ),
        r"After your move, (\d+) of the hidden cards .* only (\d+) could": lambda many, few: (
            (int(many), int(few)) == (len(clearing(after)), len(clearing(instead)))
        ),
        rf"After your move, an opponent with ({CARDS}) could clear the table": lambda cards: (
            set(cards_in(cards)) <= set(clearing(after)) and not clearing(instead)
        ),
        rf"Trailing ({CARD}) made a sum of (\d+), .* take with ({CARD})": lambda card, n, honour: (
            played == casino.Move(card)
            and int(n) in view.rules.in_hand[casino.Card(honour)]
            and any(
                played.card in taken and len(taken) > 1 for taken in replies(casino.Card(honour))
            )
        ),
        rf"Your move gave an opponent the chance to capture with ({CARDS})": lambda cards: all(
            replies(card) and not replies(card, instead) for card in cards_in(cards)
        ),
        rf"After your move, an opponent with ({CARD}) could take ({CARDS})": lambda card, cards: (
            is_among(cards, replies(casino.Card(card)))
        ),
        rf"\w+(?: with)? ({CARD}) would have left ({CARDS}) for your ({CARD}) to take": (
            lambda card, cards, taker: (
                card == better.card.sign
                and casino.Card(taker) in instead.hands[seat]
                and is_among(cards, captures_with(casino.Card(taker), instead, seat))
            )
        ),
        rf"Playing ({CARD}) first would have saved ({CARD}) for later, .*": lambda card, kept: (
            card == better.card.sign
            and casino.Card(kept) in instead.hands[seat]
            and not position.stock
        ),
        r".* did better when we tested both moves": lambda: better.card.sign in reason,
    }
    sentence = re.sub(r"( \(s1[023]\))?\.$", "", reason)
    [holds] = [
        check(*found.groups())
        for claim, check in claims.items()
        if (found := re.fullmatch(claim, sentence))
    ]
    return holds


GAMES = [
    *zip(RULESETS, [2, 3, 4, 2, 3, 4], strict=False),
    ("pierer-1857 table_honours=equal ace=1-or-14 groups=one", 4),
    ("pierer-1857 table_casino=low marking=at-end", 3),
    ("royal-1914 refill=draw ace=14", 2),
]


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_reasons_are_true(rules, players):
    for position, view, played, better in pairs_of_moves(rules, players):
        reason = reason_for(view, played, better)
        assert is_true(reason, position, view, played, better), (reason, played, better)
        assert "(s" not in reason or view.rules.name == "pierer-1857"
        if "(s12)" in reason:
            assert not played.taken
        if "(s13)" in reason:
            assert set(better.taken) < set(played.taken)


@pytest.mark.parametrize(("rules", "players"), GAMES)
def test_reasons_come_from_the_catalogue(rules, players):
    pairs = pairs_of_moves(rules, players)
    with using(Disguising()):
        said = {reason_for(view, played, better) for _, view, played, better in pairs}
    assert [text for text in said if re.search(r"(?<![♠♥♦♣(])[A-Za-z]", text)] == []
