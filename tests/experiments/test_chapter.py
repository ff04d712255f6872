"""From the data to the page: quoted numbers, checked claims and plots."""

import re

import pytest
from lxml import html

from casino import CasinoError
from casino.engine.rulesets import READINGS
from casino.experiments.chapter.measures import Figure
from casino.experiments.results import DATA_FILE, read_figures
from casino.paths import project_root
from casino.publishing.experiments.catalogue import Catalogue, printed
from casino.publishing.experiments.chapter_plots import plot
from casino.publishing.experiments.plots import Axis, Group, PlotRow, Point, bar_plot, effect_plot
from harness.books import jupyter_book

ROOT = project_root()
SMALL = Catalogue(
    [
        Figure("seats", "ours", player, 2, 4000, measure, *estimate)
        for player, measure, estimate in [
            ("greedy", "mid_pack", (0.614, 0.6, 0.63)),
            ("greedy", "edge", (0.05, 0.02, 0.08)),
            ("pierer", "mid_pack", (0.7, 0.68, 0.72)),
            ("pierer", "edge", (-0.01, -0.04, 0.02)),
        ]
    ]
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("seats greedy mid_pack", "61%"),
        ("seats 2 mid_pack", "61% (greedy) or 70% (pierer)"),
        ("seats greedy mid_pack interval", "60% to 63%"),
        ("seats pierer edge", "−1.0"),
        ("seats deals", "4,000"),
    ],
)
def test_quotes_a_number_for_each_player_or_an_interval(question, answer):
    assert SMALL.quote(question) == answer


def test_one_players_several_numbers_make_a_range():
    both = Catalogue([figure._replace(player="greedy") for figure in SMALL.figures])
    assert both.quote("seats mid_pack") == "61% to 70%"


def test_an_interval_belongs_to_one_figure():
    with pytest.raises(CasinoError, match="has 2 intervals"):
        SMALL.quote("seats mid_pack interval")


def test_no_page_quotes_a_range_that_could_pass_for_an_interval():
    data = Catalogue(read_figures(ROOT))
    pages = [*(ROOT / "book").rglob("*.md"), *(ROOT / "book").rglob("*.ipynb")]
    asked = [q for p in pages for q in re.findall(r"\{measured\}`([^`]*)`", p.read_text("utf-8"))]
    assert asked
    assert [q for q in asked if " to " in data.quote(q) and not q.endswith(" interval")] == []


def test_a_question_must_name_its_measure():
    with pytest.raises(CasinoError, match="'greedy' is not a measure"):
        SMALL.quote("seats greedy")


def test_a_rare_thing_is_not_printed_as_never():
    shares = 0, 0.00004, 0.001, 0.02
    assert [printed(share, "lost") for share in shares] == ["0%", "0.004%", "0.1%", "2%"]


def test_a_claim_must_hold_for_every_experiment_that_it_names():
    for claim in "greedy edge above 0", "pierer edge around 0", "mid_pack below 0.75":
        SMALL.check(claim)
    for claim in "edge above 0", "greedy edge around 0", "expert edge above 0", "edge below 0.05":
        with pytest.raises(CasinoError):
            SMALL.check(claim)


def test_plots_are_drawn_to_scale():
    def groups(*points):
        return [Group("a < b", [PlotRow("x", "x", [Point(*p, "", "")]) for p in points])]

    bars = html.fromstring(bar_plot("", {"Moves": 80}, groups((20, 10, 40))))
    assert bars.xpath("//rect[@class='bar']/@width | //line/@x2") == ["25.0%", "50.0%"]
    assert bars.xpath("//th[@scope='rowgroup']/text()") == ["a < b"]
    axis = Axis(0.5, 0.1, "harms", "helps")
    dots = html.fromstring(effect_plot("", "", axis, groups((0.55, 0.52, 0.58), (0.48, 0.4, 0.56))))
    assert dots.xpath("//circle/@cx") == ["75.0%", "40.0%"]
    assert dots.xpath("//circle/@class") == ["dot", "dot hollow"]
    assert dots.xpath("//svg/@aria-label") == ["A clear result: helps", "Too close to be sure"]


@pytest.mark.parametrize(
    ("plots", "words"),
    [
        (["winners"], ["readings", "winner"]),
        (["advice", "weighing"], ["advice", "wins"]),
        (["seats"], ["seats", "edge"]),
    ],
)
def test_no_result_is_left_out_of_its_plot(plots, words):
    data = Catalogue(read_figures(ROOT))
    drawn = [html.fromstring(plot(data, name)) for name in plots]
    shown = [text for one in drawn for text in one.xpath("//span[@class='value']/text()")]
    assert sorted(shown) == sorted(printed(f.value, f.measure) for f in data.select(*words))


def test_every_changed_winner_is_plotted_against_chance():
    drawn = html.fromstring(plot(Catalogue(read_figures(ROOT)), "winners"))
    by_chance = drawn.xpath("//tbody[1]//rect[@class='bar']/@width")
    for group in drawn.xpath("//tbody"):
        assert group.xpath(".//line[@class='baseline']/@x1") == by_chance


def test_no_paragraph_quotes_a_changed_winner_without_the_baseline():
    pages = (page.read_text("utf-8") for page in (ROOT / "book").rglob("*.md"))
    paragraphs = (paragraph for page in pages for paragraph in page.split("\n\n"))
    quoting = [p for p in paragraphs if re.search(r"\{measured\}`[^`]* winner`", p)]
    assert quoting
    assert all(re.search(r"`[^`]*chance[^`]* winner`", paragraph) for paragraph in quoting)


@pytest.mark.parametrize("reading", READINGS)
def test_the_readings_say_what_each_doubt_does(reading):
    assert re.search(rf"\{{measured\}}`{reading}\b", (ROOT / "book/readings.md").read_text("utf-8"))


def test_a_false_claim_or_an_unknown_plot_fails_the_build(tmp_path, small_book):
    claim, figure = "{borne-out}`no moves <seats moves around 0>`", "```{experiment-plot} seat\n```"
    book = small_book(tmp_path, {"book/experiments.md": f"# Page\n\n{claim}\n\n{figure}\n"})
    (book / DATA_FILE).write_bytes((ROOT / DATA_FILE).read_bytes())
    settings = book / "_config.yml"
    assets = "      - casino.publishing.assets\n"
    with_ours = assets + assets.replace("assets", "experiments")
    settings.write_text(settings.read_text("utf-8").replace(assets, with_ours), "utf-8")
    built = jupyter_book(book)
    assert built.returncode
    assert "do not bear out 'seats moves around 0'" in built.stdout
    assert "Did you mean seats?" in built.stdout
