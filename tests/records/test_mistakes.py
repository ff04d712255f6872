"""No line that was meant as a setting or a move is dropped, or taken for a title, in silence."""

from pathlib import Path

import pytest

import casino
from casino import RecordError
from casino.cli import main
from casino.records.links import write_link
from casino.records.reader import read_record
from casino.records.writer import write_record
from harness.sites import RELEASED

CASES = Path(__file__).with_name("cases")
SMALL = "players: 2\nhand 1: 10D 5H\nhand 2: KC 3S\ntable: 9H 7C 4S\nmoves:\n5H\n"


@pytest.mark.parametrize(
    ("case", "line", "says"),
    [
        ("first-line-reading", 1, "Begin the line with “rules:”"),
        ("first-line-regeln", 1, "Begin the line with “rules:”"),
        ("first-line-score", 1, "“score” needs a colon"),
        ("first-line-tisch", 1, "Did you mean table"),
        ("spieler", 1, "Did you mean players"),
        ("chat-prefix", 1, "“players” must begin its line"),
        ("hash-numbered-moves", 6, "looks like a move, but # begins a comment"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_cause(case, line, says):
    with pytest.raises(RecordError, match=f"^Line {line}: .*{says}"):
        casino.loads((CASES / f"{case}.txt").read_bytes())


@pytest.mark.parametrize(
    "line",
    [
        "english-1894", "great_casino=16", "Variant: berlin-1810", "Rules berlin-1810",
        "Stand 9:7", "Score 9 to 7", "Cards: nine of hearts, four of clubs", "Talon: Herz Dame",
        "10D takes 9H 9C", "1. KC", "A: seed: 4",
    ],
)  # fmt: skip
@pytest.mark.parametrize("title", ["", "A title\n"])
def test_a_setting_or_a_move_is_no_title_or_caption(title, line):
    with pytest.raises(RecordError, match=f"^Line {1 + bool(title)}: "):
        casino.loads(f"{title}{line}\n{SMALL}")


@pytest.mark.parametrize(
    "title",
    [
        "Lesson 2: the ace of spades", "Puzzle: the Great Casino", "Score a point", "18 or 16?",
        "Ten of diamonds", "The table: a trap", "Rules of the game", "Pierer, 1857", "Übung 3",
        "Homework for 12/03/2026", "Seven takes seven", "第一课：十",
    ],
)  # fmt: skip
def test_a_true_title_still_opens(title):
    assert read_record(f"{title}\n{SMALL}").title == title


@pytest.mark.parametrize("title", ["english-1894", "Score 9-7", "1 5H", "https://example.org/#v=1"])
def test_whatever_was_written_as_a_title_opens_as_one(title):
    assert casino.dumps(casino.loads(f"# {title}\n{SMALL}")).startswith(f"# {title}\n")


LINK = f"https://example.org/book/table.html#{write_link(read_record(SMALL))}"


@pytest.mark.parametrize(
    "typed",
    [
        (CASES / "seat-prefix.txt").read_text(),
        SMALL.replace(": ", "：").replace("moves:", "moves："),
        SMALL.replace("moves:", "stock: none\npile 1: –\nlast capture: nobody\nmoves:"),
        LINK,
        f"Here is mine: {LINK}. See you in #3 & thanks!",
    ],
)
def test_what_was_plainly_meant_is_read(typed):
    assert casino.loads(typed) == casino.loads(SMALL)


def test_a_files_name_or_a_table_is_not_taken_for_a_record():
    with pytest.raises(RecordError, match="a file’s name"):
        casino.loads("examples/my game.txt")
    with pytest.raises(RecordError, match=r"\.game"):
        casino.dumps(casino.widget(SMALL))


def test_a_card_is_made_from_any_spelling():
    assert casino.Card("♦10") is casino.Card("10d") is casino.Card("10D")


def test_the_moves_that_replay_prints_can_be_read_back(capsys):
    text = (RELEASED / "version-1.txt").read_text("utf-8")
    assert main(["replay", f"https://example.org/#{write_link(read_record(text))}"]) == 0
    lines = capsys.readouterr().out.splitlines()
    moves = [line for line in lines if line[:1].isdigit() or line == "The next Partie"]
    assert casino.loads("\n".join([text.partition("moves:")[0], "moves:", *moves])) == casino.loads(
        text
    )


def test_comments_stay_where_they_stood():
    typed = f"# Title\n# one\n{SMALL}# five\nKC\n# six".replace("7C 4S", "7C 4S # two\n# three")
    written = write_record(read_record(typed.replace("moves:", "score: 0 0 # four\nmoves:")))
    assert written == (
        "# Title\nformat: 1\n# one\nrules: pierer-1857\nplayers: 2\nhand 1: 10D 5H\nhand 2: KC 3S\n"
        "# two\ntable: 9H 7C 4S\n# three\n# four\nmoves:\n5H\n# five\nKC\n# six\n"
    )
    assert write_record(read_record(written)) == written


def test_only_a_change_in_the_way_of_going_on_needs_format_2():
    won = "players: 2\nhand 1: AH 2C\nhand 2: KC\ntable: AC\nscore: 10 0\nmoves:\nAH takes AC\n"
    assert "format: 1" in casino.dumps(casino.loads(f"{won}next Partie"))
    game = casino.loads(f"{won}next Partie carry")
    assert (game.scores, game.hands) == ((10 + 3 - 11, 0), (("2C",), ("KC",)))
    assert casino.dumps(game) == (RELEASED / "version-2.txt").read_text("utf-8")
    with pytest.raises(RecordError, match="always give back all the cards"):
        casino.loads(f"rules: english-1894\n{won}next Partie carry")
