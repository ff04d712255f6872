"""Adds ``{flip}``, which shows what two readings of one number in the text do to a move.

Both answers are in the page and a style sheet chooses between them, so it needs no script.
"""

from dataclasses import replace

from docutils import nodes
from sphinx.application import Sphinx

from casino.edition import sentences
from casino.engine.captures.best import richest
from casino.engine.moves import Move
from casino.engine.rulesets import ruleset
from casino.explain.seat_names import SeatNames
from casino.explain.tally import tally
from casino.language import N_, _
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing import assets
from casino.publishing.tables import TableDirective
from casino.records.record import Record, Turn
from casino.rendering.comparison import describe_step
from casino.rendering.markup import Markup, tag
from casino.rendering.svg import board
from casino.rendering.svg.scene import Scene
from casino.rendering.words import book_link, phrase_with_doubts, with_signs

STYLES = "front-page.css"
OPTIONS = {"18": N_("as in our copy"), "16": N_("as we suspect")}


class FlipDirective(TableDirective):
    """``{flip} name`` makes the richest capture of the record's first card under 18 and 16."""

    required_arguments = 1

    def html(self) -> str:
        assets.require(self.env, STYLES)
        record = example_record(self.arguments[0])
        return tag(
            "div",
            [
                [
                    tag("input", type="radio", name="flip", id=f"flip-{option}", checked=not place),
                    tag("label", tag("b", option), " ", _(words), for_=f"flip-{option}"),
                ]
                for place, (option, words) in enumerate(OPTIONS.items())
            ],
            (_panel(record.under(ruleset(great_casino=option)), option) for option in OPTIONS),
            class_="casino-flip",
            role="group",
            aria_label=_("The Great Casino’s high value"),
        )


def _panel(record: Record, option: str) -> Markup:
    position = record.setup.begin()
    card, rules = position.hands[0][0], position.rules
    move = Move(card, richest(card, position.table, rules))
    played = line_of(replace(record, turns=(Turn(move),))).steps[1]
    seat_names = SeatNames(2, 0, (_("Opponent"),) * 2)
    marked = position.but(scores=played.event.position.scores, piles=played.event.position.piles)
    scene = Scene(marked, fresh=(card, *move.taken), reader=0, seat_names=seat_names, on_turn=False)
    outcome = describe_step(played, seat_names)
    german, english = phrase_with_doubts(sentences["s8"].phrases[0], rules)
    return tag(
        "div",
        tag(
            "div",
            tag("p", tag("span", german, data_phrase="s8a"), lang="de", translate="no"),
            tag("p", tag("span", english, data_phrase="s8a"), " ",
                book_link("book/text.html#s8a", _("Pierer, sentence 8"))),
            data_quotation=True,
        ),
        tag("div", board.table(scene), tag("p", tally(*move, rules)), class_="casino-flip-board"),
        tag("p", with_signs(outcome), class_="casino-flip-outcome"),
        data_option=option,
    )  # fmt: skip


def _style_the_ways_in(app: Sphinx, doctree: nodes.document) -> None:
    """Each language's landing page has the list ``{.ways-in}``, with or without a ``{flip}``."""
    if any("ways-in" in ways["classes"] for ways in doctree.findall(nodes.bullet_list)):
        assets.require(app.env, STYLES)


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables")
    app.add_directive("flip", FlipDirective)
    app.connect("doctree-read", _style_the_ways_in)
