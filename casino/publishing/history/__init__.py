"""Adds the directives with which the history chapters compare the books."""

from sphinx.application import Sphinx

from casino.engine.errors import RecordError
from casino.engine.rulesets import DEFAULT
from casino.lessons.examples import example_record
from casino.lessons.separation import first_difference
from casino.lessons.steps import line_of
from casino.publishing import assets
from casino.publishing.history.each_book import EachBookDirective
from casino.publishing.history.grid import GridDirective
from casino.publishing.tables import TableDirective
from casino.records.links import write_link
from casino.rendering.comparison import difference, side_by_side
from casino.rendering.markup import join, tag
from casino.rendering.words import book_link
from casino.widgets import Table


class SameDealDirective(TableDirective):
    """``{same-deal} name name …`` shows one deal under several rules, where they part."""

    required_arguments = 2
    optional_arguments = 1

    def html(self) -> str:
        records = {name: example_record(name) for name in self.arguments}
        if len({record.under(DEFAULT).setup for record in records.values()}) > 1:
            raise RecordError(f"{', '.join(records)} do not all begin with the same deal.")
        assets.require(self.env, "comparison.css")
        lines = {record.setup.rules.title: line_of(record) for record in records.values()}
        tables = [
            Table(record.titled_by("rules"), name=name).transcript()
            for name, record in records.items()
        ]
        links = [
            book_link(f"book/table.html#{write_link(line.record, line.last_step)}", title)
            for title, line in lines.items()
        ]
        comparison = side_by_side(tables, difference(lines), first_difference(list(lines.values())))
        link_list = tag("ul", (tag("li", link) for link in links))
        return join(
            [comparison, tag("p", "You can continue each game at your own table:"), link_list]
        )


def setup(app: Sphinx) -> None:
    app.add_directive("each-book", EachBookDirective)
    app.add_directive("same-deal", SameDealDirective)
    app.add_directive("rule-grid", GridDirective)
