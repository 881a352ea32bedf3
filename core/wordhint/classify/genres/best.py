"""The method `best`: ridge regression on how alike scripts are in their words and in their character trigrams."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from wordhint.classify.genres.ridge import fit_ridge
from wordhint.classify.genres.script import Matrix, Script, Tally
from wordhint.classify.genres.tfidf import TfIdf
from wordhint.ngrams.counts import Integers


class BestModel:
    """Words show a script's subject, and trigrams its style. Genres are numbered from 0, with two or more scripts."""

    def __init__(self, scripts: Sequence[Script], genres: Integers) -> None:
        words = dict.fromkeys(chain.from_iterable(script.words for script in scripts))
        self._numbers = {word: number for number, word in enumerate(words)}
        self._words = TfIdf([self._word_tally(script) for script in scripts])
        self._trigrams = TfIdf([script.trigrams for script in scripts])
        kernel = (self._words.mutual_cosines() + self._trigrams.mutual_cosines()) / 2
        self._ridge = fit_ridge(kernel, np.eye(genres.max() + 1)[genres])

    def scores(self, script: Script) -> Matrix:
        """A new script's score in each genre."""
        kernel = (self._words.cosines(self._word_tally(script)) + self._trigrams.cosines(script.trigrams)) / 2
        return self._ridge.scores(kernel)

    def left_out_scores(self) -> Matrix:
        return self._ridge.left_out_scores()

    def _word_tally(self, script: Script) -> Tally:
        keys = [self._numbers.get(word, -1) for word in script.words]
        return Tally(np.array(keys), np.array(list(script.words.values())))
