"""From a starter's counts to the smoothed arrays that are mapped into memory, and from those to a `Starter`."""

import json
from collections import Counter
from dataclasses import asdict, fields
from itertools import count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordhint.languages.rules import Rules
from wordhint.ngrams.backoff import BackoffModel, Floats, Successors
from wordhint.ngrams.counts import NgramCounts
from wordhint.ngrams.packing import Arrays
from wordhint.ngrams.smoothing import kneser_ney
from wordhint.suggest.class_network import ClassNetwork
from wordhint.suggest.packed_words import PackedWords
from wordhint.suggest.starter import Starter
from wordhint.suggest.starter_counts import CLASSES, StarterCounts
from wordhint.suggest.weights import Weights
from wordhint.suggest.word_index import WordIndex
from wordhint.text.tokens import HYPHEN, MARKS
from wordhint.text.words import fold

LAYOUT = 4
"""Raise it with every change to what `smooth` returns, so that the arrays in users' caches are made again."""

_RAREST_LETTER = 1e-3
"""The share of common words that a letter must be in, to count among the language's own."""
_DOUBT = 10
"""Occurrences without a hyphen that are added to each word's, so that a few with one do not decide."""
_TELLING_WORDS = 300
"""So many of the words that a variant respells are enough to recognise it by."""


def smooth(counts: StarterCounts, rules: Rules) -> Arrays:
    symbols = dict(zip(counts.words, count()))
    foreign, respelled = _variants(counts, symbols, rules)
    pairs = sorted(
        (symbols[previous] * len(symbols) + symbols[word], share)
        for (previous, word), share in counts.capital_pairs.items()
    )
    del symbols
    facts = {
        "common": counts.common,
        "corpora": counts.corpora,
        "ending_classes": counts.ending_classes,
        "respelled": respelled,
        "alphabet": _alphabet(counts.words[len(MARKS) : counts.common]),
        "weights": asdict(counts.weights),
    }
    classes = counts.ngrams(CLASSES)
    totals = classes.levels[0].counts + 1
    words = PackedWords.of(counts.words)
    capitalised = PackedWords.of(counts.spellings.get(word, "") for word in counts.words)
    arrays: dict[str, NDArray[Any]] = {
        "facts": np.frombuffer(json.dumps(facts).encode(), np.uint8),
        "words/text": words.text,
        "words/starts": words.starts,
        "capitalised/text": capitalised.text,
        "capitalised/starts": capitalised.starts,
        **_fields("index", WordIndex.of(counts.words[len(MARKS) :], len(MARKS))),
        "frequencies": counts.frequencies,
        "capitals": counts.capitals,
        "classes": counts.classes,
        "class_shares": (totals / totals.sum()).astype(np.float32),
        "class_frequencies": np.bincount(counts.classes, counts.frequencies, len(totals)).astype(np.float32),
        "capital_pairs": np.array([pair for pair, _ in pairs], np.int64),
        "pair_capitals": np.array([share for _, share in pairs], np.float32),
        "class_capitals": counts.class_capitals,
        "foreign": foreign,
        **_fields("network", counts.network),
        **_model_arrays(CLASSES, kneser_ney(classes)),
    }
    del classes
    arrays["hyphens"] = np.zeros(counts.common, np.float32)
    for kind in counts.corpora:
        ngrams = counts.ngrams(kind)
        np.maximum(arrays["hyphens"], _hyphens(ngrams), out=arrays["hyphens"])
        arrays |= _model_arrays(kind, kneser_ney(ngrams, counts.frequencies[: counts.common]))
    return arrays


def starter_of(arrays: Arrays) -> Starter:
    facts = json.loads(arrays["facts"].tobytes())
    return Starter(
        words=PackedWords(arrays["words/text"], arrays["words/starts"]),
        capitalised=PackedWords(arrays["capitalised/text"], arrays["capitalised/starts"]),
        index=WordIndex(*_values("index", WordIndex, arrays)),
        common=facts["common"],
        frequencies=arrays["frequencies"],
        capitals=arrays["capitals"],
        classes=arrays["classes"],
        ending_classes=facts["ending_classes"],
        models={kind: _model(kind, arrays) for kind in facts["corpora"]},
        class_model=_model(CLASSES, arrays),
        network=ClassNetwork(*_values("network", ClassNetwork, arrays)),
        class_shares=arrays["class_shares"],
        class_frequencies=arrays["class_frequencies"],
        capital_pairs=arrays["capital_pairs"],
        pair_capitals=arrays["pair_capitals"],
        class_capitals=arrays["class_capitals"],
        hyphens=arrays["hyphens"],
        foreign=arrays["foreign"],
        respelled=facts["respelled"],
        alphabet=facts["alphabet"],
        weights=Weights(**facts["weights"]),
    )


def _variants(counts: StarterCounts, symbols: dict[str, int], rules: Rules) -> tuple[NDArray[np.uint8], dict[str, int]]:
    foreign, respelled = np.zeros(len(symbols), np.uint8), {}
    for bit, (tag, variant) in enumerate(rules.variants.items()):
        foreign[[symbols[word] for word in counts.variants.get(tag, ())]] |= 1 << bit
        if variant.letters:
            commonest = (counts.words[symbol] for symbol in np.argsort(-counts.frequencies[: counts.common]))
            for word in islice((word for word in commonest if variant.respell(word) not in symbols), _TELLING_WORDS):
                foreign[symbols[word]] |= 1 << bit
                respelled[variant.respell(word)] = (1 << len(rules.variants)) - 1 - (1 << bit)
    return foreign, respelled


def _hyphens(ngrams: NgramCounts) -> Floats:
    pairs, totals = ngrams.rows(2)
    hyphenated = pairs[:, 1] == MARKS.index(HYPHEN)
    followed = np.bincount(pairs[hyphenated, 0], totals[hyphenated], ngrams.size)
    return (followed / (ngrams.levels[0].counts + _DOUBT)).astype(np.float32)


def _alphabet(words: list[str]) -> str:
    letters = Counter(fold("".join(words)))
    return "".join(sorted(letter for letter, total in letters.items() if total > _RAREST_LETTER * len(words)))


def _model_arrays(name: str, model: BackoffModel) -> Arrays:
    arrays: dict[str, NDArray[Any]] = {f"{name}/unigrams": model.unigrams, f"{name}/unknown": np.array([model.unknown])}
    for depth, level in enumerate(model.levels):
        arrays |= _fields(f"{name}/{depth}", level)
    return arrays


def _model(name: str, arrays: Arrays) -> BackoffModel:
    levels: list[Successors] = []
    while (level := f"{name}/{len(levels)}") + "/starts" in arrays:
        levels.append(Successors(*_values(level, Successors, arrays)))
    return BackoffModel(arrays[f"{name}/unigrams"], arrays[f"{name}/unknown"].item(), tuple(levels))


def _fields(name: str, value: WordIndex | Successors | ClassNetwork) -> Arrays:
    return {f"{name}/{field.name}": getattr(value, field.name) for field in fields(value)}


def _values(name: str, kind: type[WordIndex | Successors | ClassNetwork], arrays: Arrays) -> list[NDArray[Any]]:
    return [arrays[f"{name}/{field.name}"] for field in fields(kind)]
