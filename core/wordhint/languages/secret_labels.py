"""What each language calls a secret. Notes mix languages, so the labels of all of them hold in any text."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass

from wordhint.languages.rules import languages_with_rules, rules_file

ANY_LETTERS = "*"
"""At either end of a label, it lets the label be part of a longer word."""


@dataclass(frozen=True)
class Label:
    """docs/languages.md explains these, with the keys of a file's `[secrets]` table."""

    text: str
    is_field_only: bool
    is_verbless: bool
    verbs: frozenset[str]
    links: frozenset[str]
    roles: frozenset[str]
    pointers: frozenset[str]
    cues: frozenset[str]
    comparisons: frozenset[str]
    remarks: frozenset[str]
    topics: frozenset[str]


def secret_labels() -> list[Label]:
    """A label that several languages share, such as `password`, has the words of them all."""
    tables: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
    texts: set[str] = set()
    for language in languages_with_rules():
        # The table comes last, so that the rest of forty files need not be parsed.
        table = tomllib.loads(rules_file(language).read_text("utf-8").partition("\n[secrets]\n")[2])
        texts |= _entries([table], "fields")
        for text in _entries([table], "labels"):
            tables[text.strip(ANY_LETTERS)].append(table)
            texts.add(text)
    return [_label(text, tables[text.strip(ANY_LETTERS)]) for text in sorted(texts)]


def _label(text: str, tables: list[dict[str, str]]) -> Label:
    keys = "verbs", "links", "roles", "pointers", "cues", "comparisons", "remarks", "topics"
    words = {key: _entries(tables, key) for key in keys}
    return Label(text, not tables, not words["verbs"], **words)


def _entries(tables: list[dict[str, str]], key: str) -> frozenset[str]:
    return frozenset(" ".join(entry.split()) for table in tables for entry in table.get(key, "").split(",")) - {""}
