import re
import shutil
import tomllib
from dataclasses import replace

import pytest
from lxml import html

from casino.engine.errors import OptionError
from casino.engine.rulesets import RULESETS, ruleset
from casino.game import game_from
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing.edition.works import load_works
from casino.publishing.history.grid import load_books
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


@pytest.fixture(scope="module")
def books():
    grid = load_books(CHECKOUT / "book/history/grid.toml", load_works(CHECKOUT))
    return {book.name.split(",")[0]: book.cells for book in grid}


@pytest.mark.parametrize(
    ("book", "topic", "text", "place"),
    [
        ("Pierer", "great-casino", "10 or 18", "s8"),
        ("Pierer", "courts", "11, 12 and 13", "s8"),
        ("Pierer", "leftovers", "1 point", "s7, s18"),
        ("Berlin almanac", "great-casino", "10 or 16", "c. pp. 155–164"),
        ("Enquire Within", "count", "The lower score is subtracted", "§111"),
        ("Foster’s Twenty-one Point", "leftovers", "No point", "Last Cards"),
        ("Foster’s Royal", "courts", "11, 12 and 13", "Royal Cassino"),
        ("Foster’s Spade", "target", "61", "Spade Cassino"),
    ],
)
def test_the_grid_gives_a_playable_book_its_own_rule_and_place(books, book, topic, text, place):
    cell = books[book][topic]
    assert (cell.gap, cell.claims[0][:2]) == (None, (text, place))


@pytest.mark.parametrize(
    ("book", "topic", "gap", "supplied"),
    [
        ("Berlin almanac", "target", "unknown", "11"),
        ("Berlin almanac", "building", "unknown", ""),
        ("Berlin almanac", "ace", "unknown", "1 or 14"),
        ("Enquire Within", "target", "silent", "11"),
        ("Enquire Within", "courts", "silent", "Pair only"),
        ("Foster’s Royal", "target", "silent", "21"),
        ("Pierer", "building", "silent", ""),
        ("Peel", "target", "silent", ""),
        ("Nicolas", "target", "unknown", ""),
    ],
)
def test_a_gap_is_silence_or_ignorance_and_never_the_books_rule(books, book, topic, gap, supplied):
    cell = books[book][topic]
    assert (cell.gap, cell.supplied) == (gap, supplied)
    assert supplied not in [claim.text for claim in cell.claims]


def test_the_first_german_book_in_the_grid_has_no_high_values_and_subtracts(books):
    cells = books["L’Hombre"]
    assert cells["courts"].claims[0].text == books["Long"]["courts"].claims[0].text
    assert cells["count"].claims[0].text.startswith(books["Long"]["count"].claims[0].text)


@pytest.mark.parametrize("book", ["L’Hombre", "The London poem"])
def test_the_order_of_counting_is_given_only_for_three_players(books, book):
    assert re.search("three players, .* order", books[book]["count"].claims[0].text)


@pytest.mark.parametrize("topic", ["clearance", "leftovers", "courts", "count"])
def test_written_cells_use_the_engines_words_for_the_same_rule(books, topic):
    played = "Foster’s Twenty-one Point" if topic != "count" else "Enquire Within"
    assert books["Long"][topic].claims[0].text == books[played][topic].claims[0].text


def test_every_rule_set_has_a_row_and_the_rows_are_in_order():
    rows = tomllib.loads((CHECKOUT / "book/history/grid.toml").read_text(encoding="utf-8"))["book"]
    assert {row["rules"] for row in rows if "rules" in row} == set(RULESETS)
    years = [re.search(r"\d{4}", row["name"])[0] for row in rows]
    assert (years[0], years[-1], years) == ("1792", "1914", sorted(years))


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('silent = ["ace"]', "cannot be called silent"),
        ('aces = { text = "1", place = "p. 6" }', "“aces” is not one of"),
        ('ace = { text = "1" }', "needs a place for ace"),
    ],
)
def test_a_slip_in_the_grid_is_named(tmp_path, line, complaint):
    file = tmp_path / "grid.toml"
    file.write_text(f'[[book]]\nname = "Long"\nwork = "long1792"\n{line}', encoding="utf-8")
    with pytest.raises(OptionError, match=f"grid.toml: .*{complaint}"):
        load_books(file, load_works(CHECKOUT))


def test_every_rule_in_the_grid_has_a_level_and_a_link(site):
    claims = built(site, "rules").xpath("//tr[@data-work]/td/p[not(i)]")
    assert claims
    for claim in claims:
        assert claim.xpath("small/span/@aria-label") in (["read"], ["as reported by Bartnof"])
        assert claim.xpath("small/a/@href")[0].startswith(("https://", "../../book/text.html#s"))


def test_each_book_makes_something_else_of_the_one_position(site):
    panels = built(site, "rules").xpath("//*[@data-rules][@data-choice]")
    allowed = {p.get("data-rules"): " ".join(p.xpath(".//@data-allowed")) for p in panels}
    # 11 + 7 = 18; 11 + 1 = 12; 8 + 1 = 9; and a build.
    assert allowed == {
        "berlin-1810": "no yes yes no",
        "pierer-1857": "yes no no no",
        "english-1894": "no no yes no",
        "foster-1914": "no no yes yes",
        "royal-1914": "no yes yes yes",
        "spade-1914": "no no yes yes",
    }
    assert re.search(r"♠9 takes .* You score 3 ", text_of(panels[-1])), "two spades, one an ace"
    for panel in panels:
        record, _ = read_link(panel.xpath(".//a[contains(@href, 'table.html#')]/@href")[0])
        assert record == example_record("one-position").under(ruleset(panel.get("data-rules")))


def test_a_source_is_printed_with_the_level_that_the_bibliography_gives_it(site):
    words = {"read": "read", "opening": "opening only", "reported": "as reported by Bartnof"}
    words["unseen"] = "not seen"
    works, seen = load_works(CHECKOUT), set()
    for page in PAGES:
        for link in built(site, page.stem).xpath(
            '//*[contains(@class, "casino-evidence")]/small/a'
        ):
            work = works[link.get("href").removeprefix("../bibliography.html#")]
            assert link.text == work.shorthand
            assert link.xpath("following-sibling::em")[0].text == words[work.evidence]
            seen.add(work.evidence)
    assert seen == set(words)


def test_each_game_has_a_link_that_plays_on_from_its_last_step(site):
    links = built(site, "rules").xpath('//li/a[contains(@href, "table.html#")]')
    assert "partly reconstructed, from research notes" in text_of(links[0])
    for link, name in zip(links, SAME_DEAL, strict=True):
        record, step = read_link(link.get("href"))
        assert record == example_record(name)
        assert step == len(line_of(record).steps) - 1


def test_the_almanac_is_not_credited_with_a_rule_that_we_supply(site):
    table = built(site, "rules").get_element_by_id("example-same-deal-1810")
    cited = re.findall(r"\(([^()]+)\) supplied", text_of(table))
    assert set(cited) == {"our reconstruction of 1810"}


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
