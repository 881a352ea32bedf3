"""The classic method: a language's score is the product of the probabilities of a text's letter pairs.

Text is lower-cased and composed, and every non-letter separates words. A one-letter word has no pair.
"""

import math
import unicodedata
from collections import Counter
from collections.abc import Mapping
from itertools import repeat

import numpy as np

from wordhint.ngrams.counts import count_ngrams

FLOOR = 1e-7
"""The probability of a bigram that a model lacks, the same for all models."""


def count_bigrams(text: str | Mapping[str, int]) -> Counter[str]:
    """The bigrams of a text, or of pieces of text with the number of times that each occurs."""
    pieces = Counter(text.split()) if isinstance(text, str) else text
    joined = "\n".join(["", *map(str.replace, pieces, repeat("\n"), repeat(" ")), ""])
    joined = unicodedata.normalize("NFC", joined).replace("İ", "i").lower()
    codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
    letters = [" ", *filter(str.isalpha, map(chr, np.bincount(codes).nonzero()[0].tolist()))]
    symbols = np.zeros(max(int(codes.max()), ord(" ")) + 1, np.int64)
    symbols[list(map(ord, letters))] = np.arange(len(letters))
    ends = np.flatnonzero(codes == ord("\n"))
    weights = np.fromiter([*pieces.values(), 0], np.int64).repeat(np.diff(ends, append=len(codes)))
    pairs, counts = count_ngrams(symbols.take(codes), len(letters), 2, weights).rows(2)
    found = zip(pairs.tolist(), counts.tolist(), strict=True)
    return Counter({letters[first] + letters[second]: count for (first, second), count in found if first and second})


def bigram_probabilities(counts: Mapping[str, int]) -> dict[str, float]:
    total = sum(counts.values())
    return {bigram: count / total for bigram, count in counts.items()}


def bigram_scores(counts: Mapping[str, int], models: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    """The base-10 logarithm of each model's product, highest first."""
    scores = {
        name: math.fsum(count * math.log10(model.get(bigram) or FLOOR) for bigram, count in counts.items())
        for name, model in models.items()
    }
    return dict(sorted(scores.items(), key=lambda item: -item[1]))
