"""A careless user on a phone, who finds a page's text boxes and buttons without being told."""

import re
import time
from contextlib import suppress

from playwright.sync_api import Error

from casino.language import ENGLISH
from casino.publishing.languages import language_of
from harness.classes import SET
from harness.tables import PYTHON_STARTS_WITHIN

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "reduced_motion": "reduce"}
BOXES = "article :is(input[type=text], textarea):not([readonly], [data-cell] *):visible"
BUTTONS = ":is(button, summary, label:has([type=checkbox])):visible"
_FIRST_AND_LAST_TASK = ".casino-map > ol > li:is(:first-child, :last-child) > a"
OPENERS = f"article :is(.casino-toolbar [aria-expanded], {_FIRST_AND_LAST_TASK}):visible"
# The links above the own table that bring up the teacher's and the homework's forms.
REQUESTS = 'article p > a[href^="#"][href$="-tools"]:not(li a)'
# A Partie keeps its tools behind this button.
MENU = '.casino-top > button:last-child[aria-expanded="false"]'
MEANT_TO_REPEAT = re.compile(r"(Back|Next|Undo|Redo)\b|[♠♥♦♣]\S+$")
# A page that has nothing to show without a link.
FRAGMENTS = {"book/tasks.html": f"#{SET.link}"}

# Pauses between moves are cut short, and counted, so that a test can wait for them to end.
HURRY = """(() => {
    const { setTimeout: later, clearTimeout: cancel } = window;
    window.pauses = new Set();
    window.setTimeout = (act, delay, ...more) => {
        if (!(delay >= 400 && delay < 10000)) return later(act, delay, ...more);
        const id = later(() => (pauses.delete(id), act(...more)), 10);
        pauses.add(id);
        return id;
    };
    window.clearTimeout = (id) => (pauses.delete(id), cancel(id));
    window.confirm = () => true;
    window.print = () => {};
})()"""
IS_STILL = """async () => {
    let changed = false;
    const observer = new MutationObserver(() => (changed = true));
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    await new Promise((done) => setTimeout(done, 20));
    observer.disconnect();
    const waiting = document.querySelector("[data-python=ready] [data-waiting]");
    return !changed && !window.pauses?.size && !waiting;
}"""
STATE = """() => [
    document.querySelector("article").innerText,
    document.querySelector("dialog[open]")?.innerText,
    [...document.querySelectorAll("article :is([aria-pressed=true], :checked, [open])")].length,
    location.href,
]"""


def interactive_pages(site, site_pages):
    """For each script and each kind of table, the first page that has it, and where to look."""
    found = {}
    english = (name for name in site_pages if language_of(name) == ENGLISH)
    for name in sorted(english, key=lambda name: name != "index.html"):
        html = (site / name).read_text(encoding="utf-8")
        address = name + FRAGMENTS.get(name, "")
        for kind in re.findall(r'<section [^>]*data-kind="(\w+)"', html):
            found.setdefault(kind, (address, f'.casino-table[data-kind="{kind}"]'))
        for script in re.findall(
            r"_static/casino-(\w+)\.js[^>]*defer|defer[^>]*casino-(\w+)\.js", html
        ):
            found.setdefault("".join(script), (address, "article"))
    # The first three are on every page or table, and the search has nothing to lose.
    # A cell's box turns into an editor when it is touched, so test_cells.py tries those.
    return {
        kind: found[kind] for kind in found.keys() - {"arrival", "table", "play", "search", "cells"}
    }


class SlowLine:
    """Holds Python back until it is released."""

    def __init__(self, context):
        self.context, self.held = context, []

    def hold(self):
        self.context.route("**/*.wasm", lambda route: self.held.append(route))  # noqa: PLW0108

    def release(self):
        while self.held:
            with suppress(Error):  # Its page may have been reloaded or closed.
                self.held.pop().continue_()
        self.context.unroute("**/*.wasm")


def settle(page, with_python=True):
    """Wait until Python has answered everything, and the page has stopped changing."""
    if with_python:
        loaded = "document.documentElement.dataset.python !== 'loading'"
        page.wait_for_function(loaded, timeout=PYTHON_STARTS_WITHIN)
    for _ in range(2000):
        for worker in page.workers if with_python else ():
            worker.evaluate("new Promise((done) => setTimeout(done))")
        if page.evaluate(IS_STILL):
            return
    raise AssertionError("The page never stops changing.")


def views(page):
    """Open each part of the page in turn that a button or a link brings up."""
    yield "at first"
    for request in page.locator(REQUESTS).all():
        request.press("Enter")
    for menu in page.locator(MENU).all():
        menu.press("Enter")
    for opener in page.locator(OPENERS).all():
        if opener.get_attribute("aria-expanded") != "true":
            opener.press("Enter")
            yield opener.inner_text()


def label_of(box):
    return box.evaluate("box => box.labels[0].firstChild.textContent.replace(/ \\(.*/, '')")


def boxes(page):
    """Each text box of the page, shown and with its label."""
    seen = set()
    for _ in views(page):
        for fold in page.locator("article form details:not([open]) > summary:visible").all():
            fold.press("Enter")
        for box in page.locator(BOXES).all():
            if (label := label_of(box)) not in seen:
                seen.add(label)
                yield label, box


class Finger:
    """Taps at stated times, so that a double tap does not depend on how fast the test runs."""

    def __init__(self, page):
        self.session, self.time = page.context.new_cdp_session(page), time.time()

    def tap(self, point, after=2):
        self.time += after
        for kind, points in ("touchStart", [point]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": self.time}
            self.session.send("Input.dispatchTouchEvent", event)


def at_the_bottom_edge(control):
    """Scroll just far enough to reach a control, and return its centre."""
    return control.evaluate(
        """control => {
            control.scrollIntoView({ block: "end", behavior: "instant" });
            const { x, y, width, height } = control.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }"""
    )
