"""The words that the starter may suggest: wordfreq's and our text's, spelled as the dictionaries spell them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache as remembered
from functools import reduce
from itertools import islice, product
from operator import or_
from pathlib import Path
from statistics import median

from starter.words.correspondence import product_names
from starter.words.dictionaries import ABSENT, Case, Verdicts, look_up
from starter.words.listed import RAREST, entry_of, listed_frequencies
from starter.words.misspellings import HABIT, Neighbours, regional_words
from starter.words.profiles import PROFILES
from starter.words.usage import Usage
from wordhint.languages.offensive import is_offensive
from wordhint.languages.rules import Rules, rules_of
from wordhint.text.tokens import split_elision
from wordhint.text.words import LONGEST_WORD, WORD, normalise

ENGLISH = PROFILES["en"].dictionaries["en-US"]
"""It knows the names and the loans that reach every language."""
CORE_WORDS, THOROUGH = 10_000, 0.8
"""A dictionary that has this share of the commonest words is believed when it lacks one."""
NEW_WORD = 1e-6
"""A word that only wordfreq has, and no dictionary or edited text, must be this frequent."""
LOAN = 0.3
"""An English word is at home in a language that uses it at least this share as often as English does."""
LEAST_SHARE = 0.05
"""Beside `po'` or `l'`, a bare form with less than this share is the same word, mistyped."""
MORPHEME_SHARE = 0.3
"""The weight of a list of morphemes, beside the whole words of our text."""
LETTERS_PRIOR = 150_000
"""wordfreq weighs as much as so many words of correspondence."""
OVERUSE = 3
"""Text is believed to use a word at most so many times as often as the language does, and the other way round."""


@dataclass(frozen=True)
class WordList:
    frequencies: dict[str, float]
    cases: Verdicts
    """By the language's dictionaries, or else the English one."""
    corrections: Mapping[str, str]
    """For a word that lacks an accent or an apostrophe, the only word that it can stand for."""
    variants: Mapping[str, list[str]]


def word_list(language: str, usage: Usage, cache: Path) -> WordList:
    profile, rules = PROFILES[language], rules_of(language)
    entries = _entries(language, rules)
    spellings = _spellings(entries, usage, rules)
    candidates = {word for words in spellings.values() for word in words} | _in_script(usage.counts, entries)
    by_dictionary = {tag: look_up(name, candidates, rules, cache) for tag, name in profile.dictionaries.items()}
    cases = {word: reduce(or_, (each[word] for each in by_dictionary.values()), ABSENT) for word in candidates}
    cases |= dict.fromkeys(rules.elisions | rules.truncated, Case.LOWER)

    frequencies = dict(_shared_out(entries, spellings, cases, usage))
    _add_text(frequencies, candidates, cases, usage, profile.lists_morphemes)
    doubtful = [word for word in frequencies if not cases[word]]
    english = look_up(ENGLISH, [word for word in doubtful if word.isascii()], rules_of("en"), cache)
    kept, corrections = _checked(frequencies, cases, english, usage, rules)
    for word in () if language == "en" else _quoted_english(entries):
        kept.pop(word, None)
    kept |= {word: max(kept.get(word, 0), entries.get(word, 0), RAREST) for word in product_names()}

    ranked = sorted((word for word in kept if not is_offensive(word, language)), key=lambda word: (-kept[word], word))
    kept = {word: kept[word] for word in ranked[: profile.most_words]}
    cases = {word: cases.get(word) or english.get(word, ABSENT) & ~Case.LOWER for word in kept}
    regional = {tag: verdicts for tag, verdicts in by_dictionary.items() if tag in rules.variants}
    return WordList(kept, cases, corrections, dict(_variants(regional, kept)) if len(regional) > 1 else {})


def _entries(language: str, rules: Rules) -> dict[str, float]:
    """The list's words in the language's script. An elided word counts apart, without its apostrophe."""
    entries: defaultdict[str, float] = defaultdict(float)
    listed = listed_frequencies(language)
    words = _in_script(islice(listed, 2 * PROFILES[language].most_words), listed) | product_names().keys()
    for entry in filter(words.__contains__, listed):
        for part in filter(None, split_elision(normalise(entry, rules), rules)):
            entries[part.removesuffix("'")] += listed[entry]
    return entries


def _in_script(words: Iterable[str], commonest_first: Iterable[str]) -> set[str]:
    """The words that are written in the same script as the language's commonest word."""
    script = _script(next(filter(str.isalpha, commonest_first))[0])
    return {
        word
        for word in words
        if len(word) <= LONGEST_WORD
        and WORD.fullmatch(word.removesuffix("'"))
        and all(_script(letter) in (script, None) for letter in word)
        and not re.search(r"(.)\1\1\1", word)
    }


@remembered
def _script(letter: str) -> str | None:
    return unicodedata.name(letter, "?").split()[0] if letter.isalpha() else None


def _spellings(entries: Iterable[str], usage: Usage, rules: Rules) -> dict[str, list[str]]:
    """The words that each entry may have been folded from. The first is taken if no dictionary has any."""
    found = {}
    for entry in entries:
        first, *rest = re.sub("σ$", "ς", entry).split("ss")
        found[entry] = [first + "".join(map(str.__add__, joints, rest)) for joints in product(("ss", "ß"), repeat=len(rest))]
    for word in sorted({*usage.counts, *rules.elisions, *rules.truncated}):
        if (words := found.get(entry_of(word, rules))) and word not in words:
            words.append(word)
    return found


