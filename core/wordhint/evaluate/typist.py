"""How well a model predicts a text, judged by typing it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from wordhint.languages.rules import Rules
from wordhint.ngrams.entropy import cross_entropy
from wordhint.suggest.choice import Setting, Suggester
from wordhint.suggest.draft import LONGEST_PHRASE
from wordhint.suggest.ranking import SEEN
from wordhint.text.tokens import split_elision
from wordhint.text.words import WORD, normalise


@dataclass
class Phrases:
    """What ghost text shows, and how much of it is right."""

    chances: int = 0
    shown: int = 0
    words: int = 0
    right: int = 0
    """Words that were right, and so were all before them in their phrase."""

    def compare(self, phrase: str, written: Sequence[str]) -> None:
        shown = WORD.findall(normalise(phrase))
        self.chances += 1
        self.shown += bool(shown)
        self.words += len(shown)
        self.right += sum(shown[:length] == written[:length] for length in range(1, len(shown) + 1))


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
    phrases: Phrases = field(default_factory=Phrases)
    """At the start of each word."""
    phrases_inside: Phrases = field(default_factory=Phrases)
    """After each letter of a word but its last."""

    def type(self, model: Suggester, paragraph: str, start: int, end: int) -> None:
        """Type the word in this range. A suggestion that only repeats the typed letters takes no place."""
        self.words += 1
        self.letters += end - start
        for cursor in range(start, end):
            self.keys += 1
            offered = [choice.word for choice in model.choose(paragraph[:cursor], top=SEEN + 1)]
            fits = [_fits(word, paragraph, start, end) for word in offered if word != paragraph[start:cursor]][:SEEN]
            if any(fits):
                self.first += cursor == start and fits[0]
                self.among_three += cursor == start
                return

    def watch_ghost_text(self, model: Suggester, paragraph: str, start: int, end: int, written: Sequence[str]) -> None:
        for cursor in range(start, end):
            (self.phrases if cursor == start else self.phrases_inside).compare(
                model.phrase(paragraph[:cursor]), written
            )

    def figures(self) -> dict[str, float | None]:
        """Spaces and punctuation count as keystrokes on neither side."""
        return {
            "keystrokes_saved": 1 - self.keys / self.letters,
            "top_1": self.first / self.words,
            "top_3": self.among_three / self.words,
            "perplexity": 2 ** cross_entropy(self.probabilities) if self.probabilities else None,
        }


def type_document(
    results: Mapping[str, Typing], models: Mapping[str, Suggester], paragraphs: Sequence[str], rules: Rules
) -> Iterator[None]:
    """Type a document from its start with each model, one word a step. Perplexity is over the words that all know."""
    for index, paragraph in enumerate(paragraphs):
        for model in models.values():
            model.surround(Setting(paragraphs[:index]))
        found = list(WORD.finditer(paragraph))
        written = [normalise(word[0]) for word in found]
        for place, word in enumerate(found):
            whole = normalise(word[0], rules)
            before, token = paragraph[: word.start()], split_elision(whole, rules)[0] or whole
            for name, model in models.items():
                results[name].watch_ghost_text(model, paragraph, *word.span(), written[place : place + LONGEST_PHRASE])
                results[name].type(model, paragraph, *word.span())
            probabilities = {name: model.probability(before, token) for name, model in models.items()}
            if all(probabilities.values()):
                for name, probability in probabilities.items():
                    results[name].probabilities.append(probability)
            yield


def _fits(offered: str, paragraph: str, start: int, end: int) -> bool:
    """A word with a hyphen or a last apostrophe counts for its first part, if the text does go on that way."""
    first = WORD.match(offered)
    is_whole = first is not None and first.end() == end - start
    return is_whole and normalise(offered) == normalise(paragraph[start : start + len(offered)])
