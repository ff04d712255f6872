"""What a plain `jupyter-book build` makes of notebooks, and when it fails."""

import pytest

from harness.books import cell, jupyter_book

WIDGET = """
import pathlib, ipywidgets

class Record(ipywidgets.Button):
    def _repr_mimebundle_(self, **options):
        text = pathlib.Path("examples/record.txt").read_text()
        return {**super()._repr_mimebundle_(**options), "text/html": f"<p>{text}</p>"}

Record()
"""
BROKEN_BUTTON = """
import ipywidgets
button = ipywidgets.Button()
button.on_click(lambda _: 1 / 0)
button.click()
"""
CAPTURED = """
import ipywidgets
with ipywidgets.Output():
    {}["captured"]
"""


def test_a_widget_is_published_as_html_and_follows_its_record(tmp_path, small_book):
    cells = [cell(WIDGET), cell("print('a private check')", "remove-cell")]
    root = small_book(tmp_path, {"book/lesson.ipynb": cells})
    (root / "book/examples").mkdir()
    for record in ["first draft", "second draft"]:
        (root / "book/examples/record.txt").write_text(record)
        done = jupyter_book(root, CASINO_SITE_URL="https://example.org/casino")
        assert done.returncode == 0, done.stdout
        page = (root / "_build/html/book/lesson.html").read_text(encoding="utf-8")
        assert f"<p>{record}</p>" in page
    assert "vnd.jupyter.widget" not in page
    assert "a private check" not in page
    assert 'rel="canonical" href="https://example.org/casino/book/lesson.html"' in page


@pytest.fixture(scope="module")
def failed_build(tmp_path_factory, small_book):
    cells = [
        cell(BROKEN_BUTTON, "remove-cell"),
        cell("import sys; print('a complaint', file=sys.stderr)", "remove-cell"),
        cell(CAPTURED),
    ]
    pages = {
        "quiet.ipynb": cells,
        "loud.ipynb": [cell("int('eleven')")],
        "formula.md": "# Formula\n\n{math}`x^2`\n",
    }
    return jupyter_book(small_book(tmp_path_factory.mktemp("faulty"), pages))


@pytest.mark.parametrize(
    "complaint",
    [
        "cell 2 raised ZeroDivisionError",
        "cell 3 wrote to stderr: a complaint",
        "an Output widget raised KeyError",
        "cell 2 raised ValueError",
        "from outside the site",
    ],
)
def test_a_fault_fails_the_build(failed_build, complaint):
    assert failed_build.returncode != 0
    assert complaint in failed_build.stdout


def test_a_warning_fails_the_build_however_often_it_is_run(tmp_path, small_book):
    root = small_book(tmp_path, {"page.md": "# Page\n\n```{no-such-directive}\n```\n"})
    assert [jupyter_book(root).returncode for _ in range(2)] == [1, 1]
