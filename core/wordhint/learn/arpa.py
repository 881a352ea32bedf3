"""The Katz model as the entries of an ARPA file."""

from collections.abc import Iterable, Iterator

import numpy as np

from wordhint.ngrams.smoothing import katz
from wordhint.suggest.word_counts import WordCounts
from wordhint_store.model_files import ArpaEntry

END = "</s>"
_NEVER = -99.0


def ngram_texts(counts: WordCounts, n: int) -> Iterator[str]:
    """The n-grams that were seen, in order. Our one boundary symbol is `<s>` at the start and `</s>` at the end."""
    grams, _ = counts.ngrams.rows(n)
    leading, last = np.array(counts.words, object), np.array([END, *counts.words[1:]], object)
    return map(" ".join, zip(*leading[grams[:, :-1].T], last[grams[:, -1]], strict=True))


def arpa_sections(counts: WordCounts) -> list[tuple[int, Iterable[ArpaEntry]]]:
    """Each order's size and entries."""
    model = katz(counts.ngrams)
    weights = [np.log10(level.backoff_weights).tolist() for level in model.levels]
    weights.append([0.0] * len(model.levels[-1].symbols))
    end, *others = np.log10(model.unigrams).tolist()
    unigrams = [
        (float(np.log10(model.unknown)), "<unk>", 0.0),
        (_NEVER, counts.words[0], weights[0][0]),
        (end, END, 0.0),
        *zip(others, counts.words[1:], weights[0][1:], strict=True),
    ]
    sections: list[tuple[int, Iterable[ArpaEntry]]] = [(len(unigrams), unigrams)]
    for n, level in enumerate(model.levels, start=2):
        entries = zip(np.log10(level.probabilities).tolist(), ngram_texts(counts, n), weights[n - 1], strict=True)
        sections.append((len(level.symbols), entries))
    return sections
