"""From prose to what each sentence costs in each column: the sum of its words' rows.

Listed words alone settle most sentences. Only the rest get a closer look, with unlisted words spelled out, names
discounted and learned words counted.
"""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from wordhint.detect.adaptation import Adaptation
from wordhint.detect.alphabet import ASCII_UPPER, LOWER, OTHER, SOLO, SPACE, UPPER
from wordhint.detect.arrays import NAT, Bytes, Costs, Flags, Indices, Keys, best_two, join_ranges
from wordhint.detect.row_sums import sum_groups, sum_numbered, sum_rows
from wordhint.detect.scan import Bounds, Scan, pair, scan
from wordhint.detect.stretches import Stretches, changes
from wordhint.detect.word_costs import CAP, WordCosts

PIECE = 250_000
"""The characters scored at once: enough to hide the cost of a call to NumPy, and few enough to bound the memory."""

LONGEST_SENTENCE = 256
"""In words. A longer one is cut, so that its sums fit 16 bits."""

TERSE_WORDS, TERSE_ROW, TERSE_GROUP = 6, 256, 12
"""More than so many sentences in a row with fewer words are a list or a log. They are scored in groups."""

SWITCH = 10 * NAT
"""The cost of a change of language between sentences."""

SWITCH_BEFORE_LOWER_CASE = 16 * NAT
"""The same after what may be an abbreviation or a wrapped line."""

SWITCH_WITHOUT_STOP = 26 * NAT
"""The same before a capital or another script within a sentence, where a full stop may be missing."""

USUAL_COST = NAT // 2
"""What a word costs in its own language, since another may use it more."""

NAME_CAP = 3 * NAT
"""The most that a capitalised word within a sentence can count against a language."""

ACRONYM_CAP, ACRONYM_LETTERS = NAT // 2, 6
"""The same for a word such as TODO or README, unless such words are most of their sentence and have more letters."""

SETTLED_LEAD = 6 * NAT
"""A sentence is settled when its best column leads by this and half its own cost, or by all of that cost where it is
high enough to hide a second language."""

_SWITCHES = np.array([SWITCH_BEFORE_LOWER_CASE if kind == LOWER else SWITCH for kind in range(SOLO + 1)])
_CAPS = np.full(256, CAP, np.uint8)
"""By the kinds of a word's first two letters."""
_CAPS[[pair(UPPER, LOWER), pair(ASCII_UPPER, LOWER)]] = NAME_CAP
_CAPS[pair(ASCII_UPPER, ASCII_UPPER)] = ACRONYM_CAP
_IS_CAPITALS = np.zeros(256, bool)
_IS_CAPITALS[[pair(*kinds) for kinds in product((UPPER, ASCII_UPPER), repeat=2)]] = True
_CAPS_BY_PAIR = _CAPS.tobytes()
_OPENING_CAPS = np.array([CAP if cap == NAME_CAP else cap for cap in range(CAP + 1)], np.uint8)
"""A sentence's first word has its capital anyway."""
_CAP, _FIRST = np.array(CAP, np.uint8), np.zeros(1, np.intp)
_SCRIPTS = np.array([LOWER if LOWER <= kind <= ASCII_UPPER else kind for kind in range(SOLO + 1)])


