"""Where a cursor stands in its sentence, judged by the prose before it."""

import re

from wordhint.text.marks import BREAK, GAP, SKIP

SENTENCE_ENDS = ".!?…。！？؟।"
_CLOSERS = rf""")\]"”“»«'’{SKIP}"""
_EARLIER_SENTENCES = re.compile(rf"(?s).*(?:[{SENTENCE_ENDS}][{_CLOSERS}]*\s|[\n\r{BREAK}])")
_MID_SENTENCE = re.compile(rf"[^\s{SENTENCE_ENDS}{_CLOSERS}](?:[ \xa0\u202f]?[{_CLOSERS}])* \Z")
_WORDY = re.compile(rf"[^\W_]|{GAP}")


def last_sentence(before: str) -> str:
    """The sentence or line that `before` ends in."""
    earlier = _EARLIER_SENTENCES.match(before)
    return before[earlier.end() :] if earlier else before


def is_mid_sentence(before: str) -> bool:
    """Whether `before` ends in one space that follows the words of an unfinished sentence, and not just a bullet."""
    return bool(_MID_SENTENCE.search(before[-40:]) and _WORDY.search(last_sentence(before)))
