"""Draws a comparison for a notebook: a table of effects, each with a plot of its interval."""

from casino.experiments import printing
from casino.experiments.designs import Contrast, Match, Measure
from casino.experiments.intervals import Estimate
from casino.experiments.running import Findings
from casino.language import _
from casino.rendering.markup import Markup, tag

_WIDTH, _EDGE = 150, 6
_INK = "#3f8f68"  # Legible on a light page and on a dark one.
_LEFT = "text-align:left"


def findings_table(design: Match | Contrast, seeds: range, findings: Findings) -> Markup:
    title, setting = printing.heading(design, seeds)
    shown = printing.worth_showing(findings)
    rows = (
        tag(
            "tr",
            tag("th", measure.label, scope="row", style=f"{_LEFT};font-weight:normal"),
            tag("td", tag("strong", printing.figure(estimate.value, measure.kind))),
            tag("td", printing.interval(estimate, measure.kind)),
            tag("td", _plot(measure, estimate, shown)),
        )
        for measure, estimate in shown.items()
    )
    titles = _("Measure"), _("Effect"), _("95% interval"), _("Plot")
    head = (tag("th", title, scope="col") for title in titles)
    table = tag(
        "table",
        tag("caption", tag("strong", title), tag("br"), setting, style=f"{_LEFT};caption-side:top"),
        tag("thead", tag("tr", head)),
        tag("tbody", rows),
    )
    key = _(
        "The plot of a share runs from 0 to 100%. The upright line marks zero. "
        "A hollow dot means that the result is too close to zero to be sure of an effect."
    )
    return tag("div", table, tag("p", tag("small", key)), class_="casino-findings")


def _plot(measure: Measure, estimate: Estimate, findings: Findings) -> Markup:
    """Draw one estimate with its interval. Measures of one kind share a scale."""
    ends = [
        abs(end) for other, found in findings.items() if other.kind == measure.kind for end in found
    ]
    least, most = (0, 1) if measure.kind == "share" else (-max(ends) or -1, max(ends) or 1)
    value, low, high, zero = (
        _EDGE + (number - least) / (most - least) * (_WIDTH - 2 * _EDGE)
        for number in (*estimate, 0)
    )
    hollow = printing.is_doubtful(measure, estimate)
    return tag(
        "svg",
        tag("path", d=f"M{_EDGE} 9H{_WIDTH - _EDGE}M{zero:.1f} 1v16", stroke="currentColor",
            opacity=0.35),
        tag("path", d=f"M{low:.1f} 9H{high:.1f}", stroke=_INK, stroke_width=2.5),
        tag("circle", cx=value, cy=9, r=4, stroke=_INK, stroke_width=2,
            fill="#fff" if hollow else _INK),
        width=_WIDTH,
        height=18,
        viewBox=f"0 0 {_WIDTH} 18",
        role="img",
        aria_label=printing.interval(estimate, measure.kind),
    )  # fmt: skip
