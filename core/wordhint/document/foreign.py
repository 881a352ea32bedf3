"""Which sentences are not in the expected language. Knowing that language, a few words can be enough to tell."""

from collections.abc import Sequence

from wordhint.detect.detector import Detector
from wordhint.detect.result import Identification
from wordhint.document.evidence import is_function_word, telling_words

SOURCE = "en"
"""What most texts are translated from, and so the first suspect."""

FEWEST_WORDS = 3

_ODDS = 50
"""How many times likelier than the expected language the other must be."""
_SURE_OF_SOURCE, _SURE_OF_OTHER = 0.3, 0.99
"""A short text often reads as a close relative of its language, so any but the source needs more certainty."""
_WORD_ODDS = 5
"""A word belongs to the language in which it is so many times likelier."""
_FOREIGN_PER_NATIVE = 3
"""Translations keep many terms of the original."""
_FEWEST_WITH_GRAMMAR = 2
"""Foreign words. Two may be one term, as in `Menu smart tag`, but not beside `the` or `your`."""
_UNLISTED = 0.001
"""The most that a language can have which is not among the candidates."""


def foreign_languages(
    sentences: Sequence[str], fewest: Sequence[int], expected: str, detector: Detector
) -> list[str | None]:
    """Each sentence's language if it is surely another, by at least its `fewest` telling words."""
    telling = zip(map(telling_words, sentences), fewest, strict=True)
    words = [each if len(each) >= least else [] for each, least in telling]
    languages = [_rival(found, expected) for found in detector.identify_each([" ".join(each) for each in words])]
    asked = list({word for each, language in zip(words, languages, strict=True) if language for word in each})
    chances = {word: dict(each.candidates) for word, each in zip(asked, detector.identify_each(asked), strict=True)}

    def is_translated(each: list[str], language: str) -> bool:
        odds = [chances[word].get(language, _UNLISTED) / chances[word].get(expected, _UNLISTED) for word in each]
        native, foreign = sum(odd < 1 / _WORD_ODDS for odd in odds), sum(odd > _WORD_ODDS for odd in odds)
        fewest = _FEWEST_WITH_GRAMMAR if any(map(is_function_word, each)) else FEWEST_WORDS
        return foreign < max(fewest, _FOREIGN_PER_NATIVE * native)

    return [
        language if language and not is_translated(each, language) else None
        for each, language in zip(words, languages, strict=True)
    ]


def _rival(found: Identification, expected: str) -> str | None:
    chances = dict(found.candidates)
    for language, chance in found.candidates:
        is_sure = chance >= (_SURE_OF_SOURCE if language == SOURCE else _SURE_OF_OTHER)
        if is_sure and chance >= _ODDS * chances.get(expected, 0):
            return language
    return None