class Scorer:
    def __init__(self, starter: WordCosts, adaptation: Adaptation, priors: Costs) -> None:
        self._starter, self._adaptation, self._priors = starter, adaptation, priors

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

    def sentences(self, prose: str, group_terse: bool = True) -> Stretches:
        return self.scored(scan(prose), group_terse)

    def scored(self, text: Scan, group_terse: bool = True) -> Stretches:
        bounds = text.sentences()
        if group_terse and len(bounds.firsts) > TERSE_ROW:
            bounds = _grouped(bounds)
        if len(text.keys) > LONGEST_SENTENCE and bounds.lengths.max() > LONGEST_SENTENCE:
            places = np.arange(len(text.keys)) - bounds.firsts.repeat(bounds.lengths)
            bounds = text.cut(bounds, np.flatnonzero(places % LONGEST_SENTENCE == 0))
        numbers = self._starter.numbers.find(text.keys)
        if self._adaptation.new:
            costs = np.empty((len(bounds.firsts), self._adaptation.width), np.int16)
            doubtful = np.arange(len(costs))
        else:
            costs = sum_numbered(self._starter.listed.costs, CAP, numbers, bounds.firsts, bounds.lengths)
            _, best, second = best_two(costs + self._priors)
            doubtful = _is_doubtful(best, second).nonzero()[0]
        if not len(doubtful):
            return _stretches(text, bounds, costs)
        return self._closer_look(text, bounds, numbers, costs, doubtful)

    def sole_sentence(self, text: Scan) -> Costs | None:
        """The same costs for a text of one sentence, in fewer steps, or None if it has to be cut."""
        words = len(text.keys)
        if words > LONGEST_SENTENCE or self._adaptation.new:
            return None
        numbers = self._starter.numbers.find(text.keys)
        costs: Costs = np.add.reduce(self._starter.listed.costs.take(numbers, 0), 0, np.int16)
        if self._adaptation.seen or np.count_nonzero(numbers) < words or _has_name(text):
            ranked = costs + self._priors
            ranked.sort()
            if not _is_doubtful(ranked.item(0), ranked.item(1)):
                return costs
            costs = np.add.reduce(self._rows(text, np.arange(words), numbers, _FIRST, np.array([words])), 0, np.int16)
        return None if _is_contested(costs.item(costs.argmin()), words) else costs

    def _closer_look(self, text: Scan, bounds: Bounds, numbers: Keys, costs: Costs, doubtful: Indices) -> Stretches:
        """Scores doubtful sentences again. One that fits no language is cut wherever another might begin."""
        lengths = bounds.lengths[doubtful]
        words, firsts = join_ranges(bounds.firsts[doubtful], lengths)
        rows = self._rows(text, words, numbers[words], firsts, lengths)
        costs[doubtful] = sums = sum_groups(rows, CAP, firsts, lengths)
        is_contested = _is_contested(sums[np.arange(len(sums)), sums.argmin(axis=1)], lengths)
        if not np.count_nonzero(is_contested):
            return _stretches(text, bounds, costs)
        places, starts = join_ranges(firsts[is_contested], lengths[is_contested])
        begins = _may_begin(text, words[places])
        begins[starts] = True
        cuts = words[places[begins]]
        parts = text.cut(bounds, cuts)
        sentences = bounds.firsts.searchsorted(parts.firsts, "right") - 1
        costs = costs.take(sentences, 0)
        costs[parts.firsts.searchsorted(cuts)] = sum_rows(rows.take(places, 0), begins.nonzero()[0])
        found = _stretches(text, parts, costs)
        found.switches[~changes(sentences)] = SWITCH_WITHOUT_STOP
        return found

    def _rows(self, text: Scan, words: Indices, numbers: Keys, firsts: Indices, lengths: Indices) -> Bytes:
        rows = self._adaptation.revise(text, words, self._starter.rows(text, words, numbers))
        caps = _CAPS.take(text.openings(words))
        if ACRONYM_CAP in caps.tobytes():
            places = _IS_CAPITALS.take(text.openings(words)).nonzero()[0]
            sentences = firsts.searchsorted(places, "right") - 1
            capitals = np.bincount(sentences, minlength=len(firsts))
            letters = np.bincount(sentences, text.lengths(words[places]), len(firsts))
            caps[((letters > ACRONYM_LETTERS) & (2 * capitals > lengths)).repeat(lengths)] = CAP
        caps[firsts] = _OPENING_CAPS.take(caps[firsts])
        if len(names := (caps < _CAP).nonzero()[0]):
            rows[names] = np.minimum(rows.take(names, 0), caps.take(names)[:, np.newaxis])
        return rows


def _is_doubtful(best: Any, second: Any) -> Any:
    """For numbers or for arrays of them, like the next."""
    lead = second - best - SETTLED_LEAD
    return (2 * lead < best) | ((lead < best) & (best > SWITCH_WITHOUT_STOP))


def _is_contested(best: Any, words: Any) -> Any:
    return best > SWITCH_WITHOUT_STOP + USUAL_COST * words


def _has_name(text: Scan) -> bool:
    caps = text.pairs.translate(_CAPS_BY_PAIR)
    return ACRONYM_CAP in caps or caps.find(NAME_CAP, text.starts.item(0) + 2) >= 0


def _grouped(bounds: Bounds) -> Bounds:
    is_terse = bounds.lengths < TERSE_WORDS
    rows = changes(is_terse).cumsum()
    is_listed = is_terse & (np.bincount(rows) > TERSE_ROW)[rows]
    if not np.count_nonzero(is_listed):
        return bounds
    kept = np.flatnonzero(~is_listed | changes(rows) | (np.arange(len(rows)) % TERSE_GROUP == 0))
    return Bounds(bounds.firsts[kept], np.add.reduceat(bounds.lengths, kept), np.maximum.reduceat(bounds.ends, kept))


def _may_begin(text: Scan, words: Indices) -> Flags:
    """Which words have a capital, another script than the one before, a comma before them, or a needless space."""
    starts = text.starts[words]
    kinds = text.kinds[starts]
    stands_apart = (text.kinds[starts - 1] == SPACE) & ((kinds == SOLO) | (text.kinds[starts - 2] == OTHER))
    may_begin: Flags = (kinds == UPPER) | (kinds == ASCII_UPPER) | changes(_SCRIPTS[kinds]) | stands_apart
    return may_begin


def _stretches(text: Scan, bounds: Bounds, costs: Costs) -> Stretches:
    starts = text.starts[bounds.firsts]
    sizes, switches = text.count_letters(starts), _SWITCHES.take(text.kinds[starts])
    return Stretches(text.offsets(starts), text.offsets(bounds.ends), sizes, bounds.lengths, sizes, switches, costs)
