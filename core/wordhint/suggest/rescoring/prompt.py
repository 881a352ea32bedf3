"""The text that a language model is shown: prose, with nothing in it that is or may be a secret."""

import re
from functools import lru_cache

from wordhint.languages.rules import Rules
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.blanking import blank_secrets
from wordhint.text.tokens import UNKNOWN, short_tokens

PROMPT_CHARACTERS = 6000
"""More than the model's window holds."""
BLANK = "___"
"""Stands for whatever the counts take for a gap: code, an address, a key or a password."""
WRAPPED = range(50, 130)
"""A line of such a length was broken by the margin, and not by the writer."""

_SKIPS = re.compile(rf"(?<=\w)({SKIP}+)(?=\w)|{SKIP}+")
_PARAGRAPH_END = re.compile(rf"[{BREAK}\u2029]|\n[ \t]*\n")
_LONG_NUMBER = re.compile(r"\d{3,}")
_OPENING, _CLOSING = "\"'([“‘«", "\"')]”’».,;:!?"


def prompt(prose: str, rules: Rules) -> str:
    """The end of some prose, a paragraph to a line. It ends in a space or a line break if the prose does."""
    prose = blank_secrets(prose)
    if len(prose) > PROMPT_CHARACTERS:  # Half of a key could pass for a word.
        prose = "".join(re.split(r"(\s)", prose[-PROMPT_CHARACTERS:], maxsplit=1)[1:])
    if SKIP in prose:
        prose = _SKIPS.sub(lambda skips: " " if skips[1] else "", prose)
    if "\r" in prose:
        prose = prose.replace("\r\n", "\n").replace("\r", "\n")
    parts: list[str] = []
    end = ""
    for paragraph in _PARAGRAPH_END.split(prose):
        end = end and "\n"
        for line in paragraph.splitlines(keepends=True):
            if chunks := line.split():
                parts += end, " ".join([_shown(chunk, rules) for chunk in chunks])
                end = "\n" if line[-1] == "\n" and len(line) not in WRAPPED else " "
    return "".join(parts) + (end if prose[-1:].isspace() else "")


@lru_cache(maxsize=4096)
def _shown(chunk: str, rules: Rules) -> str:
    """A long number may be a card's or a telephone's, and only its length tells anything of the next word."""
    if UNKNOWN not in short_tokens(chunk, rules):
        return _LONG_NUMBER.sub(lambda digits: "2".ljust(len(digits[0]), "0"), chunk)
    opened = chunk.lstrip(_OPENING)
    return chunk[: len(chunk) - len(opened)] + BLANK + opened[len(opened.rstrip(_CLOSING)) :]
