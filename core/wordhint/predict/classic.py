"""Prediction by one Katz back-off model, exactly as its ARPA export scores."""

from collections.abc import Container, Iterator
from itertools import islice

from wordhint.ngrams.backoff import Distribution
from wordhint.ngrams.smoothing import katz
from wordhint.predict.casing import spell
from wordhint.predict.counts import ORDER, WordCounts
from wordhint.predict.suggestion import Suggestion
from wordhint.predict.vocabulary import starting_with, symbol_of
from wordhint.text.tokens import BOUNDARY, short_tokens, split_elision
from wordhint.text.words import begun_word, fold, normalise, standardise

_SENTENCE_TAIL = 400
"""Enough characters to hold the three tokens of history."""


class KatzPredictor:
    def __init__(self, counts: WordCounts, forgotten: Container[str] = ()) -> None:
        self.counts, self._forgotten = counts, forgotten
        self._model = katz(counts.ngrams)
        self._seen = counts.ngrams.levels[0].counts > 0

    def suggest(self, before: str, top: int = 3) -> list[Suggestion]:
        """The likeliest words after `before`, or completions of its last word, with P(word | history)."""
        elided, begun = split_elision(standardise(begun_word(before)))
        history = history_of(before)
        distribution = self.distribution(history)
        words = starting_with(self.counts.words, fold(normalise(begun)))
        suggestions = []
        for symbol in islice(self._ranked(distribution, words), top):
            word = self.counts.words[symbol]
            capitalised = self.counts.spellings.get(word) or word.capitalize()
            spelled = spell(word, capitalised, self.counts.capitals.item(symbol), begun, history[-1] == BOUNDARY)
            match = distribution.match(symbol)
            suggestions.append(Suggestion(elided + spelled, match.probability, match.order))
        if "’" in before:
            return [Suggestion(each.word.replace("'", "’"), each.probability, each.order) for each in suggestions]
        return suggestions

    def distribution(self, history: list[str]) -> Distribution:
        return self._model.after([self.symbol(token) for token in history])

    def symbol(self, token: str) -> int:
        """A token's symbol, or -1 if it was never counted."""
        return symbol_of(self.counts.words, normalise(token))

    def _ranked(self, distribution: Distribution, words: range) -> Iterator[int]:
        """Best first, and in alphabetical order among equals."""
        scores = distribution.over(words.start, words.stop) * self._seen[words.start : words.stop]
        while len(scores) and scores[best := int(scores.argmax())]:
            scores[best] = 0
            if self.counts.words[words[best]] not in self._forgotten:
                yield words[best]


def history_of(before: str) -> list[str]:
    """The tokens of this sentence that the word at the cursor depends on."""
    elided, _ = split_elision(standardise(begun := begun_word(before)))
    tokens = short_tokens(before[: len(before) - len(begun)][-_SENTENCE_TAIL:] + elided)[1 - ORDER :]
    return tokens[max((at for at, token in enumerate(tokens) if token == BOUNDARY), default=0) :]
