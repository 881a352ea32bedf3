"""From prose to the hashes of its words and the bounds of its sentences, without a loop over either.

The words are those of `text.words`, scored in parts: an apostrophe divides one, and in Korean and the scripts without
spaces each letter stands alone. Those within an address or an identifier, such as `mp3player`, are skipped.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from wordhint.detect.alphabet import (
    ASCII_UPPER,
    CASELESS,
    CLOSER,
    DIGIT,
    DOT,
    ENTRIES,
    KIND_BITS,
    LINE_END,
    LOWER,
    MARK,
    SIGN,
    SOLO,
    SPACE,
    STOP,
    UNMET,
    UPPER,
    meet,
)
from wordhint.detect.arrays import Bytes, Indices, Keys, join_ranges
from wordhint.text.words import LONGEST_WORD

BOUNDARY = 0x9E3779
"""The value that stands before and after each word's letters."""

RADIX = 0x9E3779B1

_CELL_DIVIDERS = {divider: re.compile(f"{divider}(?<= .)(?= )") for divider in "·/"}
"""Between spaces they end a cell as `|` does. Elsewhere they belong to a word or an address. A search is many times
faster if it begins with the rare character."""

_CASED = (LOWER, UPPER, ASCII_UPPER)
_JOINING = (*_CASED, CASELESS)
# NumPy takes longer to convert a Python number than to work through a sentence.
_BYTE, _NIBBLE = np.array(KIND_BITS, np.uint32), np.array(16, np.uint8)


def pair(first: int, second: int) -> int:
    """Two kinds in one byte."""
    return first << 4 | second


def _pairs(holds: Callable[[int, int], bool]) -> bytes:
    """A table for `bytes.translate` that tests the kinds of two neighbouring characters."""
    return bytes(holds(*divmod(both, 16)) for both in range(256))


_WORD_START = _pairs(lambda a, b: b == SOLO or (b in _JOINING and a not in _JOINING))
_SENTENCE_END = _pairs(lambda a, b: b == LINE_END or (a in (DOT, STOP) and b in (SPACE, CLOSER, SOLO)))
_ADDRESS = _pairs(lambda a, b: (a in (DOT, SIGN, DIGIT) and b in _CASED) or (a, b) == (LOWER, SIGN))
_ADDRESS_END = _pairs(lambda a, b: b in (SPACE, LINE_END, SOLO))


class Bounds(NamedTuple):
    """Each sentence's first word, number of words and end position."""

    firsts: Indices
    lengths: Indices
    ends: Indices


class Scan(NamedTuple):
    """Positions count the characters that are left once marks have joined their letters; see `offsets`."""

    values: Keys
    kinds: Bytes
    pairs: bytes
    """For each position, the kinds of the character before and of the one there."""
    starts: Indices
    """The position of each word."""
    successors: Indices
    """That of the word after each."""
    keys: Keys
    """The hash of each word."""
    marks: Indices | None
    """For each combining mark, the position that follows it."""

    def offsets(self, positions: Indices) -> Indices:
        """Positions as offsets into the text."""
        return positions if self.marks is None else positions + self.marks.searchsorted(positions, "right")

    def sentences(self) -> Bounds:
        """Those that hold a word. A line break ends a sentence, too."""
        ends = np.frombuffer(self.pairs.translate(_SENTENCE_END), np.bool_).nonzero()[0]
        words_before = self.starts.searchsorted(ends)
        lengths = words_before.copy()
        lengths[1:] -= words_before[:-1]
        if np.count_nonzero(lengths) < len(lengths):
            kept = lengths.nonzero()[0]
            words_before, lengths, ends = words_before[kept], lengths[kept], ends[kept]
        return Bounds(words_before - lengths, lengths, ends)

    def sole_sentence(self) -> tuple[int, int] | None:
        """The offsets of the start and end of a text's sentence, if it has exactly one."""
        if not len(self.starts):
            return None
        start = self.starts.item(0)
        end = self.pairs.translate(_SENTENCE_END).find(1, start + 1)
        if end <= self.starts.item(-1):
            return None
        if self.marks is not None:
            start, end = self.offsets(np.array([start, end])).tolist()
        return start, end

    def cut(self, sentences: Bounds, words: Indices) -> Bounds:
        """With further sentences beginning at these words."""
        begins = np.zeros(len(self.keys) + 1, bool)
        begins[sentences.firsts] = begins[words] = begins[-1] = True
        edges = begins.nonzero()[0]
        firsts = edges[:-1]
        ends = sentences.ends[sentences.firsts.searchsorted(firsts, "right") - 1]
        np.minimum(ends[:-1], self.starts[firsts[1:]], out=ends[:-1])
        return Bounds(firsts, edges[1:] - firsts, ends)

    def count_letters(self, starts: Indices) -> Indices:
        """The letters from each of these positions to the next."""
        return np.add.reduceat(self.values[:-1].astype(np.bool_), starts, dtype=np.int32).astype(np.intp)

    def openings(self, words: Indices) -> Bytes:
        """The kinds of the first two characters of these words, as `pair` joins them."""
        return np.frombuffer(self.pairs, np.uint8, offset=1).take(self.starts[words])

    def lengths(self, words: Indices) -> Indices:
        letters, firsts = self.letters(words)
        return np.diff(firsts, append=len(letters)) - 1

    def letters(self, words: Indices) -> tuple[Keys, Indices]:
        """The letters of these words, each followed by the boundary, and the place where each word begins."""
        starts = self.starts[words]
        reaches = np.minimum(self.successors[words] - starts, LONGEST_WORD)
        positions, firsts = join_ranges(starts, reaches + 1)
        values = self.values.take(positions)
        values[firsts + reaches] = BOUNDARY
        kept = values.astype(np.bool_).nonzero()[0]  # What lies between words has no value.
        return values.take(kept), kept.searchsorted(firsts)


