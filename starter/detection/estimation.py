"""Word frequencies for the languages that nobody has measured, as a mixture of what little there is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from starter.detection import extraction
from starter.detection.coverage import ESTIMATED, Evidence
from starter.detection.frequencies import (
    STRAY_ENGLISH,
    Words,
    by_character,
    in_scripts,
    listed_words,
    with_plain_letters,
)
from starter.detection.nynorsk import nynorsk_words
from starter.detection.trigram_words import draw_words
from starter.packages import unpacked
from wordhint.text.words import is_unspaced

DISCOUNT, SMALL_TEXT = 0.7, 2000
"""Taken from each count, and added to their total, since a small text overrates the words that it happens to hold."""

INTERFACE, RANKED, KEYBOARD, DECLARATION, COMMON, DRAWN = 1.0, 1.5, 3.0, 0.3, 0.7, 0.7
"""The weight of each source of counts in the mixture: the more like everyday text, the higher."""

COMMON_WORDS = Path(__file__).with_name("common_words")
"""Model-written lists, for the languages whose only other words are those of menus."""

RANKED_SHARE, COMMON_SHARE, COUNTED_SHARE = 0.55, 0.5, 0.8
"""How much of a text is made of jusText's words, of those, and of the words that any other source has counted."""

LISTED_SHARE, LEAST_LIST = 0.15, 50_000
"""The words of a list without frequencies divide this share evenly, as if there were at least so many."""

FALSE_FRIEND_GAIN = 10
"""The most times its English frequency that an English word gets from a translated interface."""

KIN_GAIN, KIN_FLOOR = 5, 1e-4
"""A relative raises a word's frequency to at most so many times its own plus that share of the floor,
since lists hold strays."""

DRAWS, POOL_DRAWS = 200_000, 20_000
REAL_WORD, REAL_LENGTH = 2e-5, 8
"""A drawn word that no other source has is taken for real if it is drawn this often and no longer than this."""

LOOKALIKES, LOOKALIKE = 0.05, 1e-12
"""So many other words for each draw teach the letter model. Their token frequency keeps them out of the word table."""

LINGUA_FRANCA = {"Latin": "en", "Cyrillic": "ru"}
STRAY_SHARE, STRAY_WORDS, MOST_STRAY = 0.01, 50_000, 1e-6
"""Real text holds names and terms from a larger language, as the measured lists do. Its commonest words get this share
of their frequency there, up to a limit."""


def estimated_words(language: str, cache: Path) -> Words:
    evidence = ESTIMATED[language]
    words = in_scripts(_pieced_together(language, evidence, DRAWS, cache), evidence.script)
    return with_plain_letters(words) if evidence.script == "Latin" else words


def stray_words(language: str, cache: Path) -> Words:
    script = ESTIMATED[language].script
    if script not in LINGUA_FRANCA:
        return {}
    commonest = islice(_measured(LINGUA_FRANCA[script], cache).items(), STRAY_WORDS)
    return in_scripts({word: min(STRAY_SHARE * share, MOST_STRAY) for word, share in commonest}, script)


def pooled_words(pool: str, cache: Path) -> Words:
    members = (member.partition("+") for member in pool.split())
    return pooled(_pieced_together(code, Evidence(tesseract=name), POOL_DRAWS, cache) for code, _, name in members)


def pooled(languages: Iterable[Words]) -> Words:
    """A text is in one language of the pool, and not in all at once, so sharing costs less than the full ratio."""
    by_script: defaultdict[str, list[Words]] = defaultdict(list)
    for words in languages:
        by_script[extraction.script_of(max(words, key=words.__getitem__))].append(words)
    pool: Words = {}
    for members in by_script.values():
        for words in members:
            for word, share in words.items():
                pool[word] = max(pool.get(word, 0), share / len(members) ** 0.5)
    return pool


def mixture(parts: Iterable[tuple[float, Words]]) -> Words:
    """The weighted mean of those parts that hold anything."""
    present = [(weight, words) for weight, words in parts if words]
    total, mixed = sum(weight for weight, _ in present), defaultdict[str, float](float)
    for weight, words in present:
        for word, share in words.items():
            mixed[word] += share * weight / total
    return dict(mixed)


