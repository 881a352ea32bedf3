"""A cursor in a document: the text around it as symbols, and the forecasts for what follows it."""

from collections.abc import Sequence
from itertools import accumulate, chain, takewhile

import numpy as np

from wordhint.suggest.choice import Setting
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.gate import Gate
from wordhint.suggest.lexicon import Lexicon, Reading
from wordhint.suggest.memory import Line, Memory, Surroundings
from wordhint.suggest.terms import Terms
from wordhint.text.secrets.mentions import mentions
from wordhint.text.tokens import BOUNDARY, MARKS
from wordhint.text.words import WORD

REACH = 150_000
"""How many characters of the document count, on each side of the paragraph."""

SHORT_LINE = 40
"""The most characters before the last word of a letter's greeting or closing."""

Ahead = tuple[int, ...]
"""Symbols that are supposed to follow the cursor, such as an elided article or the start of a phrase."""

_BOUNDARY = np.zeros(1, np.int32)
_NOTHING = Reading(np.zeros(0, np.int32), [])


class Cursor:
    def __init__(self, lexicon: Lexicon, gate: Gate) -> None:
        self.lexicon, self._gate = lexicon, gate
        self.identifiers = Terms.identifiers("")
        self._is_first = True
        self._blocks: dict[str, Reading] = {}
        self._elsewhere = _NOTHING.symbols
        self._before, self._earlier = "", _NOTHING
        self._after: str | None = None
        self._later = _NOTHING
        self._forecasts: dict[Ahead, Forecast] = {}

    def surround(self, setting: Setting) -> None:
        """The nearest earlier block ends up next to the paragraph."""
        earlier, later, self.lexicon.declared_variant, code = setting
        self.identifiers = Terms.identifiers(code)
        self._is_first = not any(map(WORD.search, earlier))
        blocks = [*_within_reach(later), *reversed(_within_reach(earlier[::-1]))]
        old = self._blocks
        unread = {block: self.lexicon.tokens(block + " .") for block in dict.fromkeys(blocks) if block not in old}
        self.lexicon.meet(dict.fromkeys(chain.from_iterable(unread.values())))
        new = {block: old.get(block) or self.lexicon.read(unread[block]) for block in dict.fromkeys(blocks)}
        self.lexicon.capitals.replace(
            chain.from_iterable(old[block].forms for block in old.keys() - new.keys()),
            chain.from_iterable(new[block].forms for block in new.keys() - old.keys()),
        )
        self._elsewhere = np.concatenate([_NOTHING.symbols, *(new[block].symbols for block in blocks)])
        self._blocks, self._after = new, None

    def move(self, before: str, after: str) -> None:
        """Go between two tokens of the paragraph. If that is just past a word, the mixture learns from it."""
        if (before, after) == (self._before, self._after):
            return
        if after != self._after:
            self._read_after(after)
        passed = self._earlier.symbols.tolist()
        self._read_before(before)
        symbols = self._earlier.symbols.tolist()
        if symbols[: len(passed)] == passed:
            self._adapt(symbols[len(passed) :])
        self._forecasts = {}

    def forecast(self, ahead: Ahead = ()) -> Forecast:
        if ahead not in self._forecasts:
            stream = np.concatenate((self._surroundings.stream, self._earlier.symbols, np.array(ahead, np.int32)))
            memory = Memory(self._surroundings, stream, self._line(len(ahead)))
            self._forecasts[ahead] = self._new_forecast(memory)
        return self._forecasts[ahead]

    def _new_forecast(self, memory: Memory) -> Forecast:
        return Forecast(self.lexicon, memory, self._gate)

    def _line(self, ahead: int) -> Line | None:
        start = self._before.rfind("\n") + 1
        if len(self._before) - start > SHORT_LINE:
            return None
        tokens = self.lexicon.tokens(self._before[start:])[1:]
        is_first = self._is_first and not WORD.search(self._before, 0, start)
        return None if BOUNDARY in tokens else Line(len(tokens) + ahead, is_first)

    def _read(self, prose: str, in_sentence: bool = False) -> Reading:
        return self.lexicon.read(self.lexicon.tokens(prose, in_sentence))

    def _read_after(self, after: str) -> None:
        rest_of_word = WORD.match(after)
        later = self._read(after[rest_of_word.end() if rest_of_word else 0 :] + " .") if after else _NOTHING
        self.lexicon.capitals.replace(self._later.forms, later.forms)
        self._after, self._later = after, later
        self._surroundings = Surroundings(np.concatenate((_BOUNDARY, later.symbols, self._elsewhere)))

    def _read_before(self, before: str) -> None:
        """What a space has closed is not read again, unless a label such as `password` may hide what follows."""
        old, settled = self._earlier, self._before.rstrip()
        if settled != self._before and before.startswith(self._before) and not any(mentions(before)):
            added = self._read(before[len(settled) :], in_sentence=any(old.symbols[-1:]))
            self.lexicon.capitals.replace((), added.forms)
            self._earlier = Reading(np.concatenate((old.symbols, added.symbols)), old.forms + added.forms)
        else:
            self._earlier = self._read(before)
            self.lexicon.capitals.replace(old.forms, self._earlier.forms)
        self._before = before

    def _adapt(self, written: list[int]) -> None:
        """An elided word and the one after it are written at one go."""
        for length, symbol in enumerate(written[:2]):
            if symbol >= len(MARKS) and (forecast := self._forecasts.get(tuple(written[:length]))):
                forecast.adapt(symbol)


def _within_reach(blocks: Sequence[str]) -> Sequence[str]:
    """The first blocks, as far as they reach."""
    return blocks[: sum(1 for _ in takewhile(REACH.__gt__, accumulate(map(len, blocks), initial=0)))]
