"""Prose as the tokens that word n-grams are made of: words, and marks for what stands between them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, count

import numpy as np
import regex
from numpy.typing import NDArray

from wordhint.languages.rules import Rules
from wordhint.text.chunks import Chunks, cut_into_chunks, ready_to_cut
from wordhint.text.marks import GAP
from wordhint.text.secrets.blanking import blank_secrets
from wordhint.text.secrets.generated import looks_generated
from wordhint.text.sentences import owns_full_stop
from wordhint.text.words import APOSTROPHES, LONGEST_WORD, WORD, standardise

BOUNDARY = "<s>"
UNKNOWN = "<gap>"
NUMBER = "<number>"
PAUSE = "<pause>"
HYPHEN = "<hyphen>"
QUESTION = "<question>"
"""The `¿` or `¡` that opens a question or an exclamation."""
MARKS = (BOUNDARY, UNKNOWN, NUMBER, PAUSE, HYPHEN, QUESTION)
"""The first entries of every vocabulary. The boundary, which both ends and starts a sentence, is symbol 0."""
QUESTION_SYMBOL = MARKS.index(QUESTION)

_SEPARATOR = r"(?:[-/,;:()\[\]\"'\x1a]|\.\.+|[^\p{L}\p{N}\x00-\x7f])"
_WORDS_ALONE = regex.compile(rf"{WORD.pattern}(?:{_SEPARATOR}++{WORD.pattern})*+")
_CHUNK = regex.compile(r"(?s)([^\p{L}\p{N}#@]*+)(.*[\p{L}\p{M}\p{N}])?(.*)")
_NUMBER = regex.compile(r"\d[\d.,:/-]*+\p{L}{0,3}")
_MARK_OF = {"end": BOUNDARY, "gap": UNKNOWN, "hyphen": HYPHEN, "pause": PAUSE, "question": QUESTION}
_DASH = re.compile(r"(--|-|[,;:]?—)")
_USUAL_LENGTH = 18
"""Letters in one case can be a key, or too long for a word, only past this length."""
_LONGEST_ACRONYM = 4
_STRETCH = 1 << 15
_OPENING, _CLOSING = "\"'([“‘«", "\"')]”’».,;:!?—"


@dataclass(frozen=True)
class Tokens:
    """A stream of tokens that starts and ends with a boundary, and never holds two in a row."""

    forms: list[str]
    """The marks, then each distinct word in the case in which it was written."""
    ids: NDArray[np.int32]
    """The stream, as indices into `forms`."""
    rules: Rules

    @property
    def words(self) -> int:
        """How many of the tokens are words."""
        return int(np.count_nonzero(self.ids >= len(MARKS)))

    def in_lower_case(self) -> NDArray[np.bool_]:
        """Which forms are."""
        return np.fromiter(map(str.islower, self.forms), bool, len(self.forms))

    def as_spelled(self, in_lower_case: NDArray[np.bool_]) -> NDArray[np.int32]:
        """The stream with 0 for each form that starts a sentence with a capital, which says nothing of its spelling."""
        firsts = np.flatnonzero(self.ids[:-1] == 0) + 1
        firsts += self.ids.take(firsts) == QUESTION_SYMBOL
        spelled = self.ids.copy()
        spelled[firsts] *= in_lower_case.take(self.ids.take(firsts))
        return spelled


def tokenize(prose: str, rules: Rules) -> Tokens:
    """The tokens of a text of any size."""
    return read_chunks(cut_into_chunks(prose), rules)


def read_chunks(chunks: Chunks, rules: Rules) -> Tokens:
    """The tokens of a text that is already cut into chunks."""
    return next(read_texts(chunks.distinct, [chunks.ids], rules))


def read_texts(distinct: list[str], texts: Iterable[NDArray[np.int32]], rules: Rules) -> Iterator[Tokens]:
    """The same for several streams of the same distinct chunks. Their tokens share one list of forms."""
    form_ids = defaultdict(count(len(MARKS)).__next__, zip(MARKS, count()))
    readings = list(map(_reader(rules).read.__wrapped__, distinct))  # No chunk comes twice.
    spelled_out = np.fromiter(map(form_ids.__getitem__, chain.from_iterable(readings)), np.int32)
    sizes = np.fromiter(map(len, readings), np.int32, len(readings))
    ends, forms = sizes.cumsum(), list(form_ids)

    for text in texts:
        stream, ids = [], np.ones(1, np.int32)
        for start in range(0, len(text), _STRETCH):
            stretch = text[start : start + _STRETCH].astype(np.intp)
            lengths = sizes.take(stretch)
            places = np.repeat(ends.take(stretch) - lengths.cumsum(), lengths)
            ids = np.append(ids[-1], spelled_out.take(places + np.arange(len(places))))
            stream.append(ids[1:][(ids[1:] | ids[:-1]) > 0])  # No boundary follows another.
        yield Tokens(forms, np.concatenate(stream), rules)


def short_tokens(prose: str, rules: Rules) -> list[str]:
    """The tokens of a few sentences, as strings. The last sentence is left open."""
    tokens = [BOUNDARY]
    for token in chain.from_iterable(map(_reader(rules).read, ready_to_cut(blank_secrets(prose)).split())):
        if token is not BOUNDARY or tokens[-1] is not BOUNDARY:
            tokens.append(token)
    return tokens


def split_elision(word: str, rules: Rules) -> tuple[str, str]:
    """A standardised word's elided article or pronoun, if any, and the rest: `l'école` gives `l'` and `école`."""
    cut = word.find("'") + 1
    if cut and rules.is_elided(word[:cut]) and word[cut : cut + 1].lower() in rules.elides_before:
        return word[:cut], word[cut:]
    return "", word


