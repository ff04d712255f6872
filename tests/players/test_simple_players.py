"""random, greedy and pierer do what their definitions say."""

from collections import Counter
from random import Random

import pytest

import casino
from casino.engine import advice as warnings
from casino.players import NAMED_PLAYERS, candidates, dangers
from harness import oracle
from harness.playing import laid_out, random_switches

POINTS = {"10D": 2, "2S": 1, "AS": 1, "AH": 1, "AD": 1, "AC": 1}


def advice(name, hand, table, seed=0, **keys):
    keys = {"stock": "JC", **keys}
    return casino.bot(name, seed).advise(laid_out(f"{hand} | JH", table, **keys).view(0))


def worth(card, taken, table):
    won = [card, *taken]
    points = sum(POINTS.get(each, 0) for each in won) + (len(taken) == len(table))
    return points, len(won), sum(each.endswith("S") for each in won)


def test_random_picks_every_legal_move_about_equally():
    counts = Counter(str(advice("random", "9H 3C", "9C 5D 4D", seed).move) for seed in range(500))
    assert len(counts) == 5
    assert all(70 < count < 130 for count in counts.values())


@pytest.mark.parametrize("few", [candidates.MAX_LISTED, 0], ids=["listing", "as-if-crowded"])
@pytest.mark.parametrize("rule_set", oracle.RULE_SETS)
def test_greedy_takes_points_then_cards_then_spades(rule_set, few, monkeypatch):
    monkeypatch.setattr(candidates, "MAX_LISTED", few)
    chance = Random(rule_set)
    low = [card for card in oracle.PACK if card[0] in "A234567"]
    for _ in range(120):
        switches = random_switches(rule_set, chance)
        hand = [chance.choice(["10D", "2S", "AH", "KS"]), chance.choice(["9S", "10H", "QC"])]
        pool = [card for card in chance.choice([low, oracle.PACK]) if card not in [*hand, "JH"]]
        table = chance.sample(pool, chance.randint(2, 9))
        law = oracle.law(rule_set, **switches)
        worths = [worth(c, taken, table) for c, taken in oracle.moves(hand, table, law) if taken]
        rules = casino.ruleset(rule_set, **switches)
        move = advice("greedy", " ".join(hand), " ".join(table), rules=rules, stock="").move
        assert (worth(*move, table) if move.taken else None) == max(worths, default=None)


def test_greedy_finds_the_best_of_millions_of_captures():
    # An ace takes the three other aces; and 2+12, 3+11, 4+10, 5+9, 6+8 and 7+7 use up every
    # card but the kings, which would need a one.
    table = [card for card in oracle.PACK if card != "AH"]
    move = casino.bot("greedy").choose(laid_out("AH |", " ".join(table)).view(0))
    assert set(table) - set(move.taken) == {"KS", "KH", "KD", "KC"}


@pytest.mark.parametrize(
    ("hand", "rules", "trail"),
    [
        ("2S 9H 4C AD", "pierer-1857", "4C"),
        ("AD 9H", "english-1894", "9H"),
        ("4S 4C", "pierer-1857", "4C"),
        ("10D AD", "pierer-1857", "AD"),
    ],
)
def test_greedy_trails_its_lowest_card_that_is_no_honour(hand, rules, trail):
    assert str(advice("greedy", hand, "KH", rules=rules).move) == trail


@pytest.mark.parametrize(
    ("hand", "table", "move", "sentence"),
    [
        ("AH 9C", "AD 3C 6C KH KD", "AH takes AD", "s10"),  # honours before more cards
        ("9C", "9D 4C 5C KH QD", "9C takes 9D 5C 4C", "s10"),
        ("AH 9C", "KH", "9C", "s11"),
        ("5C 7C", "KH", "7C", "s12"),  # 13 + 5 is the Great Casino's 18
        ("2C 8C", "QH", "8C", "s12"),  # 12 + 2 is an ace's 14
        ("7C", "3H 4H 7H KD", "7C takes 4H 3H", "s13"),  # any king would clear what was left
    ],
)
def test_pierer_says_which_sentence_moved_it(hand, table, move, sentence):
    for seed in range(5):
        given = advice("pierer", hand, table, seed)
        assert (str(given.move), given.sentence) == (move, sentence)


