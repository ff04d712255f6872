"""The card table as an ipywidgets widget. The same classes run in JupyterLab and in the book."""

from casino.engine.errors import one_of
from casino.engine.rulesets import rules_from
from casino.engine.rulesets.rules import Rules
from casino.explain import rule_tables
from casino.lessons.examples import example_record
from casino.rendering.words import RuleTable
from casino.widgets.partie import Partie
from casino.widgets.sandbox import Sandbox
from casino.widgets.table import Table
from casino.widgets.task import Task

__all__ = ["Partie", "Sandbox", "Table", "Task", "example", "rule_table"]


def example(name: str) -> Table:
    """The book's example or task of this name, as a widget."""
    record = example_record(name)
    return Task(record, name=name) if record.goal else Table(record, name=name)


def rule_table(name: str, rules: Rules | str | None = None) -> RuleTable:
    """A rule set's ``"values"`` or ``"points"``, as a table for a notebook."""
    tables = {"values": rule_tables.values, "points": rule_tables.points}
    return RuleTable(name, tables[one_of(tables, name, "a table")](rules_from(rules)))
