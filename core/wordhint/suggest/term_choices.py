"""The terms and the abbreviation that fit what was typed, which need not be letters alone: `K8`, `read_fi`."""

import re
from typing import NamedTuple

from wordhint.suggest.choice import Choice, Reasons
from wordhint.suggest.cursor import Cursor
from wordhint.suggest.scoring import Scored
from wordhint.suggest.terms import Terms
from wordhint.suggest.vocabulary import is_forgotten
from wordhint.suggest.withholding import GUARDED_LETTERS
from wordhint.text.tokens import MARKS, UNKNOWN
from wordhint.text.words import begun_word, may_complete, normalise

_GAP = (MARKS.index(UNKNOWN),)
_LAST_TERM = re.compile(r"\w[\w@.+#'-]*\Z")
_LONGEST_TERM = 100


class _Listed(NamedTuple):
    layer: str
    term: str

    def reasons(self, symbol: int) -> Reasons:
        return Reasons(1, [self.term], 1, {self.layer: 1})


def term_choices(cursor: Cursor, typed: str, limit: int) -> Scored:
    """A name that this language knows is left to its models."""
    predictor = cursor.lexicon.predictor
    if not typed:
        return Scored([], 0)
    found = _fitting(cursor.identifiers, typed, limit) + _fitting(predictor.own_words.added, typed, limit)
    if len(typed) >= GUARDED_LETTERS and (names := _fitting(predictor.own_words.names, typed, limit)):
        symbols = predictor.words.symbols([normalise(name.word, predictor.rules) for name in names])
        found += [name for name, symbol in zip(names, symbols, strict=True) if symbol < 0]
    found = [choice for choice in found if not is_forgotten(normalise(choice.word), predictor.forgotten)]
    return Scored(found, sum(choice.probability for choice in found))


def glued_terms(cursor: Cursor, before: str, begun: str, limit: int) -> list[Choice]:
    """The terms that go on from more than the begun word, each as the part that replaces that word."""
    typed = last_term(before)
    if len(typed) <= len(begun):
        return []
    found, total = term_choices(cursor, typed, limit)
    cut = len(typed) - len(begun)
    return [
        each._replace(word=each.word[cut:], probability=each.probability / total) for each in found if each.word[cut:]
    ]


def expansion(cursor: Cursor, before: str, begun: str) -> list[Choice]:
    """What the begun word is the writer's abbreviation of, if anything."""
    predictor = cursor.lexicon.predictor
    expansions = predictor.own_words.expansions
    if not expansions or last_term(before) != begun:
        return []
    text = expansions.get(begun) or predictor.rules.capitalise(expansions.get(begun[:1].lower() + begun[1:], ""))
    return [Choice(1, text, _GAP, _Listed("personal", begun))] if text else []


def _fitting(terms: Terms, typed: str, limit: int) -> list[Choice]:
    found = terms.starting_with(typed, limit)
    return [Choice(probability, term, _GAP, _Listed(terms.layer, term)) for probability, term in found]


def glued(before: str) -> str:
    """What stands before the begun word within one term: `read_` in `read_fi`."""
    return "" if may_complete(before) else last_term(before).removesuffix(begun_word(before))


def last_term(before: str) -> str:
    found = _LAST_TERM.search(before[-_LONGEST_TERM:].rpartition(" ")[2])
    return found[0] if found else ""
