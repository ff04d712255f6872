"""The view's script and styles, each as one text.

anywidget takes a single module, and a page opened from disk can load no module at all. So the
files are classic scripts, which are joined as they are. ESLint checks the names that they share.
"""

from collections.abc import Iterable
from pathlib import Path

VIEW = Path(__file__).with_name("view")
FOR_ANYWIDGET = VIEW / "widget.mjs"


def joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def view_script() -> str:
    """The view's files, which only define things, and then the one that mounts it."""
    if not VIEW.is_dir():  # Pyodide gets none of them: its page has the view already.
        return ""
    return joined([*sorted(VIEW.glob("*.js")), FOR_ANYWIDGET])


def view_styles() -> str:
    return joined(sorted(VIEW.glob("*.css")))
