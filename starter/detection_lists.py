"""What each column of the lexicon knows: a probability for each word, in the spellings that writers use."""

import string
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from pathlib import Path

import regex

from starter import detection_sources as sources
from starter.packages import unpacked
from wordhint.text.words import fold

Words = dict[str, float]

_LATIN = "ca cs da de en es fi fr hu id is it lt lv ms nb nl pl pt ro sh sk sl sv tl tr vi"
SCRIPTS = dict.fromkeys(_LATIN.split(), "Latin") | dict.fromkeys(["bg", "mk", "ru", "uk"], "Cyrillic")
SCRIPTS |= dict.fromkeys(["ar", "fa", "ur"], "Arabic") | {"bn": "Bengali", "el": "Greek", "he": "Hebrew"}
SCRIPTS |= {"hi": "Devanagari", "ja": "Han Hiragana Katakana", "ko": "Hangul", "ta": "Tamil", "zh": "Han"}
LANGUAGES = sorted(SCRIPTS)

FURTHER_FORMS = {"bg": "bul", "da": "dan", "hu": "hun", "is": "isl", "lt": "lit", "lv": "lav", "ro": "ron"}
FURTHER_FORMS |= {"sh": "hrv", "sk": "slk", "sl": "slv", "tl": "fil", "tr": "tur"}
"""Tesseract's lists for languages whose frequencies stop at one in a million."""

BACKGROUND = [
    "af+afr be+bel mr+mar ps+pus as+asm yi+yid",
    "nn:nn kk-cyrl+kaz ky+kir ne+nep ckb",
    "gl+glg mn+mon bxr mai bho ug-arab+uig",
    "ast an ext mwl lad tt-cyrl ba sa+san sd+snd",
    "oc frp wa pms lij lmo fur rm tg-cyrl+tgk pnb skr-arab",
    "scn nap vec sc sdc roa-tara rue azb",
    "la+lat ce os av inh",
    "eo+epo io ia lfn vo sah tyv alt krc cv",
    "fy+fry li nds nds-nl zea stq frr myv mhr udm kv",
    "lb+ltz gsw ksh bar",
    "fo+fao se smn mt+mlt",
    "et+est vro vep olo",
    "az+aze tk uz+uzb kaa crh-latn",
    "jv+jav su+sun min ban bjn ace",
    "ceb war ilo bcl hil pam mi+mri haw to mg",
    "sq+sqi eu+eus ku-latn+kmr diq",
    "cy+cym br ga+gle gd+gla gv kw",
    "sw+swa sn lg tum :zu :xh :ss :rw :ts :ve",
    "so yo+yor ha ig wo ht+hat qu gn kab tw :tn :st :nso :om",
    "hsb dsb szl csb sgs",
]
"""The languages that we lack, pooled by kinship, one column a line. Scripts share a column without harming each other.

Each is written `MediaWiki's code[+Tesseract's][:LibreOffice's]`.
"""

KIN = {"nn": ("nb", 0.4), "af": ("nl", 0.15), "fy": ("nl", 0.1), "lb": ("de", 0.05), "fo": ("is", 0.1)}
KIN |= {"az": ("tr", 0.1), "be": ("ru", 0.05), "gl": ("pt", 0.05), "mr": ("hi", 0.05), "ne": ("hi", 0.05)}
"""Interface text lacks everyday words. So a listed word gets this share of its frequency in a close relative."""

WITHOUT_ACCENTS = 0.03
"""How often a word is typed without its accents."""

_SERBIAN = dict(zip(["dž", "lj", "nj", *"abcčćdđefghijklmnoprsštuvzž"], "џљњабцчћдђефгхијклмнопрсштувзж", strict=True))
_SERBIAN_LETTER = regex.compile("|".join(_SERBIAN))


