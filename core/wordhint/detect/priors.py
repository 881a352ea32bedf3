"""What each column costs before a word is read, so that short text leans to the languages that people mostly write.

The tiers follow each language's rough share of what is written at a keyboard, flattened: the true odds of English to
Maltese would leave no short Maltese text a chance. Candidates that the user names start level instead.
"""

from collections.abc import Collection, Iterable, Mapping

import numpy as np

from wordhint.detect.arrays import NAT, Costs

_TIERS = {
    0.0: "en",
    0.75: "de es fr it ja pt ru zh",
    1.25: "ar fa hi id ko nl pl tr vi",
    1.5: "bg bn ca cs da el fi he hu is lt lv mk ms nb ro sh sk sl sv ta th tl uk ur",
}
"""In nats."""
_WRITTEN = {language: round(nats * NAT) for nats, tier in _TIERS.items() for language in tier.split()}

LESS_WRITTEN = 4 * NAT
"""Any other language of the starter."""

LEARNED = round(0.75 * NAT)
"""The most for a language that the user has taught, and so writes."""

BACKGROUND = round(6.5 * NAT)

EXCLUDED = 8 * NAT
"""A language that is no candidate still competes, or clear text in it would be given to a candidate."""


def tiers(languages: Iterable[str]) -> list[int]:
    """Each language's tier, from 0 for the most written."""
    costs = sorted({*_WRITTEN.values(), LESS_WRITTEN})
    return [costs.index(_WRITTEN.get(language, LESS_WRITTEN)) for language in languages]


def priors(columns: Mapping[str, int], width: int, learned: Collection[str], named: Collection[str]) -> Costs:
    """`columns` has those of the languages. `named` are the candidates, if the user gave any."""
    costs = np.full(width, BACKGROUND, np.int16)
    for language, column in columns.items():
        if named:
            costs[column] = 0 if language in named else EXCLUDED
        else:
            usual = _WRITTEN.get(language, LESS_WRITTEN)
            costs[column] = min(usual, LEARNED) if language in learned else usual
    return costs
