"""The history chapters' timeline, and their comparison of the rule sets."""

from dataclasses import replace

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from casino.engine.errors import RecordError
from casino.engine.rulesets import DEFAULT, ruleset
from casino.lessons.examples import example_record
from casino.lessons.steps import line_of
from casino.publishing import assets
from casino.publishing.tables import TableDirective
from casino.records.links import write_link
from casino.rendering.comparison import difference, side_by_side, table_of_differences
from casino.rendering.markup import join, tag
from casino.rendering.words import book_link
from casino.widgets import Table

STYLES = "history.css"


class TimelineDirective(SphinxDirective):
    """``{timeline}`` holds a definition list whose terms are dates."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        assets.require(self.env, STYLES)
        return [nodes.container("", *self.parse_content_to_nodes(), classes=["casino-timeline"])]


class SameDealDirective(TableDirective):
    """``{same-deal} name name …`` shows examples that begin alike and differ in their rules."""

    required_arguments = 2
    optional_arguments = 1

    def html(self) -> str:
        records = {name: example_record(name) for name in self.arguments}
        if len({record.under(DEFAULT).setup for record in records.values()}) > 1:
            raise RecordError(f"{', '.join(records)} do not all begin with the same deal.")
        assets.require(self.env, "comparison.css", STYLES)
        lines = {record.setup.rules.title: line_of(record) for record in records.values()}
        tables = [
            Table(replace(record, title=record.setup.rules.title), name=name).transcript()
            for name, record in records.items()
        ]
        links = [
            book_link(f"book/table.html#{write_link(line.record, line.last_step)}", title)
            for title, line in lines.items()
        ]
        onward = (
            tag("p", "Play on at your own table:"),
            tag("ul", (tag("li", a) for a in links)),
        )
        return join([side_by_side(tables, difference(lines)), *onward])


class DifferencesDirective(TableDirective):
    """``{rule-differences} name name …`` is the table of all that these rule sets disagree on."""

    required_arguments = 2
    optional_arguments = 4

    def html(self) -> str:
        assets.require(self.env, STYLES)
        return table_of_differences(list(map(ruleset, self.arguments)))


def setup(app: Sphinx) -> None:
    app.add_directive("timeline", TimelineDirective)
    app.add_directive("same-deal", SameDealDirective)
    app.add_directive("rule-differences", DifferencesDirective)
