"""The end of a Partie: the result, the review, the tally and the challenge to a friend."""

import json
import re

import lxml.html
import pytest

import casino
from casino.classroom import tokens
from casino.engine.rulesets import RULESETS
from casino.widgets import Partie

# ♥5 takes ♦5 and clears the table: the eleventh point.
NEARLY_WON = "players: 2\nseed: 5\nhand 1: 9H 5H 6D\nhand 2: KC QS JS\ntable: 5D\nscore: 10 0"
# ♥A could take ♦A and win. After ♣3, the computer takes it and wins instead.
THROWN_AWAY = "players: 2\nhand 1: AH 3C 4C\nhand 2: AS KC QC\ntable: AD 9S\nscore: 9 9"


def do(partie, action, **more):
    partie.receive({"action": action, **more})
    return lxml.html.fromstring(f"<p>{partie._notice['html']}</p>").text_content()


def finish(partie, *moves):
    for move in moves:
        partie.step = partie.last_step
        partie.play(move)
    partie.step = partie.last_step
    return partie


def shown(partie, part):
    frame = lxml.html.fromstring(partie._frames["html"][str(partie.step)])
    return " ".join(one.text_content() for one in frame.find_class(part))


def challenge_from(partie):
    (panel,) = (tool["html"] for tool in partie._panels["tools"] if tool["name"] == "challenge")
    return re.search(r'book/play\.html#([^"]+)', panel)[1]


def reloaded(partie, **more):
    again = Partie(casino.new_game(seed=1))
    do(again, "resume", saved=json.loads(json.dumps(partie._panels["saved"])), **more)
    return again


def test_taken_cards_lie_under_the_table_and_not_on_it():
    partie = finish(Partie("players: 2\nhand 1: 2H 3H\nhand 2: 9C 4C\ntable: 7S JD"), "2H")
    frame = lxml.html.fromstring(partie._frames["html"][str(partie.step)])
    assert frame.xpath("//*[@class='casino-svg']/*[not(@data-seat)]//@data-card") == ["JD"]
    assert sorted(frame.xpath("//*[@class='casino-last']//@data-card")) == ["2H", "7S", "9C"]
    assert re.match("Computer takes (♠7 and ♥2|♥2 and ♠7) with ♣9", shown(partie, "casino-last"))


def test_fresh_cards_do_not_hide_the_last_move_or_its_words():
    record = "players: 2\nhand 1: 2H\nhand 2: 2C\ntable: JD\nstock: 3H 4H 5H 6H 3C 4C 5C 6C"
    partie = finish(Partie(record), "2H")
    assert shown(partie, "casino-last").startswith("Computer takes ♥2 with ♣2.")
    assert shown(partie, "casino-heading") == "Computer captures Fresh cards"


def test_a_win_in_mid_pack_says_what_the_piles_would_have_scored():
    piles = "\npile 1: 3S 4S\npile 2: 2H 3H 4H 6H 7H"  # After the capture: 4 cards to 5.
    words = shown(finish(Partie(NEARLY_WON + piles), "5H takes 5D"), "casino-result")
    assert "The last points were for: Table nette" in words
    assert (
        "so far would have scored:You: 1 point (Most spades)Computer: 3 points (Most cards)"
        in words
    )


def test_a_majority_that_nobody_could_overtake_came_too_late():
    piles = "\npile 1: 2S 3S 4S"  # Only ♠Q and ♠J are still in play.
    words = shown(finish(Partie(NEARLY_WON + piles), "5H takes 5D"), "casino-result")
    assert "never counted in this game:You: 1 point (Most spades)" in words
    assert "so far would have scored:You: 3 points (Most cards)" in words


def test_a_win_in_the_count_names_the_points_that_came_too_late():
    piles = "pile 1: 2H 3H 4H\npile 2: 3S\nscore: 8 10"
    partie = finish(Partie(f"players: 2\nhand 1: 9H\nhand 2: KC\n{piles}"), "9H")
    words = shown(partie, "casino-result")
    assert words.startswith("You win.")
    assert "never counted in this game:Computer: 1 point (Most spades)" in words


def test_a_costly_move_becomes_a_task_which_does_not_change_the_game():
    partie = finish(Partie(THROWN_AWAY, opponent="greedy"), "3C")
    record = partie.record
    assert "You lose." in shown(partie, "casino-result")
    assert "Find 1 better move" in shown(partie, "casino-result")
    do(partie, "review", at=0)
    assert partie.game.table == ("AD", "9S")
    assert "Here you put ♣3 on the table. Find a better move." in shown(partie, "casino-last")
    assert do(partie, "play", held="3C").startswith("That is the move that you made.")
    assert do(partie, "play", held="4C").startswith("Not yet.")
    assert do(partie, "play", held="AH", taken=["AD"]).startswith("Solved.")
    assert partie.record == record
    do(partie, "review", at=0)
    assert do(partie, "hint").startswith("Take ♦A with ♥A.")
    finish(partie).step = 0
    assert "Find a better move" not in shown(partie, "casino-last")


@pytest.mark.parametrize("rules", RULESETS)
def test_a_player_who_never_captures_gets_tasks_that_their_answers_solve(rules):
    partie = Partie(casino.new_game(f"{rules} house game=8", 2, seed=2), opponent="greedy")
    while (game := finish(partie).game).winner is None:
        partie.play(min(game.legal_moves(), key=lambda move: len(move.cards)))
    mistakes = casino.review(game, partie._seat)
    assert mistakes
    for place, mistake in enumerate(mistakes):
        do(partie, "review", at=place)
        card, *picked = mistake.better.cards
        said = do(partie, "play", held=card, taken=picked, builds=mistake.better.builds or 0)
        assert said == f"Solved. {mistake.reason}"


