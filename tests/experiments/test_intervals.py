"""Expected values are the textbook ones."""

from random import Random

import pytest

from casino.experiments.intervals import mean, share


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (20, 20, 0.8389, 1), (81, 263, 0.2553, 0.3662)],
)
def test_a_share_has_wilsons_interval(hits, trials, low, high):
    found = share([1.0] * hits + [0.0] * (trials - hits))
    assert found == pytest.approx((hits / trials, low, high), abs=1e-4)


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (6, 2.571), (10, 2.262), (30, 2.045)])
def test_a_mean_has_students_interval(count, student):
    # Half are 4 and half 6, so the standard error is one over the root of count - 1.
    reach = student / (count - 1) ** 0.5
    assert mean([4, 6] * (count // 2)) == pytest.approx((5, 5 - reach, 5 + reach), abs=2e-3)


@pytest.mark.parametrize("likeness", [0, 0.5, 1])
def test_intervals_cover_the_truth_however_alike_the_partien_of_a_deal(likeness):
    chance = Random(1).random

    def deal():
        first = chance() < 0.7
        return (first + (first if chance() < likeness else chance() < 0.7)) / 2

    missed = sum(share([deal() for _ in range(100)]).differs_from(0.7) for _ in range(600))
    assert 15 <= missed <= 45
