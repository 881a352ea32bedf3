"""wordfreq's lists, whose entries are case-folded and have lost a final apostrophe."""

from functools import lru_cache

import wordfreq

from starter.words.profiles import PROFILES
from wordhint.languages.rules import Rules
from wordhint.text.words import normalise

RAREST = 1e-7
"""The frequency given to a word that a language's list lacks."""


@lru_cache(maxsize=2)  # The language in hand, and English.
def listed_frequencies(language: str) -> dict[str, float]:
    """Commonest first."""
    listed: dict[str, float] = wordfreq.get_frequency_dict(PROFILES[language].listed_as or language)
    wordfreq.get_frequency_dict.cache_clear()  # It would keep all forty lists.
    wordfreq.get_frequency_list.cache_clear()
    return listed


def entry_of(word: str, rules: Rules) -> str:
    """What the list would call a word: `Maße` gives `masse`, `L'` gives `l`, and `της` gives `τησ`."""
    return normalise(rules.lower(word).casefold(), rules).removesuffix("'")
