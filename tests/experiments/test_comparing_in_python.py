"""casino.compare, as a student calls it."""

import pickle
import random
import subprocess
import sys
import threading
from statistics import fmean

import lxml.html
import pandas as pd
import pytest

import casino
from casino.widgets import Partie
from harness.playing import after_trails


def miser(view):
    return next(view.legal_moves())


class Gambler:
    def choose(self, view):
        return str(random.choice(list(view.legal_moves())))


def compare(*rivals, **options):
    return casino.compare(*rivals, **{"players": 2, "deals": 6, "workers": 1} | options)


def value(result, measure):
    return next(row["value"] for row in result.summary if row["measure"] == measure)


def test_each_row_is_the_game_that_new_game_deals():
    result = compare(miser, "greedy", seed=0)
    assert [(row["deal"], row["first_side"]) for row in result.rows] == [
        (deal, side) for deal in range(6) for side in (0, 1)
    ]
    for row in result.rows:
        game = casino.new_game(players=2, seed=row["deal"])
        while game.winner is None:
            choose = miser if game.to_play == row["first_side"] else casino.bot("greedy").choose
            game = game.play(choose(game.view(game.to_play)))
        assert (row["winner"], row["scores"]) == (game.winner, game.scores)
    assert value(result, "wins") == fmean(row["first_won"] for row in result.rows)


def test_a_changed_winner_has_chance_beside_it():
    result = compare("pierer-1857", casino.house_rules(game=3), bot="random", deals=40)
    names = [row["measure"] for row in result.summary]
    assert names[names.index("winner") + 1] == "chance"
    winners = [row["winner"] for row in result.rows]
    assert value(result, "winner") == fmean(map(int.__ne__, winners[::2], winners[1::2]))
    assert 0.2 < value(result, "chance") < 0.8  # Other dice make nearly another game.


def test_a_player_with_dice_plays_alike_on_any_number_of_cores():
    before = random.getstate()
    one, two = (compare(Gambler(), lambda view: miser(view), workers=n) for n in (1, 2))  # noqa: PLW0108
    assert one.rows == two.rows
    assert random.getstate() == before


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "paper.py"
    script.write_text(
        "import casino\nfirst = 0\ndef mine(view): return list(view.legal_moves())[first]\n"
        "print(len(casino.compare(mine, deals=4, workers=2).rows))"
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("8\n", "")


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda view: view.hand[3], "raised IndexError"),
        (lambda view: view.unseen[0], "illegal move: .*does not hold"),
        (lambda view: None, "returned no move"),
    ],
)
def test_a_players_fault_names_the_deal_and_gives_its_record(player, cause, workers, capfd):
    with pytest.raises(casino.PlayerError, match=f"On deal 7, .*{cause}") as raised:
        compare(player, seed=7, workers=workers)
    game = casino.loads(raised.value.record)
    assert raised.value.record in str(raised.value)
    assert (raised.value.deal, game.to_play) == (7, 0)
    assert len(game.moves) == (2 if "Index" in cause else 0)
    assert capfd.readouterr() == ("", "")


def test_a_player_that_cannot_travel_is_told_how_to_stay():
    lock = threading.Lock()
    with pytest.raises(casino.OptionError, match="workers=1"):
        compare(lambda view: lock and miser(view), workers=2)


@pytest.mark.parametrize(
    "wrong",
    [{"deals": 1}, {"deals": 10**7}, {"seed": "1"}, {"players": 5}, {"workers": 0}, {"bot": miser}],
)
def test_bad_arguments_are_refused(wrong):
    with pytest.raises(casino.OptionError):
        compare(miser, **wrong)


@pytest.mark.parametrize("rival", [Gambler, 3, casino.ruleset()])
def test_what_is_no_player_is_refused(rival):
    with pytest.raises(casino.OptionError):
        compare(miser, rival)


def test_a_notebook_shows_a_table_and_a_plot_in_which_a_name_stays_text():
    def player(view):
        return miser(view)

    player.__name__ = "<b>me</b>"
    page = lxml.html.fromstring(compare(player)._repr_html_())
    assert "Partien won by <b>me</b>" in page.text_content()
    assert len(page.xpath("//tbody/tr//svg")) == len(page.xpath("//tbody/tr")) == 3


@pytest.mark.parametrize("opponent", [miser, Gambler(), "greedy+s12", casino.bot("random", 4)])
def test_a_partie_takes_the_same_players(opponent):
    table = Partie(casino.new_game(players=2, seed=1), opponent=opponent)
    table.step = table.last_step
    made = len(table.game.moves)
    table.play(next(table.game.legal_moves()))
    table.step = table.last_step
    assert len(table.game.moves) == made + 2


def test_in_a_partie_a_players_fault_is_told_and_loses_nothing():
    table = Partie("players: 2\nhand 1: 9S 3C\nhand 2: KC 4D", opponent=lambda view: "AS")
    table.receive({"action": "play", "held": "9S"})
    assert "returned an illegal move" in table._notice["html"]
    assert table.game.moves == ()


def test_a_view_lists_the_moves_only_when_asked_and_then_as_a_tuple():
    game = after_trails(casino.new_game(players=2, seed=1), 3000)
    view = game.view(0)
    assert next(view.moves_back()) == game.moves[-1]
    assert callable(vars(view)["_moves"])
    assert pickle.loads(pickle.dumps(view)).moves == view.moves == game.moves
    assert type(view.moves) is tuple


def test_the_edge_is_the_share_of_wins_less_a_half_and_so_is_its_interval():
    result = casino.compare("greedy", "pierer", players=2, deals=20, seed=81, workers=1)
    wins, edge, *_ = result.summary
    for part in "value", "low", "high":
        assert edge[part] == pytest.approx(wins[part] - 0.5)


def test_a_number_from_pandas_is_a_number():
    players, deals, seed = pd.Series([2, 3, 7]).to_numpy()
    result = casino.compare("random", players=players, deals=deals, seed=seed, workers=1)
    assert {row["deal"] for row in result.rows} == {7, 8, 9}
    dealt = casino.new_game(players=players, seed=seed)
    assert casino.dumps(dealt) == casino.dumps(casino.new_game(players=2, seed=7))


def test_rules_that_neither_side_starts_from_are_not_dropped_in_silence():
    short = casino.house_rules(game=3)
    with pytest.warns(UserWarning, match="game=3 was not used"):
        casino.compare("pierer-1857", "berlin-1810", rules=short, deals=2, workers=1)
