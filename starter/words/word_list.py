"""The words that the starter may suggest: wordfreq's and our text's, spelled as the dictionaries spell them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from statistics import median

from starter.words.correspondence import product_names
from starter.words.dictionaries import ABSENT, Case, Verdicts, look_up
from starter.words.listed import RAREST, listed_frequencies
from starter.words.misspellings import HABIT, Neighbours
from starter.words.profiles import PROFILES
from starter.words.regional import foreign_to_each
from starter.words.usage import Usage
from starter.words.word_frequencies import (
    entries_of,
    leaning_to_letters,
    script_test,
    shared_out,
    unfolded,
    with_unlisted,
    with_whole_words,
)
from wordhint.languages.offensive import is_offensive
from wordhint.languages.rules import Rules, rules_of

ENGLISH = PROFILES["en"].dictionaries["en-US"]
"""It knows the names and the loans that reach every language."""
CORE_WORDS, THOROUGH = 10_000, 0.8
"""A dictionary that has this share of the commonest words is believed when it lacks one."""
UNCHECKED_DOUBT = 4
"""Without such a dictionary, a word must be so many times rarer still before it is taken for a slip."""
NEW_WORD = 1e-6
"""A word that only wordfreq has, and no dictionary or edited text, must be this frequent."""
LOAN, NATIVE = 5, 2
"""How many times more frequent than quotation explains an English word must be: if not in the dictionary, and if so."""
MOST_QUOTED = 0.02
"""A language with a larger share of English, as Tagalog has, mixes it in and does not just quote it."""
ENGLISH_GRAMMAR = 300
"""So many of the commonest English words are in other languages' dictionaries by accident, if at all."""
RARER_MEANT = 20
"""Where accents are mostly left off, the right spelling may be so many times rarer than the wrong one."""


@dataclass(frozen=True)
class WordList:
    frequencies: dict[str, float]
    """Commonest first."""
    cases: Verdicts
    """By the language's dictionaries, or for a name by the English one."""
    corrections: Mapping[str, str]
    """For a word that lacks an accent or an apostrophe, the only word that it can stand for."""
    variants: Mapping[str, list[str]]


def word_list(language: str, usage: Usage, cache: Path) -> WordList:
    profile, rules = PROFILES[language], rules_of(language)
    entries, written = entries_of(language), list(filter(script_test(language), usage.counts))
    spellings = unfolded(entries, written, rules)
    cases = dict.fromkeys(chain(written, *spellings.values()), ABSENT)
    by_dictionary = {tag: look_up(name, cases, rules, cache) for tag, name in profile.dictionaries.items()}
    for verdicts in by_dictionary.values():
        cases |= {word: cases[word] | case if cases[word] else case for word, case in verdicts.items()}
    cases |= dict.fromkeys(rules.elisions | rules.truncated, Case.LOWER)

    found = shared_out(entries, spellings, cases, usage)
    if profile.lists_morphemes:
        found = with_whole_words(found, written, usage)
    found = leaning_to_letters(with_unlisted(found, written, cases, usage), cases, usage, rules)
    english = look_up(ENGLISH, [word for word in found if word.isascii() and not cases[word]], rules_of("en"), cache)
    quoted = set() if language == "en" else set(_quoted_english(entries, cases, english))
    kept, corrections = checked(
        {word: found[word] for word in found if word not in quoted}, cases, english, usage, rules
    )
    listed = listed_frequencies(language)
    kept |= {word: max(kept.get(word, 0), listed.get(word, 0), RAREST) for word in product_names()}

    decent = (word for word in sorted(kept, key=lambda word: (-kept[word], word)) if not is_offensive(word, language))
    words = list(islice(decent, profile.most_words))
    regional = {tag: verdicts for tag, verdicts in by_dictionary.items() if tag in rules.variants}
    return WordList(
        {word: kept[word] for word in words},
        {word: cases.get(word) or english.get(word, ABSENT) & ~Case.LOWER for word in words},
        corrections,
        foreign_to_each(regional, words) if len(regional) > 1 else {},
    )


def checked(
    frequencies: Mapping[str, float], cases: Verdicts, english: Verdicts, usage: Usage, rules: Rules
) -> tuple[dict[str, float], dict[str, str]]:
    """The words that are no mistakes, and the corrections of those that have just one."""
    core = sorted(frequencies, key=frequencies.__getitem__)[-CORE_WORDS:]
    is_thorough = sum(bool(cases[word]) for word in core) >= THOROUGH * len(core)
    kept = {word: frequency for word, frequency in frequencies.items() if cases[word] or usage.in_letters[word]}
    neighbours, corrections = Neighbours(dict(kept if is_thorough else frequencies), usage.counts), {}
    for word, frequency in frequencies.items():
        if word in kept:
            continue
        meant = [other for other in neighbours.respellings(word) if frequencies[other] * RARER_MEANT > frequency]
        if _is_name(word, usage, rules) or (english.get(word) and not meant):
            kept[word] = frequency
        elif not is_thorough:
            if usage.counts[word] > 1 or not neighbours.is_common_slip(word, UNCHECKED_DOUBT * frequency):
                kept[word] = frequency
        elif len(meant) == 1:
            corrections[word] = meant[0]
            kept[meant[0]] += min(frequency, frequencies[meant[0]])
        elif (
            (frequency >= NEW_WORD or usage.counts[word] > 1) and not meant and not neighbours.is_slip(word, frequency)
        ):
            kept[word] = frequency
    return kept, corrections


def _is_name(word: str, usage: Usage, rules: Rules) -> bool:
    capitalised = rules.capitalise(word)
    return (
        not rules.capital_nouns and capitalised != word and usage.forms[capitalised] >= HABIT * (1 + usage.forms[word])
    )


def _quoted_english(entries: Mapping[str, float], cases: Verdicts, english: Verdicts) -> Iterator[str]:
    """English words that are no more frequent here than quotation explains: `the` in Dutch, but not `online`."""
    theirs = listed_frequencies("en")
    grammar = list(islice(theirs, ENGLISH_GRAMMAR))
    quoted = median(entries.get(word, 0) / theirs[word] for word in grammar if len(word) > 2)
    for word in grammar:
        if entries.get(word, 0) <= (NATIVE if cases.get(word) else LOAN) * quoted * theirs[word]:
            yield word
    quoted = min(quoted, MOST_QUOTED)
    for word, case in english.items():
        if case in (Case.LOWER, ABSENT) and word in theirs and entries.get(word, 0) <= LOAN * quoted * theirs[word]:
            yield word
