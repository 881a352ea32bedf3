"""A document's prose in short, for tests: `|` ends a sentence and `?` is an unknown word."""

import re

from wordhint.text.formats.registry import format_of, format_of_file
from wordhint.text.marks import BREAK, GAP


def outline(kind, text):
    """`kind` is a language id, or a file's name."""
    prose = (format_of_file(kind) if "." in kind else format_of(kind, None)).prose(text)
    assert len(prose) == len(text)
    parts = re.split(rf"{BREAK}|\n *\n|\r\n?\r", re.sub(f"{GAP}+", " ? ", prose))
    return " | ".join(" ".join(part.split()) for part in parts if part.split())
