"""Draws one step as a frame of HTML: the table, what happened, and the text that governs it."""

from dataclasses import dataclass, field, replace
from itertools import chain
from typing import NamedTuple

from casino.engine.cards import Cards
from casino.engine.events import SetOut
from casino.engine.rulesets import DEFAULT
from casino.engine.rulesets.source import Citation
from casino.explain.event_explanations import explain, statements_for
from casino.explain.seat_names import NUMBERED, SeatNames
from casino.explain.statements import Statement
from casino.explain.wording import move_in_words, score_line
from casino.language import _, from_the_book
from casino.lessons.goals import Verdict
from casino.lessons.steps import Line, Step, Stopped
from casino.rendering import panels
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.svg.board import table
from casino.rendering.svg.scene import Scene, scene_of
from casino.rendering.words import quotation, spoken, statement_list, with_signs

_LOOKAHEAD_STEPS = 3
_NAMING_ANOTHER_MOVE = {"free-trail", "leave-a-card", "fewer-groups", "fewer-courts"}


class StaleCaption(NamedTuple):
    """What to show with a caption written under other rules: what happens now, and a notice."""

    instead: str
    notice: str


@dataclass(frozen=True)
class FrameOptions:
    """How a step is shown.

    ``about`` names the sentences that the example illustrates: they are quoted by preference, and
    only their asides are told. ``prompt`` stands under the table when no card can be picked.
    """

    about: tuple[str, ...] = ()
    reader: int | None = None
    covered: bool = False
    """Whether to hide even the reader's hand, while a device is passed on."""
    seat_names: SeatNames = NUMBERED
    pickable: bool = False
    min_middle: float = 0
    prompt: Content = None
    verdict: Verdict | None = None
    above: Content = None
    below: Content = None
    quiet: bool = False
    announced: str = ""
    """What ``above`` says, for a screen reader."""
    invitation: str = field(
        default_factory=lambda: _("To try a move yourself, pick a card in the hand.")
    )
    coming: Citation | None = None
    """The rule that is to come, quoted at a first position since that has none of its own."""
    stale: StaleCaption | None = None
    rescored: str = ""
    """Why the first position's score is not the one that its author gave."""
    beside_cards: Content = None
    """What a Partie draws under or over its cards."""
    gathers: bool = True
    """Whether cards that have just left the table are still drawn on it."""
    ringed: Cards | None = None
    """The cards to draw a ring round, in place of the card that was just played."""
    caption: str | None = None
    """Words to show in place of the record's caption."""
    mode: str = ""
    """It is "review" at a step that the review has made into a task."""


def frame_options_for(line: Line, number: int, reader: int | None = None) -> FrameOptions:
    """Choose the options for a step, letting the reader take over if it is that seat's turn."""
    step = line.steps[number]
    position, last = line.positions[step.turns], line.steps_of(step.turns)[-1]
    settled = step.event.position == position
    prompt: Content = None
    if not settled and not position.is_over:
        prompt = tag("button", _("Take over"), type="button", data_go=last)
    elif number >= last and position.winner is not None:
        label = _("Begin another {partie}", partie=position.rules.term("partie"))
        prompt = panels.button(label, "next-partie")
    elif number >= last and position.is_over:
        prompt = _("No cards are left. Go back to try another move.")
    pickable = settled and not position.is_over and reader in (None, position.to_play)
    options = FrameOptions(line.record.about, reader, pickable=pickable, prompt=prompt)
    if number:
        return options
    return replace(options, coming=_upcoming_citation(line, options), rescored=_rescored(line))


def _rescored(line: Line) -> str:
    if not (given := line.record.rescored_from):
        return ""
    setup = line.record.setup
    honours = setup.rules.term("honours")
    if setup.rules.marking == given.rules.marking:
        why = _("Under these rules, the cards in the piles score a different number of points.")
    elif setup.rules.marking == "at-once":
        why = _(
            "Under these rules, the {honours} in the piles have already scored.", honours=honours
        )
    else:
        why = _(
            "Under these rules, the {honours} in the piles have not scored yet.", honours=honours
        )
    result = _(
        "So the score is {score}, instead of {other}.",
        score=score_line(setup.scores),
        other=score_line(given.scores),
    )
    return f"{why} {result}"


