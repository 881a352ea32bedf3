"""The language being typed at a caret: always a guess, since the suggestions have to be in some language."""

from functools import lru_cache

import numpy as np
import regex

from wordhint.detect.arrays import NAT, Floats
from wordhint.detect.detector import Detector
from wordhint.detect.priors import tiers
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.text.sentences import owns_full_stop
from wordhint.text.words import begun_word

AROUND = 5 * NAT
"""What the sentence being typed pays to leave the language around it, or that of the sentence before."""

PRIOR_WEIGHT = 1.5
"""The prior counts more here than for a verdict, since each wrong guess changes all the suggestions."""

FIRST_LETTERS = 3
"""A text's first plain letters tell little, and following each would load one language's counts after another."""

LOOK_BACK, EARLIER_SENTENCES = 240, 2

_TIE_BREAK = 0.01
_BEFORE_STOP = regex.compile(r"(?<![\w.])([\w.–-]+)\.(?=\W|$)")


def language_at(detector: Detector, before: str, around: str | None) -> str:
    """The best guess for the sentence that `before` ends in, which leans on the language `around` it."""
    recent = before[-LOOK_BACK:]
    begun, around = begun_word(recent), around if around in detector.languages else None
    language, has_words = _guess(detector, before[: len(before) - len(begun)][-LOOK_BACK:], around)
    if not around and not has_words and (len(begun) > FIRST_LETTERS or not begun.isascii()):
        return _guess(detector, recent, around)[0]
    return language


@lru_cache(maxsize=8)
def _guess(detector: Detector, prose: str, around: str | None) -> tuple[str, bool]:
    """The language, and whether there was a word to go by."""
    costs = detector.scorer.sentences(_without_abbreviations(prose, around)).costs.take(detector.judge.columns, axis=1)
    leans, priors = _leanings(detector, around)
    for sentence in costs[-1 - EARLIER_SENTENCES : -1]:
        leans = leans + sentence
        leans = np.minimum(leans - leans.min(), AROUND)
    return detector.languages[int((leans + priors + costs[-1:].sum(axis=0)).argmin())], bool(len(costs))


def _without_abbreviations(prose: str, around: str | None) -> str:
    """Those such as `et al.`, `u. a.` and `3.` neither end a sentence nor tell its language."""
    if "." not in prose:
        return prose
    rules = rules_of(around or UNDETERMINED)

    def kept(found: regex.Match[str]) -> str:
        return "" if len(found[1]) == 1 or owns_full_stop(found[1], rules) else found[0]

    return _BEFORE_STOP.sub(kept, prose)


@lru_cache(maxsize=16)
def _leanings(detector: Detector, around: str | None) -> tuple[Floats, Floats]:
    """What each language pays for not being the one around, and for being little written, unless it is that one."""
    is_other = np.array([language != around for language in detector.languages], np.float32)
    priors = PRIOR_WEIGHT * detector.judge.priors[detector.judge.columns] + _TIE_BREAK * np.array(
        tiers(detector.languages)
    )
    return AROUND * is_other, (priors * is_other).astype(np.float32)
