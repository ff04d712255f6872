"""Running experiments over a range of seeds, on any number of cores, with one result."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from tqdm import tqdm

from casino.experiments import intervals
from casino.experiments.designs import Design, Measure, Observation
from casino.experiments.intervals import Estimate

Findings = dict[Measure, Estimate]

_LARGEST_BATCH = 8


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(designs: Sequence[Design], seeds: range, workers: int = 1) -> list[Findings]:
    """What each design finds. Deals are summed in the order of their seeds, whoever played them."""
    columns: list[dict[Measure, list[float]]] = [{} for _ in designs]
    with (
        _observing(designs, seeds, min(workers, len(seeds))) as deals,
        # disable=None shows the bar on a terminal only.
        tqdm(deals, total=len(seeds), unit=" deals", leave=False, disable=None) as progress,
    ):
        for observations in progress:
            for column, observation in zip(columns, observations, strict=True):
                for measure, number in observation.items():
                    column.setdefault(measure, []).append(float(number))
    return [{m: _estimate(m, numbers) for m, numbers in column.items()} for column in columns]


def _estimate(measure: Measure, numbers: list[float]) -> Estimate:
    if measure.kind == "share":
        return intervals.share(numbers)
    value, low, high = intervals.mean(numbers)
    if measure.kind == "shift":
        return Estimate(value, max(low, -1.0), min(high, 1.0))
    return Estimate(value, low, high)


def _observe(designs: Sequence[Design], seed: int) -> list[Observation]:
    return [design.observe(seed) for design in designs]


@contextmanager
def _observing(
    designs: Sequence[Design], seeds: range, workers: int
) -> Iterator[Iterator[list[Observation]]]:
    observe = partial(_observe, designs)
    if workers == 1:
        yield map(observe, seeds)
        return
    batch = max(1, min(len(seeds) // (50 * workers), _LARGEST_BATCH))
    # Spawning is the one way to start a process that every system has.
    with _deaf_to_interrupts():
        pool = multiprocessing.get_context("spawn").Pool(workers, _ignore_interrupts)
    with pool:
        yield pool.imap(observe, seeds, batch)


def _ignore_interrupts() -> None:
    """Ctrl+C reaches every process. Only the parent should answer, by ending the workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Workers inherit this, which covers them while Python starts."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
