"""Every cell gives the same text in the page as it gave in Jupyter, where it was saved."""

import json

import pytest
from playwright.sync_api import expect

from harness.cells import cell, code_in, run
from harness.sites import CHECKOUT

NOTEBOOKS = sorted(CHECKOUT.glob("book/*/*.ipynb"))
SHOWN = """result => [...result.children].map((one) => [
    one.matches(".stream") ? "print" : "value",
    one.dataset.text ?? one.textContent,
])"""


def saved_texts(saved):
    return [
        ["print", "".join(one["text"])]
        if "text" in one
        else ["value", "".join(one["data"]["text/plain"])]
        for one in saved["outputs"]
    ]


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_cell_runs_in_the_page(notebook, page):
    code = [one for one in json.loads(notebook.read_bytes())["cells"] if one["cell_type"] == "code"]
    runnable = [one for one in code if "needs-jupyter" not in one["metadata"].get("tags", ())]
    assert all("pandas" in "".join(one["source"]) for one in code if one not in runnable)
    page.context.route("**/worker-*", only_for_cells)
    page.goto(notebook.relative_to(CHECKOUT).with_suffix(".html").as_posix())
    expect(page.locator("[data-cell]")).to_have_count(len(runnable))
    for saved in runnable:
        shown = cell(page, saved["id"])
        assert code_in(shown) == "".join(saved["source"])
        result = run(shown)
        expect(shown.locator(".cell-status")).to_have_text("Finished.")
        assert result.evaluate(SHOWN) == saved_texts(saved), saved["id"]


def only_for_cells(route):
    """Starting the Python of the book's own tables would only cost time here."""
    if "archive=cells" in route.request.url:
        route.continue_()
    else:
        route.fulfill(body="", content_type="text/javascript")
