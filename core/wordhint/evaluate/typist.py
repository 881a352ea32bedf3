"""How well a model predicts a text, judged by typing it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from wordhint.ngrams.entropy import cross_entropy
from wordhint.suggest.classic import KatzPredictor, history_of
from wordhint.suggest.draft import LONGEST_PHRASE, Draft
from wordhint.suggest.suggestion import Suggestion
from wordhint.text.tokens import split_elision
from wordhint.text.words import WORD, normalise


@dataclass
class Typing:
    """A typist sees three suggestions before each letter, and takes the right one with one key."""

    words: int = 0
    letters: int = 0
    keys: int = 0
    first: int = 0
    """Words that were the first suggestion before any letter was typed."""
    among_three: int = 0
    probabilities: list[float] = field(default_factory=list)

    def type(self, paragraph: str, start: int, end: int, suggest: Callable[[str], list[Suggestion]]) -> None:
        """Type the word in this range."""
        word = normalise(paragraph[start:end])
        self.words += 1
        self.letters += end - start
        for cursor in range(start, end):
            self.keys += 1
            offered = [normalise(suggestion.word) for suggestion in suggest(paragraph[:cursor])]
            if word in offered:
                self.first += cursor == start and word == offered[0]
                self.among_three += cursor == start
                return

    def figures(self) -> dict[str, float | None]:
        """Spaces and punctuation count as keystrokes on neither side."""
        return {
            "keystrokes_saved": 1 - self.keys / self.letters,
            "top_1": self.first / self.words,
            "top_3": self.among_three / self.words,
            "perplexity": 2 ** cross_entropy(self.probabilities) if self.probabilities else None,
        }


@dataclass
class Phrases:
    """What ghost text shows, and how much of it is right."""

    chances: int = 0
    shown: int = 0
    words: int = 0
    right: int = 0
    """Words that were right, and so were all before them in their phrase."""

    def compare(self, phrase: str, written: Sequence[str]) -> None:
        shown = normalise(phrase).split()
        self.chances += 1
        self.shown += bool(shown)
        self.words += len(shown)
        self.right += sum(shown[:length] == written[:length] for length in range(1, len(shown) + 1))


@dataclass
class Evaluation:
    default: Typing = field(default_factory=Typing)
    katz: Typing = field(default_factory=Typing)
    phrases: Phrases = field(default_factory=Phrases)
    """At the start of each word."""
    phrases_inside: Phrases = field(default_factory=Phrases)
    """After each letter of a word but its last."""

    def type(self, draft: Draft, katz: KatzPredictor, paragraphs: Sequence[str]) -> Iterator[None]:
        """Type a document from its start, one word a step. Perplexity is over the words that both models know."""
        for index, paragraph in enumerate(paragraphs):
            draft.surround(paragraphs[:index], [])
            found = list(WORD.finditer(paragraph))
            written = [normalise(word[0]) for word in found]
            for place, word in enumerate(found):
                before = paragraph[: word.start()]
                for cursor in range(*word.span()):
                    phrases = self.phrases if cursor == word.start() else self.phrases_inside
                    phrases.compare(draft.phrase(paragraph[:cursor]), written[place : place + LONGEST_PHRASE])
                self._score(draft, katz, before, split_elision(written[place], katz.rules)[0] or written[place])
                self.default.type(paragraph, *word.span(), partial(draft.suggest, top=3))
                self.katz.type(paragraph, *word.span(), katz.suggest)
                yield

    def _score(self, draft: Draft, katz: KatzPredictor, before: str, token: str) -> None:
        if (symbol := katz.symbol(token)) >= 0 and katz.counts.ngrams.levels[0].counts[symbol]:
            forecast = draft.forecast(before)
            self.default.probabilities.append(sum(forecast.contributions(forecast.lexicon.symbol(token)).values()))
            self.katz.probabilities.append(katz.distribution(history_of(before, katz.rules)).match(symbol).probability)
