"""Reads word lists out of the packages that detection's counts come from."""

import gzip
import json
import struct
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import msgpack
import numpy as np
import polib
import regex

from wordhint.text.words import WORD, normalise

_MARKUP = regex.compile(r"\{\{[^{}|]*\|?|\[\[[^\[\]|]*\|?|<[^>]*>|https?:\S+|[$%&]\w+")
GREETING_WEIGHT = 8
"""How many times more the first word of a greeting counts, since a text that has just been begun is often only that."""

_GREETING = regex.compile(rf"(?m)^({WORD.pattern})(?: \S+){{0,2}}[,!]$")
_TEXTS = Path(__file__).parents[1] / "texts"
_SHORTCUTS = str.maketrans("", "", "~_")


@lru_cache(maxsize=8)
def frequencies(wordfreq: Path, language: str) -> dict[str, float]:
    """wordfreq's longest list for a language. Its nth band holds the words with a frequency of 10 ** (-n / 100)."""
    name = {"tl": "fil"}.get(language, language)
    path = min((wordfreq / "wordfreq" / "data").glob(f"*_{name}.msgpack.gz"))  # "large" sorts before "small".
    _, *bands = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    return {word: 10 ** (-band / 100) for band, words in enumerate(bands) for word in words}


def simplified_characters(wordfreq: Path) -> dict[int, str]:
    """The simplified form of each traditional Chinese character."""
    packed = gzip.decompress((wordfreq / "wordfreq" / "data" / "_chinese_mapping.msgpack.gz").read_bytes())
    return dict(msgpack.unpackb(packed, strict_map_key=False))


def correspondence_words(language: str) -> Counter[str]:
    """Word counts in the model-written mail and messages. The notes and reports are left for tuning."""
    paths = (_TEXTS / language / name for name in ("mail.txt", "messages.txt"))
    text = "\n".join(path.read_text("utf-8") for path in paths if path.exists())
    return Counter(map(normalise, WORD.findall(text) + GREETING_WEIGHT * _GREETING.findall(text)))


def ranked_words(justext: Path, language: str) -> Counter[str]:
    """jusText's commonest words, which have ranks alone. Their counts are those of Zipf's law."""
    found: Counter[str] = Counter()
    for rank, entry in enumerate((justext / f"justext/stoplists/{language}.txt").read_text("utf-8").split()):
        found.update(dict.fromkeys(map(normalise, WORD.findall(entry)), round(1e6 / (rank + 2))))
    return found


def onboard_words(onboard: Path, locale: str) -> Counter[str]:
    """The word counts of the Onboard keyboard."""
    model = (onboard / f"usr/share/onboard/models/{locale}.lm").read_text("utf-8")
    found: Counter[str] = Counter()
    for count, word in regex.findall(r"(?m)^(\d+) ([^<\s]\S*)$", model):
        found[normalise(word)] += int(count)
    return found


def udhr_words(nltk: Path, language: str) -> Counter[str]:
    text = (nltk / f"lib/nltk_data/corpora/udhr2/{language}.txt").read_text("utf-8")
    return Counter(map(normalise, WORD.findall(text)))


def crubadan_trigrams(nltk: Path, language: str) -> dict[str, int]:
    """An Crúbadán's counts of letter trigrams on the web, if it has any. `<` and `>` stand around each word."""
    path = nltk / f"lib/nltk_data/corpora/crubadan/{language}-3grams.txt"
    lines = path.read_text("utf-8").split("\n") if path.exists() else []
    return {trigram: int(count) for count, _, trigram in (line.partition(" ") for line in lines) if len(trigram) == 3}


def script_of(word: str) -> str:
    return unicodedata.name(word[0]).split()[0]


def mediawiki_words(mediawiki: Path, language: str) -> Counter[str]:
    """Word counts in the translations of MediaWiki's interface."""
    found: Counter[str] = Counter()
    for folder, originals in _english_messages(mediawiki).items():
        if (path := folder / f"{language}.json").exists():
            messages = json.loads(path.read_bytes()).items()
            found.update(_translated((originals.get(key, ""), text) for key, text in messages if key[0] != "@"))
    return found


@cache
def _english_messages(mediawiki: Path) -> dict[Path, dict[str, str]]:
    paths = sorted(mediawiki.glob("usr/share/mediawiki/**/i18n/**/en.json"))
    return {path.parent: json.loads(path.read_bytes()) for path in paths}


def libreoffice_words(libreoffice: Path, language: str) -> Counter[str]:
    """Word counts in the translations of LibreOffice's interface."""
    found: Counter[str] = Counter()
    for path in sorted(libreoffice.glob(f"usr/lib/libreoffice/program/resource/{language}/LC_MESSAGES/*.mo")):
        pairs = ((entry.msgid, entry.msgstr) for entry in polib.mofile(str(path)))
        found.update(_translated((key.translate(_SHORTCUTS), text.translate(_SHORTCUTS)) for key, text in pairs))
    return found


def _translated(messages: Iterable[tuple[str, str]]) -> Iterator[str]:
    """The words of the distinct translations, without those that one keeps from its English original."""
    for original, text in dict.fromkeys(messages):
        kept = {word for word in WORD.findall(original.lower()) if len(word) > 2}
        yield from (word for word in map(normalise, WORD.findall(_MARKUP.sub(" ", text))) if word not in kept)


def tesseract_words(tesseract: Path, language: str) -> list[str]:
    """The words, without capitals, of the list that Tesseract gathered from the web. It has no frequencies."""
    [path] = tesseract.glob(f"usr/share/tesseract-ocr/*/tessdata/{language}.traineddata")
    data = path.read_bytes()
    offsets = struct.unpack_from("<22q", data, 4)
    graph, characters = offsets[19], data[offsets[21] :].split(b"\n")
    _, size, length = struct.unpack_from("<hii", data, graph)
    letters = [line.split()[0].decode() for line in characters[1 : size + 1]]
    edges = np.frombuffer(data, "<u8", length, graph + 10).tolist()
    return list(_paths(edges, letters))


def _paths(edges: list[int], letters: list[str]) -> Iterator[str]:
    """Walk a word graph. An edge is its letter, then flags (1: its node's last, 4: ends a word), then its target."""
    bits = len(letters).bit_length()
    usable = [letter == letter.lower() and WORD.fullmatch("a" + letter) is not None for letter in letters]
    waiting = [("", 0)]
    while waiting:
        prefix, index = waiting.pop()
        flags = 0
        while not flags & 1:
            edge, index = edges[index], index + 1
            letter, flags, target = edge & (1 << bits) - 1, edge >> bits, edge >> bits + 3
            if usable[letter]:
                if flags & 4:
                    yield prefix + letters[letter]
                if target:
                    waiting.append((prefix + letters[letter], target))