def scan(prose: str) -> Scan:
    for divider in _CELL_DIVIDERS:
        if divider in prose:
            prose = _CELL_DIVIDERS[divider].sub("|", prose)
    # The padding gives the first word a start, the last sentence an end, and the last word a successor.
    codes = np.frombuffer(f" {prose}\nx".encode("utf-32-le", "surrogatepass"), np.uint32)
    entries = ENTRIES.take(codes, mode="clip")
    kinds, marks = entries.astype(np.uint8), None
    if UNMET in (present := kinds.tobytes()):
        meet(codes[kinds == UNMET])
        return scan(prose)
    if MARK in present:
        entries, marks = _compose(entries, kinds)
        kinds = entries.astype(np.uint8)
    entries >>= _BYTE
    values = entries[1:]
    pairs = (kinds[:-1] * _NIBBLE + kinds[1:]).tobytes()
    is_start = np.frombuffer(pairs.translate(_WORD_START), np.bool_)
    if 1 in (addresses := pairs.translate(_ADDRESS)):
        is_start, ends, end = is_start.copy(), pairs.translate(_ADDRESS_END), 0
        while (found := addresses.find(1, end)) >= 0:
            start, end = ends.rfind(1, 0, found) + 1, ends.find(1, found)
            is_start[start:end] = values[start:end] = 0
    edges = is_start.nonzero()[0]
    # A word's key is the sum of value * RADIX ** (place in the word), modulo 2 ** 32.
    powers, inverses = _powers(len(entries).bit_length())
    sums, starts = np.add.accumulate(entries * powers[: len(entries)], dtype=np.uint32).take(edges), edges[:-1]
    return Scan(values, kinds[1:], pairs, starts, edges[1:], (sums[1:] - sums[:-1]) * inverses[starts], marks)


def _compose(entries: Keys, kinds: Bytes) -> tuple[Keys, Indices]:
    is_mark = kinds == MARK
    marks = is_mark.nonzero()[0]
    composed, bases = entries[~is_mark], marks - np.arange(1, len(marks) + 1)
    np.add.at(composed, bases, (entries[marks] - MARK) * (composed[bases] > 255))
    return composed, bases


@cache
def _powers(bits: int) -> tuple[Keys, Keys]:
    """RADIX ** n from n = 0, and its inverse from n = 1, which makes up for the padding."""
    powers, inverses = (np.full(1 << bits, base, np.uint32) for base in (RADIX, pow(RADIX, -1, 1 << 32)))
    powers[0] = 1
    return powers.cumprod(dtype=np.uint32), inverses.cumprod(dtype=np.uint32)
