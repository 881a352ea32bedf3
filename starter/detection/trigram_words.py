"""Words drawn from counts of letter trigrams, for languages of which we have those and little text.

A short word that is drawn often is a real one, at about its real frequency. Longer ones only look like the language.
"""

from collections import Counter
from collections.abc import Mapping

import numpy as np

START, END = "<", ">"
LONGEST = 20
"""A walk that has not ended by then is dropped."""


def draw_words(trigrams: Mapping[str, int], count: int) -> Counter[str]:
    """About so many words, each letter drawn after the two before it. The same counts give the same words."""
    grams = sorted(trigrams)
    if not grams:
        return Counter()
    edges = np.cumsum([0, *(trigrams[gram] for gram in grams)])
    # The trigrams that begin alike lie together, so drawing one is drawing a number between two edges.
    ranges: dict[str, tuple[int, int]] = {}
    for place, gram in enumerate(grams):
        for prefix in gram[:1], gram[:2]:
            ranges[prefix] = ranges.get(prefix, (edges[place],))[0], edges[place + 1]
    onward = np.array([ranges.get(gram[1:], (0, 0)) for gram in grams])
    codes = np.array(grams).view(np.uint32).reshape(-1, 3)
    generator = np.random.default_rng(0)
    letters, walks = np.zeros((count, LONGEST), np.uint32), np.arange(count)
    bounds = np.tile(ranges[START], (count, 1))
    for place in range(LONGEST - 1):
        drawn = edges.searchsorted(generator.integers(*bounds.T), "right") - 1
        letters[walks, place : place + 2] = codes[drawn, 1:]
        goes_on = onward[drawn, 1] > 0
        walks, bounds = walks[goes_on], onward[drawn[goes_on]]
    return Counter(word[:-1] for word in letters.view(f"U{LONGEST}").ravel().tolist() if word.endswith(END))
