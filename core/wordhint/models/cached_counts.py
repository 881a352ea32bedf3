"""Word counts as bytes that load in a moment, for the store's cache."""

import io
import json

import numpy as np

from wordhint.ngrams.packing import pack_counts, unpack_counts
from wordhint.suggest.counts import WordCounts


def pack(counts: WordCounts) -> bytes:
    file = io.BytesIO()
    words = np.frombuffer(json.dumps([counts.words, counts.spellings]).encode(), np.uint8)
    np.savez(file, allow_pickle=False, words=words, capitals=counts.capitals, **pack_counts("ngrams", counts.ngrams))
    return file.getvalue()


def unpack(data: bytes) -> WordCounts:
    arrays = dict(np.load(io.BytesIO(data)))
    words, spellings = json.loads(arrays["words"].tobytes())
    return WordCounts(words, unpack_counts("ngrams", arrays), arrays["capitals"], spellings)
