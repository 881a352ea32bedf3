"""Builds the detection pack: a letter model for each column, and the words that those models do not explain."""

import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from starter.detection_alphabet import build_alphabet
from starter.detection_lists import BACKGROUND, LANGUAGES, background_words, language_words
from wordhint.detect.arrays import NAT, Bytes, Floats, Indices, Keys
from wordhint.detect.lexicon import CAP, LEVEL, Lexicon, relative
from wordhint.detect.scan import BOUNDARY, scan
from wordhint.detect.spelling import FOREIGN_LETTER, Grams, letter_model, spelling_costs, spelling_table
from wordhint.detect.table import Table
from wordhint.detect.vocabulary import Vocabulary
from wordhint.detection import DETECTION_PACK
from wordhint_store.packs import write_pack

SPELLED_WORDS = 60_000
"""A letter model is counted over this many of a column's words, each once."""

MIN_COUNTS = (2, 2, 6, 20, 45)
BACKGROUND_MIN_COUNTS = (3, 3, 8, 40, 150)

STORED_WORDS = 1_600_000

BACKGROUND_WEIGHT = 0.05
"""How much a word of the background matters beside a language's own, when room is short."""

KNOWN_WORTH = 0.1
"""What storing a word is worth, in nats, even if its spelling gives the same verdict: it is found faster."""

RAREST = 2.5e-8
"""A word that is rarer in every column is left to the letter models."""

ROW_FREQUENCY = 4e-5
"""A row is stored if its words are this frequent together. The others try again with the next, coarser rounding."""

ROUNDINGS = [(2, 64, CAP), (4, 64, 8 * NAT), (4, 5, 8 * NAT), (4, 3, 7 * NAT), (6, 3, 6 * NAT), (6, 2, 6 * NAT)]
"""The step that costs are rounded to, how many columns keep theirs, and the highest cost that is kept."""

UNKNOWN_WORD = 3 * NAT
"""What a word counts against every language until it has been spelled out."""

NOISE_LETTER = 3.4
"""In nats, a letter's cost in the last column, which stands for gibberish and for scripts that no other has."""

_UNLISTED = 255


def build(cache: Path) -> None:
    alphabet = build_alphabet()
    lists = [language_words(language, cache) for language in LANGUAGES]
    lists += [background_words(members, cache) for members in BACKGROUND]
    columns = [Vocabulary.from_words(list(words), list(words.values()), alphabet) for words in lists]
    write_pack(DETECTION_PACK, build_lexicon(columns, alphabet).pack())


def build_lexicon(columns: Sequence[Vocabulary], alphabet: Keys) -> Lexicon:
    models = [
        letter_model(
            column.text.letters(column.words[column.commonest(SPELLED_WORDS)])[0],
            MIN_COUNTS if place < len(LANGUAGES) else BACKGROUND_MIN_COUNTS,
        )
        for place, column in enumerate(columns)
    ]
    foreign_letter = np.array([*[FOREIGN_LETTER] * len(columns), 2 * NOISE_LETTER, 0], np.float32)
    spelling = spelling_table([*models, _noise_model(alphabet)], foreign_letter)
    unlisted = [np.clip(1 - column.weights.sum(), 0.03, 0.3) for column in columns[: len(LANGUAGES)]]
    unlisted += [0.15] * len(BACKGROUND) + [0.3, 1]
    no_words = Table.build(np.zeros(0, np.uint32), np.zeros(0, np.intp), np.zeros((1, len(unlisted)), np.uint8))
    lexicon = Lexicon(tuple(LANGUAGES), alphabet, no_words, spelling, _costs(np.array(unlisted)))
    return replace(lexicon, words=_word_table(lexicon, columns))


def _noise_model(alphabet: Keys) -> list[Grams]:
    keys = np.append(scan(string.ascii_lowercase, alphabet).values[:-1], np.uint32(BOUNDARY))
    return [Grams(keys, np.zeros_like(keys), np.full(len(keys), NOISE_LETTER, np.float32))]


def _costs(probabilities: NDArray[np.float64]) -> NDArray[np.int16]:
    return np.rint(-NAT * np.log(probabilities)).astype(np.int16)


