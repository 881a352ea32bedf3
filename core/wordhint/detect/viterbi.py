"""Viterbi's algorithm, where changing columns costs the same whichever the two are.

    total(t, c) = cost(t, c) + min(total(t - 1, c), least total(t - 1, any) + switch(t))

With the costs [0, 9], [3, 0], [0, 9] and switches of 2, staying in column 0 costs 3, and leaving it for one step 4.
"""

from collections.abc import Sequence

import numpy as np

from wordhint.detect.arrays import Costs


def cheapest_path(costs: Costs, switches: Sequence[int]) -> list[int]:
    """A column for each row. `switches[t]` is paid if row t's differs from the one before. A tie stays."""
    totals = costs.astype(np.int64)
    leaders = [int(totals[0].argmin())]
    for before, here, switch in zip(totals, totals[1:], switches[1:], strict=False):
        here += np.minimum(before, before.item(leaders[-1]) + switch)
        leaders.append(int(here.argmin()))
    path = leaders.copy()
    for step in reversed(range(len(path) - 1)):
        if totals.item(step, path[step + 1]) <= totals.item(step, leaders[step]) + switches[step + 1]:
            path[step] = path[step + 1]
    return path
