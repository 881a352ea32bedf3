"""What a cursor touches, for adding it to the writer's own words or forgetting it."""

from collections.abc import Iterable

import regex

from wordhint.document.document import Document
from wordhint.languages.rules import Rules
from wordhint.text.tokens import split_elision
from wordhint.text.words import JOINERS, LONGEST_WORD, WORD, is_unspaced, standardise

_NAME = regex.compile(rf"{WORD.pattern}(?:-{WORD.pattern})*")
_PART = r"[\p{L}\p{M}\p{N}]+"
_TERM = regex.compile(rf"{_PART}(?:[{JOINERS}@._+-]{_PART})*(?:\+\+|#)?")
_REACH = 2 * LONGEST_WORD


def word_at(document: Document, offset: int, rules: Rules) -> str:
    """A word of prose without its elided article, or a hyphenated name as a whole. Nothing within `K8s`."""
    start = max(0, offset - _REACH)
    prose = document.prose(start, offset + _REACH)
    name = _touched(_NAME.finditer(prose), offset - start, rules)
    if name != term_at(document, offset, rules):
        return ""
    return name if name != name.lower() else _touched(WORD.finditer(prose), offset - start, rules)


def term_at(document: Document, offset: int, rules: Rules) -> str:
    """The same, or anything else that is typed in one piece and has a letter: `K8s`, `C++`, an address."""
    start = max(0, offset - _REACH)
    term = _touched(_TERM.finditer(document.text(start, offset + _REACH)), offset - start, rules)
    return term if WORD.search(term) else ""


def _touched(matches: Iterable[regex.Match[str]], at: int, rules: Rules) -> str:
    found = next((match[0] for match in matches if match.start() <= at <= match.end()), "")
    if len(found) > LONGEST_WORD or is_unspaced(found):
        return ""
    word = split_elision(standardise(found), rules)[1]
    return word.removesuffix("'s") if word[:1].isupper() else word  # A name takes its possessive with it.
