"""From the data to the page: quoted numbers, checked claims and plots."""

import pytest
from lxml import html

from casino import CasinoError
from casino.engine.rulesets import READINGS
from casino.experiments.intervals import Estimate
from casino.experiments.results import DATA_FILE, read_studies, write_studies
from casino.paths import project_root
from casino.publishing.experiments.catalogue import Catalogue, Entry, printed
from casino.publishing.experiments.how_often import how_often
from casino.publishing.experiments.plots import Axis, Group, Point, Row, bar_plot, effect_plot
from harness.books import jupyter_book

DATA = project_root() / DATA_FILE


def survey(player, mid_pack, edge):
    findings = {"mid_pack": Estimate(mid_pack, 0, 1), "edge": Estimate(*edge)}
    return Entry(("survey",), player, 2, 4000, findings)


SMALL = Catalogue(
    [survey("greedy", 0.614, (0.05, 0.02, 0.08)), survey("pierer", 0.7, (-0.01, -0.04, 0.02))]
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("survey greedy mid_pack", "61%"),
        ("survey 2 mid_pack", "61% to 70%"),
        ("survey pierer edge", "−1.0"),
        ("survey edge ceiling", "8.0"),
        ("survey deals", "4,000"),
    ],
)
def test_quotes_a_number_or_a_range(question, answer):
    assert SMALL.quote(question) == answer


def test_a_rare_thing_is_not_printed_as_never():
    assert [printed(share, "move") for share in (0, 0.001, 0.02)] == ["0%", "0.1%", "2%"]


def test_a_claim_must_hold_for_every_experiment_that_it_names():
    SMALL.check("survey greedy edge above")
    SMALL.check("survey pierer edge around")
    for claim in "survey edge above", "survey greedy edge around", "survey expert edge above":
        with pytest.raises(CasinoError):
            SMALL.check(claim)


def test_a_data_file_that_lacks_an_experiment_is_refused(tmp_path):
    studies = read_studies(DATA)
    del studies["advice"]
    write_studies(tmp_path / "data.json", studies)
    with pytest.raises(CasinoError, match="out of date"):
        Catalogue.load(tmp_path / "data.json")


def test_plots_are_drawn_to_scale():
    def groups(*points):
        return [Group("a < b", [Row("x", "x", [Point(*p, "", "")]) for p in points])]

    bars = html.fromstring(bar_plot("", {"Moves": 80}, groups((20, 10, 40))))
    assert bars.xpath("//rect[@class='bar']/@width | //line/@x2") == ["25.0%", "50.0%"]
    assert bars.xpath("//th[@scope='rowgroup']/text()") == ["a < b"]
    axis = Axis(0.5, 0.1, "harms", "helps")
    dots = html.fromstring(effect_plot("", "", axis, groups((0.55, 0.52, 0.58), (0.48, 0.4, 0.56))))
    assert dots.xpath("//circle/@cx") == ["75.0%", "40.0%"]
    assert dots.xpath("//circle/@class") == ["dot", "dot hollow"]


@pytest.mark.parametrize("reading", READINGS)
def test_every_reading_has_its_figure_under_two_kinds_of_player(reading):
    figure = html.fromstring(how_often(Catalogue.load(DATA), reading, "#method"))
    assert {"greedy", "pierer"} <= set(figure.xpath("//th[@scope='row']/text()"))
    assert "programs" in figure.text_content()


def test_a_false_claim_or_an_unknown_reading_fails_the_build(tmp_path, small_book):
    page = "# Page\n\n{borne-out}`no moves <survey moves around>`\n\n```{how-often} aces\n```\n"
    book = small_book(tmp_path, {"book/experiments.md": page})
    (book / DATA_FILE).write_bytes(DATA.read_bytes())
    settings = book / "_config.yml"
    assets = "      - casino.publishing.assets\n"
    with_ours = assets + assets.replace("assets", "experiments")
    settings.write_text(settings.read_text("utf-8").replace(assets, with_ours), "utf-8")
    built = jupyter_book(book)
    assert built.returncode
    assert "do not bear out 'survey moves around'" in built.stdout
    assert "Did you mean ace?" in built.stdout
