"""The card table as an ipywidgets widget. The same classes run in JupyterLab and in the book."""

from casino.lessons.examples import example_record
from casino.widgets.partie import Partie
from casino.widgets.sandbox import Sandbox
from casino.widgets.table import Table
from casino.widgets.task import Task

__all__ = ["Partie", "Sandbox", "Table", "Task", "example"]


def example(name: str) -> Table:
    """The book's example or task of this name, as a widget."""
    record = example_record(name)
    return Task(record, name=name) if record.goal else Table(record, name=name)
