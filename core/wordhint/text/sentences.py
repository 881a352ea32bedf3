"""Where sentences end, and where a cursor stands in its own."""

import re
from functools import cache

import regex

from wordhint.languages.rules import Rules
from wordhint.text.marks import BREAK, GAP, SKIP
from wordhint.text.words import standardise

_CLOSERS = rf""")\]"”“»«'’{SKIP}"""
_WORDY = re.compile(rf"[^\W_]|{GAP}")
_INITIAL = regex.compile(r"(?!I)\p{Lu}")
_DOTTED = regex.compile(r"\p{L}{1,2}(?:\.-?\p{L}{1,2})+")
"""e.g., z.B., U.S."""
_ORDINAL = regex.compile(r"\d\d?(?:[.–-]+\d\d?)?")
"""A day, a rank, or a day and its month. A longer number, such as a year, more often ends its sentence."""
_LAST_WORD = regex.compile(r"(?r)[\p{L}\p{N}][\p{L}\p{M}\p{N}.–-]*")
_LIST_NUMBER = re.compile(r"\s*\d+")
_TAIL = 40
"""Enough characters for an abbreviation, or for the quotes and brackets that close a sentence."""


def owns_full_stop(word: str, rules: Rules) -> bool:
    """Whether a full stop after it belongs to an abbreviation, an initial or an ordinal, and ends no sentence."""
    if word[:1].isdigit():
        return rules.ordinal_stop and bool(_ORDINAL.fullmatch(word))
    if "." in word and _DOTTED.fullmatch(word):
        return True
    return rules.is_abbreviation(standardise(word, rules)) or (len(word) == 1 and bool(_INITIAL.match(word)))


def last_sentence(before: str, rules: Rules) -> str:
    """The sentence or line that `before` ends in."""
    for end in _ends(rules).finditer(before):
        if not end[0].startswith(".") or not _goes_on(before[max(0, end.start() - _TAIL) : end.start()], rules):
            return before[end.end() :]
    return before


def is_mid_sentence(before: str, rules: Rules) -> bool:
    """Whether `before` ends in one space that follows the words of an unfinished sentence, and not just a bullet."""
    return (
        before.endswith(" ")
        and not before.endswith(("  ", "\t "))
        and bool(_WORDY.search(last_sentence(before, rules)))
    )


def _goes_on(before_stop: str, rules: Rules) -> bool:
    word = _LAST_WORD.match(before_stop)
    is_item = _LIST_NUMBER.fullmatch(before_stop.rpartition("\n")[2])
    return bool(word and not is_item and owns_full_stop(word[0], rules))


@cache
def _ends(rules: Rules) -> regex.Pattern[str]:
    """From the last to the first."""
    ends = regex.escape(rules.sentence_ends)
    return regex.compile(rf"(?r)[{ends}](?:[ \xa0\u202f]?»|[{_CLOSERS}])*\s|[\n\r{BREAK}]")
