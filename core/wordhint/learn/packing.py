"""Word counts as bytes that load in a moment, for the store's cache."""

import io
import json

import numpy as np

from wordhint.ngrams.counts import Level, NgramCounts
from wordhint.predict.counts import WordCounts


def pack(counts: WordCounts) -> bytes:
    file = io.BytesIO()
    dropped = [list(level.items()) for level in counts.ngrams.dropped]
    file.write(json.dumps([counts.words, counts.spellings, dropped]).encode() + b"\n")
    np.save(file, counts.capitals)
    for level in counts.ngrams.levels:
        np.save(file, level.keys)
        np.save(file, level.counts.astype(np.min_scalar_type(level.counts.max(initial=0))))
    return file.getvalue()


def unpack(data: bytes) -> WordCounts:
    file = io.BytesIO(data)
    words, spellings, dropped = json.loads(file.readline())
    capitals = np.load(file)
    levels = tuple(Level(np.load(file), np.load(file).astype(np.int64)) for _ in dropped)
    return WordCounts(words, NgramCounts(levels, tuple(map(dict, dropped))), capitals, spellings)
