import numpy as np
import pytest

from wordhint.ngrams.counts import count_ngrams
from wordhint.ngrams.packing import pack_counts, unpack_counts
from wordhint_store.packs import read_pack, write_pack


@pytest.mark.parametrize("length", [0, 5, 50_000])
def test_counts_survive_a_pack(length, tmp_path):
    stream = np.random.default_rng(length).zipf(1.3, length) % 700
    counts = count_ngrams(np.concatenate([[0], stream, [0]]), 700, 4).pruned([1, 2, 2, 3])
    path = tmp_path / "a pack #1%.sqlite"
    write_pack(path, pack_counts("words", counts))

    unpacked = unpack_counts("words", read_pack(path))
    assert unpacked.dropped == counts.dropped
    for ours, theirs in zip(unpacked.levels, counts.levels, strict=True):
        assert (ours.keys.tolist(), ours.counts.tolist()) == (theirs.keys.tolist(), theirs.counts.tolist())
    assert list(map(list, unpacked.suffixes())) == list(map(list, counts.suffixes()))
