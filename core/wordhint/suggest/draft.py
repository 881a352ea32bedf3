"""Suggestions and ghost text for one document in one language, as it is typed."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from wordhint.suggest.casing import is_shouting
from wordhint.suggest.cursor import REACH, Ahead, Cursor
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.gate import Gate
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.offers import offers
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.ranking import Choice
from wordhint.suggest.suggestion import Suggestion
from wordhint.text.tokens import split_elision
from wordhint.text.words import WORD, begun_word, may_complete, standardise

SEEN = 3
"""How many suggestions a writer takes in at a glance."""

SURE = 0.5
"""Ghost text grows while all of it is at least this likely."""
LONGEST_PHRASE = 6

_PROBABILITY = attrgetter("probability")


class Draft:
    def __init__(self, predictor: Predictor, gate: Gate | None = None) -> None:
        """An earlier draft's `gate` carries over what it has learned about which models to trust."""
        self.gate = gate or Gate()
        self._lexicon = Lexicon(predictor)
        self._cursor = Cursor(self._lexicon, self.gate)

    @property
    def is_bloated(self) -> bool:
        """Whether it has met far more forms of words than its reach holds. A fresh draft sheds those that are gone."""
        return self._lexicon.forms_met > REACH // 2

    def surround(self, earlier: Sequence[str], later: Sequence[str]) -> None:
        """Take in the document's other blocks of prose."""
        self._cursor.surround(earlier, later)

    def suggest(self, before: str, after: str = "", top: int = 3) -> list[Suggestion]:
        """The words most worth offering between `before` and `after`, likeliest first."""
        return [choice.suggestion() for choice in self.choose(before, after, top)]

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        """The suggestions, with what explains them. Without `by_savings`, simply the likeliest."""
        if not may_complete(before):
            return []
        typed = self._move(before, after)
        style = self._style(before)
        # Where two ways lead to one spelling, the likelier stays.
        spelled = {style(each.word): each for each in sorted(offers(self._cursor, (), typed, top), key=_PROBABILITY)}
        spelled.pop(style(typed), None)
        found = [choice._replace(word=word) for word, choice in spelled.items()]
        found.sort(key=partial(_worth, typed) if typed and by_savings else _PROBABILITY, reverse=True)
        found[:SEEN] = sorted(found[:SEEN], key=_PROBABILITY, reverse=True)
        return found[:top]

    def phrase(self, before: str, after: str = "") -> str:
        """As many words as are likely to be right together. They replace the begun word."""
        if not may_complete(before) or WORD.match(after):
            return ""
        typed = self._move(before, after)
        words: list[str] = []
        ahead: Ahead = ()
        sure = 1.0
        while len(words) < LONGEST_PHRASE and (found := offers(self._cursor, ahead, "" if words else typed, 1)):
            best = max(found, key=_PROBABILITY)
            sure *= best.probability
            if sure < SURE:
                break
            words.append(best.word)
            if split_elision(best.word, self._lexicon.predictor.rules)[0]:
                ahead += (best.forecast.history[-1],)
            ahead += (best.symbol,)
        return "" if words == [typed] else self._style(before)(" ".join(words))

    def forecast(self, before: str) -> Forecast:
        """The probabilities of all words after `before`, which ends between two tokens."""
        self._cursor.move(before, "")
        return self._cursor.forecast()

    def _move(self, before: str, after: str) -> str:
        """Go to the start of the begun word, and return it."""
        begun = begun_word(before)
        self._cursor.move(before.removesuffix(begun), after)
        return standardise(begun, self._lexicon.predictor.rules)

    def _style(self, before: str) -> Callable[[str], str]:
        """What gives words the writer's apostrophe, and capitals amid capitals."""
        begun = begun_word(before)
        apostrophe = "’" if "’" in begun else "'" if "'" in begun else self._lexicon.apostrophe
        if is_shouting(before.removesuffix(begun), begun):
            return lambda text: self._lexicon.predictor.rules.upper(text).replace("'", apostrophe)
        return lambda text: text.replace("'", apostrophe)


def _worth(typed: str, choice: Choice) -> float:
    """Inside a word, a suggestion is worth more the more keys it saves. Accepting a last letter saves none."""
    saved = min(6, max(0, len(choice.word) - len(typed) - 1))
    return choice.probability * (0.05 + float(saved**0.25))
