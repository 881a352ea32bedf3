"""How a language's text uses each word."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordhint.text.tokens import MARKS, NUMBER, Tokens
from wordhint.text.words import normalise

LETTERS, TECHNICAL = "letters", "technical"


@dataclass(frozen=True)
class Usage:
    counts: Counter[str]
    """Of normalised words, in all the text."""
    in_letters: Counter[str]
    forms: Counter[str]
    """As written, where a capital is the word's own. Manuals are left out: they give one to menus and buttons."""
    technical_forms: Counter[str]


def usage_of(tokens: Mapping[str, Tokens]) -> Usage:
    """From the tokens of each kind of text."""
    usage = Usage(Counter(), Counter(), Counter(), Counter())
    for kind, each in tokens.items():
        for form, count in _tally(each, each.ids).items():
            word = normalise(form, each.rules)
            usage.counts[word] += count
            if kind == LETTERS:
                usage.in_letters[word] += count
        (usage.technical_forms if kind == TECHNICAL else usage.forms).update(_tally(each, each.ids[has_own_case(each)]))
    return usage


def has_own_case(tokens: Tokens) -> NDArray[np.bool_]:
    """For each token, whether it is a word whose case is due neither to its place nor to a Heading Like This."""
    ids = tokens.ids
    is_word = ids >= len(MARKS)
    is_lower = np.array([not form[0].isupper() for form in tokens.forms])[ids] & is_word
    sentence = np.cumsum(ids == 0)
    is_running_text = (np.bincount(sentence, is_lower) * 3 >= np.bincount(sentence, is_word))[sentence]
    own: NDArray[np.bool_] = is_word & is_running_text & np.roll(is_word | (ids == MARKS.index(NUMBER)), 1)
    return own


def _tally(tokens: Tokens, ids: NDArray[np.int32]) -> dict[str, int]:
    totals = np.bincount(ids, minlength=len(tokens.forms)).tolist()
    return {form: total for form, total in list(zip(tokens.forms, totals, strict=True))[len(MARKS) :] if total}