def relative_frequencies(counts: Counter[str], share: float) -> Words:
    total = counts.total() + SMALL_TEXT
    return {word: share * (count - DISCOUNT) / total for word, count in counts.items()}


def without_false_friends(interface: Words, english: Words) -> Words:
    """Menus overrate their own terms, and one that is spelled like an English word would claim English text."""
    friends = (word for word in interface if len(word) > 2 and english.get(word, 0) > STRAY_ENGLISH)
    return interface | {word: min(interface[word], FALSE_FRIEND_GAIN * english[word]) for word in friends}


def with_listed(counted: Words, listed: list[str], kin: Iterable[tuple[float, Words]]) -> Words:
    """Each listed word gets a share of its frequency in a relative, within limits, or else an even share."""
    borrowed: Words = {}
    for share, frequencies in kin:
        for word in filter(frequencies.__contains__, listed):
            limit = KIN_GAIN * counted.get(word, 0) + share * KIN_FLOOR
            borrowed[word] = max(borrowed.get(word, 0), counted.get(word, 0), min(share * frequencies[word], limit))
    even = LISTED_SHARE / max(len(listed), LEAST_LIST)
    return counted | {word: counted.get(word, 0) + even for word in listed} | borrowed


def _pieced_together(code: str, evidence: Evidence, draws: int, cache: Path) -> Words:
    parts = list(_counted(code, evidence, cache))
    listed = listed_words(evidence.tesseract, cache) if evidence.tesseract else []
    kin = [(share, _measured(language, cache)) for language, share in evidence.kin.items()]
    if code == "nn":  # Tesseract has no list of Nynorsk alone.
        listed, counterparts = nynorsk_words(_measured("nb", cache), unpacked("norwegian", cache))
        kin.append((1.0, counterparts))
    known = set(listed).union(*(words for _, words in parts))
    drawn = draw_words(extraction.crubadan_trigrams(unpacked("nltk", cache), code), draws)
    real = {
        word: (count - DISCOUNT) / draws
        for word, count in drawn.items()
        if word in known or (count > max(2, REAL_WORD * draws) and len(word) <= REAL_LENGTH)
    }
    words = with_listed(mixture([*parts, (DRAWN, real)]), listed, kin)
    if is_unspaced(max(words, key=words.__getitem__)):  # Its letters are scored, however long its words are.
        letters = by_character(words)
        return {letter: share / sum(letters.values()) for letter, share in letters.items()}
    return dict.fromkeys(list(drawn)[: round(LOOKALIKES * draws)], LOOKALIKE) | words


def _counted(code: str, evidence: Evidence, cache: Path) -> Iterator[tuple[float, Words]]:
    interface = extraction.mediawiki_words(unpacked("mediawiki", cache), evidence.mediawiki or code)
    interface += extraction.libreoffice_words(unpacked("libreoffice-l10n", cache), evidence.libreoffice or code)
    yield INTERFACE, without_false_friends(relative_frequencies(interface, COUNTED_SHARE), _measured("en", cache))
    if evidence.justext:
        ranked = extraction.ranked_words(unpacked("justext", cache), evidence.justext)
        yield RANKED, relative_frequencies(ranked, RANKED_SHARE)
    if evidence.onboard:
        typed = extraction.onboard_words(unpacked("onboard", cache), evidence.onboard)
        yield KEYBOARD, relative_frequencies(typed, COUNTED_SHARE)
    if evidence.udhr:
        yield (
            DECLARATION,
            relative_frequencies(extraction.udhr_words(unpacked("nltk", cache), evidence.udhr), COUNTED_SHARE),
        )
    if (path := COMMON_WORDS / f"{code}.txt").exists():
        common = sorted(set(path.read_text("utf-8").split()))
        yield COMMON, dict.fromkeys(common, COMMON_SHARE / len(common))


def _measured(language: str, cache: Path) -> Words:
    return extraction.frequencies(unpacked("wordfreq", cache), language)
