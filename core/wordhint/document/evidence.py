"""The words that tell whether a sentence was translated: all but its names and its code."""

import re

import regex

from wordhint.text.marks import GAP, SKIP
from wordhint.text.words import WORD, is_unspaced

_CODE = re.compile(r"[\d_=\\@$|<>{}%]|[a-z][A-Z]|[A-Za-z][.:(][A-Za-z)]|^\W{0,3}[-./~][A-Za-z]|/[^/]*/|\w-\w+-\w")
"""Marks of an identifier, a path or an option that was not set as code."""
_TOKEN = re.compile(r"[!-~]+")
_WORD_OR_GAP = regex.compile(rf"{WORD.pattern}|{GAP}+")
_UNSPACED_WORD = 3
"""So many letters count as a word where a script has no spaces."""
_LONGEST_COMMAND = 4
"""Up to so many words with no capital and no grammar, as in `git push origin master`, are taken for code."""

# English alone capitalises the words of a heading, which then differs from a name only by its grammar.
_IN_NAMES = re.compile("the|of|and|for|in|on|at")
_NOT_IN_NAMES = re.compile(
    "an?|to|with|from|into|about|is|are|be|can|do|does|not|this|your?|we|our|how|what|why|when|where|which"
)
_VERB_OR_ADVERB = re.compile("[a-z]{2,}(?:ing|ly)")


def telling_words(sentence: str) -> list[str]:
    """In lower case. A capital marks a name, except in a sentence's first word and in a heading."""
    words = _WORD_OR_GAP.findall(_TOKEN.sub(_unless_code, sentence.replace(SKIP, " ")))
    lowered = [word.lower() for word in words if word[0] != GAP]
    plain = [word.lower() for word in words if word[0] != GAP and (word == "I" or not word[0].isupper())]
    if all(map(is_function_word, plain)):
        is_heading = lowered and (_VERB_OR_ADVERB.fullmatch(lowered[0]) or any(map(_NOT_IN_NAMES.fullmatch, lowered)))
        return lowered if is_heading else []
    if words[0][0].isupper() and not words[0][1:].isupper() and words[0] != "I":
        return [lowered[0], *plain]
    if len(plain) <= _LONGEST_COMMAND and all(word.isascii() and not is_function_word(word) for word in plain):
        return []
    return [piece for word in plain for piece in _pieces(word)]


def _unless_code(token: re.Match[str]) -> str:
    return GAP if _CODE.search(token[0]) else token[0]


def is_function_word(word: str) -> bool:
    return bool(_IN_NAMES.fullmatch(word) or _NOT_IN_NAMES.fullmatch(word))


def _pieces(word: str) -> list[str]:
    step = _UNSPACED_WORD if is_unspaced(word) else len(word)
    return [word[start : start + step] for start in range(0, len(word), step)]
