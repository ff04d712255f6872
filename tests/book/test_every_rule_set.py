"""Every example of the book under every rule set: no point is marked twice, no book misquoted."""

import re
from collections import Counter
from contextlib import suppress

import pytest

import casino
from casino.engine.events import Counted, Dealt, RanOut
from casino.engine.rulesets import RULESETS, neighbours, parse_rules
from casino.explain.event_explanations import explain
from casino.lessons.examples import example_files, example_record
from casino.lessons.stale_captions import stale_captions
from casino.lessons.steps import line_of
from casino.records.reader import read_record
from casino.rendering import panels
from casino.rendering.comparison import describe_outcome, describe_step
from casino.rendering.frames import frame_options_for

GERMAN = r"Table nette|Partie|Vorhand|\bCasino|[Hh]onour"
FOSTERS = r"Big Cassino|sweep|[Cc]ounting card"
# The works that each rule set may cite, and the words that are some other book's.
BOOKS = {
    "pierer-1857": ({"Pierer"}, f"{FOSTERS}|Cassino|eldest|board"),
    "berlin-1810": (
        {"Spielalmanach 1810, as reported", "our reconstruction of 1810"},
        f"{FOSTERS}|Cassino|eldest|board|Pierer",
    ),
    "english-1894": ({"Enquire Within", "Foster 1914", "Peel 1897"}, f"{GERMAN}|{FOSTERS}|Pierer"),
} | dict.fromkeys(
    ["foster-1914", "royal-1914", "spade-1914"],
    ({"Foster 1914"}, f"{GERMAN}|Great Cassino|board|Pierer"),
)


@pytest.fixture(scope="module")
def records():
    return {name: example_record(name) for name in example_files()}


def lines_under(rules, records):
    lines = []
    for record in records.values():
        with suppress(casino.OptionError):  # These rules cannot hold its builds, or its score.
            lines.append(line_of(record.switched_to(rules)))
    assert len(lines) >= len(records) - 4
    return lines


@pytest.mark.parametrize("book", RULESETS)
def test_a_rule_set_speaks_in_its_own_books_terms_and_cites_no_other(book, records):
    (works, foreign), usual = BOOKS[book], RULESETS[book]
    words, cited = set(), set()
    for line in lines_under(usual, records):
        for heading, statements in (explain(step.event) for step in line.steps):
            words |= {heading, *(statement.text for statement in statements)}
            cited |= {statement.citation.work for statement in statements}
        words |= {describe_outcome(line, 0), *map(describe_step, line.steps)}
        words.add(str(frame_options_for(line, line.last_step).prompt).replace("next-partie", ""))
    words |= set(re.split("<[^>]+>", panels.readings(usual).partition("</fieldset>")[2]))
    assert cited <= works
    assert [text for text in words if re.search(foreign, text)] == []


@pytest.mark.parametrize("book", RULESETS)
def test_no_honour_is_marked_twice_in_a_pack(book, records):
    for line in lines_under(RULESETS[book], records):
        setup = line.record.setup
        marked = Counter(sum(setup.piles, ()) if setup.rules.marking == "at-once" else ())
        for event, *_ in line.steps:
            if isinstance(event, Dealt) and event.first:
                marked.clear()
            marks = [event.mark] if isinstance(event, Counted) else getattr(event, "marks", ())
            marked.update(mark.card for mark in marks if mark.card)
            assert max(marked.values(), default=0) <= 1, line.record.title


def test_a_pack_that_is_played_out_ends_alike_whenever_its_honours_are_marked(records):
    compared = 0
    for record in (one for one in records.values() if all(turn.move for turn in one.turns)):
        for reading, rules in neighbours(record.setup.rules):
            if reading.name == "marking":
                ends = [line_of(one).steps[-1].event for one in (record, record.under(rules))]
                if all(isinstance(end, RanOut) for end in ends):
                    assert ends[0].position.scores == ends[1].position.scores, record.title
                    compared += 1
    assert compared > 10


@pytest.mark.parametrize(
    ("name", "rules", "text"),
    [
        ("break-the-sum", "english-1894", "hint"),  # It speaks of an ace that takes 14.
        ("break-the-sum", "english-1894", "title"),
        ("prevent-table-nette", "great_casino=16", "caption 1"),  # It warns of making 18.
        ("casinos-low", "great_casino=16", "caption 0"),
    ],
)
def test_words_are_marked_though_the_moves_come_out_the_same(name, rules, text, records):
    record = records[name]
    line = line_of(record.switched_to(parse_rules(rules)))
    assert line.turns == len(record.turns)
    assert text in stale_captions(line)


@pytest.mark.parametrize(
    ("caption", "cards", "rules"),
    [
        ("Seat 2 can take both.", "hand 2: 9C\ntable: 9H 9D", "groups=one"),
        ("Seat 1 may trail.", "hand 2: KC\ntable: 3C", "capture=compulsory"),
        ("The Great Casino counts eighteen.", "hand 2: KC", "great_casino=16"),
        ("The first to 11 wins.", "hand 2: KC", "royal-1914"),
        ("No Table nette is in sight.", "hand 2: KC", "royal-1914"),
    ],
)
def test_a_caption_is_marked_if_what_it_speaks_of_has_changed(caption, cards, rules):
    record = read_record(f"caption: {caption}\nplayers: 2\nhand 1: 3H\n{cards}")
    assert "caption 0" in stale_captions(line_of(record.switched_to(parse_rules(rules))))
    assert not stale_captions(line_of(record.switched_to(parse_rules("after_win=carry"))))


def test_a_hint_is_marked_if_other_moves_now_solve_the_task():
    task = read_record(
        "goal: give away no honour\nhint: Only the king is safe.\n"
        "players: 2\nhand 1: KH 6S\nhand 2: 10D\ntable: QC\nmoves:\nKH"
    )
    assert "hint" in stale_captions(line_of(task.switched_to(parse_rules("great_casino=16"))))


def test_cards_that_were_thrown_in_are_not_said_to_have_been_played(records):
    line = line_of(records["reading-after-win"].switched_to(RULESETS["english-1894"]))
    assert (
        line.stop.reason.text
        == "After a win, the players give back all the cards. So ♣K cannot be played"
    )


@pytest.mark.parametrize(
    ("cards", "step", "said"),
    [
        ("hand 2: KC\ntable: 7C", 1, "♥7 takes ♣7. That scores nothing yet."),
        ("table: 7C AS", 2, "Seat 1 gets ♠A. That scores nothing yet."),
    ],
)
def test_points_that_wait_for_the_count_are_not_called_nothing(cards, step, said):
    text = f"rules: foster-1914\nplayers: 2\nhand 1: 7H\n{cards}\nmoves:\n7H takes 7C"
    assert describe_step(line_of(read_record(text)).steps[step]) == said
