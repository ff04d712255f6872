import re
import unicodedata
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import casino
from casino import RecordError
from casino.records.fields import read_setup_fields
from casino.records.reader import read_record
from casino.records.writer import write_record
from harness.sites import RELEASED

# Pinned: every later edition must open this file as it stands.
CLEAN = (RELEASED / "version-1.txt").read_text("utf-8")
GERMAN = CLEAN.replace("KC", "Treff-König").replace("10D", "großer Casino")
SMALL = "players: 2\nhand 1: 10D 5H\nhand 2: KC 3S\ntable: 9H 7C 4S\nmoves:\n5H\n"


def test_the_pinned_record_opens():
    game = casino.loads(CLEAN)
    assert (game.table, game.hands) == (("4S", "KC"), (("5H",), ("3S",)))
    assert (game.scores, game.winner) == ((11, 10), 0)
    assert casino.dumps(game) == CLEAN


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_however_it_was_saved(encoding, ending):
    assert casino.dumps(casino.loads(GERMAN.replace("\n", ending).encode(encoding))) == CLEAN


def numbered(style):
    head, moves = GERMAN.split("moves:\n")
    lines = (style.format(n) + move for n, move in enumerate(moves.splitlines(True), 1))
    return f"{head}moves:\n{''.join(lines)}"


TYPED = {
    "byte order mark": "\ufeff" + GERMAN,
    "decomposed": unicodedata.normalize("NFD", GERMAN),
    "no-break spaces": GERMAN.replace(" ", "\xa0"),
    "indented, with blank lines": "\n\n\t" + GERMAN.replace("\n", "  \n\n    "),
    "bare title": GERMAN.removeprefix("# "),
    "underlined title": GERMAN.removeprefix("# ").replace("\n", "\n=====\n", 1),
    "title key": GERMAN.replace("# Der", "# A comment\ntitle: Der"),
    "comments": GERMAN.replace("players: 2", "# Who plays\nplayers: 2  # two") + "# The end",
    "capital keys": re.sub(r"(?m)^([a-z 12]+):", lambda key: f"{key[1].upper()} :", GERMAN),
    "tight keys": GERMAN.replace("hand 1: ", "hand1:").replace("to play", "to_play"),
    "loose rules": GERMAN.replace("pierer-1857 great_casino=", "Pierer–1857, great-casino = "),
    "score with a dash": GERMAN.replace("9 10", "9–10"),
    "continued": GERMAN.replace("9, and", "9,\n  | and").replace("can take", "can\n|take"),
    "move beside the key": GERMAN.replace("moves:\n", "moves: "),
    **{style: numbered(style) for style in ["{}. ", "{}.", "{})\t", "({}) ", "{}: ", "{} ", "• "]},
}


@pytest.mark.parametrize("way", TYPED)
def test_however_it_was_typed(way):
    assert casino.dumps(casino.loads(TYPED[way])) == CLEAN


@pytest.mark.parametrize(
    "title", ["Lesson 1: the Great Casino", "Table nette: a trap", "Great Casino", "Moves to avoid"]
)
def test_a_bare_title_may_look_like_other_things(title):
    assert read_record(f"{title}\n{SMALL}").title == title