def test_pierer_fears_no_honour_that_is_already_taken():
    trails = {str(advice("pierer", "5C 7C", "KH", seed, pile_2="10D").move) for seed in range(20)}
    assert trails == {"5C", "7C"}


def test_pierer_trails_rather_than_open_a_table_nette_where_the_rules_allow():
    assert advice("pierer", "7C 9D", "7H KD")[::2] in [
        (casino.Move("7C"), "s13"),
        (casino.Move("9D"), "s13"),
    ]
    compelled = advice("pierer", "7C 9D", "7H KD", rules="capture=compulsory")
    assert str(compelled.move) == "7C takes 7H"


def test_pierer_never_leaves_an_honour_lying():
    assert str(advice("pierer", "AC 9D", "AH KD").move) == "AC takes AH"


@pytest.mark.parametrize("name", ["greedy+s13+part", "pierer-s12+part"])
def test_the_narrow_sense_of_s13_spares_a_card_but_never_a_whole_capture(name):
    def chosen(hand, table):
        return str(NAMED_PLAYERS[name].choose(laid_out(f"{hand} | JH", table, stock="JC").view(0)))

    assert chosen("7C", "3H 4H 7H KD") == "7C takes 4H 3H"
    assert chosen("7C 9D", "7H KD") == "7C takes 7H"


@pytest.mark.parametrize(
    "name", [f"{a}+{b}" for a in ("greedy", "pierer") for b in ("odds", "weighed")]
)
def test_a_weigher_of_odds_gives_up_a_capture_only_when_the_danger_is_near(name):
    """Taking the seven is worth 0.4 points, and leaves a Table nette for any of three kings."""

    def captures(hand, hidden):
        rest = [card for card in oracle.PACK if card not in f"7C 9D 7H KD {hand} {hidden}".split()]
        seen = {"pile_2": " ".join(rest)}
        game = laid_out(f"7C 9D | {hand}", "7H KD", stock=hidden, **seen)
        return bool(NAMED_PLAYERS[name].choose(game.view(0)).taken)

    # 1 − (9 × 8) / (12 × 11) = 0.45, and with four more cards 1 − (13 × 12) / (16 × 15) = 0.35.
    hidden = "KH KC KS 3H 3C 3S 4H 4C 4S 5H"
    assert not captures("JH JC", hidden)
    assert captures("JH JC", f"{hidden} 5C 5S 6H 6C")


@pytest.mark.parametrize(
    ("hand", "table", "weighed", "nette"),
    [
        # 4 + 3 can be cleared by a seven. 4 + 11 is 15, which only the Little Casino takes.
        ("3C JD", "4H", "3C", "JD"),
        # Neither trail offers a Table nette, but 11 + 3 makes 14 for an ace.
        ("3C 5C", "JD QD", "5C", "3C"),
    ],
)
def test_a_forced_trail_avoids_honours_or_a_table_nette_but_not_both(hand, table, weighed, nette):
    view = laid_out(f"{hand} | JH", table, stock="JC").view(0)
    assert str(NAMED_PLAYERS["greedy+weighed"].choose(view)) == weighed
    assert str(NAMED_PLAYERS["greedy+nette"].choose(view)) == nette


@pytest.mark.parametrize("name", ["greedy+nette", "pierer-s12-s13+nette"])
def test_avoiding_a_table_nette_on_a_forced_trail_never_gives_up_a_capture(name):
    view = laid_out("7C 9D | KH KC", "7H KD", stock="KS").view(0)
    assert str(NAMED_PLAYERS[name].choose(view)) == "7C takes 7H"


@pytest.mark.parametrize("rule_set", oracle.RULE_SETS)
def test_the_quick_dangers_are_the_engines_warnings(rule_set):
    chance = Random(rule_set)
    for seed in range(6):
        game = casino.new_game(
            casino.ruleset(rule_set, **random_switches(rule_set, chance)), 2, seed
        )
        while game.winner is None and len(game.moves) < 30:
            view, move = game.view(game.to_play), chance.choice(list(game.legal_moves()))
            assert dangers.clearers(view, move) == warnings.clearers(view, move)
            assert dangers.sums_opened(view, move.card) == len(warnings.openings(view, move.card))
            game = game.play(move)
