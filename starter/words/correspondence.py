"""The model-written mail, messages, notes and reports in `starter/texts/`."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path

import regex

from wordhint.text.marks import GAP
from wordhint.text.words import WORD

TEXTS = Path(__file__).parent.parent / "texts"
FORMULA = 6
"""A greeting or a closing has at most so many words."""
COMMON_TITLE = 3
"""A capitalised word in so many greetings is a title, such as `Frau`, and not a name."""


@dataclass(frozen=True)
class Document:
    genre: str
    """The name of its file: mail, messages, notes or reports."""
    text: str

    @property
    def greeting(self) -> str:
        return self._formula(0)[0]

    @property
    def closing(self) -> str:
        return self._formula(-1)[0]

    @property
    def signature(self) -> str:
        return " ".join(self._formula(-1)[1:])

    def _formula(self, index: int) -> list[str]:
        """The lines of a mail's first or last paragraph, if they are short."""
        lines = self.text.split("\n\n")[index].split("\n")
        return lines if self.genre == "mail" and len(lines[0].split()) <= FORMULA else [""]


def documents(language: str, texts: Path = TEXTS) -> list[Document]:
    return [
        Document(path.stem, text.strip())
        for path in sorted((texts / language).glob("*.txt"))
        for text in re.split(r"(?m)^---$", path.read_text("utf-8"))
        if text.strip()
    ]


def product_names() -> dict[str, str]:
    """Names that every language borrows and that dictionaries lack or misspell, by their lower case."""
    return {name.lower(): name for name in (TEXTS / "names.txt").read_text("utf-8").split()}


def personal_names(written: Sequence[Document], ordinary: Container[str]) -> set[str]:
    """Who signs or is greeted. `ordinary` holds the forms that are words of the language in lower case too."""
    greeted = Counter(word for document in written for word in WORD.findall(document.greeting)[1:])
    rarely_greeted = {word for word, count in greeted.items() if count < COMMON_TITLE and word not in ordinary}
    signers = {word for document in written if len(words := WORD.findall(document.signature)) == 1 for word in words}
    return {word for word in rarely_greeted | signers if word.istitle()}


def without_names(text: str, names: Container[str]) -> str:
    """The invented people must not become everyone's first suggestion."""
    return regex.sub(WORD, lambda word: GAP if word[0] in names else word[0], text)
