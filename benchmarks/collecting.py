"""How long the teacher waits for a class's answers to be judged, once Python is up.

    python benchmarks/collecting.py _build/site

Each student tries random legal moves at ten tasks with ten cards on the table. Every round has a
new set, so nothing has been judged before.
"""

import argparse
import shutil
import statistics
import threading
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from casino.classroom.answers import Reply, make_answer
from casino.classroom.sets import MAX_TASKS, TaskSet, as_task
from casino.engine.cards import PACK
from casino.game import loads
from casino.records.reader import read_record
from casino.site.serving import ANY_PORT, listen

CLASSES = 30, 300
_COLLECT = """async (words) => {
    const collected = document.querySelector(".casino-collected");
    const start = performance.now();
    document.querySelector(".casino-collect form").requestSubmit();
    while (!collected.textContent.includes(words)) await new Promise(r => setTimeout(r));
    await new Promise(r => requestAnimationFrame(() => setTimeout(r)));
    return performance.now() - start;
}"""


def a_class(students: int, dice: Random) -> tuple[str, str]:
    """The set's link, and the mail."""
    records = []
    for _ in range(MAX_TASKS):
        cards = dice.sample(PACK, 16)
        own, other, table = (" ".join(part) for part in (cards[:3], cards[3:6], cards[6:]))
        goal = "goal: give away no Table nette"
        records.append(f"{goal}\nplayers: 2\nhand 1: {own}\nhand 2: {other}\ntable: {table}")
    tasks = TaskSet("Week 3", tuple(as_task(read_record(record)) for record in records))
    moves = [list(map(str, loads(record).legal_moves())) for record in records]
    letters = []
    for number in range(students):
        replies = [Reply(dice.choice(legal), dice.choice(legal), "I counted.") for legal in moves]
        letters.append(
            f"Here is mine: {make_answer(f'Student {number}', tasks.fingerprint, replies).link}"
        )
    return tasks.link, "\n\n".join(letters)


def collect(page: Page, students: int, dice: Random) -> float:
    link, mail = a_class(students, dice)
    page.evaluate("localStorage.clear()")  # The answers of the last round.
    page.reload()
    page.locator('.casino-collect [name="set"]').fill(link)
    page.locator('.casino-collect [name="heap"]').fill(mail)
    page.wait_for_selector('html[data-python="ready"]')
    return float(page.evaluate(_COLLECT, f": {students} answers"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="what `casino build` wrote")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--chromium", default=shutil.which("chromium"))
    arguments = parser.parse_args()
    dice, times = Random(1857), {students: list[float]() for students in CLASSES}
    with listen(ANY_PORT, ANY_PORT) as server, sync_playwright() as playwright:
        server.site = arguments.site.resolve()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=arguments.chromium).new_page()
        page.goto(f"{server.address}book/teach/tasks.html")
        for _ in range(arguments.rounds):
            for students in CLASSES:
                times[students].append(collect(page, students, dice))
    for students, measured in times.items():
        median = statistics.median(measured)
        ratio = median / statistics.median(times[CLASSES[0]])
        spread = f"{min(measured):.0f} to {max(measured):.0f}"
        print(f"{students:4} answers {median:6.0f} ms  {ratio:4.1f} times  ({spread})")


if __name__ == "__main__":
    main()
