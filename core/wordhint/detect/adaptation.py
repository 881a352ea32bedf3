"""Learned words: they refine a starter language's column, or make a column for a new language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.arrays import NAT, Bytes, Floats, Indices, Keys
from wordhint.detect.keyed_words import KeyedWords, find_keys
from wordhint.detect.letter_model import FOREIGN_LETTER, LetterCosts, letter_model
from wordhint.detect.profile import Profile
from wordhint.detect.scan import Scan
from wordhint.detect.word_costs import CAP, Rows, WordCosts

STARTER_WEIGHT = 1_000_000
"""The starter counts as this many words of learned text, so that a small file cannot distort it."""

SPELLED_WORDS, MIN_COUNTS = 5000, (1, 1, 1, 2)
"""A new language's letter model is counted over its commonest words. They may be few, so hardly anything is pruned."""

KIN_COST, BACKGROUND_KIN_COST = 1.5, 0.4
"""In nats, what a new language pays to borrow a word from the column most like it, which may be a rival."""

KIN_REACH = 14
"""In nats, the most by which borrowing may beat the language's own spelling of the word."""


@dataclass(frozen=True)
class NewLanguage:
    """How a language that the starter lacks scores the words that it has not seen."""

    letters: LetterCosts
    unseen: float
    """In nats, the cost of a word's being new."""
    kin: int
    kin_cost: float

    @classmethod
    def from_words(cls, seen: KeyedWords, starter: WordCosts) -> Self:
        common = seen.commonest(SPELLED_WORDS)
        words, weights = seen.words[common], seen.weights[common]
        model = letter_model(seen.text.letters(words)[0], MIN_COUNTS)
        rows = starter.rows(seen.text, words, starter.numbers.find(seen.keys[common]))
        kin = int((np.sqrt(weights) @ rows.costs[:, : starter.noise]).argmin())
        kin_cost = BACKGROUND_KIN_COST if kin in starter.background else KIN_COST
        types, tokens = len(seen.keys), seen.weights.sum()
        unseen = -np.log(types / (types + tokens))  # Witten and Bell's estimate.
        foreign_letter = np.array([FOREIGN_LETTER + KIN_REACH], np.float32)  # No borrowing from another script.
        return cls(LetterCosts.build([model], foreign_letter), unseen, kin, kin_cost)

    def costs(self, text: Scan, words: Indices, rows: Rows) -> Floats:
        """In nats."""
        spelled = self.letters.of(*text.letters(words))[:, 0] / NAT + self.unseen
        borrowed = rows.costs[:, self.kin] / NAT + rows.levels + self.kin_cost
        borrowed[rows.costs[:, self.kin] == CAP] = np.inf
        costs: Floats = np.minimum(spelled, np.maximum(borrowed, spelled - KIN_REACH))
        return costs


class Adaptation:
    """The columns of new languages follow the starter's."""

    def __init__(self, starter: WordCosts, profiles: Mapping[str, Profile]) -> None:
        self.columns = {language: column for column, language in enumerate(starter.languages)}
        self.new: dict[int, NewLanguage] = {}
        self.seen: dict[int, tuple[Keys, NDArray[np.float64]]] = {}
        """For each column that has learned words, their keys and their costs in nats."""
        self._background = starter.background
        for language, profile in sorted(profiles.items()):
            seen = KeyedWords.from_words(profile.words, profile.counts)
            if not len(seen.keys):
                continue
            unseen = STARTER_WEIGHT
            if language not in self.columns:
                self.columns[language], unseen = starter.width + len(self.new), len(seen.keys)
                self.new[self.columns[language]] = NewLanguage.from_words(seen, starter)
            self.seen[self.columns[language]] = seen.keys, -np.log(seen.weights / (seen.weights.sum() + unseen))
        self.width = starter.width + len(self.new)

    def revise(self, text: Scan, words: Indices, rows: Rows) -> Bytes:
        """The starter's rows for some words of a text, with what was learned."""
        if not self.seen:
            return rows.costs
        keys, levels = text.keys[words], rows.levels
        costs = np.empty((len(words), self.width), np.int16)
        costs[:, : rows.costs.shape[1]] = rows.costs
        for column, language in self.new.items():
            costs[:, column] = (language.costs(text, words, rows) - levels) * NAT
            if language.kin in self._background:  # That part of the background now has a name.
                costs[:, language.kin] = np.maximum(costs[:, language.kin], costs[:, column] + NAT // 2)
        for column, (known, seen_costs) in self.seen.items():
            is_seen, places = find_keys(known, keys)
            costs[is_seen, column] = np.minimum(costs[is_seen, column], (seen_costs[places] - levels[is_seen]) * NAT)
        revised: Bytes = np.minimum(costs - costs.min(axis=1, keepdims=True), CAP).astype(np.uint8)
        return revised
