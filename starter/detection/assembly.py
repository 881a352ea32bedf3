"""Builds the detection pack: a letter model for each column, and the words that those models do not explain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from starter.detection.coverage import ESTIMATED, LANGUAGES, MEASURED, OWN_SCRIPT, POOLS
from starter.detection.estimation import estimated_words, pooled_words, stray_words
from starter.detection.frequencies import Words, measured_words
from starter.detection.word_table import costs_of, word_table
from wordhint.detect.keyed_words import KeyedWords
from wordhint.detect.letter_model import FOREIGN_LETTER, Grams, LetterCosts, letter_model
from wordhint.detect.perfect_hash import PerfectHash
from wordhint.detect.scan import BOUNDARY, scan
from wordhint.detect.word_costs import Rows, WordCosts
from wordhint.models.detection_pack import DETECTION_PACK
from wordhint_store.packs import write_pack

SPELLED_WORDS = 20_000
"""A letter model is counted over this many of a column's words, each once."""

MIN_COUNTS, POOL_MIN_COUNTS = (2, 2, 2, 3), (3, 3, 5, 14)
FEW_WORDS_MIN_COUNTS, OWN_SCRIPT_MIN_COUNTS = (1, 1, 1, 1), (2, 5)
"""The least count of an n-gram of each length. A language that has its script to itself needs only pairs of letters."""

LEAST_UNLISTED, MOST_UNLISTED = 0.03, 0.3
POOL_UNLISTED, NOISE_UNLISTED = 0.15, 0.3
"""The share of a text's words that its column does not list."""

NOISE_LETTER = 3.4
"""In nats, a plain letter's cost in the column for noise. Any other costs twice as much."""

_PLAIN_LETTERS = ("az", "αω", "ая", "את", "اغ", "في")
"""The first and last of each range."""


@dataclass(frozen=True)
class Column:
    native: KeyedWords
    """What its letter model is counted over."""
    words: KeyedWords
    """Those, and the strays from other languages that its text holds."""

    @classmethod
    def from_words(cls, native: Words, strays: Words) -> Self:
        own = KeyedWords.from_words(list(native), list(native.values()))
        return cls(
            own, KeyedWords.from_words([*native, *strays], [*native.values(), *strays.values()]) if strays else own
        )


def build(cache: Path) -> None:
    write_pack(DETECTION_PACK, word_costs(LANGUAGES, list(_columns(cache))).pack())


def word_costs(languages: Sequence[str], columns: Sequence[Column]) -> WordCosts:
    """The columns are those of the languages, and then the pools."""
    spelled = letters_alone(languages, columns)
    numbers, listed = word_table(spelled, [column.words for column in columns])
    return replace(spelled, numbers=numbers, listed=listed)


def letters_alone(languages: Sequence[str], columns: Sequence[Column]) -> WordCosts:
    """Without any listed word."""
    pools = len(columns) - len(languages)
    min_counts = [*map(_min_counts, languages, columns), *[POOL_MIN_COUNTS] * pools]
    models = [
        letter_model(native.text.letters(native.words[native.commonest(SPELLED_WORDS)])[0], least)
        for native, least in zip((column.native for column in columns), min_counts, strict=True)
    ]
    foreign_letter = np.array([*[FOREIGN_LETTER] * len(columns), 2 * NOISE_LETTER], np.float32)
    letters = LetterCosts.build([*models, _noise_model()], foreign_letter)
    unlisted = [
        np.clip(1 - column.words.weights.sum(), LEAST_UNLISTED, MOST_UNLISTED) for column in columns[: len(languages)]
    ]
    unlisted += [*[POOL_UNLISTED] * pools, NOISE_UNLISTED]
    nothing = PerfectHash.build(np.zeros(0, np.uint32), np.zeros(0, np.intp))
    no_rows = Rows(np.zeros((1, len(unlisted)), np.uint8), np.zeros(1, np.uint8))
    return WordCosts(tuple(languages), nothing, no_rows, letters, costs_of(np.array(unlisted)))


def _columns(cache: Path) -> Iterator[Column]:
    for language in LANGUAGES:
        if language in MEASURED:
            yield Column.from_words(measured_words(language, cache), {})
        else:
            yield Column.from_words(estimated_words(language, cache), stray_words(language, cache))
    for pool in POOLS:
        yield Column.from_words(pooled_words(pool, cache), {})


def _min_counts(language: str, column: Column) -> tuple[int, ...]:
    if language in OWN_SCRIPT:
        return OWN_SCRIPT_MIN_COUNTS
    return FEW_WORDS_MIN_COUNTS if len(column.native.keys) < SPELLED_WORDS and language in ESTIMATED else MIN_COUNTS


def _noise_model() -> list[Grams]:
    letters = "".join(chr(code) for span in _PLAIN_LETTERS for code in range(ord(span[0]), ord(span[1]) + 1))
    keys = np.union1d(scan(letters).values[: len(letters)], [np.uint32(BOUNDARY)])
    return [Grams(keys, np.zeros_like(keys), np.full(len(keys), NOISE_LETTER, np.float32))]