def _word_table(lexicon: Lexicon, columns: Sequence[Vocabulary]) -> Table:
    keys, rows, frequencies, worth = map(np.concatenate, zip(*_scored_words(lexicon, columns), strict=True))
    kept = np.argsort(-worth, kind="stable")[:STORED_WORDS]
    rows = _shared(rows[kept], frequencies[kept])
    _, firsts, numbers = np.unique(_digests(rows), return_index=True, return_inverse=True)
    order = np.lexsort([*rows[firsts].T, rows[firsts, :LEVEL].argmin(axis=1)])  # Similar rows compress well together.
    unknown = np.full((1, rows.shape[1]), UNKNOWN_WORD, np.uint8)
    return Table.build(keys[kept], order.argsort()[numbers] + 1, np.vstack([unknown, rows[firsts[order]]]))


def _scored_words(lexicon: Lexicon, columns: Sequence[Vocabulary]) -> Iterator[tuple[Keys, Bytes, Floats, Floats]]:
    """Listed words with their rows, their highest frequency, and what is lost if they have to be spelled out."""
    keys = np.unique(np.concatenate([column.keys for column in columns]))
    listed = np.full((len(keys), len(lexicon.unlisted)), _UNLISTED, np.uint8)
    rarest = np.zeros(len(lexicon.unlisted), np.int16)
    for place, column in enumerate(columns):
        listed[keys.searchsorted(column.keys), place] = _costs(column.weights.clip(max=1))
        rarest[place] = _costs(np.quantile(column.weights, [0.2]))[0] if place < len(LANGUAGES) else 11 * NAT
    importance = np.where(np.arange(listed.shape[1]) < len(LANGUAGES), 1, BACKGROUND_WEIGHT).astype(np.float32)
    is_done = np.zeros(len(keys), bool)
    for place, column in enumerate(columns):
        places = keys.searchsorted(column.keys)
        new = np.flatnonzero(~is_done[places] & (column.weights * importance[place] >= RAREST))
        is_done[places[new]] = True
        for batch in np.array_split(new, len(new) // 10_000 + 1):
            spelled, own = _spelled(lexicon, column, batch), listed[places[batch]]
            rows = relative(np.where(own == _UNLISTED, np.maximum(spelled, rarest), own))
            frequencies = (np.exp(own / np.float32(-NAT)) * importance).max(axis=1)
            right, guessed = _log_posteriors(rows), _log_posteriors(relative(spelled))
            divergence = (np.exp(right) * (right - guessed)).sum(axis=1)
            yield column.keys[batch], rows, frequencies, frequencies * (divergence + KNOWN_WORTH)


def _spelled(lexicon: Lexicon, column: Vocabulary, places: Indices) -> NDArray[np.int16]:
    return spelling_costs(lexicon.spelling, *column.text.letters(column.words[places])) + lexicon.unlisted


def _log_posteriors(rows: Bytes) -> Floats:
    odds = rows[:, :LEVEL] / np.float32(-NAT)
    posteriors: Floats = odds - np.log(np.exp(odds).sum(axis=1, keepdims=True))
    return posteriors


def _shared(rows: Bytes, frequencies: Floats) -> Bytes:
    """Rare words keep only their likeliest columns, roughly, so that many of them share one row."""
    shared, waiting = rows.copy(), np.arange(len(rows))
    shared[:, LEVEL] = np.where(rows[:, LEVEL] > 11, rows[:, LEVEL] // 3 * 3 + 1, rows[:, LEVEL])
    ranked = np.sort(rows[:, :LEVEL], axis=1, kind="stable")
    for step, width, highest in ROUNDINGS:
        costs, limits = rows[waiting, :LEVEL], ranked[waiting, min(width, ranked.shape[1]) - 1].clip(max=highest)
        shared[waiting, :LEVEL] = np.where(costs <= limits[:, np.newaxis], (costs + step // 2) // step * step, CAP)
        _, groups = np.unique(_digests(shared[waiting]), return_inverse=True)
        waiting = waiting[np.bincount(groups, frequencies[waiting])[groups] < ROW_FREQUENCY]
    return shared


def _digests(rows: Bytes) -> NDArray[np.uint64]:
    """Sorting these finds equal rows much faster than sorting the rows."""
    quarters = rows.view(np.uint32)
    multipliers = np.random.default_rng(0).integers(1 << 64, size=quarters.shape[1], dtype=np.uint64)
    digests: NDArray[np.uint64] = np.einsum("ij,j->i", quarters, multipliers)
    return digests
