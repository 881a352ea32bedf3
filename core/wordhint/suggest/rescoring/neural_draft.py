"""The default model at work on a document, with a language model reweighting its words whenever that is in time."""

from operator import attrgetter

from wordhint.suggest.choice import Choice, Setting, Suggester
from wordhint.suggest.cursor import Ahead, Cursor
from wordhint.suggest.draft import Draft
from wordhint.suggest.forecast import Forecast
from wordhint.suggest.gate import Gate
from wordhint.suggest.lexicon import Lexicon
from wordhint.suggest.memory import Memory
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.rescoring.prompt import PROMPT_CHARACTERS, prompt
from wordhint.suggest.rescoring.reranker import Deadline, Reranker, TokenTable
from wordhint.suggest.rescoring.reweighting import NeuralForecast
from wordhint.suggest.spelling import Style
from wordhint.text.marks import BREAK
from wordhint.text.tokens import split_elision
from wordhint.text.words import begun_word, normalise

SURE = 0.44, 0.3
"""Ghost text shows if its first word is so likely, and grows while all of it is so likely. The model is too modest:
about two in three of those words are right."""
WORTH_GUESSING = 0.3
"""The model reads on through a suggestion that is this likely, so that the next word's are ready if it is right."""


class NeuralCursor(Cursor):
    def __init__(self, lexicon: Lexicon, gate: Gate, trust: Gate, reranker: Reranker) -> None:
        super().__init__(lexicon, gate)
        self._trust, self._model, self._table = trust, reranker.model, TokenTable(reranker, lexicon)
        self._opening = ""
        """The prompt up to the paragraph."""

    def surround(self, setting: Setting) -> None:
        super().surround(setting)
        prose = ""
        for block in reversed(setting.earlier):
            if len(prose := block + BREAK + prose) > PROMPT_CHARACTERS:
                break
        self._opening = prompt(prose, self.lexicon.predictor.rules)

    def consult(self, deadline: Deadline, ahead: Ahead = (), written: str = "") -> None:
        """Have the forecast after `ahead` reweighted. `written` spells those symbols, with any space after them."""
        forecast = self._forecasts.get(ahead)
        if isinstance(forecast, NeuralForecast) and forecast.is_reweighted:
            return
        text = self._prompt(written)
        while True:
            answer = self._model.next_token(text.removesuffix(" "))
            forecast = self.forecast(ahead)  # Meanwhile, the model works.
            assert isinstance(forecast, NeuralForecast)
            if (tokens := self._table.whole(deadline)) is not None and (found := deadline.wait(answer)) is not None:
                is_spaced, is_word = text.endswith(" "), not written.endswith(" ")
                forecast.reweight(tokens[int(is_spaced)], found, self._table.first_weight, is_word)
                return
            if not deadline.is_endless:
                return

    def tell_apart(self, choices: list[Choice], deadline: Deadline) -> bool:
        """Take a second step if likely choices share their first token. Returns whether that changed the forecast."""
        forecast, lexicon = self._forecasts.get(()), self.lexicon
        if not isinstance(forecast, NeuralForecast) or not (found := forecast.rivals(choices)):
            return False
        (rivals, is_capital), text = found, self._prompt("")
        words = [(lexicon.word(symbol), symbol) for symbol in rivals.tolist()]
        forms = [lexicon.capitals.capitalised(word, symbol, 1) if is_capital else word for word, symbol in words]
        stem = text.removesuffix(" ")
        if seconds := deadline.wait(self._model.second_tokens(stem, tuple(text[len(stem) :] + form for form in forms))):
            forecast.tell_apart(rivals, is_capital, seconds)
        return seconds is not None

    def guess(self, word: str) -> None:
        """Unless the model is behind."""
        forecast = self._forecasts.get(())
        if isinstance(forecast, NeuralForecast) and forecast.is_reweighted:
            self._model.next_token(self._prompt(word), is_guess=True)

    def _new_forecast(self, memory: Memory) -> Forecast:
        return NeuralForecast(self.lexicon, memory, self._gate, self._trust)

    def _prompt(self, written: str) -> str:
        return self._opening + prompt(self._before + written, self.lexicon.predictor.rules)


class NeuralDraft(Draft):
    """A `Suggester`."""

    _cursor: NeuralCursor
    _sure = SURE

    def __init__(self, predictor: Predictor, reranker: Reranker, earlier: Suggester | None = None) -> None:
        self.trust: Gate = earlier.trust if isinstance(earlier, NeuralDraft) else Gate()
        self._reranker, self._deadline, self._guessed = reranker, Deadline(0), ("", "")
        self._phrased: str | None = None
        super().__init__(predictor, earlier.gate if isinstance(earlier, Draft) else None)

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        if before != self._phrased:  # A request for ghost text asks for both, and may wait only once.
            self._start_request()
        self._phrased = None
        choices = super().choose(before, after, top, by_savings)
        if begun_word(before) and self._cursor.tell_apart(choices, self._deadline):
            choices = super().choose(before, after, top, by_savings)
        best = max(choices, key=attrgetter("probability"), default=None)
        if best and best.probability > WORTH_GUESSING and not self._deadline.is_endless:
            guessed = before.removesuffix(begun_word(before)), best.word
            if guessed != self._guessed and isinstance(best.source, NeuralForecast):
                self._guessed = guessed
                self._cursor.guess(best.word)
        return choices

    def phrase(self, before: str, after: str = "") -> str:
        self._start_request()
        self._phrased = before
        return super().phrase(before, after)

    def forecast(self, before: str) -> Forecast:
        self._start_request()
        self._move(before, "", "")
        return self._cursor.forecast()

    def _start_request(self) -> None:
        self._deadline = Deadline(self._reranker.model.seconds_to_wait())

    def _new_cursor(self) -> NeuralCursor:
        return NeuralCursor(Lexicon(self._predictor), self.gate, self.trust, self._reranker)

    def _going_on(self, words: list[str], ahead: Ahead, typed: str) -> list[Choice]:
        if words:
            self._cursor.consult(self._deadline, ahead, " ".join([*words, ""]))
        return super()._going_on(words, ahead, typed)

    def _move(self, before: str, begun: str, after: str) -> tuple[str, Style]:
        typed, style = super()._move(before, begun, after)
        rules = self._predictor.rules
        if elided := split_elision(typed, rules)[0]:
            symbol = self._cursor.lexicon.symbol(normalise(elided, rules))
            self._cursor.consult(self._deadline, (symbol,), style.apply(elided))
        else:
            self._cursor.consult(self._deadline)
        return typed, style
