"""From wordfreq's folded entries and our text to the words that a language may have, with their frequencies."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import islice, product

import regex

from starter.words.dictionaries import Case, Verdicts
from starter.words.listed import RAREST, entry_of, listed_frequencies
from starter.words.profiles import PROFILES
from starter.words.usage import Usage
from wordhint.languages.rules import Rules, rules_of
from wordhint.text.tokens import split_elision
from wordhint.text.words import LONGEST_WORD, WORD, normalise

SPARE = 1.3
"""So many entries are read for each word wanted, since some will be mistakes."""
BARE_SHARE = 0.4
"""Beside `po'` or `l'`, a bare form with less than this share is the same word, mistyped."""
LONE_LETTER = 3
"""A lone letter is listed for smileys, initials and formulas too. It gets at most so many times its share of text."""
MORPHEME_SHARE = 0.3
"""The weight of a list of morphemes, beside the whole words of our text."""
LETTERS_PRIOR = 150_000
"""wordfreq weighs as much as so many words of correspondence."""


def script_test(language: str) -> Callable[[str], bool]:
    """Whether a string is a word in the script of the language's commonest word, and not `sooooo`."""
    script = unicodedata.name(next(filter(str.isalpha, listed_frequencies(language)))[0]).split()[0]
    unwanted = regex.compile(rf"(?V1)[\p{{L}}--\p{{scx={script}}}]|(.)\1\1\1")
    return lambda word: (
        len(word) <= LONGEST_WORD and bool(WORD.fullmatch(word.removesuffix("'"))) and not unwanted.search(word)
    )


def entries_of(language: str) -> dict[str, float]:
    """The list's commonest words. An elided word counts apart, without its apostrophe."""
    rules, listed = rules_of(language), listed_frequencies(language)
    entries: defaultdict[str, float] = defaultdict(float)
    for entry in islice(filter(script_test(language), listed), int(SPARE * PROFILES[language].most_words)):
        for part in filter(None, split_elision(normalise(entry, rules), rules)):
            entries[part.removesuffix("'")] += listed[entry]
    return entries


def unfolded(entries: Iterable[str], written: Iterable[str], rules: Rules) -> dict[str, list[str]]:
    """The words that each entry may have been folded from. The first is taken if no dictionary has any."""
    found = {}
    for entry in entries:
        first, *rest = (f"{entry[:-1]}ς" if entry.endswith("σ") else entry).split("ss")
        joints = product(("ss", "ß"), repeat=len(rest))
        found[entry] = [first + "".join(map(str.__add__, each, rest)) for each in joints]
    for word in sorted({*written, *rules.elisions, *rules.truncated}):
        if (words := found.get(entry_of(word, rules))) and word not in words:
            words.append(word)
    return found


def shared_out(
    entries: Mapping[str, float], spellings: Mapping[str, list[str]], cases: Verdicts, usage: Usage
) -> dict[str, float]:
    """Each entry's frequency, shared as our text shares it: `masse` is `Masse` or `Maße`, and `l` is `l'`."""
    frequencies, total = {}, max(1, usage.counts.total())
    for entry, frequency in entries.items():
        words = [word for word in spellings[entry] if cases[word]] or spellings[entry][:1]
        votes = {word: usage.counts[word] + 1 for word in words}
        if f"{entry}'" in votes and votes.get(entry, 0) < BARE_SHARE * sum(votes.values()):
            votes.pop(entry, None)
        for word, vote in votes.items():
            most = LONE_LETTER * vote / total if len(word) == 1 else 1
            frequencies[word] = min(most, frequency * vote / sum(votes.values()))
    return frequencies


def with_whole_words(morphemes: Mapping[str, float], written: Iterable[str], usage: Usage) -> dict[str, float]:
    """A list of morphemes, mixed with the words of our text."""
    total = usage.counts.total()
    mixed = {word: MORPHEME_SHARE * frequency for word, frequency in morphemes.items()}
    return mixed | {word: mixed.get(word, 0) + (1 - MORPHEME_SHARE) * usage.counts[word] / total for word in written}


def with_unlisted(
    listed: Mapping[str, float], written: Iterable[str], cases: Verdicts, usage: Usage
) -> dict[str, float]:
    """Adds the correct words of our text that the list is too short for, just below its rarest."""
    floor = sorted(listed.values())[len(listed) // 20]
    least = 1 if floor > RAREST else 2
    return {
        word: floor * usage.counts[word] / (usage.counts[word] + 2)
        for word in written
        if (usage.in_letters[word] or (cases[word] and usage.counts[word] >= least)) and f"{word}'" not in listed
    } | dict(listed)


def leaning_to_letters(
    frequencies: Mapping[str, float], cases: Verdicts, usage: Usage, rules: Rules
) -> dict[str, float]:
    """The words of correspondence count for more, but not its names."""
    return dict(frequencies) | {
        word: frequencies[word] + (count - 0.5) / LETTERS_PRIOR
        for word, count in usage.in_letters.items()
        if word in frequencies and (cases[word] != Case.CAPITAL or rules.capital_nouns)
    }
