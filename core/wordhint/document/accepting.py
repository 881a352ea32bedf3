"""What taking a suggestion does to the text around the cursor, in every editor and in the playground."""

from dataclasses import dataclass

import regex

from wordhint.languages.rules import Rules
from wordhint.text.marks import BREAK
from wordhint.text.words import JOINERS, fold, normalise

CLOSERS = ".,;:!?…)]}'’-،؛"
"""Marks that stand directly after a word."""
QUOTES = '"“”„«»'
"""Each opens a quotation in one language and closes it in another."""

_PARAGRAPH_END = regex.compile(rf"{BREAK}|(?>\r\n?|\n)[ \t]*[\r\n]")
_PART = regex.compile(rf"\G[{JOINERS}-]?[\p{{L}}\p{{M}}\p{{N}}]+")


@dataclass(frozen=True)
class Acceptance:
    text: str
    """It replaces the begun word."""
    replaced_after: int
    """How many characters after the cursor it replaces as well."""
    adds_space: bool
    """Whether it ends in a space that should give way to one of the `closers`, to a line's end or to a typed space."""


def accept(word: str, begun: str, after: str, rules: Rules, add_space: bool = False) -> Acceptance:
    """The rest of a word goes only if the suggestion ends with it. Any other word stays, and is kept apart."""
    replaced = _shared_ending(word, begun, after)
    following = after[replaced : replaced + 1]
    if word.endswith("-") or rules.is_elided(normalise(word, rules)):
        return Acceptance(word, replaced, adds_space=False)
    if following.isalnum():
        return Acceptance(word + " ", replaced, adds_space=False)
    adds_space = add_space and not following.strip()
    return Acceptance(word + " " * adds_space, replaced, adds_space)


def closers(before: str, rules: Rules) -> str:
    """The marks before which an added space is taken back, where the prose so far is `before`."""
    marks = dict.fromkeys(CLOSERS + rules.sentence_ends + QUOTES * _is_quoting(before))
    return "".join(mark for mark in marks if mark not in rules.spaced_marks)


def lacks_space(before: str, rules: Rules) -> bool:
    """Whether a new word would be glued to a mark that ends the prose so far, as in `much.The`."""
    last = before.rstrip("'’")[-1:]  # A single quotation mark closes only after another mark.
    if last in set(QUOTES):
        return not _is_quoting(before) or last in rules.spaced_marks
    return last in set(CLOSERS + rules.sentence_ends) - {"-"}


def _is_quoting(before: str) -> bool:
    return sum(map(_PARAGRAPH_END.split(before)[-1].count, QUOTES)) % 2 == 1


def _shared_ending(word: str, begun: str, after: str) -> int:
    """The length of the most whole parts of the word at the start of `after` that `word` ends with."""
    ends = [part.end() for part in _PART.finditer(after)]
    if not ends:
        return 0
    # What was typed cannot be the ending too: `that` before `at`. With nothing typed, `breathe` is not `the`.
    missing = _keys(word).removeprefix(_keys(begun))
    matches = missing.endswith if begun else missing.__eq__
    return next((end for end in reversed(ends) if matches(_keys(after[:end]))), 0)


def _keys(text: str) -> str:
    return fold(normalise(text))
