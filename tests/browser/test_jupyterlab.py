"""The book's widget, with the same view, under a real kernel."""

import json
import os
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from harness.sites import CHECKOUT
from harness.tables import at_step, notice, play, press, story

CELL = """
import ipywidgets
from casino.widgets import example
table = example("front-page")
value = ipywidgets.ToggleButtons(options=["18", "16"])
ipywidgets.link((table, "great_casino"), (value, "value"))
display(value, table)
"""


@pytest.fixture
def notebook_url(tmp_path):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(CELL)], metadata={"kernelspec": kernel}
    )
    nbformat.write(notebook, tmp_path / "table.ipynb")
    folders = ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--expose-app-in-browser"),
        # Nothing may ask the outside world for news or extensions.
        *("--LabApp.news_url=", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(CHECKOUT), **dict.fromkeys(folders, str(tmp_path))},
    )
    try:
        while not list(tmp_path.glob("jpserver-*.html")):
            assert server.poll() is None, "JupyterLab did not start"
            time.sleep(0.1)
        address = json.loads(next(tmp_path.glob("jpserver-*.json")).read_text())
        yield f"{address['url']}lab/tree/table.ipynb?token={address['token']}"
    finally:
        server.terminate()
        server.wait()


def test_the_table_plays_and_links_to_a_stock_control(browser, notebook_url):
    with browser.new_context(viewport={"width": 1400, "height": 1200}) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(notebook_url)
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        table = page.locator(".casino-table")
        play(table, "QS 9H")
        expect(notice(table)).to_contain_text("♠Q counts 12", timeout=60_000)
        press(table, "Next")
        at_step(table, 1)
        page.get_by_role("button", name="16", exact=True).click()
        expect(story(table)).to_contain_text("The table stops here", timeout=60_000)
