"""Runs an experiment over a range of seeds, with the same result on any number of cores."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from casino.engine.errors import OptionError
from casino.experiments import intervals
from casino.experiments.designs import EDGE, Measure, Observation
from casino.experiments.intervals import Estimate

_T = TypeVar("_T")
Findings = dict[Measure, Estimate]

_LARGEST_BATCH = 8


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def over_deals(play: Callable[[int], _T], seeds: range, workers: int = 1) -> list[_T]:
    """Play each seed and return the results in order, showing progress if anyone can see it."""
    from tqdm.auto import tqdm

    with (
        _playing(play, seeds, min(workers, len(seeds))) as deals,
        tqdm(deals, total=len(seeds), unit=" deals", leave=False, disable=None) as progress,
    ):
        return list(progress)


def findings_of(observations: Sequence[Observation]) -> Findings:
    found = {m: _estimate(m, [float(seen[m]) for seen in observations]) for m in observations[0]}
    if EDGE in found:  # It is the share of wins over again, so the two intervals must agree.
        wins = next(estimate for measure, estimate in found.items() if measure.name == "wins")
        edge = found[EDGE].value
        found[EDGE] = Estimate(edge, edge + wins.low - wins.value, edge + wins.high - wins.value)
    return found


def _estimate(measure: Measure, numbers: list[float]) -> Estimate:
    if measure.kind == "share":
        return intervals.share(numbers)
    value, low, high = intervals.mean(numbers)
    if measure.kind == "shift":
        return Estimate(value, max(low, -1.0), min(high, 1.0))
    return Estimate(value, low, high)


@contextmanager
def _playing(play: Callable[[int], _T], seeds: range, workers: int) -> Iterator[Iterator[_T]]:
    if workers == 1 or sys.platform == "emscripten":  # A browser cannot start a process.
        yield map(play, seeds)
        return
    # Unlike multiprocessing, loky can send a function that was defined in a cell or in a script.
    from loky import ProcessPoolExecutor

    batch = max(1, min(len(seeds) // (50 * workers), _LARGEST_BATCH))
    pool = ProcessPoolExecutor(workers, initializer=_ignore_interrupts)
    try:
        with _interrupts_ignored():
            pool.submit(int)  # This starts the workers.
        # Not pool.map, whose cancelled tasks make loky complain when its workers are ended.
        starts = range(0, len(seeds), batch)
        tasks = [pool.submit(_play_batch, play, seeds[start : start + batch]) for start in starts]
        yield (deal for task in tasks for deal in task.result())
    except pickle.PicklingError as error:
        cause = "This player cannot be sent to other cores: it holds an open file, or the like."
        raise OptionError(f"{cause} Give workers=1.") from error
    finally:
        pool.shutdown(kill_workers=True)


def _play_batch(play: Callable[[int], _T], seeds: range) -> list[_T]:
    return [play(seed) for seed in seeds]


def _ignore_interrupts() -> None:
    """Make a worker ignore Ctrl+C, which the parent answers by ending the workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Ignore Ctrl+C for a while. Workers inherit this, which covers them while Python starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
