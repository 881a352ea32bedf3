"""The words of one document: the predictor's, those that are new to it, and how this writer spells them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordhint.ngrams.counts import Integers
from wordhint.suggest.capitals import Capitals
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.word_index import WordIndex
from wordhint.text.tokens import BOUNDARY, QUESTION, short_tokens
from wordhint.text.words import normalise


class Reading(NamedTuple):
    symbols: Integers
    forms: list[str]
    """The tokens whose case tells something: not a capital that starts a sentence or follows a word in capitals."""


class Lexicon:
    def __init__(self, predictor: Predictor) -> None:
        self.predictor = predictor
        self.capitals = Capitals(predictor)
        self.apostrophe = "'"
        self.declared_variant: str | None = None
        self._known = len(predictor.words)
        self._symbols: dict[str, int] = {}
        self._forms: dict[str, int] = {}
        self._regional: dict[str, int] = {}
        self._new: list[str] = []
        self._new_index = WordIndex.of([], 0)

    def __len__(self) -> int:
        return self._known + len(self._new)

    @property
    def forms_met(self) -> int:
        return len(self._forms)

    def tokens(self, prose: str, in_sentence: bool = False) -> list[str]:
        """Of prose that starts a sentence, or goes on with one. The first is only what precedes the prose."""
        if "’" in prose or "'" in prose:
            self.apostrophe = max("'’", key=prose.count)
        rules = self.predictor.rules
        # After a stand-in word, an opening full stop still counts.
        return short_tokens("xx " + prose, rules)[1:] if in_sentence else short_tokens(prose, rules)

    def read(self, tokens: list[str]) -> Reading:
        self.meet(tokens[1:])
        telling = [
            form
            for last, form in pairwise(tokens)
            if form.islower() or (last not in (BOUNDARY, QUESTION) and not (last.isupper() and last[1:]))
        ]
        return Reading(np.array(list(map(self._forms.__getitem__, tokens[1:])), np.int32), telling)

    def meet(self, forms: Iterable[str]) -> None:
        """Give each form its symbol. Many at once are quicker to look up."""
        words = {form: normalise(form, self.predictor.rules) for form in forms if form not in self._forms}
        self._number(words.values())
        for form, word in words.items():
            self.capitals.meet(word, form)
            self._forms[form] = self._symbols[word]
            if bits := self.foreign(word, self._symbols[word]):
                self._regional[form] = bits

    def word(self, symbol: int) -> str:
        return self.predictor.words.word(symbol) if symbol < self._known else self._new[symbol - self._known]

    def symbol(self, word: str) -> int:
        """The symbol of a normalised word, which is given one if it is new."""
        self._number([word])
        return self._symbols[word]

    def word_class(self, symbol: int) -> int:
        if symbol < self._known:
            return int(self.predictor.classes.item(symbol))
        word = self.word(symbol)
        return self.predictor.starter.guess_class(word, self.capitals.probability(word, symbol) > 0.5)

    def indexes(self) -> list[WordIndex]:
        """Between them, they hold every word."""
        if (indexed := len(self._new_index.keys)) < len(self._new):
            self._new_index += WordIndex.of(self._new[indexed:], self._known + indexed)
        further = self.predictor.words.learned_index, self._new_index
        return [self.predictor.starter.index, *(index for index in further if len(index.keys))]

    def foreign(self, word: str, symbol: int) -> int:
        """A bit for each of the language's variants that does not write the word so."""
        predictor = self.predictor
        return (
            predictor.words.foreign.item(symbol) if symbol < self._known else predictor.starter.respelled.get(word, 0)
        )

    def variant(self) -> str | None:
        """The declared one, else the one that the document contradicts least, else the one that learned text does."""
        tags = list(self.predictor.rules.variants)
        if not tags or self.declared_variant in tags:
            return self.declared_variant if tags else None
        in_document = [(bits, self.capitals.uses[form]) for form, bits in self._regional.items()]
        for uses in in_document, list(enumerate(self.predictor.variant_uses.tolist())):
            against = [sum(total for bits, total in uses if bits >> bit & 1) for bit in range(len(tags))]
            if against.count(min(against)) == 1:
                return tags[against.index(min(against))]
        return None

    def _number(self, words: Iterable[str]) -> None:
        if unmet := list(dict.fromkeys(word for word in words if word not in self._symbols)):
            for word, symbol in zip(unmet, self.predictor.words.symbols(unmet), strict=True):
                self._symbols[word] = symbol if symbol >= 0 else len(self)
                if symbol < 0:
                    self._new.append(word)
