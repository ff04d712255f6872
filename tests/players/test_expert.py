"""The expert's judgement, and its quick model of play held against the engine."""

from itertools import islice
from random import Random

import pytest

import casino
from casino.engine import flow
from casino.engine.cards import bits_of, cards_of
from casino.engine.view import view_of
from casino.game import position_of, take_turn
from casino.players.guessing import Guess, guesses
from casino.players.offers import Offers, held_under
from casino.players.prices import gain
from casino.players.prospects import Prospects
from casino.players.trials import Trials
from harness import oracle
from harness.playing import after_random_moves, laid_out, random_switches


class WatchedOffers(Offers):
    def __init__(self, values):
        super().__init__(values)
        self.moves = []

    def greediest(self, hand, table):
        price, place, taken = super().greediest(hand, table)
        if hand:
            self.moves.append(casino.Move(hand[place].card, cards_of(taken)))
        return price, place, taken


def all_but(*places):
    named = " ".join(places).split()
    return [card for card in oracle.PACK if card not in named]


@pytest.mark.parametrize("rule_set", oracle.RULE_SETS)
def test_a_trial_is_greedy_play_as_the_engine_would_score_it(rule_set, monkeypatch):
    monkeypatch.setattr(Prospects, "when_won", lambda _, side, scores: (side, scores))
    monkeypatch.setattr(Prospects, "in_mid_pack", lambda _, scores, piles, gain: (scores, piles))
    monkeypatch.setattr(Prospects, "_in_the_race", lambda _, lead, scores, rival: scores)
    chance, endings = Random(rule_set), set()
    for seed in range(150):
        rules = casino.ruleset(rule_set, **random_switches(rule_set, chance))
        game = casino.new_game(rules, chance.choice([2, 3, 4]), seed)
        game = after_random_moves(game, chance, chance.randrange(96))
        if game.winner is not None:
            continue
        view, held = game.view(game.to_play), held_under(rules.values)
        first, offers = chance.choice(list(game.legal_moves())), WatchedOffers(rules.values)
        hands = [tuple(sorted(held[card] for card in hand)) for hand in game.hands]
        outcome = Trials(view, offers, searched=1).outcome(first, Guess(hands, ()))

        position = take_turn(position_of(game)._replace(seed=None), first)
        for move in offers.moves:
            greedy = casino.bot("greedy").choose(view_of(position, position.to_play))
            assert gain(move, len(position.table)) == gain(greedy, len(position.table))
            assert move.taken or move == greedy
            position = take_turn(position, move)
        scores = list(position.scores)
        if position.winner is not None:
            endings.add("won")
            assert outcome == (position.winner, scores)
        elif game.stock:
            endings.add("dealt again")
            assert len(position.stock) == len(game.stock) - 4 * len(hands)
            assert outcome == (scores, [bits_of(pile) for pile in position.piles])
        else:
            endings.add("counted")
            assert outcome == scores
    assert len(endings) == 3


@pytest.mark.parametrize("rule_set", oracle.RULE_SETS)
def test_endings_that_share_a_count_do_count_alike(rule_set, monkeypatch):
    monkeypatch.setattr(Prospects, "when_won", lambda _, side, scores: scores)
    monkeypatch.setattr(Prospects, "_in_the_race", lambda _, lead, scores, rival: scores)
    chance, game = Random(1), casino.new_game(rule_set, 3, seed=1)
    prospects = Prospects(game.view(0))
    for _ in range(1000):
        places = [0, 0, 0, 0]
        for card in "AH", "2S", "5S", "6S", "7H", "8H":
            places[chance.randrange(4)] |= casino.Card(card).bit
        *piles, table = places
        last = chance.choice([None, 0, 1, 2])
        ending = position_of(game)._replace(
            hands=((),) * 3,
            stock=(),
            seed=None,
            table=cards_of(table),
            piles=tuple(map(cards_of, piles)),
            last_capture=last,
            scores=(8, 9, 7),
        )
        expected = list(flow.settle(ending, None).scores)
        assert prospects.at_the_count([8, 9, 7], piles, table, last) == expected


def test_a_seat_that_trailed_is_seldom_guessed_to_hold_a_capture():
    game = laid_out("QH 8C 8D 6H | 3C 4C 5C 6C", "KH", "QH", stock="7C")
    view = game.view(1)
    hands = [
        g.hands[0] for g in islice(guesses(view, Offers(view.rules.values), Random(1).random), 600)
    ]
    kings, knaves = (sum(h.card.rank == rank for hand in hands for h in hand) for rank in (13, 11))
    assert 0 < kings < knaves / 5
    assert all(len(hand) == 3 and {h.card for h in hand} <= set(view.unseen) for hand in hands)


def test_it_keeps_a_card_back_for_the_last_capture():
    # Taking the king at once lets the other seat take last, and with it the Great Casino.
    hands, table = "KH 3C | 9D 8D", "KD 9C 10D"
    gone = all_but(hands, table)
    game = laid_out(
        "KH 3C | 9D", table, pile_1=" ".join(gone[::2]), pile_2=" ".join([*gone[1::2], "8D"])
    )
    move, reason, sentence = casino.bot("expert").advise(game.view(0))
    assert (str(move), sentence) == ("3C", "s7")
    assert "♥K" in reason


def test_it_takes_the_point_that_wins_the_partie():
    game = laid_out("AH 9C | 3D 3H", "AD 9D 9H 9S KC", score="10 10", stock="QC QD")
    assert str(casino.bot("expert").choose(game.view(0))) == "AH takes AD"


@pytest.mark.parametrize("players", [2, 4])
def test_it_outscores_greedy_on_a_few_mirrored_deals(players):
    lead = 0
    for seed in range(6):
        for side in 0, 1:
            game = casino.new_game(players=players, seed=seed)
            while game.winner is None:
                view = game.view(game.to_play)
                game = game.play(
                    casino.bot("expert" if view.side == side else "greedy").choose(view)
                )
            lead += game.scores[side] - game.scores[1 - side]
    assert lead > 0
