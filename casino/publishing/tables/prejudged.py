"""Judge every pick of a chapter's task when the book is built, for web/book/prejudged.ts."""

import json
import re
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from casino.engine.moves import Move
from casino.explain.seat_names import SeatNames
from casino.lessons.challenge import first_move_of
from casino.lessons.picks import MAX_ON_TABLE, Pick, pickable
from casino.publishing.tables.runtime import stamp
from casino.records.reader import read_record
from casino.rendering.judging import Reply, reply_to_every_pick
from casino.widgets import Task

FOLDER = "_static/judged"
_TASK = re.compile(
    r'(<section [^>]*?\bdata-kind="task")(.*?<script type="application/json">(.*?)</script>)',
    re.DOTALL,
)


def judged(record: str, name: str) -> dict[str, Any] | None:
    """Reply to every pick, or return None if the position is so large that Python must do it."""
    task = read_record(record)
    challenge, table = first_move_of(task), Task(task, name=name)
    position = challenge.position
    if len(pickable(position)) > MAX_ON_TABLE or table.last_step:
        return None
    seat_names = SeatNames(len(position.hands), you=position.to_play)
    picks = reply_to_every_pick(challenge, seat_names, lambda move, _: _frames_after(table, move))
    move = task.turns[0].move
    assert move is not None
    solution = Pick(move.card, move.cards[1:], str(move.builds or 0))
    if solution.name not in picks:
        solution = solution._replace(builds=None)
    return {"picks": picks, "solution": solution.name}


def _frames_after(table: Task, move: Move) -> Reply:
    table.reset()
    table.play(move)
    frames = {}
    for step in range(1, table.last_step + 1):
        table.step = step
        frames.update(table.get_state("_frames")["_frames"]["html"])
    del frames["0"]
    return {"frames": frames, "share": table.get_state("_panels")["_panels"]["share"]}


def with_answers(app: Sphinx, body: str, root: str) -> str:
    """Write each task's answers as a classic script, which loads from disk too, and point to it."""

    def pointed(task: re.Match[str]) -> str:
        recipe = json.loads(task[3])["recipe"]
        if not (answers := judged(recipe["record"], recipe["name"])):
            return task[0]
        script = f"document.currentScript.judged = {json.dumps(answers, ensure_ascii=False)};"
        data = script.encode("utf-8-sig")
        file = Path(app.outdir, FOLDER, f"{recipe['name']}-{stamp(data)}.js")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        return f'{task[1]} data-judged="{root}{FOLDER}/{file.name}"{task[2]}'

    return _TASK.sub(pointed, body)
