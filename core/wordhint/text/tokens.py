"""Prose as the tokens that word n-grams are made of: words, and marks for what stands between them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count

import numpy as np
import regex
from numpy.typing import NDArray

from wordhint.text.chunks import Chunks, cut_into_chunks, ready_to_cut
from wordhint.text.marks import GAP
from wordhint.text.sentences import SENTENCE_ENDS
from wordhint.text.words import APOSTROPHES, LONGEST_WORD, WORD, standardise

BOUNDARY = "<s>"
UNKNOWN = "<gap>"
NUMBER = "<number>"
PAUSE = "<pause>"
HYPHEN = "<hyphen>"
MARKS = (BOUNDARY, UNKNOWN, NUMBER, PAUSE, HYPHEN)
"""The first entries of every vocabulary. The boundary, which both ends and starts a sentence, is symbol 0."""

_ELIDED = (
    "c|d|j|l|m|n|s|t|qu|jusqu|lorsqu|puisqu|quoiqu|"
    "all|anch|coll|com|cos|dall|dell|dov|mezz|nell|nessun|quand|quell|quest|senz|sull|tutt|un"
)
_ELISION = regex.compile(rf"(?i)(?:{_ELIDED})'(?=[aeiouyhàâéèêëîïìôòûùœæ]|$)")
_ABBREVIATION = regex.compile(
    r"(?i:mrs?|ms|dr|prof|st|vs|cf|mme|mlle|bzw|ca|nr|vgl|ggf|evtl|inkl|sig|dott|sra?|ud|pp)|(?!I)\p{Lu}|[zp]"
)
_SEPARATOR = r"(?:[-/,;:()\[\]\"'\x1a]|\.\.+|[^\p{L}\p{N}\x00-\x7f])"
_WORDS_ALONE = regex.compile(rf"{WORD.pattern}(?:{_SEPARATOR}++{WORD.pattern})*+")
_CHUNK = regex.compile(r"(?s)([^\p{L}\p{N}#@]*+)(.*[\p{L}\p{M}\p{N}])?(.*)")
_NUMBER = regex.compile(r"\d[\d.,:/-]*+\p{L}{0,3}")
_CASE_CHANGE = regex.compile(r"\p{Ll}\p{Lu}")
_KEY = regex.compile(
    r"[A-Z]{20}|\b(?=[A-Za-z]{12})(?=[A-Z]*+[a-z]++[A-Z])(?:[a-z]*+[A-Z]){4}|^(?:[a-z]{4}-){3}[a-z]{4}$"
)
"""Keys that happen to hold no digit: all capitals, jumbled case, or the four groups of an app password."""
_PIECE = regex.compile(
    rf"(?P<word>{WORD.pattern}[{APOSTROPHES}]?)|(?P<end>[{SENTENCE_ENDS}]+)|(?P<gap>{GAP}+)"
    r"|(?P<hyphen>(?<=\w)[-‐‑](?![-‐‑]))|(?P<pause>[-,;:()–—/]+)"
)
_MARK_OF = {"end": BOUNDARY, "gap": UNKNOWN, "hyphen": HYPHEN, "pause": PAUSE}
_DASH = re.compile(r"(--|-|[,;:]?—)")
_USUAL_LENGTH = 18
"""Letters in one case can be a key, or too long for a word, only past this length."""
_STRETCH = 1 << 15
_OPENING, _CLOSING = "\"'([“‘«", "\"')]”’».,;:!?—"


@dataclass(frozen=True)
class Tokens:
    """A stream of tokens that starts and ends with a boundary, and never holds two in a row."""

    forms: list[str]
    """The marks, then each distinct word in the case in which it was written."""
    ids: NDArray[np.int32]
    """The stream, as indices into `forms`."""

    @property
    def words(self) -> int:
        """How many of the tokens are words."""
        return int(np.count_nonzero(self.ids >= len(MARKS)))


def tokenize(prose: str) -> Tokens:
    """The tokens of a text of any size."""
    return read_chunks(cut_into_chunks(prose))


def read_chunks(chunks: Chunks) -> Tokens:
    """The tokens of a text that is already cut into chunks."""
    form_ids = defaultdict(count(len(MARKS)).__next__, zip(MARKS, count()))
    readings = list(map(_read_chunk, chunks.distinct))
    spelled_out = np.fromiter(map(form_ids.__getitem__, chain.from_iterable(readings)), np.int32)
    sizes = np.fromiter(map(len, readings), np.int32, len(readings))
    ends = sizes.cumsum()

    stream = []
    for start in range(0, len(chunks.ids), _STRETCH):
        stretch = chunks.ids[start : start + _STRETCH]
        lengths = sizes.take(stretch)
        places = np.repeat(ends.take(stretch) - lengths.cumsum(), lengths)
        stream.append(spelled_out.take(places + np.arange(len(places))))
    ids = np.concatenate(stream)
    return Tokens(list(form_ids), ids[np.append(True, (ids[1:] | ids[:-1]) > 0)])


def short_tokens(prose: str) -> list[str]:
    """The tokens of a few sentences, as strings. The last sentence is left open."""
    tokens = [BOUNDARY]
    for token in chain.from_iterable(map(_read_chunk, ready_to_cut(prose).split())):
        if token is not BOUNDARY or tokens[-1] is not BOUNDARY:
            tokens.append(token)
    return tokens


def split_elision(word: str) -> tuple[str, str]:
    """A standardised word's elided article or pronoun, if any, and the rest: `l'école` gives `l'` and `école`."""
    found = _ELISION.match(word) if "'" in word else None
    return (found[0], word[found.end() :]) if found else ("", word)


