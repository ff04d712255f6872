"""One step as the reader sees it: the table, what happened, and the sentence that governs it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from casino.engine.events import SetOut
from casino.explain.event_explanations import explain, heard
from casino.explain.statements import Statement
from casino.explain.wording import spoken_move
from casino.lessons.goals import Verdict
from casino.lessons.steps import Line, Step, Stopped
from casino.rendering.board import table
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.panels import button
from casino.rendering.scene import Scene, scene_of
from casino.rendering.words import cited, quotation, spoken, statements, with_signs


@dataclass(frozen=True)
class Staging:
    """How a step is shown.

    ``about`` names the sentences that the example illustrates: they are quoted by preference, and
    only their asides are told. ``prompt`` stands under the table when no card can be picked.
    """

    about: tuple[str, ...] = ()
    reader: int | None = None
    pickable: bool = False
    least_middle: float = 0
    prompt: Content = None
    verdict: Verdict | None = None
    above: Content = None
    below: Content = None
    quiet: bool = False
    announced: str = ""
    """What ``above`` says, for a screen reader."""


def staging_for(line: Line, number: int, reader: int | None = None) -> Staging:
    """A step at which the reader may take over, if it is that seat's turn."""
    step = line.steps[number]
    position, last = line.positions[step.turns], line.steps_of(step.turns)[-1]
    settled = step.event.position == position
    prompt: Content = None
    if not settled and not position.is_over:
        prompt = tag("button", "Take over", type="button", data_go=last)
    elif number >= last and position.winner is not None:
        prompt = button("Begin another Partie", "next-partie")
    elif number >= last and position.is_over:
        prompt = "No cards are left. Go back to try another move."
    pickable = settled and not position.is_over and reader in (None, position.to_play)
    return Staging(line.record.about, reader, pickable, prompt=prompt)


def frame(step: Step, staging: Staging) -> Markup:
    heading = explain(step.event).heading
    said = [] if staging.quiet else told(step, staging)
    caption = _refused(step.event) if isinstance(step.event, Stopped) else step.caption
    verdict = staging.verdict
    ruling = verdict and f"{'Solved.' if verdict.passed else 'Not yet.'} {verdict.reason}"
    words = [ruling, staging.announced, f"{heading}.", caption, *(f"{one}." for one in said)]
    if staging.pickable and staging.reader is not None:
        words.append("Your turn.")
    governing = _governing(said, staging.about)
    if isinstance(step.event, SetOut) and staging.about and not staging.quiet:
        governing = governing or _announced(step, staging.about)
    story = [
        tag("p", with_signs(ruling), class_="casino-verdict",
            data_verdict="passed" if verdict.passed else "failed")
        if verdict and ruling else None,
        staging.above,
        None if staging.quiet else tag("p", heading, class_="casino-heading"),
        tag("p", with_signs(caption), class_="casino-caption") if caption else None,
        statements(said) if said else None,
        quotation(governing) if governing else None,
        staging.below,
    ]  # fmt: skip
    return tag(
        "div",
        tag("div", table(staged(step, staging), staging.least_middle), class_="casino-board"),
        tag("div", staging.prompt, class_="casino-prompt"),
        tag("div", story, class_="casino-story"),
        class_="casino-frame",
        data_spoken=spoken(" ".join(filter(None, words))),
        data_stopped=isinstance(step.event, Stopped),
    )


def staged(step: Step, staging: Staging) -> Scene:
    return replace(scene_of(step.event), reader=staging.reader, pickable=staging.pickable)


def told(step: Step, staging: Staging) -> list[Statement]:
    """The statements that this reader should hear: none that gives away a hidden hand."""
    wanted = set(staging.about) - {"s19"}  # The pile has a step of its own.
    said = heard(step.event, wanted)
    if staging.about and isinstance(step.event, SetOut):
        said = [one for one in said if wanted.intersection(one.citation.sentences)]
    return [
        one for one in said if staging.reader is None or one.knows_hand in (None, staging.reader)
    ]


def _governing(said: list[Statement], about: tuple[str, ...]) -> str | None:
    cited = [id_ for statement in said for id_ in statement.citation.sentences]
    return next((id_ for id_ in (*about, *cited) if id_ in cited), None)


def _announced(step: Step, about: tuple[str, ...]) -> str | None:
    """A first position has no rule of its own, so it shows the sentence that is to come."""
    citations = step.event.position.rules.citations.values()
    return about[0] if any(about[0] in citation.sentences for citation in citations) else None


def _refused(stop: Stopped) -> str:
    turn = spoken_move(stop.move) if stop.move else "the next Partie"
    return f"The record goes on with “{turn}”, but these rules do not allow it."


def commentary(steps: Sequence[Step], staging: Staging) -> Markup | None:
    """What came before this step, latest first."""
    lines = []
    for step in reversed(steps):
        news = [[cited(said), ". "] for said in told(step, staging) if _is_news(said)]
        lines.append(tag("li", tag("strong", explain(step.event).heading, ". "), news))
    if not lines:
        return None
    log = tag("ol", lines, tabindex=0, aria_label="Earlier in the Partie")
    return tag("div", tag("p", "Earlier"), log, class_="casino-earlier")


def _is_news(statement: Statement) -> bool:
    return statement.rule not in {"capture", "groups", "no-new-layout", "turn", "free-trail"}
