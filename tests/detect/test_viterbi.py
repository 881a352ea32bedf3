from itertools import pairwise, product

import numpy as np
import pytest

from wordhint.detect.segment import label
from wordhint.detect.stretches import Stretches
from wordhint.detect.viterbi import cheapest_path


def cost_of(path, costs, switches):
    changed = sum(switches[at + 1] for at, (one, other) in enumerate(pairwise(path)) if one != other)
    return costs[range(len(path)), path].sum() + changed


def least_cost(costs, switches):
    """By trying every pair of columns at every step."""
    totals = costs[0].tolist()
    for row, switch in zip(costs[1:].tolist(), switches[1:], strict=True):
        totals = [
            cost + min(total + switch * (old != new) for old, total in enumerate(totals))
            for new, cost in enumerate(row)
        ]
    return min(totals)


def labels(costs, switches):
    places = np.arange(len(costs))
    return label(Stretches(places, places, places, places, places, switches, costs), np.zeros(costs.shape[1], np.int16))


def test_a_path_to_check_on_paper():
    costs = np.array([[0, 9], [3, 0], [0, 9]])
    assert cheapest_path(costs, [0, 2, 2]) == [0, 0, 0]
    assert cheapest_path(costs, [0, 1, 1]) == [0, 1, 0]


@pytest.mark.parametrize("seed", range(10))
def test_no_path_at_all_is_cheaper(seed):
    generator = np.random.default_rng(seed)
    costs, switches = generator.integers(60, size=(7, 3), dtype=np.int16), generator.choice([0, 10, 25, 25], 7)
    least = min(cost_of(path, costs, switches) for path in product(range(3), repeat=7))
    assert cost_of(labels(costs, switches), costs, switches) == least_cost(costs, switches) == least


@pytest.mark.parametrize("length", [20, 300])
@pytest.mark.parametrize("spread", [6, 40, 200])
def test_long_runs_take_the_cheapest_path(length, spread):
    """With a small spread no sentence is sure, and evidence has to travel the whole run."""
    generator = np.random.default_rng(spread)
    for _ in range(3000 // length):
        costs = generator.integers(spread, size=(length, 4), dtype=np.int16)
        switches = generator.choice([0, 10, 25, 40], length, p=[0.02, 0.18, 0.4, 0.4])
        assert cost_of(labels(costs, switches), costs, switches) == least_cost(costs, switches)