@lru_cache(maxsize=8192)
def _read_chunk(chunk: str) -> tuple[str, ...]:
    """Most chunks are plain words amid punctuation, which needs none of the slower patterns."""
    opened = chunk.lstrip(_OPENING)
    core = opened.rstrip(_CLOSING)
    closing = opened[len(core) :]
    if closing.startswith(("'", "’")) or (closing.startswith(".") and _ABBREVIATION.fullmatch(core)):
        return _read_unusual(chunk)
    if len(core) > _USUAL_LENGTH:
        return _read_unusual(chunk)
    tokens = [core] if core.isalpha() else _DASH.split(core)
    for word in tokens[::2]:
        if not (word.isalpha() and (word.islower() or word.istitle() or word.isupper())):
            return _read_unusual(chunk)
    if len(tokens) > 1:
        tokens[1::2] = [HYPHEN if dash == "-" else PAUSE for dash in tokens[1::2]]
    if not core.isascii():
        tokens[::2] = map(standardise, tokens[::2])
    return (*_read_pieces(chunk[: -len(opened)]), *tokens, *_read_pieces(closing))


def _read_unusual(chunk: str) -> tuple[str, ...]:
    if len(parts := chunk.split()) != 1 or parts[0] != chunk:
        return tuple(chain.from_iterable(map(_read_chunk, parts)))
    opening, core, closing = _CHUNK.findall(chunk)[0]
    if closing.startswith(".") and _ABBREVIATION.fullmatch(core):
        closing = closing[1:]
    if not core or _is_ordinary(core):
        return _read_pieces(opening + core + closing)
    if all(len(part) <= 2 and part.isalpha() for part in core.split(".")):  # e.g., z.B., U.S.
        closing = closing.removeprefix(".")
    return (*_read_pieces(opening), NUMBER if _NUMBER.fullmatch(core) else UNKNOWN, *_read_pieces(closing))


def _is_ordinary(core: str) -> bool:
    """Whether these are plain words, as against a number, link, hashtag, identifier, key or password."""
    if not _WORDS_ALONE.fullmatch(core) or "://" in core:
        return False
    return len(_CASE_CHANGE.findall(core)) < 3 and not _KEY.search(core)


@lru_cache(maxsize=1024)
def _read_pieces(text: str) -> tuple[str, ...]:
    tokens: list[str] = []
    for piece in _PIECE.finditer(text):
        if piece.lastgroup != "word":
            tokens.append(_MARK_OF[str(piece.lastgroup)])
        elif len(piece[0]) > LONGEST_WORD:
            tokens.append(UNKNOWN)
        else:
            elided, rest = split_elision(standardise(piece[0]))
            tokens += filter(None, (elided, rest.removesuffix("'")))
    return tuple(tokens)
