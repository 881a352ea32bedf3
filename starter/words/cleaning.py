"""Turns the sources' rough paragraphs into prose as writers type it, and drops what should not be counted."""

import html
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, partial

import regex

from starter.words.listed import RAREST, entry_of, listed_frequencies
from starter.words.profiles import PROFILES
from wordhint.languages.rules import rules_of
from wordhint.text.marks import GAP
from wordhint.text.words import LETTER

_DETOKENISING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"``\s*|\s*''|[`‘“] | [”]", ' " '),
        (r"(?i)(?<=\w) (n[’']t)\b", r"\1"),
        (r"(?i)(?<=\w) ?[’'] ?(s|re|ve|ll|d|m|t)\b(?![’'])", r"'\1"),
        (
            r"(?i)\b([cdjlmnst]|\w*qu|\w*ll|un|quest|anch|tutt|aujourd|senz|com|cos|dov|\w+ant|\w+ent) ?[’'] (?=\w)",
            r"\1'",
        ),
        (r"\b([Cc])an not\b", r"\1annot"),
        (r"\b(gon|wan) na\b", r"\1na"),
        (r'"\s*(.*?)\s*"', r'"\1"'),
        (r" (?=[,.;:!?)\]%])|(?<=[(\[¿¡$£]) ", ""),
    ]
]
_FORMATTING = re.compile(
    r"</?(?:[biu]|em|strong|small|big|span|color\w*|italic|bold|header|ref|a|p|br|li|font)\b[^<>]*>|\[/?[bi]\]"
    r"|\b(?:dst='[^']*'|text=)|\\n|[\u00ad\u200b\ufeff*]"
)
_PLACEHOLDER = re.compile(
    r"<[^<>]*>|\{+[^{}]*\}+|\$[A-Za-z_][\w.\[\]]*\w\|?|\$\d\b|%(?:\d\$)?[-+.\d]*l?[sdiuf]\b|%\d%?|\S*(?:://|\w[_@=]\w)\S*"
)
_SPEAKER = re.compile(r"^(?:[-–—>#•]+|\([^()]{1,60}\)|Title is:|[A-Z][A-Z .]*:|\[[^\]]*\]:?)\s*")
_DEBRIS = re.compile(r"[\\|{}<>^~_\ufffd\x00-\x19]|Ã.")
_SENTENCE_END = regex.compile(r"(?<=[\p{Ll}\p{Lo}\p{M}]{3}[.!?।۔؟]) (?=[\p{Lu}\p{Lo}¿¡])")
_LETTERS = regex.compile(rf"{LETTER}+")

# Since 1996, ß after a short vowel is written ss: daß, muß, läßt, bißchen, Prozeß, Ausschuß.
_OLD_SHARP_S = re.compile(
    r"(?i)((?<!e)i|(?<!i)e|[dfhln]a|(?<!s)pa|[hl]ä|[kmlnwhg][uü]|(?<!g)ru(?=ßl)|schlo|[gn]o|escho|dru)ß(?!e\b|en\b)"
)
_ASCII_IS = re.compile(r"(?<!\S)E'(?= )")  # Italian keyboards have no È.
_ASKING = {
    "que": "qué",
    "como": "cómo",
    "donde": "dónde",
    "cuando": "cuándo",
    "cuant": "cuánt",
    "quien": "quién",
    "cual": "cuál",
}
_UNACCENTED_QUESTION = re.compile(
    r"(?i)(¿(?:(?:a|con|de|en|hasta|para|pero|por|y) )?)(que\b|como\b|donde\b|cuando\b|cuant|quien|cual(?!q))"
)

KNOWN_SHARE = 0.5
"""A sentence with a smaller share of listed words is a list of names, or in another language."""
REPEATABLE = 5
"""A sentence of up to this many words may recur by itself; a longer one was copied."""


def detokenise(text: str) -> str:
    """Undoes a corpus's spacing: `l' Europe` gives `l'Europe`, and `do n't` gives `don't`."""
    for pattern, replacement in _DETOKENISING:
        text = pattern.sub(replacement, text)
    return text


def modernise(text: str) -> str:
    """German in today's spelling of ß."""
    return _OLD_SHARP_S.sub(r"\1ss", text) if "ß" in text else text


def tidy(text: str) -> str:
    """One line without markup or a speaker's tag, in which a gap stands for each placeholder."""
    text = unicodedata.normalize("NFC", html.unescape(text)).replace('\\"', '"').replace("\\'", "'")
    text = _PLACEHOLDER.sub(GAP, _FORMATTING.sub(lambda found: " " * (found[0] == "\\n"), text))
    text = _UNACCENTED_QUESTION.sub(_asking, _ASCII_IS.sub("È", text))
    return _SPEAKER.sub("", modernise(" ".join(text.split())))


def _asking(found: re.Match[str]) -> str:
    """Spanish with the accent that translators often leave off: `¿Donde` gives `¿Dónde`."""
    return found[1] + found[2][0] + _ASKING[found[2].lower()][1:]


class Sieve:
    """Lets through each clean sentence of one language, once."""

    def __init__(self, language: str) -> None:
        self._seen: set[int] = set()
        known, english = listed_frequencies(language), listed_frequencies("en")
        entry, has_whole_words = partial(entry_of, rules=rules_of(language)), not PROFILES[language].lists_morphemes
        self._is_known = cache(lambda word: entry(word if has_whole_words else word[0]) in known)
        self._odds_against_english = cache(
            lambda word: math.log((known.get(entry(word), 0) + RAREST) / (english.get(word.lower(), 0) + RAREST))
        )

    def sift(self, paragraphs: Iterable[str]) -> Iterator[str]:
        for paragraph in paragraphs:
            if self._is_new(paragraph) and (kept := list(filter(self._passes, _SENTENCE_END.split(tidy(paragraph))))):
                yield " ".join(kept)

    def _passes(self, sentence: str) -> bool:
        words = _LETTERS.findall(sentence)
        return (
            len(words) >= 2
            and not sentence.isupper()
            and not _DEBRIS.search(sentence)
            and sentence.count(GAP) * 3 <= len(words)
            and sum(map(self._is_known, words)) >= KNOWN_SHARE * len(words)
            and sum(map(self._odds_against_english, words)) >= 0
            and (len(words) <= REPEATABLE or self._is_new(tuple(words)))
        )

    def _is_new(self, unit: str | tuple[str, ...]) -> bool:
        before = len(self._seen)
        self._seen.add(hash(unit))
        return len(self._seen) > before
