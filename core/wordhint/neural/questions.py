"""What the model's process is asked. Each question and each answer is pickled over a pipe, with a serial number."""

from typing import NamedTuple


class NextToken(NamedTuple):
    text: str
    is_guess: bool = False
    forms: tuple[str, ...] = ()
    """Words that share their first token, if the question is about their `SecondTokens`."""


class FirstTokensOf(NamedTuple):
    """A `Vocabulary`, with a line feed after each word."""

    words: str
    capitalised: str
    is_public: bool
