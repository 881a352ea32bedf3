"""Whether a word has a capital here: by the starter, the word before it, and how this writer spells it.

Only what stands in the document now counts, so a slip of the shift key goes with its fix.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from math import exp

from wordhint.suggest.predictor import NEW_WORD_VOTES, STARTER_VOTES, Predictor

SETTLED = 0.02
"""A word that has its other case more rarely than this keeps its own in every context."""


class Capitals:
    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self.uses: Counter[str] = Counter()
        """How often each form stands where its case tells something."""
        self._capitalised: dict[str, list[str]] = {}

    def meet(self, word: str, form: str) -> None:
        """Take note, once, of a form in which a normalised word is written."""
        if form != word:
            self._capitalised.setdefault(word, []).append(form)

    def replace(self, old: Iterable[str], new: Iterable[str]) -> None:
        """Count the forms that have left the document, and those that have come."""
        self.uses.subtract(old)
        self.uses.update(new)

    def probability(self, word: str, symbol: int, previous: int = 0) -> float:
        """That the word has a capital in it inside a sentence, after the `previous` symbol if that is no boundary."""
        known = len(self._predictor.classes) - 1
        share = self._predictor.capitals.item(min(symbol, known))
        upper = sum(map(self.uses.__getitem__, self._capitalised[word])) if word in self._capitalised else 0
        votes = STARTER_VOTES if symbol < known else NEW_WORD_VOTES
        share = (share * votes + upper) / (votes + upper + self.uses.get(word, 0))
        return self._after(previous, symbol, share) if previous and SETTLED < share < 1 - SETTLED else share

    def capitalised(self, word: str, symbol: int, capital: float) -> str:
        """The word's spelling with a capital. One that is mostly in lower case is not shouted for an odd `VERY`."""
        if word in self._capitalised:
            forms = [form for form in self._capitalised[word] if capital > 0.5 or form.istitle()]
            if self.uses[commonest := max(reversed(forms), key=self.uses.__getitem__, default="")]:
                return commonest
        return self._predictor.capitalised(word, symbol)

    def _after(self, previous: int, symbol: int, share: float) -> float:
        """As the starter saw this pair of words written, or else any word of either case after one of this class."""
        starter = self._predictor.starter
        size = len(starter.classes)
        if symbol >= size or previous >= size:
            return share
        pairs, pair = starter.capital_pairs.data, previous * size + symbol
        if (at := bisect_left(pairs, pair)) < len(pairs) and pairs[at] == pair:
            return starter.pair_capitals.item(at)
        odds = share / (1 - share) * exp(starter.class_capitals.item(starter.classes.item(previous)))
        return odds / (1 + odds)