def test_a_deal_counts_once_and_a_win_suggests_the_next_opponent():
    partie = reloaded(
        Partie(NEARLY_WON, opponent="greedy"), results={"a": ["greedy", False, [3, 11]]}
    )
    for _ in range(2):
        words = shown(finish(partie, "5H takes 5D"), "casino-result")
        assert "Against “Greedy”, you have won 1 and lost 1. Try “Expert”" in words
        partie.undo()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_challenge_gives_the_same_game_with_the_hands_hidden(players):
    game = casino.new_game("foster-1914 house game=7", players, seed=9)
    own, friend = finish(Partie(game, opponent="random")), Partie(casino.new_game(seed=1))
    do(friend, "challenge", link=challenge_from(own))
    frame = lxml.html.fromstring(friend._frames["html"][str(friend.step)])
    assert frame.xpath("//*[*/@data-card]/@data-seat") == [str(own._seat)]
    for partie in own, friend:
        finish(partie, partie.game.hands[own._seat][0])
    assert friend.record == own.record


def test_a_challenge_asks_before_it_replaces_a_game_and_ends_with_both_results():
    lost = finish(Partie(THROWN_AWAY, opponent="greedy"), "3C")
    friend = finish(Partie(NEARLY_WON), "9H")
    unfinished, link = friend.record, challenge_from(lost)
    assert "is not finished" in do(friend, "challenge", link=link)
    assert friend.record == unfinished
    do(friend, "challenge", link=link, anyway=1)
    friend = finish(reloaded(friend), "AH takes AD")
    assert shown(friend, "casino-ledger").startswith(
        "The same dealYouWon, 11 to 9Your friendLost, 9 to 11"
    )

    do(lost, "challenge", link=challenge_from(friend))
    assert "YouLost, 9 to 11Your friendWon, 11 to 9" in shown(lost, "casino-result")
    friend.undo()
    friend.undo()
    assert friend.record == unfinished


def test_a_reply_is_compared_with_a_game_that_the_reader_has_left_behind():
    own = finish(Partie(NEARLY_WON, opponent="greedy"), "5H takes 5D")
    do(own, "next-partie", how="throw-in")
    record = own.record
    reply = tokens.encode("challenge", [NEARLY_WON, 0, "greedy", [10, 12]])
    assert "YouWon, 11 to 0Your friendLost, 10 to 12" in do(own, "challenge", link=reply)
    assert own.record == record


def test_a_challenge_hides_the_link_to_all_hands_and_outlasts_undo():
    partie = finish(Partie(NEARLY_WON, opponent="greedy"), "9H")
    do(partie, "challenge", link=tokens.encode("challenge", [NEARLY_WON, 0, "greedy", [10, 12]]))
    assert (partie._panels["share"]["link"], partie._panels["share"]["record"]) == ("", "")
    partie.undo()
    assert "Your friendLost, 10 to 12" in shown(finish(partie, "5H takes 5D"), "casino-result")
    assert partie._panels["share"]["link"]


def test_the_stronger_opponent_plays_even_if_friends_names_are_typed():
    partie = finish(Partie(NEARLY_WON, opponent="greedy"), "5H takes 5D")
    do(partie, "type", fields={"name 1": "Ann", "name 2": "Ben"})
    frame = lxml.html.fromstring(partie._frames["html"][str(partie.step)])
    (button,) = frame.xpath("//*[@data-action='start']")
    partie.receive({name.removeprefix("data-"): value for name, value in button.items()})
    assert partie._panels["title"] == "You against “Expert”"


def test_a_challenge_for_a_second_partie_begins_with_that_partie():
    own = finish(Partie(NEARLY_WON, opponent="greedy"), "5H takes 5D")
    do(own, "next-partie", how="throw-in")
    friend = Partie(casino.new_game(seed=1))
    do(friend, "challenge", link=challenge_from(finish(own)))
    assert (friend.game.hands, friend.game.scores) == (own.game.hands, own.game.scores)
    with pytest.raises(casino.CasinoError, match="no move to take back"):
        friend.undo()


WHOLE = tokens.encode("challenge", [NEARLY_WON, 0, "greedy", []])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (WHOLE[:-12], "cut short"),
        ("challenge", "holds no challenge"),
        (WHOLE.replace(".v1.", ".v2."), "newer edition"),
        (tokens.encode("challenge", [NEARLY_WON, 2, "greedy", []]), "damaged"),
        (tokens.encode("challenge", [NEARLY_WON, 0, "guest", []]), "damaged"),
        (tokens.encode("challenge", [NEARLY_WON, 0, "greedy", ["<b>", 1]]), "damaged"),
        (tokens.encode("challenge", [f"{NEARLY_WON}\nmoves:\n9H", 0, "greedy", []]), "damaged"),
        (tokens.encode("challenge", {"seat": 0}), "damaged"),
    ],
)
def test_a_bad_challenge_is_refused_and_changes_nothing(link, cause):
    partie = Partie(THROWN_AWAY)
    record = partie.record
    assert cause in do(partie, "challenge", link=link)
    assert (partie._notice["refused"], partie.record) == (True, record)
