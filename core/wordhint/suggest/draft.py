"""The default model at work on one document in one language, as it is typed."""

from operator import attrgetter

from wordhint.suggest.choice import Choice, Setting
from wordhint.suggest.cursor import REACH, Ahead, Cursor
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.gate import Gate
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.offers import known_words, offers
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.ranking import rank
from wordhint.suggest.spelling import Style, is_shouting
from wordhint.suggest.term_choices import expansion, glued_terms
from wordhint.text.tokens import split_elision
from wordhint.text.words import WORD, begun_word, may_complete, normalise, standardise

SURE = 0.5
"""Ghost text grows while all of it is at least this likely."""
LONGEST_PHRASE = 6

MOST_FORMS = REACH // 2
"""Far more forms of words than a cursor's reach holds. Past it, a fresh lexicon sheds those that are gone."""


class Draft:
    """A `Suggester`."""

    _sure = SURE, SURE
    """Of the first word, and of a longer phrase."""

    def __init__(self, predictor: Predictor, gate: Gate | None = None) -> None:
        """An earlier draft's `gate` carries over what it has learned about which models to trust."""
        self.gate, self._predictor = gate or Gate(), predictor
        self._cursor = self._new_cursor()

    def surround(self, setting: Setting) -> None:
        if self._cursor.lexicon.forms_met > MOST_FORMS:
            self._cursor = self._new_cursor()
        self._cursor.surround(setting)

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        begun = begun_word(before)
        own = expansion(self._cursor, before, begun) + glued_terms(self._cursor, before, begun, top)
        if not may_complete(before):
            return own[:top]
        typed, style = self._move(before, begun, after)
        found = [
            Choice(each.probability, style.apply(each.word), *each[2:]) for each in offers(self._cursor, (), typed, top)
        ]
        gains = self._predictor.starter.weights.gains if by_savings else None
        return (own + rank(found, typed.replace("'", style.apostrophe), top, gains))[:top]

    def phrase(self, before: str, after: str = "") -> str:
        if not may_complete(before) or WORD.match(after):
            return ""
        typed, style = self._move(before, begun_word(before), after)
        words: list[str] = []
        ahead: Ahead = ()
        sure = 1.0
        while len(words) < LONGEST_PHRASE and (found := self._going_on(words, ahead, typed)):
            best = max(found, key=attrgetter("probability"))
            sure *= best.probability
            if sure < self._sure[bool(words)] or best.is_correction:
                break
            words.append(best.word)
            ahead += best.symbols
        return "" if words == [typed] else style.apply(" ".join(words))

    def likelihood(self, before: str) -> float:
        cursor, rules, begun = self._cursor, self._predictor.rules, begun_word(before)
        cursor.move(before.removesuffix(begun), "")
        elided, rest = split_elision(standardise(begun, rules), rules)
        if not elided:
            return known_words(cursor, (), rest, 1).total
        symbol = cursor.lexicon.symbol(normalise(elided, rules))
        return sum(cursor.forecast().contributions(symbol).values()) * known_words(cursor, (symbol,), rest, 1).total

    def probability(self, before: str, token: str) -> float:
        forecast = self.forecast(before)
        return sum(forecast.contributions(forecast.lexicon.symbol(token)).values())

    def forecast(self, before: str) -> Forecast:
        """The probabilities of all words after `before`, which ends between two tokens."""
        self._cursor.move(before, "")
        return self._cursor.forecast()

    def _new_cursor(self) -> Cursor:
        return Cursor(Lexicon(self._predictor), self.gate)

    def _going_on(self, words: list[str], ahead: Ahead, typed: str) -> list[Choice]:
        """What may follow the words of a phrase so far, whose symbols are `ahead`."""
        return offers(self._cursor, ahead, "" if words else typed, 1)

    def _move(self, before: str, begun: str, after: str) -> tuple[str, Style]:
        """Go to the start of the begun word. Returns it standardised, and how words are written there."""
        lexicon, rules, stem = self._cursor.lexicon, self._predictor.rules, before.removesuffix(begun)
        self._cursor.move(stem, after)
        apostrophe = "’" if "’" in begun else "'" if "'" in begun else lexicon.apostrophe
        respells = any(variant.letters for variant in rules.variants.values())
        variant = rules.variants.get(lexicon.variant() or "") if respells else None
        return standardise(begun, rules), Style(rules, variant, apostrophe, is_shouting(stem, begun))