def _shared_out(
    entries: Mapping[str, float], spellings: Mapping[str, list[str]], cases: Verdicts, usage: Usage
) -> Iterator[tuple[str, float]]:
    """Each entry's frequency, shared as our text shares it: `masse` is `Masse` or `Maße`, and `l` is `l'`."""
    total = usage.counts.total()
    for entry, frequency in entries.items():
        words = [word for word in spellings[entry] if cases[word]] or spellings[entry][:1]
        votes = {word: usage.counts[word] + 1 for word in words}
        if f"{entry}'" in votes and votes.get(entry, 0) < LEAST_SHARE * sum(votes.values()):
            votes.pop(entry, None)
        for word, vote in votes.items():
            # Lone letters are listed for their use in smileys, initials and formulas.
            most = OVERUSE * vote / max(total, 1) if len(word) == 1 else 1
            yield word, min(most, frequency * vote / sum(votes.values()))


def _add_text(
    frequencies: dict[str, float], candidates: set[str], cases: Verdicts, usage: Usage, lists_morphemes: bool
) -> None:
    """Adds the correct words that the list is too short for, and leans towards the words of correspondence."""
    floor, total = median(sorted(frequencies.values())[: len(frequencies) // 10 + 1]), usage.counts.total()
    bare = {word[:-1] for word in frequencies if word.endswith("'")}
    if lists_morphemes:
        for word in frequencies:
            frequencies[word] *= MORPHEME_SHARE * (min(1, usage.counts[word] / total / frequencies[word]) if len(word) == 1 else 1)
    for word, count in usage.counts.items():
        if word in candidates and word not in bare and (cases[word] or usage.in_letters[word] or lists_morphemes):
            if lists_morphemes:
                frequencies[word] = frequencies.get(word, 0) + (1 - MORPHEME_SHARE) * count / total
            elif word not in frequencies and (count > 1 or floor > RAREST or usage.in_letters[word]):
                frequencies[word] = floor * count / (count + 2)
    for word, count in usage.in_letters.items():
        if word in frequencies and Case.LOWER in (cases[word] or Case.LOWER):
            frequencies[word] += (count - 0.5) / LETTERS_PRIOR * (OVERUSE if lists_morphemes else 1)


def _checked(
    frequencies: Mapping[str, float], cases: Verdicts, english: Verdicts, usage: Usage, rules: Rules
) -> tuple[dict[str, float], dict[str, str]]:
    """The words that are no mistakes, and the corrections of those that have just one."""
    core = sorted(frequencies, key=frequencies.__getitem__)[-CORE_WORDS:]
    is_thorough = sum(bool(cases[word]) for word in core) >= THOROUGH * len(core)
    kept = {word: frequency for word, frequency in frequencies.items() if cases[word] or usage.in_letters[word]}
    neighbours = Neighbours(dict(kept if is_thorough else frequencies), usage.counts)
    in_english, corrections = listed_frequencies("en"), {}
    for word, frequency in frequencies.items():
        if word in kept:
            continue
        meant = [other for other in neighbours.respellings(word) if cases[other]] if is_thorough else []
        is_english = Case.LOWER in english.get(word, ABSENT)
        if (english.get(word) and not is_english and not meant) or _is_name(word, usage, rules):
            kept[word] = frequency
        elif len(meant) == 1 and frequencies[meant[0]] > LEAST_SHARE * frequency:
            corrections[word] = meant[0]
            kept[meant[0]] += min(frequency, frequencies[meant[0]])
        elif is_english:
            if frequency > LOAN * in_english.get(word, 0) or usage.forms[rules.capitalise(word)] >= HABIT:
                kept[word] = frequency
        elif not is_thorough:
            if not neighbours.is_common_slip(word, frequency):
                kept[word] = frequency
        elif (frequency >= NEW_WORD or usage.counts[word] > 1) and not meant and not neighbours.is_slip(word, frequency):
            kept[word] = frequency
    return kept, corrections


def _is_name(word: str, usage: Usage, rules: Rules) -> bool:
    capitalised = rules.capitalise(word)
    return not rules.capital_nouns and capitalised != word and usage.forms[capitalised] >= HABIT * (1 + usage.forms[word])


def _quoted_english(entries: Mapping[str, float]) -> Iterator[str]:
    """Common English words that are no more frequent here than quotation explains: `the` in Dutch."""
    theirs = list(islice(listed_frequencies("en").items(), 300))
    quoted = median(entries.get(word, 0) / frequency for word, frequency in theirs if len(word) > 2)
    return (word for word, frequency in theirs if entries.get(word, 0) < 2 * quoted * frequency)


def _variants(regional: Mapping[str, Verdicts], words: Mapping[str, float]) -> Iterator[tuple[str, list[str]]]:
    for tag, own in regional.items():
        others = {
            word: frequency
            for word, frequency in words.items()
            if not own.get(word) and any(Case.LOWER in each.get(word, ABSENT) for each in regional.values())
        }
        correct = {word for word in words if Case.LOWER in own.get(word, ABSENT)}
        yield tag, sorted(regional_words(correct, others, list(words)))
