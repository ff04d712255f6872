"""How long each lab takes to run from top to bottom in the browser, and in plain Python.

    python benchmarks/labs.py _build/site

Each lab gets a new browser with an empty cache, so its time includes fetching and starting
Python. Every cell is run, the solutions too, except for the closing section on pandas.
"""

import argparse
import json
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from casino.paths import project_root
from casino.site.serving import ANY_PORT, listen

_RUN_ALL = """async () => {
    const start = performance.now();
    for (const run of document.querySelectorAll(".cell-run")) run.click();
    while (document.querySelector("[aria-busy=true]")) await new Promise(r => setTimeout(r, 20));
    const said = [...document.querySelectorAll(".cell-status")].map(one => one.textContent);
    if (said.some(words => words !== "Finished.")) throw new Error(said.join(" | "));
    return (performance.now() - start) / 1000;
}"""
_ON_ONE_CORE = "import casino.experiments.running as running; running.all_cores = lambda: 1"


def in_the_browser(page: Page, address: str) -> float:
    page.goto(address)
    return float(page.evaluate(_RUN_ALL))


def in_python(lab: Path) -> float:
    """Run the same cells as one script. A browser has one core for them, so this has one too."""
    code = [
        "".join(cell["source"])
        for cell in json.loads(lab.read_bytes())["cells"]
        if cell["cell_type"] == "code" and "needs-jupyter" not in cell["metadata"].get("tags", ())
    ]
    start = time.perf_counter()
    script = "\n".join([_ON_ONE_CORE, *code])
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="what `casino build` wrote")
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    arguments = parser.parse_args()
    with listen(ANY_PORT, ANY_PORT) as server, sync_playwright() as playwright:
        server.site = arguments.site.resolve()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for lab in sorted(project_root().glob("book/labs/*.ipynb")):
            address = f"{server.address}book/labs/{lab.stem}.html"
            with playwright.chromium.launch(executable_path=arguments.chromium) as browser:
                seconds = in_the_browser(browser.new_page(), address)
            print(f"{lab.stem:14} {seconds:5.1f} s  {seconds / in_python(lab):4.1f} times Python")


if __name__ == "__main__":
    main()
