"""Prediction by one Katz back-off model, exactly as its ARPA export scores."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import islice

from wordhint.languages.rules import Rules, rules_of
from wordhint.ngrams.backoff import Distribution
from wordhint.ngrams.smoothing import katz
from wordhint.suggest.choice import Choice, Reasons, Setting
from wordhint.suggest.joining import after_elision
from wordhint.suggest.ranking import rank
from wordhint.suggest.spelling import spell
from wordhint.suggest.vocabulary import is_forgotten, starting_with, symbol_of
from wordhint.suggest.withholding import may_reveal
from wordhint.suggest.word_counts import ORDER, WordCounts
from wordhint.text.tokens import BOUNDARY, short_tokens, split_elision, starts_sentence
from wordhint.text.words import begun_word, fold, is_unspaced, may_complete, normalise, standardise

_SENTENCE_TAIL = 400
"""Enough characters to hold the three tokens of history, and the label of a secret before them."""


@dataclass(frozen=True)
class _Place:
    distribution: Distribution
    history: list[str]
    words: list[str]
    layer: str

    def reasons(self, symbol: int) -> Reasons:
        _, order, weight = self.distribution.match(symbol)
        return Reasons(order, [*self.history, self.words[symbol]][-order:], weight, {self.layer: 1})


class Katz:
    """A `Suggester` that knows nothing of the document but the last three tokens, and forgives no slip."""

    def __init__(
        self, language: str, layer: str, counts: WordCounts, public: Container[str], forgotten: Container[str]
    ) -> None:
        """`public` has the words that cannot be a secret of the writer's."""
        self._counts, self._rules, self._layer = counts, rules_of(language), layer
        self._public, self._forgotten = public, forgotten
        self._model = katz(counts.ngrams)
        self._occurrences = counts.ngrams.levels[0].counts

    def surround(self, setting: Setting) -> None:
        pass

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        """Each with P(word | history). An elided word comes with the next, at the product of the two."""
        if not may_complete(before):
            return []
        typed = standardise(begun := begun_word(before), self._rules)
        stem, found = before.removesuffix(begun), list[Choice]()
        for token in self._tokens(stem, typed):
            if sum(each.probability >= token.probability for each in found) > top:
                break
            if self._rules.is_elided(token.word):
                following = list(islice(self._tokens(stem + token.word, ""), 2 * top))
                found += after_elision(token, following, self._rules)
            else:
                found.append(token)
        apostrophe = "’" if "’" in before else "'"
        return [each._replace(word=each.word.replace("'", apostrophe)) for each in rank(found, typed, top)]

    def phrase(self, before: str, after: str = "") -> str:
        return ""

    def likelihood(self, before: str) -> float:
        return sum(choice.probability for choice in self.choose(before))

    def probability(self, before: str, token: str) -> float:
        symbol = symbol_of(self._counts.words, token)
        if symbol < 0 or not self._occurrences[symbol]:
            return 0
        return self._place(before).distribution.match(symbol).probability

    def _tokens(self, stem: str, typed: str) -> Iterator[Choice]:
        elided, typed = split_elision(typed, self._rules)
        counts, place, letters = self._counts, self._place(stem + elided), normalise(typed, self._rules)
        is_first = starts_sentence([symbol_of(counts.words, token) for token in place.history])
        for symbol in self._ranked(place.distribution, starting_with(counts.words, fold(letters))):
            word = counts.words[symbol]
            is_guarded = self._occurrences[symbol] == 1 and not may_reveal(word, letters) and word not in self._public
            if not (is_guarded or is_forgotten(word, self._forgotten) or is_unspaced(word)):
                capitalised = counts.spellings.get(word) or self._rules.capitalise(word)
                spelled = spell(word, capitalised, counts.capitals.item(symbol), typed, is_first, self._rules)
                yield Choice(place.distribution.match(symbol).probability, elided + spelled, (symbol,), place)

    def _place(self, before: str) -> _Place:
        history, words = _history(before, self._rules), self._counts.words
        return _Place(self._model.after([symbol_of(words, token) for token in history]), history, words, self._layer)

    def _ranked(self, distribution: Distribution, words: range) -> Iterator[int]:
        """Best first, and in alphabetical order among equals."""
        scores = distribution.over(words.start, words.stop) * (self._occurrences[words.start : words.stop] > 0)
        while len(scores) and scores[best := int(scores.argmax())]:
            scores[best] = 0
            yield words[best]


def _history(before: str, rules: Rules) -> list[str]:
    """The normalised tokens of this sentence that the next one depends on."""
    tokens = short_tokens(before[-_SENTENCE_TAIL:], rules)[1 - ORDER :]
    start = max((at for at, token in enumerate(tokens) if token == BOUNDARY), default=0)
    return [normalise(token, rules) for token in tokens[start:]]
