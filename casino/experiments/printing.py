"""Estimates as they are printed."""

from casino.experiments.intervals import Estimate


def figure(number: float, kind: str) -> str:
    """A share as "12.5%", a difference of shares as "+1.5%", any other difference as "+1.50"."""
    return format(number, {"share": ".1%", "shift": "+z.1%", "number": "+z.2f"}[kind])


def interval(estimate: Estimate, kind: str) -> str:
    return f"{figure(estimate.low, kind)} to {figure(estimate.high, kind)}"