def test_a_rank_at_the_start_of_a_move_is_not_its_number():
    assert str(read_record(SMALL.replace("\n5H", "\n5 Herz")).turns[0].move) == "5H"


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("table", "tabel", 4, "Did you mean table"),
        ("players", "palyers", 1, "Did you mean players"),
        ("players:", "Punkte: 9 10\nplayers:", 1, "not a key"),
        ("players:", "stock 2C\nplayers:", 1, "needs a colon"),
        ("table:", "table", 4, "needs a colon"),
        ("moves:", "moves", 5, "needs a colon"),
        ("hand 2", "hand 1", 3, "twice, here and on line 2"),
        ("hand 2", "hand 5", 3, "no “hand 5”"),
        ("table", "pile 3", 4, "no “pile 3”"),
        ("4S", "5H", 4, "5H is used twice: hand 1 and the table"),
        ("4S", "K4", 4, "4D .* or 4C"),
        ("players: 2", "players: 7", 1, "2, 3 or 4"),
        ("players: 2", "players: many", 1, "not a whole number"),
        ("players: 2\n", "", 1, "Add the line “players"),
        ("moves:", "rules: pierer-1857 great_casino=17\nmoves:", 5, "18, 16"),
        ("moves:", "rules: pierer-1875\nmoves:", 5, "Did you mean pierer-1857"),
        ("moves:", "rules: ace=14 ace=1-or-14\nmoves:", 5, "twice"),
        ("moves:", "score: 11 0\nmoves:", 5, "0 to 10"),
        ("moves:", "score: -1 0\nmoves:", 5, "0 to 10"),
        ("moves:", "score: 1\nmoves:", 5, "2 sides"),
        ("moves:", "to play: 0\nmoves:", 5, "no seat 0"),
        ("moves:", "last capture: 3\nmoves:", 5, "no side 3"),
        ("moves:", "about: s21\nmoves:", 5, "s1 to s20"),
        ("moves:", "goal: fly\nmoves:", 5, "clear the table"),
        ("moves:", "trumps: S\nformat: 99\nmoves:", 6, "newer format"),
        ("moves:\n", "", 5, "Put the line “moves:”"),
        ("moves:\n", "caption: Look\n  ", 6, "Put the line “moves:”"),
        ("4S", "4S\n| 2C", 4, "on one line"),
        ("\n5H", "\n5H\n| KC", 6, "no caption"),
        ("\n5H", "\n5H\nseed: 1", 7, "above that line"),
        ("\n5H", "\n5H\n\nKC takes 9H 7C", 8, r"9 \+ 7 = 16"),
        ("\n5H", "\nKC", 6, "does not hold ♣K"),
        ("\n5H", "\nnext party", 6, "Did you mean next Partie"),
        pytest.param("\n5H", "\n" + "\x1b9" * 100_000, 6, "too long", id="long"),
        pytest.param("moves:", f"seed: {'9' * 5000}\nmoves:", 5, "100 digits", id="digits"),
        (SMALL, "", 1, "empty"),
        (SMALL, r"{\rtf1\ansi players: 2}", 1, "plain text"),
    ],
)
def test_an_error_gives_line_cause_and_fix(old, new, line, says):
    with pytest.raises(RecordError, match=f"^Line {line}: .*{says}") as raised:
        casino.loads(SMALL.replace(old, new))
    assert raised.value.line == line
    assert len(str(raised.value)) < 300
    assert str(raised.value).isprintable()


def test_the_limit_is_a_million_bytes():
    full = SMALL.ljust(1_000_000)
    assert casino.loads(full) == casino.loads(SMALL)
    for text in full + " ", full.encode() + b" ", full[:-1] + "ö":
        with pytest.raises(RecordError, match="1 MB"):
            casino.loads(text)


AWKWARD = [
    '"',
    "\\",
    "\\n",
    "\\u0041",
    "#",
    ":",
    "|",
    " ",
    "\n",
    "\u2028",
    "\xa0",
    "o\u0308",
    "---",
]
PROSE = st.lists(st.sampled_from([*AWKWARD, "moves:", "\ud83d", "\ufeff"]) | st.text(), max_size=5)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(PROSE.map("".join))
def test_any_text_comes_back_as_it_was(text):
    record = read_record(SMALL)
    turns = (replace(record.turns[0], caption=text),)
    record = replace(record, title=text, caption=text, hint=text, turns=turns)
    assert read_record(write_record(record).encode()) == record


def test_markup_and_quotes_are_written_as_they_are():
    text = '"<b>Aß</b> & #1: C:\\games"'
    assert write_record(replace(read_record(SMALL), title=text)).startswith(f"# {text}\n")


FORM = {"players": "2", "hand 1": "10D 5H", "Hand 2": "♣K ♠3", "hand 3": " ", "table": "9H 7C 4S"}


def test_a_form_gives_the_same_position_as_a_record():
    assert read_setup_fields(FORM | {"seed": ""}) == read_record(SMALL).setup


@pytest.mark.parametrize(
    ("key", "value"),
    [("table", "5H"), ("hand 1", "K10"), ("hand 3", "2C"), ("score", "x"), ("players", 2)],
)
def test_a_form_error_names_its_field(key, value):
    with pytest.raises(RecordError, match=f"^{key.capitalize()}: ") as raised:
        read_setup_fields(FORM | {key: value})
    assert raised.value.key == key
