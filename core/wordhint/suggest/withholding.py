"""The words that a layer holds and that are still not offered."""

from functools import lru_cache

from wordhint.languages.rules import Rules
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.predictor import NEW_WORD_CAPITAL
from wordhint.suggest.slips import SHORTEST_SLIPPED, with_one_slip
from wordhint.suggest.starter import Starter
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.suggest.weights import LETTER_ODDS, UNKNOWN_WORDS
from wordhint.suggest.word_index import KEY_LETTERS, KeyRanges
from wordhint.text.words import fold, is_unspaced

GUARDED_LETTERS = 3
"""A word that only the writer's files know, and just once, may be a secret. It waits for so many of its letters."""

MOST_SLIPS = 2
"""A writer who uses a spelling more often means it."""
COMMON = 2e-6
"""The frequency from which a word is known to all: about the 25,000 commonest."""


def is_withheld(forecast: Forecast, symbol: int, word: str, typed: str) -> bool:
    """Both the word and the typed letters are normalised."""
    lexicon, predictor = forecast.lexicon, forecast.lexicon.predictor
    if is_forgotten(word, predictor.forgotten) or (
        lexicon.foreign(word, symbol) and _is_foreign(forecast, symbol, word)
    ):
        return True
    if symbol < len(predictor.starter.classes):
        return False
    in_files = predictor.occurrences.item(min(symbol, len(predictor.words)))
    in_document = int((forecast.memory.stream == symbol).sum())
    if is_unspaced(word) or (in_files == 1 and not in_document and not may_reveal(word, typed)):
        return True
    if max(in_files, in_document) > MOST_SLIPS:
        return False
    meant = _word_meant(word, predictor.starter, predictor.rules)
    # A name, seen with its capital inside a sentence, is often one letter from an ordinary word.
    is_name = lexicon.capitals.probability(word, symbol) > (1 + NEW_WORD_CAPITAL) / 2
    return meant >= 0 and not (is_name and predictor.capitals.item(meant) < 0.5)


def may_reveal(word: str, typed: str) -> bool:
    """Whether enough is typed of a word that may be a secret."""
    return len(typed) >= GUARDED_LETTERS and fold(word).startswith(fold(typed[:GUARDED_LETTERS]))


def _is_foreign(forecast: Forecast, symbol: int, word: str) -> bool:
    """Whether it belongs to another regional variant, and no rule respells it."""
    lexicon, variants = forecast.lexicon, forecast.lexicon.predictor.rules.variants
    tag = lexicon.variant()
    if tag is None or variants[tag].respell(word) != word:
        return False
    return bool(lexicon.foreign(word, symbol) >> list(variants).index(tag) & 1)


@lru_cache(maxsize=4096)
def _word_meant(word: str, starter: Starter, rules: Rules) -> int:
    """The symbol of a common word that this one is likelier to be a slip for than a word of its own, or -1.

    Another last letter makes an inflection, and no slip.
    """
    if len(word) < SHORTEST_SLIPPED:
        return -1
    folded = fold(word)
    slips = with_one_slip(word, rules, starter.alphabet)
    likelihoods = {folded: 1.0, **slips.probabilities}
    keys = KeyRanges.whole({other[:KEY_LETTERS] for other in likelihoods})
    best, meant = UNKNOWN_WORDS * LETTER_ODDS ** (len(folded) + 1), -1
    for symbol in starter.index.within(*starter.index.spans(keys)).tolist():
        if (frequency := starter.frequencies.item(symbol)) >= COMMON:
            other = fold(starter.words[symbol])
            is_inflection = other[-1] != folded[-1] and sorted(other) != sorted(folded)
            if not is_inflection and (probability := frequency * likelihoods.get(other, 0)) > best:
                best, meant = probability, symbol
    return meant
