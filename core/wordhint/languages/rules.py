"""What is particular to a language: its file in `data/`, laid over `defaults.toml`. docs/languages.md has the keys."""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wordhint.languages.names import language_tag

_DATA = Path(__file__).with_name("data")
_DEFAULTS = _DATA.with_name("defaults.toml")
_ACUTE = "\u0301"

Letters = Mapping[int, str]
"""A table for `str.translate`."""


@dataclass(frozen=True)
class Variant:
    """A regional way of spelling. Its words are in the starter pack."""

    regions: frozenset[str]
    letters: Letters

    def respell(self, word: str) -> str:
        return word.translate(self.letters)


@dataclass(frozen=True)
class Agreement:
    """How a word after a copula follows the subject. The four forms are masculine and feminine, then their plurals."""

    copulas: frozenset[str]
    fillers: frozenset[str]
    """Adverbs and auxiliaries that may stand around the copula."""
    openers: frozenset[str]
    """Words after which a subject may begin."""
    pronouns: Mapping[str, int]
    articles: tuple[frozenset[str], ...]
    """For each form."""
    plural: str
    """The ending of a noun whose plural article hides its gender."""
    endings: tuple[tuple[str, ...], ...]
    """Patterns of four."""


@dataclass(frozen=True, eq=False)
class Rules:
    """There is one for each language, so it is compared and hashed by identity."""

    sentence_ends: str
    spaced_marks: str
    """Closing marks that have a space before them."""
    abbreviations: frozenset[str]
    """Words whose full stop ends no sentence, without it. One in lower case stands for any case."""
    ordinal_stop: bool
    """Whether `3.` means third."""
    elisions: frozenset[str]
    """Words that lose their vowel to the next word, with their apostrophe: `l'`."""
    elides_before: str
    truncated: frozenset[str]
    """Whole words that end in an apostrophe: `po'`."""
    letters: Letters
    """The standard form of letters that have two, and nothing for marks that are optional."""
    capitals: Letters
    small_letters: Letters
    """Where Unicode's default case mapping is wrong for the language, in each direction."""
    digraphs: tuple[str, ...]
    """Pairs of letters that take a capital together."""
    bare_capitals: bool
    """Whether a word in capitals drops its acute accents."""
    capital_nouns: bool
    compounds: bool
    links: tuple[str, ...]
    """What may stand between the parts of a compound, besides nothing."""
    agreement: Agreement | None
    lookalikes: tuple[str, ...]
    """Languages that may read as this one, to a detector that lacks them."""
    keyboard: tuple[str, ...]
    """The rows of letter keys, from the top. Each starts about half a key to the right of the one above."""
    sounds: tuple[tuple[str, str], ...]
    """Pairs of what is typed and what is meant, in lower case."""
    variants: Mapping[str, Variant]
    """By BCP 47 tag."""
    offensive: tuple[str, ...]
    """Patterns for whole words in lower case."""

    def lower(self, text: str) -> str:
        # Unicode lowers İ to an i and a combining dot, which no language writes.
        return (text.translate(self.small_letters) if self.small_letters else text).replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        text = text.translate(self.capitals).upper()
        if self.bare_capitals:
            return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).replace(_ACUTE, ""))
        return text

    def capitalise(self, word: str) -> str:
        """The word as it starts a sentence. Its other letters stay as they are."""
        if word.startswith(self.digraphs):
            return word[:2].upper() + word[2:]
        return word[:1].translate(self.capitals).title() + word[1:]

    def is_abbreviation(self, word: str) -> bool:
        return word in self.abbreviations or self.lower(word) in self.abbreviations

    def is_elided(self, word: str) -> bool:
        """Whether the word is written together with the next."""
        return word.endswith("'") and self.lower(word) in self.elisions


@cache
def languages_with_rules() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _DATA.glob("*.toml")))


def rules_file(language: str) -> Path:
    return _DATA / f"{language}.toml"


@cache
def rules_of(language: str) -> Rules:
    """The rules for a language's code. Any other name gets the defaults."""
    data = dict(_read(_DEFAULTS))
    if language in languages_with_rules():
        for key, value in _read(rules_file(language)).items():
            data[key] = f"{data[key]} {value}" if isinstance(value, str) else value
    return Rules(
        sentence_ends="".join(data["sentence_ends"].split()),
        spaced_marks="".join(data["spaced_marks"].split()),
        abbreviations=frozenset(part[:-1] for part in data["abbreviations"].split() if part.endswith(".")),
        ordinal_stop=data["ordinal_stop"],
        elisions=frozenset(data["elisions"].split()),
        elides_before="".join(data["elides_before"].split()),
        truncated=frozenset(data["truncated"].split()),
        letters=_table(data["letters"]),
        capitals=_table(data["capitals"]),
        small_letters=_table({capital: small for small, capital in data["capitals"].items()}),
        digraphs=tuple(data["digraphs"].split()),
        bare_capitals=data["bare_capitals"],
        capital_nouns=data["capital_nouns"],
        compounds=data["compounds"],
        links=tuple(data["links"].split()),
        agreement=_agreement(data["agreement"]) if data["agreement"] else None,
        lookalikes=tuple(data["lookalikes"].split()),
        keyboard=tuple(data["keyboard"]),
        sounds=tuple(dict.fromkeys(pair for entry in data["sounds"].split() for pair in _pairs(entry))),
        variants={
            tag: Variant(frozenset(variant["regions"].split()), _table(variant.get("letters", {})))
            for tag, variant in data["variants"].items()
        },
        offensive=tuple(data["offensive"].split()),
    )


def variant_of(name: str) -> str | None:
    """The regional variant that a tag or a name asks for, if its language has any: `en-AU` is spelled as `en-GB`."""
    language, *subtags = (language_tag(name) or "").split("-")
    regions = set(map(str.upper, subtags))
    return next((tag for tag, variant in rules_of(language).variants.items() if regions & variant.regions), None)


@cache
def _read(path: Path) -> Mapping[str, Any]:
    return tomllib.loads(path.read_text("utf-8"))


def _agreement(data: Mapping[str, Any]) -> Agreement:
    return Agreement(
        copulas=frozenset(data["copulas"].split()),
        fillers=frozenset(data["fillers"].split()),
        openers=frozenset(data["openers"].split()),
        pronouns={pronoun: form for form, pronouns in enumerate(data["pronouns"]) for pronoun in pronouns.split()},
        articles=tuple(frozenset(articles.split()) for articles in data["articles"]),
        plural=data.get("plural", ""),
        endings=tuple(tuple(pattern.split("/")) for pattern in data["endings"].split()),
    )


def _table(replacements: Mapping[str, str]) -> Letters:
    """Each character of a key becomes the key's value."""
    return {ord(letter): new for letters, new in replacements.items() for letter in letters}


def _pairs(entry: str) -> list[tuple[str, str]]:
    """`f>ph` is an f typed for a ph, and `b=v` either typed for the other."""
    typed, both_ways, meant = entry.partition("=")
    if both_ways:
        return [(typed, meant), (meant, typed)]
    typed, meant = entry.split(">")
    return [(typed, meant)]
