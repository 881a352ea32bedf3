"""A class for every word: by its contexts if the text has enough of them, and else by its ending."""

import hashlib
from collections import Counter
from pathlib import Path

import numpy as np

from starter.words.clustering import cluster
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.starter_counts import endings_of
from wordhint.text.tokens import MARKS

SIZES = ((2_000_000, 512, 20, 25), (500_000, 256, 12, 20), (150_000, 160, 8, 15), (0, 96, 6, 12))
"""From so many tokens: the classes, how often a word is seen to be clustered, and the words that an ending needs."""


def word_classes(words: list[str], capitals: Floats, stream: Integers, cache: Path) -> tuple[Integers, dict[str, int]]:
    """The class of each word, and of each ending."""
    count, clustered_from, ending_from = next(sizes for least, *sizes in SIZES if len(stream) >= least)
    totals = np.bincount(stream, minlength=len(words))
    rare = {
        symbol: endings_of(words[symbol], capitals[symbol] > 0.5)
        for symbol in range(len(MARKS), len(words))
        if totals[symbol] < clustered_from
    }
    seen = Counter(ending for symbol, endings in rare.items() if totals[symbol] for ending in endings)
    stand_ins = list(words)
    for symbol, endings in rare.items():
        stand_ins[symbol] = next((ending for ending in endings if seen[ending] >= ending_from), endings[-1])
    units = {unit: index for index, unit in enumerate([*MARKS, *sorted({*stand_ins, "a-", "A-"}.difference(MARKS))])}
    unit_of = np.array([units[unit] for unit in stand_ins], np.int32)
    classes = _clustered(unit_of[stream], len(units), count, cache / "classes")
    return classes[unit_of], {unit: int(classes[index]) for unit, index in units.items() if "-" in unit}


def _clustered(stream: Integers, size: int, count: int, folder: Path) -> Integers:
    """Clustering is the slowest step, so its result is kept under a hash of its input."""
    path = folder / f"{hashlib.sha256(stream.tobytes()).hexdigest()[:20]}-{size}-{count}.npy"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.save(path, cluster(stream, size, len(MARKS), count))
    classes: Integers = np.load(path)
    return classes
