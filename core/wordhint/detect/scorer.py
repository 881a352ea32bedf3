"""From prose to what each sentence costs in each language.

Listed words alone settle most sentences. Only the rest get a closer look, with unlisted words spelled out, names
discounted and learned words counted.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from wordhint.detect.arrays import NAT, Bytes, Indices, Keys, join_ranges, sum_rows
from wordhint.detect.lexicon import LEVEL, Lexicon
from wordhint.detect.personal import Personal
from wordhint.detect.profile import Profile
from wordhint.detect.scan import LOWER, SOLO, UPPER, Scan, scan
from wordhint.detect.stretches import Stretches, changes

PIECE = 100_000
"""The characters scored at once: enough to hide the cost of a call to NumPy, and few enough to stay in the cache."""

LONGEST_SENTENCE = 256
"""In words. A longer one is cut, so that its sums fit 16 bits."""

SWITCH = 10 * NAT
"""The cost of a change of language between sentences."""

SWITCH_BEFORE_LOWER_CASE = 16 * NAT
"""The same after what may be an abbreviation or a wrapped line."""

SWITCH_WITHOUT_STOP = 26 * NAT
"""The same before a capital or another script within a sentence, where a full stop may be missing."""

SETTLED_LEAD, SETTLED_RATIO = 8 * NAT, 2.0
"""A sentence is settled when the runner-up costs this much more than this many times the best."""

NAME_CAP = 4 * NAT
"""The most that a capitalised word within a sentence can count against a language."""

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
        firsts, lengths, ends = text.sentences()
        if len(text.keys) > LONGEST_SENTENCE and lengths.max() > LONGEST_SENTENCE:
            places = np.arange(len(text.keys)) - firsts.repeat(lengths)
            firsts, lengths, ends = _cut(text, firsts, ends, np.flatnonzero(places % LONGEST_SENTENCE == 0))
        numbers = self._lexicon.words.find(text.keys)
        if self._personal.new:
            costs, doubtful = np.empty((len(firsts), self.width), np.float32), np.arange(len(firsts))
        else:
            costs = sum_rows(self._lexicon.words.rows.take(numbers, axis=0), firsts).astype(np.float32)
            ranked = costs[:, :LEVEL].copy()
            ranked.sort()
            doubtful = (ranked[:, 1] < ranked[:, 0] * SETTLED_RATIO + SETTLED_LEAD).nonzero()[0]
        starts = text.starts[firsts]
        switches = _SWITCHES.take(text.kinds[starts])
        if len(doubtful):
            words, own_firsts = join_ranges(firsts[doubtful], lengths[doubtful])
            rows = self._rows(text, words, own_firsts, numbers[words])
            costs[doubtful] = sums = sum_rows(rows, own_firsts)
            contested = np.minimum.reduce(sums[:, : self.background.stop], axis=1) > SWITCH_WITHOUT_STOP
            if np.count_nonzero(contested):
                kinds = text.kinds[text.starts[words]]
                begins = (kinds == UPPER) | changes(np.maximum(kinds, UPPER))
                begins &= contested.repeat(lengths[doubtful])
                begins[own_firsts] = True
                parts = begins.nonzero()[0]
                whole, (firsts, lengths, ends) = firsts, _cut(text, firsts, ends, words[parts])
                sentences = whole.searchsorted(firsts, "right") - 1
                costs, starts = costs[sentences], text.starts[firsts]
                costs[firsts.searchsorted(words[parts])] = sum_rows(rows, parts)
                switches = np.where(changes(sentences), switches[sentences], SWITCH_WITHOUT_STOP)
        return Stretches(text.offsets(starts), text.offsets(ends), ends - starts, lengths, switches, costs)

    def _rows(self, text: Scan, words: Indices, firsts: Indices, numbers: Keys) -> Bytes:
        rows = self._personal.revise(text, words, self._lexicon.rows(text, words, numbers))
        is_name = np.frombuffer(text.pairs, np.uint8).take(text.starts[words] + 1) == UPPER << 4 | LOWER
        is_name[firsts] = False
        if len(names := is_name.nonzero()[0]):
            rows[names] = np.minimum(rows[names], NAME_CAP)
        return rows


def _cut(text: Scan, firsts: Indices, ends: Indices, cuts: Indices) -> tuple[Indices, Indices, Indices]:
    """Sentences as `Scan.sentences` gives them, with further ones beginning at the words `cuts`."""
    begins = np.zeros(len(text.keys) + 1, bool)
    begins[firsts] = begins[cuts] = begins[-1] = True
    bounds = begins.nonzero()[0]
    new_firsts = bounds[:-1]
    new_ends = ends[firsts.searchsorted(new_firsts, "right") - 1]
    np.minimum(new_ends[:-1], text.starts[new_firsts[1:]], out=new_ends[:-1])
    return new_firsts, bounds[1:] - new_firsts, new_ends
