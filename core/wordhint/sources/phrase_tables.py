"""The phrase classifiers, joined to CSV files."""

from collections.abc import Sequence
from pathlib import Path

from wordhint.classify.phrases.comparison import Row, Verdict
from wordhint.classify.phrases.phrase import NOUN, VERB, Phrase
from wordhint.classify.phrases.table import format_verdicts, parse_rows
from wordhint.errors import WordhintError
from wordhint.sources.files import read_text

LARGEST_FILE = 20_000_000


def read_training(path: Path) -> list[Row]:
    rows = read_rows(path, need_labels=True)
    for label in (VERB, NOUN):
        if all(row.label != label for row in rows):
            raise WordhintError(f"{path} has no phrase labelled {label}. Learning needs examples of both V and N.")
    return rows


def read_rows(path: Path, *, need_labels: bool = False) -> list[Row]:
    if path.is_file() and path.stat().st_size > LARGEST_FILE:
        raise WordhintError(f"{path} is over the limit of {LARGEST_FILE // 10**6} MB. Use a part of it.")
    return parse_rows(read_text(path), str(path), need_labels=need_labels)


def parse_phrase(text: str) -> Row:
    """From `ate pizza with friends`, or from `ate,pizza,with,friends`, where a word may be left out."""
    words = [word.rstrip(",") for word in text.split()]
    if len(words) != len(Phrase._fields):
        words = [word.strip() for word in text.split(",")]
    if len(words) != len(Phrase._fields) or not any(words):
        raise WordhintError(
            f"{text!r} is not a phrase. Give a verb, a noun, a preposition and its object: 'ate pizza with friends'."
        )
    return Row(Phrase(*words))


def write_verdicts(verdicts: Sequence[Verdict], path: Path) -> None:
    path.write_text(format_verdicts(verdicts), encoding="utf-8")
