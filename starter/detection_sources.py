"""Reads word lists out of the packages that detection's counts come from."""

import gettext
import gzip
import json
import struct
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import msgpack
import numpy as np
import regex

from wordhint.text.words import WORD, normalise

_MARKUP = regex.compile(r"\{\{[^{}|]*\|?|\[\[[^\[\]|]*\|?|<[^>]*>|https?:\S+|[$%&]\w+")


@lru_cache(maxsize=3)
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


def script_of(word: str) -> str:
    return unicodedata.name(word[0]).split()[0]


def mediawiki_words(mediawiki: Path, language: str) -> Counter[str]:
    """Word counts in the translations of MediaWiki's interface."""
    found: Counter[str] = Counter()
    for english in sorted(mediawiki.glob("usr/share/mediawiki/**/i18n/**/en.json")):
        if (path := english.with_name(f"{language}.json")).exists():
            originals, messages = json.loads(english.read_bytes()), json.loads(path.read_bytes())
            found += _translated((originals.get(key, ""), text) for key, text in messages.items() if key[0] != "@")
    return found


def libreoffice_words(libreoffice: Path, language: str) -> Counter[str]:
    """Word counts in the translations of LibreOffice's interface."""
    found: Counter[str] = Counter()
    for path in sorted(libreoffice.glob(f"usr/lib/libreoffice/program/resource/{language}/LC_MESSAGES/*.mo")):
        with path.open("rb") as file:
            catalogue = vars(gettext.GNUTranslations(file))["_catalog"]
        pairs = ((str(key), text) for key, text in catalogue.items() if key)
        found += _translated((regex.sub("[~_]", "", key), regex.sub("[~_]", "", text)) for key, text in pairs)
    return found


def _translated(messages: Iterable[tuple[str, str]]) -> Counter[str]:
    """Without the words that a translation keeps from its English original."""
    found: Counter[str] = Counter()
    for original, text in messages:
        kept = {word for word in WORD.findall(original.lower()) if len(word) > 2}
        found.update(word for word in map(normalise, WORD.findall(_MARKUP.sub(" ", text))) if word not in kept)
    return found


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
