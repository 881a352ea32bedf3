"""The words that the starter may suggest: wordfreq's, spelled as careful writers spell them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from statistics import median

import wordfreq

from wordhint.languages.offensive import is_offensive
from wordhint.languages.rules import rules_of
from wordhint.models.loading import STARTER_LANGUAGES
from wordhint.text.tokens import split_elision
from wordhint.text.words import WORD, fold

LISTED = {"de": 260_000}
LISTED_ELSEWHERE = 130_000


def word_frequencies(language: str, counted: Mapping[str, int], dictionary: set[str]) -> dict[str, float]:
    """`counted` holds the normalised words of our corpus, and `dictionary` those of a spelling dictionary."""
    frequencies = dict(_respelled(language, counted, dictionary))
    unwanted = {*_misspelled(frequencies.keys() - dictionary, frequencies), *_foreign(language)}
    return {
        word: frequency
        for word, frequency in frequencies.items()
        if word not in unwanted and not is_offensive(word, language)
    }


def _listed(language: str) -> dict[str, float]:
    """wordfreq's words, which are case-folded. An elided word counts apart, without its apostrophe."""
    listed: defaultdict[str, float] = defaultdict(float)
    entries = wordfreq.get_frequency_dict(language, "large").items()
    for entry, frequency in islice(entries, LISTED.get(language, LISTED_ELSEWHERE)):
        if WORD.fullmatch(entry) and max(fold(entry)) <= "z":
            for part in filter(None, split_elision(entry, rules_of(language))):
                listed[part.removesuffix("'")] += frequency
    return listed


def _respelled(language: str, counted: Mapping[str, int], dictionary: set[str]) -> Iterator[tuple[str, float]]:
    """Each entry's frequency shared among the words that fold to it: `masse` is `Masse` or `Maße`, `l` is `l'`."""
    spellings: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for word in sorted({*counted, *dictionary}):
        spellings[word.casefold().removesuffix("'")][word] = counted.get(word, 0) + 2 * (word in dictionary)
    for entry, frequency in _listed(language).items():
        known = spellings.get(entry, {})
        if "ss" in entry and language == "de":  # Swiss and older texts differ, so the dictionary decides.
            known = {word: votes for word, votes in known.items() if word in dictionary}
        elif not known:
            known = {entry: 1}
        for word, votes in known.items():
            yield word, frequency * votes / sum(known.values())


def _misspelled(doubtful: set[str], frequencies: Mapping[str, float]) -> Iterator[str]:
    """Those that are a common slip away from a far more frequent word: `recieve`, `dont`, `perche`."""
    commonest: defaultdict[str, float] = defaultdict(float)
    for word, frequency in frequencies.items():
        commonest[_skeleton(word)] = max(commonest[_skeleton(word)], frequency)
    for word in doubtful:
        bare, inner = _skeleton(word), range(1, len(word) - 2)
        swapped = [bare[:at] + bare[at + 1 : at + 2] + bare[at] + bare[at + 2 :] for at in range(1, len(bare) - 1)]
        vowels = [bare[:at] + new + bare[at + 1 :] for at in inner if bare[at : at + 1] in "aei" for new in "aei"]
        is_slip = any(commonest.get(meant, 0) > 8 * frequencies[word] for meant in (bare, *swapped, *vowels))
        if is_slip or (word[0] == "e" and frequencies.get(f"é{word[1:]}", 0) > frequencies[word]):  # `Etat`, `État`
            yield word


def _skeleton(word: str) -> str:
    """Without accents, apostrophes or doubled letters."""
    return re.sub(r"(.)\1+", r"\1", fold(word).replace("'", ""))


def _foreign(language: str) -> Iterator[str]:
    """Other languages' common words that are no more frequent here than quotation explains: `the` in German."""
    own = wordfreq.get_frequency_dict(language, "large")
    for other in set(STARTER_LANGUAGES) - {language}:
        theirs = list(islice(wordfreq.get_frequency_dict(other, "large").items(), 300))
        quoted = median(own.get(word, 0) / frequency for word, frequency in theirs if len(word) > 2)
        yield from (word for word, frequency in theirs if own.get(word, 0) < 3 * quoted * frequency)
