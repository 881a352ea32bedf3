"""Prediction by one Katz back-off model, exactly as its ARPA export scores."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import islice
from operator import attrgetter

from wordhint.languages.rules import Rules, rules_of
from wordhint.ngrams.backoff import Distribution
from wordhint.ngrams.smoothing import katz
from wordhint.suggest.casing import spell
from wordhint.suggest.counts import ORDER, WordCounts
from wordhint.suggest.suggestion import Suggestion
from wordhint.suggest.vocabulary import is_forgotten, starting_with, symbol_of
from wordhint.text.tokens import BOUNDARY, short_tokens, split_elision, starts_sentence
from wordhint.text.words import begun_word, fold, is_unspaced, may_complete, normalise, standardise

_SENTENCE_TAIL = 400
"""Enough characters to hold the three tokens of history."""


class KatzPredictor:
    def __init__(self, language: str, counts: WordCounts, forgotten: Container[str] = ()) -> None:
        self.counts, self.rules, self._forgotten = counts, rules_of(language), forgotten
        self._model = katz(counts.ngrams)
        self._seen = counts.ngrams.levels[0].counts > 0

    def suggest(self, before: str, top: int = 3) -> list[Suggestion]:
        """The likeliest words after `before`, or completions of its last word, with P(word | history).

        An elided word comes with the next, at the product of their probabilities.
        """
        if not may_complete(before):
            return []
        begun = begun_word(before)
        stem, found = before.removesuffix(begun), list[Suggestion]()
        for token in self._tokens(before):
            if sum(each.probability >= token.probability for each in found) >= top:
                break
            if self.rules.is_elided(token.word):
                pairs = islice(self._tokens(stem + token.word), top)
                found += [replace(pair, probability=token.probability * pair.probability) for pair in pairs]
            else:
                found.append(token)
        found.sort(key=attrgetter("probability"), reverse=True)
        return [replace(each, word=each.word.replace("'", "’")) if "’" in before else each for each in found[:top]]

    def _tokens(self, before: str) -> Iterator[Suggestion]:
        elided, begun = split_elision(standardise(begun_word(before), self.rules), self.rules)
        history = history_of(before, self.rules)
        distribution, is_first = self.distribution(history), starts_sentence(list(map(self.symbol, history)))
        for symbol in self._ranked(distribution, starting_with(self.counts.words, fold(normalise(begun, self.rules)))):
            word, capital = self.counts.words[symbol], self.counts.capitals.item(symbol)
            capitalised = self.counts.spellings.get(word) or self.rules.capitalise(word)
            spelled = spell(word, capitalised, capital, begun, is_first, self.rules)
            if spelled != begun and not is_forgotten(word, self._forgotten) and not is_unspaced(word):
                match = distribution.match(symbol)
                yield Suggestion(elided + spelled, match.probability, match.order)

    def distribution(self, history: list[str]) -> Distribution:
        return self._model.after([self.symbol(token) for token in history])

    def symbol(self, token: str) -> int:
        """A token's symbol, or -1 if it was never counted."""
        return symbol_of(self.counts.words, normalise(token, self.rules))

    def _ranked(self, distribution: Distribution, words: range) -> Iterator[int]:
        """Best first, and in alphabetical order among equals."""
        scores = distribution.over(words.start, words.stop) * self._seen[words.start : words.stop]
        while len(scores) and scores[best := int(scores.argmax())]:
            scores[best] = 0
            yield words[best]


def history_of(before: str, rules: Rules) -> list[str]:
    """The tokens of this sentence that the word at the cursor depends on."""
    elided, _ = split_elision(standardise(begun := begun_word(before)), rules)
    tokens = short_tokens(before[: len(before) - len(begun)][-_SENTENCE_TAIL:] + elided, rules)[1 - ORDER :]
    return tokens[max((at for at, token in enumerate(tokens) if token == BOUNDARY), default=0) :]