def starts_sentence(history: Sequence[int]) -> bool:
    """Whether the word after these symbols is the first of its sentence, though a `¿` may stand before it."""
    return history[-1] == 0 or (history[-1] == QUESTION_SYMBOL and len(history) > 1 and history[-2] == 0)


class _ChunkReader:
    """Reads chunks by one language's rules, and remembers the latest."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._piece = regex.compile(
            rf"(?P<word>{WORD.pattern}[{APOSTROPHES}]?)|(?P<end>[{regex.escape(rules.sentence_ends)}]+)|(?P<gap>{GAP}+)"
            r"|(?P<hyphen>(?<=\w)[-‐‑־](?![-‐‑]))|(?P<pause>[-,;:()–—/،؛]+)|(?P<question>[¿¡]+)"
        )
        self.read = lru_cache(maxsize=8192)(self._read)
        self._pieces = lru_cache(maxsize=1024)(self._read_pieces)

    def _read(self, chunk: str) -> tuple[str, ...]:
        """Most chunks are plain words amid punctuation, which needs none of the slower patterns."""
        opened = chunk.lstrip(_OPENING)
        core = opened.rstrip(_CLOSING)
        closing = opened[len(core) :]
        if closing.startswith(("'", "’")) or (closing.startswith(".") and owns_full_stop(core, self._rules)):
            return self._read_unusual(chunk)
        if len(core) > _USUAL_LENGTH or core.count("-") > 1:
            return self._read_unusual(chunk)
        tokens = [core] if core.isalpha() else _DASH.split(core)
        for word in tokens[::2]:
            if not (word.isalpha() and (word.islower() or word.istitle() or word.isupper())):
                return self._read_unusual(chunk)
        if len(tokens) > 1:
            tokens[1::2] = [HYPHEN if dash == "-" else PAUSE for dash in tokens[1::2]]
        if not core.isascii():
            tokens[::2] = map(self._form, tokens[::2])
        return (*self._pieces(chunk[: -len(opened)]), *tokens, *self._pieces(closing))

    def _read_unusual(self, chunk: str) -> tuple[str, ...]:
        if len(parts := chunk.split()) != 1 or parts[0] != chunk:
            return tuple(chain.from_iterable(map(self.read, parts)))
        opening, core, closing = _CHUNK.findall(chunk)[0]
        if closing.startswith(".") and owns_full_stop(core, self._rules):
            closing = closing[1:]
            # An initial, or the `al` of `et al.`, would pass for a word. A title such as `Dr.` tells what follows.
            if core.isalpha() and len(core) <= (2 if core.islower() else 1):
                core = GAP
        if not core or _is_ordinary(core):
            return self._pieces(opening + core + closing)
        return (*self._pieces(opening), NUMBER if _NUMBER.fullmatch(core) else UNKNOWN, *self._pieces(closing))

    def _read_pieces(self, text: str) -> tuple[str, ...]:
        tokens: list[str] = []
        for piece in self._piece.finditer(text):
            if piece.lastgroup != "word":
                tokens.append(_MARK_OF[str(piece.lastgroup)])
            elif len(piece[0]) > LONGEST_WORD:
                tokens.append(UNKNOWN)
            else:
                tokens += filter(None, self._words(self._form(piece[0])))
        return tuple(tokens)

    def _form(self, word: str) -> str:
        """A word whose capitals hide its accents would be counted misspelt."""
        if self._rules.bare_capitals and len(word) > _LONGEST_ACRONYM and word.isupper() and not word.isascii():
            return UNKNOWN
        return standardise(word, self._rules) or UNKNOWN

    def _words(self, form: str) -> tuple[str, str]:
        """Any other apostrophe at the end closes a quotation."""
        cut = form.find("'") + 1
        if cut and self._rules.lower(form[:cut]) in self._rules.truncated:
            first, rest = form[:cut], form[cut:]
        else:
            first, rest = split_elision(form, self._rules)
        return first, rest.removesuffix("'")


_reader = cache(_ChunkReader)


def _is_ordinary(core: str) -> bool:
    """Whether these are plain words, as against a number, link, hashtag, identifier, key or password."""
    return bool(_WORDS_ALONE.fullmatch(core)) and "://" not in core and not looks_generated(core)
