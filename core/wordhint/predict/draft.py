"""Suggestions for one document in one language, as it is typed."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, takewhile
from math import sqrt
from operator import attrgetter

import numpy as np

from wordhint.ngrams.counts import Integers
from wordhint.predict.forecast import Forecast
from wordhint.predict.gate import Gate
from wordhint.predict.lexicon import Lexicon
from wordhint.predict.memory import Memory, Surroundings
from wordhint.predict.predictor import Predictor
from wordhint.predict.ranking import COMPOUNDING, Choice, choices, compounds
from wordhint.predict.suggestion import Suggestion
from wordhint.text.tokens import MARKS, split_elision
from wordhint.text.words import LONGEST_WORD, WORD, begun_word, normalise, standardise

REACH = 150_000
"""How many characters of the document count, on each side of the paragraph."""

SURE = 0.5
"""Ghost text grows while all of it is at least this likely."""
LONGEST_PHRASE = 6


class Draft:
    def __init__(self, predictor: Predictor, gate: Gate | None = None) -> None:
        """An earlier draft's `gate` carries over what it has learned about which models to trust."""
        self._lexicon = Lexicon(predictor)
        self.gate = gate or Gate()
        self._blocks: dict[str, Integers] = {}
        self._elsewhere: Integers = np.zeros(1, np.int32)
        self._after: str | None = None
        self._before = ""
        self._symbols: list[int] = []
        self._forecasts: dict[tuple[int, ...], Forecast] = {}

    @property
    def is_bloated(self) -> bool:
        """Whether it has met far more new words than its reach holds. A fresh draft sheds those that are gone."""
        return len(self._lexicon) - len(self._lexicon.predictor.words) > REACH // 2

    def surround(self, earlier: Sequence[str], later: Sequence[str]) -> None:
        """Take in the document's other blocks of prose."""
        known, blocks = self._blocks, [*_within_reach(later), *reversed(_within_reach(earlier[::-1]))]
        self._blocks = {
            block: known[block] if block in known else np.array(self._lexicon.read(block + " ."), np.int32)
            for block in blocks
        }
        self._elsewhere = np.concatenate([np.zeros(1, np.int32), *map(self._blocks.__getitem__, blocks)])
        self._after = None

    def suggest(self, before: str, after: str = "", top: int = 3) -> list[Suggestion]:
        """The words most worth offering between `before` and `after`, likeliest first."""
        return [choice.suggestion() for choice in self.choose(before, after, top)]

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        """The suggestions, with what explains them. Without `by_savings`, simply the likeliest."""
        begun = begun_word(before)
        if len(begun) > LONGEST_WORD:
            return []
        self._move(before[: len(before) - len(begun)], after)
        typed = standardise(begun)
        found = [choice for choice in self._choices((), typed, top) if choice.word != typed]
        found.sort(key=partial(_worth, typed if by_savings else ""), reverse=True)
        found = [*sorted(found[:3], key=attrgetter("probability"), reverse=True), *found[3:]][:top]
        return [choice._replace(word=self._apostrophised(choice.word, begun)) for choice in found]

    def phrase(self, before: str, after: str = "") -> str:
        """As many words as are likely to be right together. They replace the begun word."""
        begun = begun_word(before)
        if len(begun) > LONGEST_WORD:
            return ""
        self._move(before[: len(before) - len(begun)], after)
        words: list[str] = []
        ahead: tuple[int, ...] = ()
        typed, sure = standardise(begun), 1.0
        while len(words) < LONGEST_PHRASE and (found := self._choices(ahead, "" if words else typed, 1)):
            best = max(found, key=attrgetter("probability"))
            sure *= best.probability
            if sure < SURE:
                break
            words.append(best.word)
            ahead = (*ahead, *best.forecast.history[-1:] * bool(split_elision(best.word)[0]), best.symbol)
        return "" if words == [typed] else self._apostrophised(" ".join(words), begun)

    def forecast(self, before: str) -> Forecast:
        """The probabilities of all words after `before`, which ends between two tokens."""
        self._move(before, "")
        return self._forecast(())

    def _move(self, before: str, after: str) -> None:
        """Put the cursor between two tokens. If it has just passed a word, the mixture learns from it."""
        if after != self._after:
            rest = WORD.match(after)
            later = np.array(self._lexicon.read(after[rest.end() if rest else 0 :] + " ."), np.int32)
            stream = np.concatenate((self._elsewhere[:1], later, self._elsewhere[1:]))
            self._surroundings = Surroundings(stream)
        elif before == self._before:
            return
        # Only the last chunk before the old cursor may have grown, so all that precedes it is read no more.
        settled = len(self._before.rstrip()) if self._before[-1:].isspace() else 0
        if settled and before.startswith(self._before):
            last = self._symbols[-1] if self._symbols else 0
            symbols = self._symbols + self._lexicon.read(before[settled:], last)
        else:
            symbols = self._lexicon.read(before)
        if symbols[: len(self._symbols)] == self._symbols:
            self._adapt(symbols[len(self._symbols) :])
        self._before, self._after, self._symbols, self._forecasts = before, after, symbols, {}

    def _adapt(self, written: list[int]) -> None:
        for length, symbol in enumerate(written[:2]):
            if symbol >= len(MARKS) and (forecast := self._forecasts.get(tuple(written[:length]))):
                self.gate.adapt(forecast.weights, forecast.contributions(symbol))

    def _forecast(self, ahead: tuple[int, ...]) -> Forecast:
        if ahead not in self._forecasts:
            memory = Memory(self._surroundings, self._surroundings.stream).then([*self._symbols, *ahead])
            self._forecasts[ahead] = Forecast(self._lexicon, memory, self.gate)
        return self._forecasts[ahead]

    def _choices(self, ahead: tuple[int, ...], typed: str, top: int) -> list[Choice]:
        """Whole words: an elided article is offered together with the word that it leans on."""
        elided, rest = split_elision(typed)
        if elided:
            return self._after_elision(ahead, elided, self._lexicon.symbol(normalise(elided)), 1, rest, top)
        found = self._allowed(ahead, typed, top)
        words = [choice for choice in found if not choice.word.endswith("'")]
        for choice in (choice for choice in found if choice.word.endswith("'")):
            rivals = sum(word.probability > choice.probability * 0.8 for word in words)
            if rivals < min(top, 3):  # Or no word after it could reach the top, and a forecast is spared.
                words += self._after_elision(ahead, choice.word, choice.symbol, choice.probability, "", top)
        return words

    def _after_elision(
        self, ahead: tuple[int, ...], elided: str, symbol: int, probability: float, typed: str, top: int
    ) -> list[Choice]:
        return [
            choice._replace(word=elided + choice.word, probability=probability * choice.probability)
            for choice in self._allowed((*ahead, symbol), typed, top)
            if split_elision(elided + choice.word)[0] and not choice.word.endswith("'")
        ]

    def _allowed(self, ahead: tuple[int, ...], typed: str, top: int) -> list[Choice]:
        forgotten = self._lexicon.predictor.forgotten
        found = list(choices(self._forecast(ahead), typed, top + 5))
        unexplained = 1 - sum(choice.probability for choice in found)
        if self._lexicon.predictor.language in COMPOUNDING and typed.istitle() and unexplained > 0.3:
            found += compounds(self._forecast(ahead), typed, unexplained, top)
        distinct = {choice.word: choice for choice in reversed(found)}.values()
        return [choice for choice in distinct if self._lexicon.word(choice.symbol) not in forgotten]

    def _apostrophised(self, text: str, begun: str) -> str:
        return text.replace("'", "’" if "’" in begun else "'" if "'" in begun else self._lexicon.apostrophe)


def _worth(typed: str, choice: Choice) -> float:
    """Inside a word, a suggestion is worth more the more keys it saves. Accepting a last letter saves none."""
    if not typed:
        return choice.probability
    saved = min(6, max(0, len(choice.word) - len(typed) - 1))
    return choice.probability * (0.05 + sqrt(sqrt(saved)))


def _within_reach(blocks: Sequence[str]) -> Sequence[str]:
    """The first blocks, as far as they reach."""
    return blocks[: sum(1 for _ in takewhile(REACH.__gt__, accumulate(map(len, blocks), initial=0)))]
