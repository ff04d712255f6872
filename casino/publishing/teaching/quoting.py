"""Adds roles and directives that quote Pierer's sentences and the engine's rules in prose."""

from collections.abc import Iterable, Sequence

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from casino.edition import load_sentences
from casino.engine.errors import CasinoError, one_of
from casino.engine.rulesets import DEFAULT
from casino.engine.rulesets.source import Citation
from casino.explain import rule_tables
from casino.language import _

Cell = str | nodes.Node


class CheckedRole(SphinxRole):
    """A role that reports a wrong name with the page and line on which it stands."""

    def node(self) -> nodes.Node:
        raise NotImplementedError

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            return [self.node()], []
        except CasinoError as error:
            return [], [self.inliner.reporter.error(str(error), line=self.lineno)]


class SentenceRole(CheckedRole):
    """``{german}`s7``` is the edited sentence, and ``{english}`s7``` its translation."""

    def node(self) -> nodes.Node:
        sentences = load_sentences()
        sentence = sentences[one_of(sentences, self.text, "a sentence")]
        if self.name == "german":
            return nodes.emphasis(text=sentence.edited, classes=["language-de"])
        return nodes.Text(sentence.english)


class RuleRole(CheckedRole):
    """``{rule}`deal``` is the authority for one of the engine's rules: (s3, stated)."""

    def node(self) -> nodes.Node:
        rule = one_of(DEFAULT.citations, self.text, "a rule of the engine")
        return citation_label(DEFAULT.cite(rule), self.env.docname)


class ValuesDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        rows = [(name, figure) for name, figure, _citation in rule_tables.values(DEFAULT)]
        label = citation_label(DEFAULT.cite("value"), self.env.docname)
        head = _("Card"), nodes.inline("", _("Value") + " ", label)
        return [table(head, [*rows, (_("Any other card"), _("The number on the card"))])]


class PointsDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        rows = [
            (nodes.inline("", f"{name} ", citation_label(citation, self.env.docname)), figure)
            for name, figure, citation in rule_tables.points(DEFAULT)
        ]
        return [table((_("For"), _("Points")), rows)]


def citation_label(citation: Citation, docname: str) -> nodes.inline:
    label = nodes.inline("", "(", classes=["authority"])
    for id_ in citation.sentences:
        label += addnodes.pending_xref(
            "",
            nodes.inline(text=id_),
            refdomain="std",
            reftype="ref",
            reftarget=id_,
            refdoc=docname,
            refexplicit=True,
            refwarn=True,
        )
        label += nodes.Text(",\xa0")
    label += nodes.Text(f"{citation.shown_standing})")
    return label


def table(head: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> nodes.table:
    def row(cells: Sequence[Cell]) -> nodes.row:
        contents = (nodes.Text(cell) if isinstance(cell, str) else cell for cell in cells)
        return nodes.row("", *(nodes.entry("", nodes.paragraph("", "", c)) for c in contents))

    columns = [nodes.colspec(colwidth=1) for _cell in head]
    parts = nodes.thead("", row(head)), nodes.tbody("", *map(row, rows))
    group = nodes.tgroup("", *columns, *parts, cols=len(head))
    return nodes.table("", group, classes=["colwidths-auto"])


def setup(app: Sphinx) -> None:
    app.add_role("german", SentenceRole())
    app.add_role("english", SentenceRole())
    app.add_role("rule", RuleRole())
    app.add_directive("card-values", ValuesDirective)
    app.add_directive("card-points", PointsDirective)
