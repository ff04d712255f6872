import re
import shutil
from dataclasses import fields, replace

import pytest
from lxml import html

from casino.engine.rulesets import ruleset
from casino.engine.rulesets.rules import Settings, rules_of
from casino.explain.differences import differences
from casino.game import game_from
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing.edition.works import load_works
from casino.records.links import read_link
from harness.books import jupyter_book
from harness.sites import CHECKOUT

PAGES = sorted((CHECKOUT / "book/history").glob("*.md"))
FEATURES = ["edition.evidence", "tables.doubts", "history"]
THREE = BERLIN, PIERER, ENGLISH = list(map(ruleset, ["berlin-1810", "pierer-1857", "english-1894"]))
SAME_DEAL = ["same-deal-1810", "same-deal-1857", "same-deal-1894"]


def built(site, name):
    return html.fromstring((site / f"book/history/{name}.html").read_text(encoding="utf-8"))


def text_of(element):
    return " ".join(element.text_content().split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_no_source_is_cited_without_its_level(page):
    text = page.read_text(encoding="utf-8")
    assert "{source}" in text
    assert "{cite" not in text


def test_the_timeline_is_in_order_and_every_entry_has_a_source():
    journey = (CHECKOUT / "book/history/journey.md").read_text(encoding="utf-8")
    entries = journey.split("```{timeline}\n")[1].split("```")[0].split("\n\n")
    years = [int(re.search(r"\d{4}", entry)[0]) for entry in entries]
    assert years == sorted(years)
    assert {1792, 1857, 1866} <= set(years)
    assert all("{source}" in entry for entry in entries)


def test_the_three_games_begin_with_the_same_cards_and_part_at_the_first_move():
    lines = [line_of(example_record(name)) for name in SAME_DEAL]
    assert [line.record.setup.rules for line in lines] == THREE
    starts = {line.positions[0].but(rules=PIERER) for line in lines}
    assert len(starts) == 1
    assert set(starts.pop().table) == {"QD", "6S", "AD", "4D"}
    # 12 + 4 = 16; 12 + 6 = 14 + 4 = 18; 6 + 4 = 10.
    assert [set(line.record.turns[0].move.taken) for line in lines] == [
        {"QD", "4D"},
        {"QD", "6S", "AD", "4D"},
        {"6S", "4D"},
    ]


@pytest.mark.parametrize("name", SAME_DEAL)
def test_each_player_takes_as_many_cards_as_the_rules_allow(name):
    record = example_record(name)
    game = game_from(replace(record, turns=()))
    for turn in record.turns:
        assert len(turn.move.taken) == max(len(move.taken) for move in game.legal_moves())
        game = game.play(turn.move)


def test_the_table_of_differences_gives_each_source_its_own_values():
    table = differences(THREE)
    great = table["The Great Casino, ♦10"]
    assert [answer.text for answer in great] == ["10 or 16", "10 or 18", "10"]
    assert [answer.citation.source for answer in great] == [
        "Spielalmanach 1810, as reported",
        "s8",
        "Enquire Within §112 iv",
    ]
    assert [answer.text for answer in table["An ace"]] == ["1 or 14", "14", "1"]
    assert table["Knave, queen and king"][1].text == "11, 12 and 13"
    assert "Groups" not in table
    assert list(differences([PIERER, ruleset(groups="one")])) == ["Groups"]


def test_every_rule_on_which_the_sets_differ_has_a_row():
    # The English Casinos have one value each, so table_casino decides nothing there.
    assert ENGLISH.on_table == ENGLISH.in_hand
    for field in {field.name for field in fields(Settings)} - {"table_casino"}:
        for other in THREE:
            if getattr(other, field) != getattr(PIERER, field):
                settings = {each.name: getattr(PIERER, each.name) for each in fields(PIERER)}
                changed = rules_of(
                    **settings | {"name": f"{field}-{other}", field: getattr(other, field)}
                )
                assert differences([PIERER, changed]), field


def test_a_source_is_printed_with_the_level_that_the_bibliography_gives_it(site):
    words = {"read": "read", "opening": "opening only", "reported": "as reported by Bartnof"}
    words["unseen"] = "not seen"
    works, seen = load_works(CHECKOUT), set()
    for page in PAGES:
        for link in built(site, page.stem).xpath('//*[contains(@class, "casino-evidence")]/a'):
            work = works[link.get("href").removeprefix("../bibliography.html#")]
            assert link.text == work.shorthand
            assert link.xpath("following-sibling::em")[0].text == words[work.evidence]
            seen.add(work.evidence)
    assert seen == set(words)


def test_each_game_has_a_link_that_plays_on_from_its_last_step(site):
    links = built(site, "three-games").xpath('//li/a[contains(@href, "table.html#")]')
    assert "a partial reconstruction, at second hand" in text_of(links[0])
    for link, name in zip(links, SAME_DEAL, strict=True):
        record, step = read_link(link.get("href"))
        assert record == example_record(name)
        assert step == len(line_of(record).steps) - 1


@pytest.mark.parametrize(
    ("page", "complaints"),
    [
        ("{source}`long1972`", ["“long1972” is not in book/references.bib"]),
        (
            (
                "```{same-deal} same-deal-1857 reading-ace\n```\n"
                "```{same-deal} same-deal-1857 same-deal-1857\n```\n"
                "```{each-option} ace reading-groups\n```\n"
            ),
            ["the same deal", "never part", "ends in the same way under two options of ace"],
        ),
    ],
    ids=["source", "comparisons"],
)
def test_an_unknown_source_or_a_false_comparison_stops_the_build(
    tmp_path, page, complaints, small_book
):
    root = small_book(tmp_path, {"page.md": f"# A page\n\n{page}\n"})
    (root / "book").mkdir()
    shutil.copy(CHECKOUT / "book/references.bib", root / "book")
    features = "".join(f"casino.publishing.{name}\n      - " for name in FEATURES)
    settings, first = root / "_config.yml", "casino.publishing.strictness"
    text = settings.read_text(encoding="utf-8").replace(first, features + first)
    settings.write_text(text, encoding="utf-8")
    done = jupyter_book(root, PYTHONPATH=str(CHECKOUT))
    assert done.returncode
    for complaint in complaints:
        assert complaint in done.stdout
