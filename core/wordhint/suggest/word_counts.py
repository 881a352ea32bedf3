"""One language's word counts, with how the words are spelled."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np

from wordhint.languages.rules import Rules
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import NgramCounts, count_ngrams
from wordhint.suggest.vocabulary import vocabulary
from wordhint.text.tokens import MARKS, Tokens
from wordhint.text.words import normalise

ORDER = 4


@dataclass(frozen=True)
class WordCounts:
    words: list[str]
    """As `vocabulary` orders them."""
    ngrams: NgramCounts
    capitals: Floats
    """How often each word has a capital in it inside a sentence: from 0 to 1, or NaN if it only began one."""
    spellings: Mapping[str, str]
    """The commonest form with a capital, where that is not just the first letter: `NASA`, `iPhone`."""

    @classmethod
    def from_spelled(cls, words: list[str], ngrams: NgramCounts, spelled: Mapping[str, int], rules: Rules) -> Self:
        """From how often each form was written inside a sentence, as `count_spellings` gives it."""
        symbols = {word: symbol for symbol, word in enumerate(words)}
        lower, upper = np.zeros((2, len(words)), np.float32)
        commonest: dict[str, str] = {}
        for form in sorted(spelled, key=spelled.__getitem__):
            if (symbol := symbols.get(word := normalise(form, rules))) is not None:
                (lower if form == word else upper)[symbol] += spelled[form]
                if form != word:
                    commonest[word] = form
        with np.errstate(invalid="ignore"):
            capitals = upper / (lower + upper)
        irregular = {word: form for word, form in commonest.items() if form != rules.capitalise(word)}
        return cls(words, ngrams, capitals, irregular)


def count_spellings(tokens: Tokens) -> dict[str, int]:
    """How often each form is written, leaving out a capital that starts a sentence, which says nothing."""
    totals = np.bincount(tokens.as_spelled(tokens.in_lower_case()), minlength=len(tokens.forms)).tolist()
    return {form: total for form, total in zip(tokens.forms, totals, strict=True) if total and form not in MARKS}


def count_words(tokens: Tokens) -> WordCounts:
    """All word n-grams of a text."""
    normalised = [normalise(form, tokens.rules) for form in tokens.forms]
    words = vocabulary(normalised)
    symbols = {word: symbol for symbol, word in enumerate(words)}
    stream = np.array([symbols[word] for word in normalised], np.int32)[tokens.ids]
    return WordCounts.from_spelled(
        words, count_ngrams(stream, len(words), ORDER), count_spellings(tokens), tokens.rules
    )
