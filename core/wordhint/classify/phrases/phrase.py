"""A phrase, its labels, and the terms that the classifiers count in place of its words."""

import re
import unicodedata
from typing import NamedTuple

from wordhint.text.words import normalise

VERB, NOUN = "V", "N"

_YEAR = re.compile(r"(19|20)\d\d")
_NUMBER = re.compile(r"\W*\d[\d\W]*")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|e|s)$")


class Phrase(NamedTuple):
    """`ate pizza with friends`. An empty string is a missing word."""

    verb: str
    noun: str
    prep: str
    prepobj: str


def lowered(phrase: Phrase) -> Phrase:
    """Also in plain letters, and without the mark that ends a sentence."""
    plain = (unicodedata.normalize("NFKC", word) for word in phrase)
    return Phrase(*(normalise(word.rstrip(".!?") or word) for word in plain))


def pooled(phrase: Phrase) -> Phrase:
    """In lower case, with one term for words that behave alike: `Joined Acme in 1989` is `joined NAME in YEAR`."""
    verb, noun, prep, prepobj = lower = lowered(phrase)
    if phrase.verb[:1].isupper() and phrase.prep[:1].isupper():
        phrase = lower  # In a headline, a capital marks no name.
    return Phrase(verb, _noun(noun, phrase.noun), prep, _noun(prepobj, phrase.prepobj))


def stem(word: str) -> str:
    """`share`, `shares`, `shared` and `sharing` all give `shar`."""
    return _ENDING.sub("", word)


def _noun(lower: str, written: str) -> str:
    if _NUMBER.fullmatch(lower):
        return "YEAR" if _YEAR.fullmatch(lower) else "NUMBER"
    return "NAME" if written[:1].isupper() else lower
