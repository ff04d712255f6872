"""The card table as an ipywidgets widget. The same classes run in JupyterLab and in the book."""

from casino.widgets.examples import example
from casino.widgets.partie import Partie
from casino.widgets.sandbox import Sandbox
from casino.widgets.table import Table
from casino.widgets.task import Task

__all__ = ["Partie", "Sandbox", "Table", "Task", "example"]
