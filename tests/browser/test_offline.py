"""casino-offline.zip, unpacked: first opened from disk, and then served by its own script."""

import re
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from harness.tables import choose, play, unfold

# In the page, because the book has hundreds of steps. Gives the steps shown, for each example.
STEP_EVERY_EXAMPLE = """async () => {
  const walks = [];
  dispatchEvent(new Event("beforeprint"));  // Fills out the transcripts, to compare with.
  for (const table of document.querySelectorAll("[data-example]")) {
    const frames = table.querySelectorAll(".casino-transcript .casino-frame");
    const next = table.querySelector(".casino-stepper > .casino-primary");
    const back = table.querySelector(".casino-stepper > :first-child");
    for (const _ of frames) back.click();  // It may have followed its neighbour.
    const shown = [];
    for (const _ of frames) {
      shown.push(table.querySelector(".casino-live .casino-story").textContent);
      next.click();
      await Promise.resolve();
    }
    const expected = [...frames].map((frame) => frame.querySelector(".casino-story").textContent);
    walks.push({ name: table.dataset.example, shown, expected });
  }
  return walks;
}"""


@pytest.fixture(scope="module")
def unpacked(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("a memory stick")
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as archive:
        archive.extractall(folder)
    return folder / "casino-offline"


@pytest.fixture
def from_disk(new_page, unpacked):
    return new_page(base_url=f"{unpacked.as_uri()}/", offline=True, reduced_motion="reduce")


def test_every_example_on_every_page_steps_from_disk(from_disk, site_pages):
    stepped = set()
    for name in site_pages:
        from_disk.goto(name)
        unfold(from_disk)
        for walk in from_disk.evaluate(STEP_EVERY_EXAMPLE):
            assert walk["shown"] == walk["expected"], (name, walk["name"])
            stepped.add(walk["name"])
    assert {"front-page", "prearranged-deal"} <= stepped


def test_the_text_and_its_search_work_from_disk(from_disk):
    from_disk.goto("search.html?q=Talon")
    from_disk.locator('a[href$="#s4"]').first.click()
    expect(from_disk.locator('#s4 > [lang="de"]')).to_contain_text("Talon")
    expect(from_disk.locator(".casino-sentence")).to_have_count(20)


def test_a_table_on_disk_names_the_section_that_says_how_to_play(from_disk):
    from_disk.goto("book/teach/worksheet.html")
    table = from_disk.locator("#task-worksheet-groups")
    table.get_by_role("button", name="Readings").click()
    table.get_by_label("only one group").click()
    expect(table).to_contain_text("Without a network")
    from_disk.goto("book/teach/index.html")
    section = from_disk.locator("#without-a-network")
    expect(section.get_by_role("heading")).to_contain_text("Without a network")
    section.get_by_role("link", name="casino-offline.zip").click()
    expect(from_disk.locator("body")).to_contain_text("python3 serve.py")


@pytest.fixture
def served(unpacked):
    # -I -S: with the standard library alone.
    command = [sys.executable, "-I", "-S", unpacked / "serve.py", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_the_archives_own_server_gives_free_play(new_page, served):
    page = new_page(base_url=served)
    page.goto("book/teach/worksheet.html#task-worksheet-eighteen")
    table = page.locator("#task-worksheet-eighteen")
    expect(table.locator(".casino-live [data-solution]")).not_to_have_attribute("open", "")
    choose(table, "counts 10 or 16")  # Which needs Python.
    play(table, "10D 7H 9C")
    expect(table.locator('[data-verdict="passed"]')).to_be_visible(timeout=120_000)
