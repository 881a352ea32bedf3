"""Where a text mentions a secret: one pass of the Aho-Corasick automaton finds the labels of every language."""

import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property
from string import ascii_letters
from typing import NamedTuple

import numpy as np
import regex
from ahocorasick_rs import BytesAhoCorasick, Implementation

from wordhint.languages.secret_labels import ANY_LETTERS, Label, secret_labels
from wordhint.text.words import LETTER, LONGEST_WORD

_PLANE = 1 << 16
_STRETCH = 1 << 15
"""How many characters are encoded at a time, so that the arrays stay in the processor's cache."""
_LONG = 500_000
"""A longer text is worth an automaton that is three times as fast, but takes 7 MB."""
_WIDEST_WRAP = 4
"""A line break of two characters, and an item's indent."""
_LETTERS_BEFORE = regex.compile(rf"(?r){LETTER}{{0,{LONGEST_WORD}}}")
_LETTERS_AFTER = regex.compile(rf"{LETTER}{{0,{LONGEST_WORD}}}")


class Mention(NamedTuple):
    start: int
    end: int
    label: Label


def mentions(text: str) -> Iterator[Mention]:
    """Each label in the text, with the rest of its word."""
    return _finder().find(text)


class _Finder:
    """Searches a byte for each character: one for each letter of the labels in either case, and 0 for all else."""

    def __init__(self) -> None:
        spelled = [(form, label) for label in secret_labels() for form in _forms(label.text)]
        letters = {letter for form, _ in spelled for letter in form.lower() if _LETTERS_AFTER.fullmatch(letter)}
        self._codes = np.zeros(_PLANE, np.uint8)
        capitals = sorted({letter.upper()[0] for letter in [*letters, *ascii_letters]})
        self._codes[list(map(ord, capitals))] = 1 + np.arange(len(capitals)) % 255  # A rare clash only blanks more.
        for letter in [*letters, *ascii_letters]:
            self._codes[ord(letter)] = self._codes[ord(letter.upper()[0])]
        self._codes[ord("İ")] = self._codes[ord("I")]
        self._ascii_codes = self._codes[:256].tobytes()
        self._labels = [label for _, label in spelled]
        self._patterns = [self._pattern(form) for form, _ in spelled]
        self._small = BytesAhoCorasick(self._patterns, implementation=Implementation.ContiguousNFA)

    @cached_property
    def _fast(self) -> BytesAhoCorasick:
        return BytesAhoCorasick(self._patterns, implementation=Implementation.DFA)

    def find(self, text: str) -> Iterator[Mention]:
        codes = b"\0" + self._encode(text) + b"\0"
        automaton = self._fast if len(text) > _LONG else self._small
        for index, first, last in automaton.find_matches_as_indexes(codes, overlapping=True):
            label = self._labels[index]
            start, end = first - bool(codes[first]), last - 1 - (not codes[last - 1])
            before, after = _LETTERS_BEFORE.match(text, 0, start), _LETTERS_AFTER.match(text, end)
            assert before and after  # Both may be empty.
            # A letter that no label has is encoded like a space, yet does not end a word.
            is_inside = (before[0] and not codes[first]) or (after[0] and not codes[last - 1])
            if not is_inside and (label.text == label.text.lower() or text[start:end] == label.text):
                yield Mention(before.start(), after.end(), label)

    def _pattern(self, form: str) -> bytes:
        return self._encode(f" {form} ".replace(f" {ANY_LETTERS}", "").replace(f"{ANY_LETTERS} ", ""))

    def _encode(self, text: str) -> bytes:
        if len(text) > _STRETCH:
            return b"".join(self._encode(text[start : start + _STRETCH]) for start in range(0, len(text), _STRETCH))
        if text.isascii():
            return text.encode().translate(self._ascii_codes)
        points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32)
        return self._codes.take(points, mode="clip").tobytes()


def _forms(label: str) -> set[str]:
    """With accents composed or not, and wrapped onto the next line at any of its spaces."""
    cuts = [at for at, letter in enumerate(label) if letter == " "]
    wrapped = {label, *(label[:at] + " " * more + label[at:] for at in cuts for more in range(1, _WIDEST_WRAP))}
    return wrapped | {unicodedata.normalize("NFD", form) for form in wrapped}


_finder = cache(_Finder)
