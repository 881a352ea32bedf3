"""What a model answers with, and the one interface through which every model does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol


@dataclass(frozen=True)
class Suggestion:
    word: str
    """As the writer would type it. It replaces the begun word, if there is one."""
    probability: float
    order: int
    """The length of the longest n-gram that matched."""


@dataclass(frozen=True)
class Reasons:
    """Why a word is likely after its history."""

    order: int
    ngram: list[str]
    """The longest n-gram that matched: normalised words, and marks such as `<s>`."""
    backoff_weight: float
    """The factor paid for the longer contexts that this word never followed: 1 if there were none."""
    shares: Mapping[str, float]
    """How much of the probability each layer gave."""


class Source(Protocol):
    def reasons(self, symbol: int) -> Reasons: ...


class Choice(NamedTuple):
    """A word on its way to the list. Its reasons take time, and are worked out only if they are asked for."""

    probability: float
    word: str
    symbols: tuple[int, ...]
    """Of its tokens: three in `peut-être`."""
    source: Source
    """Of its last token."""
    is_correction: bool = False
    """Whether it supposes a slip in what was typed."""

    def reasons(self) -> Reasons:
        return self.source.reasons(self.symbols[-1])

    def suggestion(self) -> Suggestion:
        return Suggestion(self.word, self.probability, self.reasons().order)


class Setting(NamedTuple):
    """What a document holds besides the paragraph at the cursor."""

    earlier: Sequence[str] = ()
    later: Sequence[str] = ()
    """Its other blocks of prose."""
    variant: str | None = None
    """The regional variant that it declares, such as en-GB."""
    code: str = ""
    """The source code or the diff that the prose is about."""


class Suggester(Protocol):
    """One model at work on one document in one language. `before` and `after` are the paragraph at the cursor."""

    def surround(self, setting: Setting) -> None: ...

    def choose(self, before: str, after: str = "", top: int = 3, by_savings: bool = True) -> list[Choice]:
        """The words most worth offering or, without `by_savings`, simply the likeliest."""

    def phrase(self, before: str, after: str = "") -> str:
        """As many words as are likely to be right together. They replace the begun word."""

    def likelihood(self, before: str) -> float:
        """P(begun word's letters | history), summed over the known words that they may stand for."""

    def probability(self, before: str, token: str) -> float:
        """P(token | history) for a normalised token, or 0 if the model does not know it."""
