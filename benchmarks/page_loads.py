"""How soon the built book can be stepped and played, and how much Python and the pages weigh.

    python benchmarks/page_loads.py _build/site [--python-only]

Every load is cold: a new browser, with an empty cache. The kinds of load take turns, and each
figure is a ratio of medians within this one run.
"""

import argparse
import gzip
import shutil
import statistics
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, Playwright, Response, sync_playwright

from casino.paths import vendor
from casino.site.serving import ANY_PORT, listen

PLAIN, CHAPTER, COURSE = "book/principles.html", "book/learn/capture.html", "book/course.html"
FOR_OFFLINE_USE = "service-worker.js", "files.json", "offline.html", "manifest.webmanifest"
# Each waits inside the page, so that the driver's own delays stay out of the figures.
_UNTIL = "const until = async (done) => { while (!done()) await new Promise(r => setTimeout(r)); };"
_TABLE = """
    await until(() => document.querySelector(kind)?.closest(".fold:not([open])")
        ? !document.querySelector(kind).closest(".fold").toggleAttribute("open")
        : document.querySelector(`${kind} .casino-svg`));
    const table = document.querySelector(kind);
    const buttons = [...table.querySelectorAll("button")];
    const press = (name) => buttons.find(button => button.textContent === name).click();
    const touch = (card) => card.dispatchEvent(new Event("click", {bubbles: true}));
"""
_PAINTED = """
    await until(() => document.readyState === "complete");
    await document.fonts.ready;
    await new Promise(r => requestAnimationFrame(() => setTimeout(r)));
"""
_EXAMPLE = 'const kind = "[data-example]";' + _TABLE
_VERDICT = (
    'const kind = "[data-task]";'
    + _TABLE
    + """
    touch(table.querySelector("[data-pick=hand]"));
    press("Play");
    await until(() => table.querySelector(".casino-live [data-verdict$=ed]"));
"""
    + _PAINTED
)
_STEP = _EXAMPLE + 'press("Next");' + _PAINTED
_PLAY = (
    _EXAMPLE
    + """
    while (!table.querySelector("[data-pick=hand]")) press("Next");
    const step = table.dataset.step;
    touch(table.querySelector("[data-pick=hand]"));
    press("Play");
    await until(() => table.dataset.step !== step);
"""
)
_BARE = "await until(() => window.started);"
PYTHON_LOADS = {
    "a bare Pyodide": ("bare.html", _BARE),
    "first free move, a chapter": (CHAPTER, _PLAY),
}


def loads(site: Path) -> dict[str, tuple[str, str]]:
    """Each is measured against the last one whose name begins with "a"."""
    pages = sorted(set(site.glob("book/**/*.html")) - set(site.glob("book/??/*.html")))
    stepped = [site / "index.html", *(p for p in pages if b"data-example=" in p.read_bytes())]
    paths = [page.relative_to(site).as_posix() for page in stepped]
    return {
        "a plain text page": (PLAIN, _PAINTED),
        "first verdict, the course": (COURSE, _VERDICT),
        "first verdict, a chapter": (CHAPTER, _VERDICT),
        **{f"first step, {path}": (path, _STEP) for path in paths},
        **PYTHON_LOADS,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="what `casino build` wrote")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    parser.add_argument("--python-only", action="store_true", help="only its start and its size")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, listen(ANY_PORT, ANY_PORT) as server:
        server.site = Path(shutil.copytree(arguments.site, Path(scratch, "site")))
        add_bare_pyodide(server.site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            visit = visitor(playwright, arguments.chromium, server.address)
            kinds = PYTHON_LOADS if arguments.python_only else loads(server.site)
            report_times(visit, kinds, arguments.rounds)
            print(f"{'the download of Python':40} {visit(python_download) / 1000:5.0f} kB")
            if not arguments.python_only:
                report_weights(visit, server.site)


Visit = Callable[[Callable[[Page], float]], float]


def visitor(playwright: Playwright, chromium: str | None, address: str) -> Visit:
    def visit(measure: Callable[[Page], float]) -> float:
        with playwright.chromium.launch(executable_path=chromium) as browser:
            page = browser.new_page(base_url=address, service_workers="block")
            page.wait_for_timeout(500)  # The browser's own start is no part of a load.
            return measure(page)

    return visit


def add_bare_pyodide(site: Path) -> None:
    shutil.copytree(vendor() / "pyodide", site / "bare", dirs_exist_ok=True)
    address = "./bare/pyodide.mjs"
    start = f'import {{loadPyodide}} from "{address}"; (await loadPyodide()).runPython("1");'
    (site / "bare.js").write_text(f"{start} postMessage(1);")
    worker = 'new Worker("bare.js", {type: "module"}).onmessage = () => { window.started = 1; };'
    (site / "bare.html").write_text(f"<!doctype html><script>{worker}</script>")


def timed(path: str, script: str) -> Callable[[Page], float]:
    def measure(page: Page) -> float:
        whole = f"async () => {{ {_UNTIL} {script} return performance.now(); }}"
        page.add_init_script(f"window.measured = ({whole})();")
        page.goto(path)
        return float(page.evaluate("window.measured"))

    return measure


def report_times(visit: Visit, kinds: dict[str, tuple[str, str]], rounds: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in kinds}
    for _ in range(rounds):
        for name, (path, script) in kinds.items():
            times[name].append(visit(timed(path, script)))
    base = 1.0
    for name, measured in times.items():
        median = statistics.median(measured)
        base = median if name.startswith("a ") else base
        spread = f"{min(measured):.0f} to {max(measured):.0f}"
        print(f"{name:44} {median:6.0f} ms  {median / base:4.2f} times  ({spread})")


def python_download(page: Page) -> float:
    """The bytes transferred for Python, up to the first free move."""
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))  # noqa: PLW0108
    timed(CHAPTER, _PLAY)(page)
    return sum(int(one.headers["content-length"]) for one in responses if "/python/" in one.url)


def whole_course(page: Page) -> None:
    for link in page.locator(".casino-map a").all():
        link.dispatch_event("click")  # The last tasks are hidden until the others are solved.
        page.wait_for_timeout(200)


def weighed(path: str, use: Callable[[Page], None] = lambda _: None) -> Callable[[Page], float]:
    def measure(page: Page) -> float:
        responses: list[Response] = []
        page.on("response", lambda response: responses.append(response))  # noqa: PLW0108
        page.goto(path, wait_until="networkidle")
        use(page)
        if any("/python/" in response.url for response in responses):
            return float("inf")
        return sum(response.request.sizes()["responseBodySize"] for response in responses)

    return measure


def report_weights(visit: Visit, site: Path) -> None:
    files = sorted(site.glob("book/**/*.html"))
    whole = (page for page in files if b'http-equiv="refresh"' not in page.read_bytes())
    pages = [page.relative_to(site).as_posix() for page in whole]
    playing = ("book/learn/", "book/play", "book/de/play", "book/table")
    once = sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in FOR_OFFLINE_USE)
    print(f"{'once, for offline use':40} {once / 1000:5.0f} kB")
    print(f"{'the whole course':40} {visit(weighed(COURSE, whole_course)) / 1000:5.0f} kB")
    for path in ["index.html", *(page for page in pages if not page.startswith(playing))]:
        print(f"{path:40} {visit(weighed(path)) / 1000:5.0f} kB")


if __name__ == "__main__":
    main()
