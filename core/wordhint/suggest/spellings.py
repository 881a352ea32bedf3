"""How the writer of one document spells its words. Only what stands in it now counts, so a typo goes with its fix."""

from collections import Counter
from collections.abc import Iterable

from wordhint.suggest.predictor import Predictor

PRIOR_VOTES = 2
"""How many occurrences in the document weigh as much as the predictor's opinion on a word's capital."""


class Spellings:
    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self._counts: Counter[str] = Counter()
        self._capitalised: dict[str, list[str]] = {}

    def meet(self, word: str, form: str) -> None:
        """Take note, once, of a form in which a normalised word is written."""
        if form != word:
            self._capitalised.setdefault(word, []).append(form)

    def replace(self, old: Iterable[str], new: Iterable[str]) -> None:
        """Count the forms that have left the document, and those that have come."""
        self._counts.subtract(old)
        self._counts.update(new)

    def capital(self, word: str, symbol: int) -> float:
        """The probability that the word has a capital in it inside a sentence."""
        known = len(self._predictor.words)
        prior, votes = self._predictor.capitals.item(min(symbol, known)), PRIOR_VOTES if symbol < known else 0.01
        upper = sum(map(self._counts.__getitem__, self._capitalised[word])) if word in self._capitalised else 0
        return (prior * votes + upper) / (votes + upper + self._counts.get(word, 0))

    def capitalised(self, word: str, capital: float) -> str:
        """The word's spelling with a capital. One that is mostly in lower case is not shouted for an odd `VERY`."""
        if word in self._capitalised:
            forms = [form for form in self._capitalised[word] if capital > 0.5 or form.istitle()]
            if self._counts[commonest := max(reversed(forms), key=self._counts.__getitem__, default="")]:
                return commonest
        return self._predictor.spellings.get(word) or self._predictor.rules.capitalise(word)