def language_words(language: str, cache: Path) -> Words:
    wordfreq = unpacked("wordfreq", cache)
    letters = "".join(rf"\p{{scx={script}}}" for script in SCRIPTS[language].split())
    is_native = regex.compile(rf"[{letters}\p{{M}}\u200c']+").fullmatch
    words = {word: share for word, share in sources.frequencies(wordfreq, language).items() if is_native(word)}
    if language != "en":
        words |= _quoted_english(words, wordfreq)
    if language in FURTHER_FORMS:
        listed = sources.tesseract_words(unpacked("tesseract", cache), FURTHER_FORMS[language])
        words = dict.fromkeys(filter(is_native, _unless_english(listed, wordfreq)), min(words.values()) / 3) | words
    if language == "de":  # wordfreq writes ß as ss.
        words = _with_variants(words, 0.3, _with_sharp_s)
    if language == "sh":
        words = _with_variants(words, 0.25, _in_cyrillic)
    if language == "zh":
        words = _with_traditional(words, sources.simplified_characters(wordfreq))
    if SCRIPTS[language] in ("Latin", "Greek"):
        words = _with_variants(words, WITHOUT_ACCENTS, lambda word: iter([fold(word)] * (words[word] > 2e-7)))
    return words


def background_words(members: str, cache: Path) -> Words:
    """Each member's share of the column is split between its counted words and its merely listed ones."""
    by_script: defaultdict[str, list[Words]] = defaultdict(list)
    for member in members.split():
        rest, _, libreoffice = member.partition(":")
        mediawiki, _, tesseract = rest.partition("+")
        counts = sources.mediawiki_words(unpacked("mediawiki", cache), mediawiki) if mediawiki else Counter()
        if libreoffice:
            counts += sources.libreoffice_words(unpacked("libreoffice-l10n", cache), libreoffice)
        listed = sources.tesseract_words(unpacked("tesseract", cache), tesseract) if tesseract else []
        words = dict.fromkeys(_unless_english(listed, unpacked("wordfreq", cache)), 0.15 / max(len(listed), 50_000))
        if mediawiki in KIN:
            words |= {word: max(words.get(word, 0), share) for word, share in _borrowed(mediawiki, listed, cache)}
        total = counts.total() + 2000
        for word, count in counts.items():
            words[word] = words.get(word, 0) + 0.7 * (count - 0.7) / total
        by_script[sources.script_of(counts.most_common(1)[0][0])].append(words)
    pool: Words = {}
    for languages in by_script.values():
        for words in languages:
            for word, share in words.items():
                pool[word] = max(pool.get(word, 0), share / len(languages) ** 0.5)
    return pool


def _borrowed(language: str, listed: list[str], cache: Path) -> Iterator[tuple[str, float]]:
    kin, share = KIN[language]
    if language == "nn":  # Tesseract has no list of Nynorsk alone.
        listed = (unpacked("norwegian", cache) / "usr/share/dict/nynorsk").read_text("latin-1").split()
    frequencies, english = (sources.frequencies(unpacked("wordfreq", cache), code) for code in (kin, "en"))
    return ((word, share * frequencies[word]) for word in listed if frequencies.get(word, 0) > english.get(word, 0) / 2)


def _quoted_english(words: Words, wordfreq: Path) -> Words:
    """Every list has everyday English from quotations and titles. Together they would outweigh English itself."""
    english = sources.frequencies(wordfreq, "en")
    everyday = takewhile(lambda word: english[word] > 1e-4, english)
    return {word: words[word] * 0.15 for word in everyday if 0 < words.get(word, 0) < english[word] / 20}


def _unless_english(words: list[str], wordfreq: Path) -> list[str]:
    english = sources.frequencies(wordfreq, "en")
    return [word for word in words if english.get(word, 0) < 1e-6]


def _with_variants(words: Words, share: float, variants: Callable[[str], Iterator[str]]) -> Words:
    found = dict(words)
    for word, weight in words.items():
        for variant in variants(word):
            if variant != word:
                found[variant] = found.get(variant, 0) + weight * share
    return found


def _with_sharp_s(word: str) -> Iterator[str]:
    for found in regex.finditer("(?<=[aeiouäöü])ss", word):
        yield f"{word[: found.start()]}ß{word[found.end() :]}"


def _in_cyrillic(word: str) -> Iterator[str]:
    written = _SERBIAN_LETTER.sub(lambda found: _SERBIAN[found[0]], word)
    if not set(written) & set(string.ascii_lowercase):
        yield written


def _with_traditional(words: Words, simplified: Mapping[int, str]) -> Words:
    """Chinese is scored by character, so a character's traditional forms take part of its frequency."""
    characters: defaultdict[str, float] = defaultdict(float)
    for word, share in words.items():
        for character in word:
            characters[character] += share
    traditional = {chr(code): characters.get(form, 0) / 2 for code, form in simplified.items()}
    return {character: share for character, share in traditional.items() if share} | characters
