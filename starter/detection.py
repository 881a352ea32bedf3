"""Builds the detection pack: a letter model for each column, and the words that those models do not explain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from starter.detection_alphabet import build_alphabet
from starter.detection_lists import BACKGROUND, LANGUAGES, background_words, language_words
from starter.detection_rows import share_rows
from wordhint.detect.arrays import NAT, Bytes, Floats, Keys
from wordhint.detect.lexicon import LEVEL, Lexicon, relative
from wordhint.detect.scan import BOUNDARY, scan
from wordhint.detect.spelling import FOREIGN_LETTER, Grams, letter_model, spelling_table
from wordhint.detect.table import Table
from wordhint.detect.vocabulary import Vocabulary
from wordhint.models.detectors import DETECTION_PACK
from wordhint.models.loading import STARTER_LANGUAGES
from wordhint_store.packs import write_pack

SPELLED_WORDS = 20_000
"""A letter model is counted over this many of a column's words, each once."""

MIN_COUNTS = (2, 2, 2, 3)
BACKGROUND_MIN_COUNTS = (3, 3, 5, 14)

STORED_WORDS = 2_700_000

BACKGROUND_WEIGHT, FAVOURED_WEIGHT = 0.05, 3
"""When room is short, how much a word matters in the background, and in the languages that have suggestions."""

KNOWN_WORTH = 0.015
"""What storing a word is worth, in nats, even if its spelling gives the same verdict: it is found faster."""

BACKGROUND_LEAD = 4 * NAT
"""The most by which a rare word favours the background, whose lists are noisy."""

MISTAKE = 5
"""What it costs, in nats, when a word's spelling names the wrong language."""

RAREST = 2.5e-8
"""A word that is rarer in every column is left to the letter models."""

UNKNOWN_WORD = 3 * NAT
"""What a word counts against every language until it has been spelled out."""

NOISE_LETTER = 3.4
"""In nats, a letter's cost in the last column, which stands for gibberish and for scripts that no other has."""

_PLAIN_LETTERS = [(0x61, 0x7A), (0x3B1, 0x3C9), (0x430, 0x44F), (0x5D0, 0x5EA), (0x627, 0x63A), (0x641, 0x64A)]
_UNLISTED = 255
_FAVOURED = [LANGUAGES.index(language) for language in STARTER_LANGUAGES]


def build(cache: Path) -> None:
    alphabet = build_alphabet()
    languages = (language_words(language, cache) for language in LANGUAGES)
    lists = chain(languages, (background_words(members, cache) for members in BACKGROUND))
    columns = [Vocabulary.from_words(list(words), list(words.values()), alphabet) for words in lists]
    write_pack(DETECTION_PACK, _lexicon(columns, alphabet).pack())


def _lexicon(columns: Sequence[Vocabulary], alphabet: Keys) -> Lexicon:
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
    letters = "".join(chr(code) for first, last in _PLAIN_LETTERS for code in range(first, last + 1))
    keys = np.union1d(scan(letters, alphabet).values[: len(letters)], [np.uint32(BOUNDARY)])
    return [Grams(keys, np.zeros_like(keys), np.full(len(keys), NOISE_LETTER, np.float32))]


def _costs(probabilities: NDArray[np.float64]) -> NDArray[np.int16]:
    costs: NDArray[np.int16] = np.rint(-NAT * np.log(probabilities)).astype(np.int16)
    return costs


def _either(one: Bytes, other: NDArray[np.int16]) -> NDArray[np.int16]:
    """The cost of the sum of two probabilities."""
    gain = _costs(1 + np.exp(np.arange(4 * NAT) / -NAT)).take(np.abs(other - one), mode="clip")
    costs: NDArray[np.int16] = np.minimum(one, other) + gain
    return costs


def _word_table(lexicon: Lexicon, columns: Sequence[Vocabulary]) -> Table:
    keys, rows, frequencies, worth = map(np.concatenate, zip(*_scored_words(lexicon, columns), strict=True))
    kept = np.argsort(-worth, kind="stable")[:STORED_WORDS]
    groups, rows = share_rows(rows[kept], frequencies[kept], len(LANGUAGES), _FAVOURED)
    order = np.lexsort([*rows.T, rows[:, :LEVEL].argmin(axis=1)])  # Similar rows compress well together.
    unknown = np.full((1, rows.shape[1]), UNKNOWN_WORD, np.uint8)
    return Table.build(keys[kept], order.argsort()[groups] + 1, np.vstack([unknown, rows[order]]))


def _scored_words(lexicon: Lexicon, columns: Sequence[Vocabulary]) -> Iterator[tuple[Keys, Bytes, Floats, Floats]]:
    """Listed words with their rows, their highest frequency, and what is lost if they have to be spelled out."""
    keys = np.unique(np.concatenate([column.keys for column in columns]))
    listed = np.full((len(keys), len(lexicon.unlisted)), _UNLISTED, np.uint8)
    for place, column in enumerate(columns):
        listed[keys.searchsorted(column.keys), place] = _costs(column.weights.clip(max=1))
    importance = np.where(np.arange(listed.shape[1]) < len(LANGUAGES), 1, BACKGROUND_WEIGHT).astype(np.float32)
    importance[_FAVOURED] = FAVOURED_WEIGHT
    is_done = np.zeros(len(keys), bool)
    for place, column in enumerate(columns):
        places = keys.searchsorted(column.keys)
        new = np.flatnonzero(~is_done[places] & (column.weights * importance[place] >= RAREST))
        is_done[places[new]] = True
        for batch in np.array_split(new, len(new) // 10_000 + 1):
            spelled, own = lexicon.spelled(column.text, column.words[batch]), listed[places[batch]]
            costs = np.where(own == _UNLISTED, spelled, _either(own, spelled))
            least = costs[:, : len(LANGUAGES)].min(axis=1, keepdims=True) - BACKGROUND_LEAD
            background = costs[:, len(LANGUAGES) :]
            np.maximum(background, least, out=background, where=background > 11 * NAT)
            rows = relative(costs)
            frequencies = (np.exp(own / np.float32(-NAT)) * importance).max(axis=1)
            guessed, is_favoured = relative(spelled), (own[:, _FAVOURED] < _UNLISTED).any(axis=1)
            loss = _divergence(rows[:, :LEVEL], guessed[:, :LEVEL])
            loss += _divergence(rows[:, _FAVOURED], guessed[:, _FAVOURED]) * is_favoured
            loss += MISTAKE * _regret(rows[:, : len(LANGUAGES)], guessed[:, : len(LANGUAGES)])
            yield column.keys[batch], rows, frequencies, frequencies**0.8 * (loss + KNOWN_WORTH)


def _probabilities(costs: Bytes) -> Floats:
    odds = np.exp(costs / np.float32(-NAT))
    probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def _divergence(right: Bytes, guessed: Bytes) -> Floats:
    """Kullback and Leibler's."""
    p, q = _probabilities(right), _probabilities(guessed)
    divergence: Floats = (p * np.log(p / q)).sum(axis=1)
    return divergence


def _regret(right: Bytes, guessed: Bytes) -> Floats:
    """How much less likely the guessed language is than the best one."""
    p = _probabilities(right)
    regret: Floats = p.max(axis=1) - p[np.arange(len(p)), guessed.argmin(axis=1)]
    return regret
