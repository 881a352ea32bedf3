"""The words of the languages that wordfreq has measured, in the spellings that writers use."""

import string
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from pathlib import Path

import regex

from starter.detection import extraction
from starter.detection.coverage import FURTHER_FORMS, MEASURED
from starter.packages import unpacked
from wordhint.text.words import fold

Words = dict[str, float]
"""Each word's probability."""

WITHOUT_ACCENTS, LEAST_FOR_VARIANT = 0.03, 2e-7
"""How often a word is typed without its accents, and how frequent it must be for that to be listed."""

MISREAD, MISREAD_SHARE = {"tr": "cp1254", "hu": "cp1250"}, 0.01
"""The code pages that differ from the Western one in so few letters that text garbled by it stays in circulation."""

SHARP_S, CYRILLIC, TRADITIONAL = 0.3, 0.25, 0.5
"""The shares of German ss that is ß, of Serbo-Croatian in Cyrillic, and of Chinese in traditional characters."""

EVERYDAY_ENGLISH, QUOTED_RATIO, QUOTED_SHARE = 1e-4, 20, 0.15
"""A word this frequent in English, and so many times rarer in another list, keeps this share of its frequency there."""

USUAL_KANJI, KANJI_SHARE = 1e-5, 0.8
"""A character this frequent in Japanese gets at least this share of its frequency in Chinese."""

CORRESPONDENCE, SHRINKAGE = 0.4, 20_000
"""The weight of the model-written mail and messages, and the words added to their total so that few count for little.
wordfreq has too few of the greetings that short texts open with."""

STRAY_ENGLISH = 1e-6
"""A word this frequent in English is dropped from lists without frequencies, where it would look native."""

_SERBIAN = dict(zip(["dž", "lj", "nj", *"abcčćdđefghijklmnoprsštuvzž"], "џљњабцчћдђефгхијклмнопрсштувзж", strict=True))
_SERBIAN_LETTER = regex.compile("|".join(_SERBIAN))


def measured_words(language: str, cache: Path) -> Words:
    wordfreq, scripts = unpacked("wordfreq", cache), MEASURED[language]
    words = in_scripts(extraction.frequencies(wordfreq, language), scripts)
    if language != "en":
        words |= quoted_english(words, extraction.frequencies(wordfreq, "en"))
    words = with_correspondence(words, in_scripts(extraction.correspondence_words(language), scripts))
    if language in FURTHER_FORMS:
        rarer = dict.fromkeys(listed_words(FURTHER_FORMS[language], cache), min(words.values()) / 3)
        words = in_scripts(rarer, scripts) | words
    if language == "de":  # wordfreq writes ß as ss.
        words = with_variants(words, SHARP_S, with_sharp_s)
    if language in MISREAD:
        words = with_misreadings(words, MISREAD[language])
    if language == "sh":
        words = with_variants(words, CYRILLIC, in_cyrillic)
    if language == "zh":
        words = with_traditional(words, extraction.simplified_characters(wordfreq))
    if language == "ja":
        words = with_kanji_names(words, measured_words("zh", cache))
    return with_plain_letters(words) if scripts in ("Latin", "Greek") else words


def listed_words(name: str, cache: Path) -> list[str]:
    """One of Tesseract's lists."""
    english = extraction.frequencies(unpacked("wordfreq", cache), "en")
    words = extraction.tesseract_words(unpacked("tesseract", cache), name)
    return [word for word in words if english.get(word, 0) < STRAY_ENGLISH]


def in_scripts(words: Mapping[str, float], scripts: str) -> Words:
    letters = "".join(rf"\p{{scx={script}}}" for script in scripts.split())
    is_native = regex.compile(rf"[{letters}\p{{M}}\u200c\u200d'ʻʼ·]+").fullmatch
    return {word: share for word, share in words.items() if is_native(word)}


def quoted_english(words: Words, english: Words) -> Words:
    """Every list has everyday English from quotations and titles. Together they would outweigh English itself."""
    everyday = takewhile(lambda word: english[word] > EVERYDAY_ENGLISH, english)
    return {
        word: words[word] * QUOTED_SHARE for word in everyday if 0 < words.get(word, 0) < english[word] / QUOTED_RATIO
    }


def with_correspondence(words: Words, counts: Mapping[str, float]) -> Words:
    total = sum(counts.values()) + SHRINKAGE
    repeated = {word: CORRESPONDENCE * (count - 1) / total for word, count in counts.items() if count > 1}
    return words | {word: words.get(word, 0) + share for word, share in repeated.items()}


def with_plain_letters(words: Words) -> Words:
    return with_variants(words, WITHOUT_ACCENTS, lambda word: iter([fold(word)] * (words[word] > LEAST_FOR_VARIANT)))


def with_misreadings(words: Words, encoding: str) -> Words:
    """With the forms that words take when another program has read their code page as the Western one."""
    letters = bytes(range(0xE0, 0x100))
    misread = str.maketrans(letters.decode(encoding), letters.decode("latin-1"))
    return with_variants(
        words, MISREAD_SHARE, lambda word: iter([word.translate(misread)] * (words[word] > LEAST_FOR_VARIANT))
    )


def with_variants(words: Words, share: float, variants: Callable[[str], Iterator[str]]) -> Words:
    found = dict(words)
    for word, weight in words.items():
        for variant in variants(word):
            if variant != word:
                found[variant] = found.get(variant, 0) + weight * share
    return found


def with_sharp_s(word: str) -> Iterator[str]:
    for found in regex.finditer("(?<=[aeiouäöü])ss", word):
        yield f"{word[: found.start()]}ß{word[found.end() :]}"


def in_cyrillic(word: str) -> Iterator[str]:
    written = _SERBIAN_LETTER.sub(lambda found: _SERBIAN[found[0]], word)
    if not set(written) & set(string.ascii_lowercase):
        yield written


def with_traditional(words: Words, simplified: Mapping[int, str]) -> Words:
    """Chinese is scored by character, so a character's traditional forms take part of its frequency."""
    characters = by_character(words)
    traditional = {chr(code): characters.get(form, 0) * TRADITIONAL for code, form in simplified.items()}
    return {character: share for character, share in traditional.items() if share} | characters


def with_kanji_names(japanese: Words, chinese: Words) -> Words:
    """Japanese writes names and headings without kana, so a few characters that both use must not make it sure."""
    return {
        character: max(share, KANJI_SHARE * chinese.get(character, 0) * (share > USUAL_KANJI))
        for character, share in by_character(japanese).items()
    }


def by_character(words: Words) -> Words:
    characters: defaultdict[str, float] = defaultdict(float)
    for word, share in words.items():
        for character in word:
            characters[character] += share
    return dict(characters)
