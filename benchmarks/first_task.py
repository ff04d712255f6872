"""How soon after a Partie's last move the first task of its review is on the screen.

    python benchmarks/first_task.py _build/site

This is the slowest case: the page is opened just before the last move, so no earlier move has been
weighed. The pauses in which a reader watches the last steps are skipped.
"""

import argparse
import json
import shutil
import statistics
import threading
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import casino
from casino.engine.rulesets import RULESETS
from casino.site.serving import ANY_PORT, listen
from casino.widgets import Partie

_LAST_MOVE = """async (cards) => {
    const find = (selector) => document.querySelector(`.casino-live ${selector}`);
    const tick = () => new Promise((later) => setTimeout(later, 5));
    for (const card of cards) {
        find(`[data-pick][data-card="${card}"]`).dispatchEvent(new Event("click", {bubbles: true}));
    }
    const start = performance.now();
    find(".casino-turn > :last-child").click();
    const next = find(".casino-stepper > :last-child");
    for (; !find('[data-action="review"]'); await tick()) next.click();
    find('[data-action="review"]').click();
    while (!find("[data-review]")) await tick();
    return (performance.now() - start) / 1000;
}"""


def before_the_end(rules: str, seed: int) -> tuple[str, casino.Move] | None:
    """Return a saved Partie and its last move, unless its review would have no task."""
    partie, reader = Partie(casino.new_game(rules, 2, seed)), casino.bot("random", seed)
    partie.step = partie.last_step
    while (game := partie.game).winner is None:
        seat, saved = game.to_play, json.dumps(partie._panels["saved"])
        partie.play(move := reader.choose(game.view(seat)))
        partie.step = partie.last_step
    return (saved, move) if casino.review(game, seat) and not move.builds else None


def seconds_to_first_task(browser: Browser, address: str, saved: str, move: casino.Move) -> float:
    with browser.new_page(service_workers="block") as page:
        page.add_init_script(f"localStorage.setItem('casino-partie /', {json.dumps(saved)})")
        page.goto(f"{address}book/play.html")
        page.wait_for_selector('.casino-table:not([data-opening]) [data-pick="hand"]')
        return float(page.evaluate(_LAST_MOVE, list(move.cards)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="what `casino build` wrote")
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    arguments = parser.parse_args()
    with listen(ANY_PORT, ANY_PORT) as server, sync_playwright() as playwright:
        server.site = arguments.site.resolve()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=arguments.chromium)
        for rules in RULESETS:
            games = filter(None, (before_the_end(rules, seed) for seed in range(arguments.games)))
            times = [seconds_to_first_task(browser, server.address, *game) for game in games]
            print(f"{rules:14} median {statistics.median(times):.1f} s, slowest {max(times):.1f} s")


if __name__ == "__main__":
    main()