def frame(step: Step, options: FrameOptions) -> Markup:
    own = from_the_book(step.caption) if options.caption is None else options.caption
    step = step._replace(caption=own)
    heading = explain(step.event, options.seat_names).heading
    statements = [] if options.quiet else visible_statements(step, options)
    caption = _refusal_caption(step.event) if isinstance(step.event, Stopped) else step.caption
    verdict, stale = options.verdict, options.stale if step.caption else None
    ruling = _ruling(verdict) if verdict else None
    instead, notice = stale or ("", "")
    instead = options.rescored or instead
    if options.rescored and not stale:
        caption = f"{options.rescored} {caption}".strip()
    narration = [caption, *(f"{one}." for one in statements)]
    if stale:
        narration = [instead, *narration[1:], notice, caption]
    words = [ruling, options.announced, f"{heading}.", *narration]
    if options.pickable and options.reader is not None:
        words.append(options.invitation)
    quoted = citation_to_quote(statements, options.about)
    if isinstance(step.event, SetOut) and not options.quiet:
        quoted = quoted or options.coming
    first = instead if stale else caption
    story = [
        panels.verdict(ruling, passed=verdict.passed) if verdict and ruling else None,
        options.above,
        None if options.quiet else tag("p", heading, class_="casino-heading"),
        _move_tried(step.event) if isinstance(step.event, Stopped) else None,
        tag("p", with_signs(first), class_="casino-caption") if first else None,
        statement_list(statements) if statements else None,
        panels.stale_caption(caption, notice) if stale else None,
        quotation(quoted) if quoted else None,
        options.below,
    ]
    board = table(scene_for(step, options), options.min_middle)
    return tag(
        "div",
        tag("div", board, options.beside_cards, class_="casino-board"),
        tag("div", options.prompt, class_="casino-prompt"),
        tag("div", story, class_="casino-story"),
        class_="casino-frame",
        data_spoken=spoken(" ".join(filter(None, words))),
        data_invitation=options.pickable and options.invitation,
        data_mode=options.mode or None,
        data_stopped=isinstance(step.event, Stopped),
    )


def explanation(step: Step, options: FrameOptions) -> Content:
    """Explain another step than the one that a frame shows."""
    statements = visible_statements(step, options)
    quoted = citation_to_quote(statements, options.about)
    return [
        tag("p", explain(step.event, options.seat_names).heading, class_="casino-heading"),
        tag("p", with_signs(step.caption), class_="casino-caption") if step.caption else None,
        statement_list(statements),
        quotation(quoted) if quoted else None,
    ]


def _ruling(verdict: Verdict) -> str:
    opening = _("Solved.") if verdict.passed else _("Not yet.")
    return f"{opening} {verdict.reason}"


def scene_for(step: Step, options: FrameOptions) -> Scene:
    scene = scene_of(step.event, options.seat_names)
    return replace(
        scene,
        gathered=scene.gathered if options.gathers else (),
        fresh=scene.fresh if options.ringed is None else options.ringed,
        reader=options.reader,
        covered=options.covered,
        pickable=options.pickable,
        seat_names=options.seat_names,
    )


def visible_statements(step: Step, options: FrameOptions) -> list[Statement]:
    """Return a step's statements for this reader, without any that reveal a hidden hand."""
    wanted = set(options.about) - {"s19"}  # The pile has a step of its own.
    statements = statements_for(step.event, wanted, options.seat_names)
    if options.about and isinstance(step.event, SetOut):
        statements = [one for one in statements if wanted.intersection(one.citation.sentences)]
    if options.reader is not None:
        known = (None,) if options.covered else (None, options.reader)
        statements = [one for one in statements if one.knows_hand in known]
    if options.verdict and not options.verdict.passed:  # That move might be the solution.
        statements = [one for one in statements if one.rule not in _NAMING_ANOTHER_MOVE]
    return statements


def citation_to_quote(statements: list[Statement], about: tuple[str, ...]) -> Citation | None:
    """Pick the citation that the example is about, or else the first. Card values come last."""
    cited = [statement.citation for statement in statements if statement.citation.phrases]
    cited.sort(key=lambda citation: citation == DEFAULT.cite("value"))
    illustrated = (citation for id_ in about for citation in cited if id_ in citation.sentences)
    return next(chain(illustrated, cited), None)


def _upcoming_citation(line: Line, options: FrameOptions) -> Citation | None:
    """Find the first citation of an illustrated sentence, in the next steps or in the rules."""
    quoted = (
        citation_to_quote(visible_statements(step, options), options.about)
        for step in line.steps[1:_LOOKAHEAD_STEPS]
    )
    any_rule = line.record.setup.rules.citations.values()
    about = set(options.about)
    return next((c for c in chain(quoted, any_rule) if c and about & set(c.sentences)), None)


def _refusal_caption(stop: Stopped) -> str:
    if stop.move:
        return _(
            "The next move would be “{move}”, but these rules do not allow it.",
            move=move_in_words(stop.move),
        )
    return _(
        "The record goes on to the next {partie}, but these rules do not allow that.",
        partie=stop.position.rules.term("partie"),
    )


def _move_tried(stop: Stopped) -> Markup | None:
    """Name the refused move without the refusal, for a projector that is hiding the answer."""
    if not stop.move:
        return None
    question = _("Is that allowed?")
    words = with_signs(f"{move_in_words(stop.move)}. {question}")
    cards = " ".join(stop.move.cards)
    return tag("p", words, class_="casino-heading", data_tried=cards, hidden=True)
