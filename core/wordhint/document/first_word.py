"""The language of a text's first word, while it is typed and nothing else tells.

The detector takes its letters for a finished word without a slip, so `reciev` looks Spanish. The suggesters know what
the letters may become, and so they choose among the detector's guesses:

    P(language | letters) ∝ P(language) * P(letters | language)
"""

from wordhint.document.document import Document
from wordhint.models.loading import Suggesters

PRIOR_WEIGHT = 3
"""The detector's prior is flattened. This gives English odds of 10 against French, and of 90 against Slovene."""
TELLING_LETTERS = 12
"""Later letters bring in no new language, since each has its counts to load."""


def first_word_language(begun: str, document: Document, suggesters: Suggesters) -> str:
    """Among the guesses after each letter, whose counts typing it has loaded. The last wins if none knows the word."""
    beginnings = [begun, *(begun[:length] for length in range(min(len(begun), TELLING_LETTERS)))]
    guesses = list(dict.fromkeys(document.guess_language(each, None) for each in beginnings))
    if len(guesses) == 1:
        return guesses[0]
    return max(
        guesses, key=lambda each: document.prior(each) ** PRIOR_WEIGHT * suggesters(each, None).likelihood(begun)
    )
