"""From prose to what each sentence costs in each language.

Listed words alone settle most sentences. Only the rest get a closer look, with unlisted words spelled out, names
discounted and learned words counted.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from wordhint.detect.arrays import NAT, Bytes, Floats, Indices, Keys, join_ranges, sum_rows
from wordhint.detect.lexicon import LEVEL, Lexicon
from wordhint.detect.personal import Personal
from wordhint.detect.profile import Profile
from wordhint.detect.scan import LOWER, SOLO, UPPER, Bounds, Scan, scan
from wordhint.detect.stretches import Stretches, changes

PIECE = 125_000
"""The characters scored at once: enough to hide the cost of a call to NumPy, and few enough to stay in the cache."""

LONGEST_SENTENCE = 256
"""In words. A longer one is cut, so that its sums fit 16 bits."""

SWITCH = 10 * NAT
"""The cost of a change of language between sentences."""

SWITCH_BEFORE_LOWER_CASE = 16 * NAT
"""The same after what may be an abbreviation or a wrapped line."""

SWITCH_WITHOUT_STOP = 26 * NAT
"""The same before a capital or another script within a sentence, where a full stop may be missing."""

USUAL_COST = NAT // 2
"""What a word costs in its own language, since another may use it more."""

NAME_CAP = 4 * NAT
"""The most that a capitalised word within a sentence can count against a language."""

# A sentence is settled when the runner-up costs this many times the best, and this much more.
_SETTLED_RATIO, _SETTLED_LEAD = np.array(2, np.float32), np.array(5 * NAT, np.float32)
_SWITCHES = np.array([SWITCH_BEFORE_LOWER_CASE if kind == LOWER else SWITCH for kind in range(SOLO + 1)], np.float32)


class Scorer:
    def __init__(self, lexicon: Lexicon, profiles: Mapping[str, Profile]) -> None:
        self._lexicon = lexicon
        self._personal = Personal(lexicon, profiles)
        self.columns = self._personal.columns
        """Each language's column."""
        self.width = self._personal.width
        self.background = slice(len(lexicon.languages), len(lexicon.unlisted) + LEVEL)
        """The columns for all other text. Any column that is neither of the two means nothing."""

    def pieces(self, prose: str) -> Iterator[Stretches]:
        """The sentences of a text of any length, a bounded number at a time."""
        start = 0
        while len(prose) - start > PIECE:
            cuts = (prose.rfind(end, start + PIECE // 2, start + PIECE) + 1 for end in ("\n", ". ", "。", " "))
            end = next(filter(None, cuts), start + PIECE)
            yield self.sentences(prose[start:end]).shifted(start)
            start = end
        last = self.sentences(prose[start:])
        yield last.shifted(start) if start else last

    def sentences(self, prose: str) -> Stretches:
        text = scan(prose, self._lexicon.alphabet)
        bounds = text.sentences()
        if len(text.keys) > LONGEST_SENTENCE and bounds.lengths.max() > LONGEST_SENTENCE:
            places = np.arange(len(text.keys)) - bounds.firsts.repeat(bounds.lengths)
            bounds = text.cut(bounds, np.flatnonzero(places % LONGEST_SENTENCE == 0))
        numbers = self._lexicon.words.find(text.keys)
        costs, doubtful = self._first_look(bounds, numbers)
        if len(doubtful):
            return self._closer_look(text, bounds, numbers, costs, doubtful)
        return _stretches(text, bounds, costs)

    def _first_look(self, bounds: Bounds, numbers: Keys) -> tuple[Floats, Indices]:
        """The costs by the starter's listed words, and the sentences that those do not settle."""
        if self._personal.new:
            return np.empty((len(bounds.firsts), self.width), np.float32), np.arange(len(bounds.firsts))
        costs = sum_rows(self._lexicon.words.rows.take(numbers, 0), bounds.firsts).astype(np.float32)
        ranked = costs[:, :LEVEL].copy()
        ranked.sort()
        return costs, (ranked[:, 1] < ranked[:, 0] * _SETTLED_RATIO + _SETTLED_LEAD).nonzero()[0]

    def _closer_look(self, text: Scan, bounds: Bounds, numbers: Keys, costs: Floats, doubtful: Indices) -> Stretches:
        """Scores doubtful sentences again. One that fits no language is cut wherever another might begin."""
        lengths = bounds.lengths[doubtful]
        words, firsts = join_ranges(bounds.firsts[doubtful], lengths)
        rows = self._rows(text, words, firsts, numbers[words])
        costs[doubtful] = sums = sum_rows(rows, firsts)
        best = np.minimum.reduce(sums[:, : self.background.stop], 1)
        is_contested = best > SWITCH_WITHOUT_STOP + USUAL_COST * lengths
        if not np.count_nonzero(is_contested):
            return _stretches(text, bounds, costs)
        kinds = text.kinds[text.starts[words]]
        begins = ((kinds == UPPER) | changes(np.maximum(kinds, UPPER))) & is_contested.repeat(lengths)
        begins[firsts] = True
        cuts = begins.nonzero()[0]
        parts = text.cut(bounds, words[cuts])
        sentences = bounds.firsts.searchsorted(parts.firsts, "right") - 1
        costs = costs[sentences]
        costs[parts.firsts.searchsorted(words[cuts])] = sum_rows(rows, cuts)
        found = _stretches(text, parts, costs)
        found.switches[~changes(sentences)] = SWITCH_WITHOUT_STOP
        return found

    def _rows(self, text: Scan, words: Indices, firsts: Indices, numbers: Keys) -> Bytes:
        rows = self._personal.revise(text, words, self._lexicon.rows(text, words, numbers))
        is_name = text.are_capitalised(words)
        is_name[firsts] = False
        if len(names := is_name.nonzero()[0]):
            rows[names] = np.minimum(rows[names], NAME_CAP)
        return rows


def _stretches(text: Scan, bounds: Bounds, costs: Floats) -> Stretches:
    starts = text.starts[bounds.firsts]
    sizes, switches = text.count_letters(starts), _SWITCHES.take(text.kinds[starts])
    return Stretches(text.offsets(starts), text.offsets(bounds.ends), sizes, bounds.lengths, switches, costs)
