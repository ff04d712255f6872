"""Draws plots of estimates, each as a table with a small drawing in its cells.

So the words and numbers are real text, which stays legible on a phone and can be read aloud.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from casino.rendering.markup import Content, Markup, tag


class Point(NamedTuple):
    """An estimate and its interval, as numbers and as they are to be printed."""

    value: float
    low: float
    high: float
    text: str
    interval: str
    baseline: float | None = None


class PlotRow(NamedTuple):
    """One labelled row of a plot. ``series`` picks its colour."""

    label: str
    series: str
    points: Sequence[Point]


class Group(NamedTuple):
    heading: Content
    rows: Sequence[PlotRow]


class Axis(NamedTuple):
    """An axis that reaches equally far to each side of the value that means no effect."""

    centre: float
    reach: float
    left: str
    right: str


def bar_plot(caption: str, columns: dict[str, float], groups: Sequence[Group]) -> Markup:
    """Draw a plot of bars. ``columns`` maps each heading to the value that would fill a bar."""

    def cells(row: PlotRow) -> Content:
        return [
            tag("td", _numbers(point), _bar(point, full))
            for point, full in zip(row.points, columns.values(), strict=True)
        ]

    head = [tag("th", heading, scope="col") for heading in columns]
    return _table("bars", caption, head, groups, cells)


def effect_plot(caption: str, heading: str, axis: Axis, groups: Sequence[Group]) -> Markup:
    """Draw one point to a row. Its dot is hollow if the interval includes the axis's centre."""

    def cells(row: PlotRow) -> Content:
        (point,) = row.points
        doubtful = point.low <= axis.centre <= point.high
        side = axis.left if point.value < axis.centre else axis.right
        verdict = "Too close to be sure" if doubtful else f"A clear result: {side}"
        return [tag("td", _dot(point, axis, doubtful, verdict)), tag("td", _numbers(point))]

    ends = tag(
        "span", tag("span", f"← {axis.left}"), " ", tag("span", f"{axis.right} →"), class_="ends"
    )
    head = [tag("th", ends, scope="col"), tag("th", heading, scope="col")]
    return _table("effects", caption, head, groups, cells)


def _table(
    kind: str,
    caption: str,
    head: list[Markup],
    groups: Sequence[Group],
    cells: Callable[[PlotRow], Content],
) -> Markup:
    def body(group: Group) -> Markup:
        heading = tag("th", group.heading, scope="rowgroup", colspan=len(head) + 1)
        rows = [
            tag("tr", tag("th", row.label, scope="row"), cells(row), data_series=row.series)
            for row in group.rows
        ]
        return tag("tbody", tag("tr", heading), rows)

    return tag(
        "table",
        tag("caption", caption),
        tag("thead", tag("tr", tag("th", "Player", scope="col"), head)),
        map(body, groups),
        class_=f"casino-plot {kind}",
    )


def _numbers(point: Point) -> Content:
    return tag("span", point.text, class_="value"), " ", tag("span", point.interval, class_="range")


def _bar(point: Point, full: float) -> Markup:
    value, low, high = (_percent(number / full) for number in point[:3])
    baseline = "" if point.baseline is None else _percent(point.baseline / full)
    return tag(
        "svg",
        tag("rect", class_="track", width="100%", height="100%"),
        tag("rect", class_="bar", width=value, height="100%"),
        tag("line", class_="whisker", x1=low, x2=high, y1="50%", y2="50%"),
        baseline and tag("line", class_="baseline", x1=baseline, x2=baseline, y1="-60%", y2="160%"),
        aria_hidden="true",
    )


def _dot(point: Point, axis: Axis, hollow: bool, verdict: str) -> Markup:
    value, low, high = (_percent(0.5 + (n - axis.centre) / axis.reach / 2) for n in point[:3])
    return tag(
        "svg",
        tag("line", class_="centre", x1="50%", x2="50%", y1="0", y2="100%"),
        tag("line", class_="interval", x1=low, x2=high, y1="50%", y2="50%"),
        tag("circle", class_="dot hollow" if hollow else "dot", cx=value, cy="50%", r=4.5),
        role="img",
        aria_label=verdict,
    )


def _percent(fraction: float) -> str:
    return f"{fraction:.1%}"
