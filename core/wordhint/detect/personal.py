"""Learned words: they refine a starter language's column, or make a column for a new language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Bytes, Floats, Indices
from wordhint.detect.lexicon import CAP, LEVEL, NOISE, Lexicon
from wordhint.detect.profile import Profile
from wordhint.detect.scan import Scan
from wordhint.detect.spelling import FOREIGN_LETTER, letter_model, spelling_costs, spelling_table
from wordhint.detect.table import Table
from wordhint.detect.vocabulary import Vocabulary, find_keys

STARTER_WEIGHT = 1_000_000
"""The starter counts as this many words of learned text, so that a small file cannot distort it."""

KIN_COST, BACKGROUND_KIN_COST = 1.5, 0.4
"""In nats, what a new language pays to borrow a word from the column most like it, which may be a rival."""

KIN_REACH = 14
"""In nats, the most by which borrowing may beat the language's own spelling of the word."""


@dataclass(frozen=True)
class NewLanguage:
    """How a language that the starter lacks scores the words that it has not seen."""

    spelling: Table
    unseen: float
    """In nats, the cost of a word's being new."""
    kin: int
    kin_cost: float

    @classmethod
    def from_vocabulary(cls, vocabulary: Vocabulary, lexicon: Lexicon) -> Self:
        common = vocabulary.commonest(5000)
        words, weights = vocabulary.words[common], vocabulary.weights[common]
        model = letter_model(vocabulary.text.letters(words)[0], (1, 1, 1, 2))
        rows = lexicon.rows(vocabulary.text, words, lexicon.words.find(vocabulary.keys[common]))
        kin = int((np.sqrt(weights) @ rows[:, :NOISE]).argmin())
        kin_cost = KIN_COST if kin < len(lexicon.languages) else BACKGROUND_KIN_COST
        types, tokens = len(vocabulary.keys), vocabulary.weights.sum()
        unseen = -np.log(types / (types + tokens))  # Witten and Bell's estimate.
        foreign_letter = np.full(4, FOREIGN_LETTER + KIN_REACH, np.float32)  # No borrowing from another script.
        return cls(spelling_table([model], foreign_letter), unseen, kin, kin_cost)

    def costs(self, text: Scan, words: Indices, rows: Bytes) -> Floats:
        spelled = spelling_costs(self.spelling, *text.letters(words))[:, 0] / NAT + self.unseen
        borrowed = rows[:, self.kin] / NAT + rows[:, LEVEL] + self.kin_cost
        borrowed[rows[:, self.kin] == CAP] = np.inf
        costs: Floats = np.minimum(spelled, np.maximum(borrowed, spelled - KIN_REACH))
        return costs


class Personal:
    """The columns of new languages follow the starter's, in a width that stays a multiple of 4."""

    def __init__(self, lexicon: Lexicon, profiles: Mapping[str, Profile]) -> None:
        self.columns = {language: column for column, language in enumerate(lexicon.languages)}
        self.new: dict[int, NewLanguage] = {}
        self._seen: dict[int, tuple[NDArray[np.uint32], NDArray[np.float64]]] = {}
        self._background = range(len(lexicon.languages), len(lexicon.unlisted))
        for language, profile in sorted(profiles.items()):
            vocabulary = Vocabulary.from_words(profile.words, profile.counts, lexicon.alphabet)
            if not len(vocabulary.keys):
                continue
            unseen = STARTER_WEIGHT
            if language not in self.columns:
                self.columns[language], unseen = len(lexicon.unlisted) + len(self.new), len(vocabulary.keys)
                self.new[self.columns[language]] = NewLanguage.from_vocabulary(vocabulary, lexicon)
            costs = -np.log(vocabulary.weights / (vocabulary.weights.sum() + unseen))
            self._seen[self.columns[language]] = vocabulary.keys, costs
        self.width = len(lexicon.unlisted) + -(-len(self.new) // 4) * 4

    def revise(self, text: Scan, words: Indices, rows: Bytes) -> Bytes:
        """The starter's rows for some words of a text, with what was learned."""
        if not self._seen:
            return rows
        keys, levels = text.keys[words], rows[:, LEVEL]
        costs = np.full((len(rows), self.width), CAP, np.int16)
        costs[:, : rows.shape[1] + LEVEL] = rows[:, :LEVEL]
        for column, language in self.new.items():
            costs[:, column] = (language.costs(text, words, rows) - levels) * NAT
            if language.kin in self._background:  # That part of the background now has a name.
                costs[:, language.kin] = np.maximum(costs[:, language.kin], costs[:, column] + NAT // 2)
        for column, (known, seen_costs) in self._seen.items():
            is_seen, places = find_keys(known, keys)
            costs[is_seen, column] = np.minimum(costs[is_seen, column], (seen_costs[places] - levels[is_seen]) * NAT)
        revised: Bytes = np.minimum(costs - costs.min(axis=1, keepdims=True), CAP).astype(np.uint8)
        return revised
