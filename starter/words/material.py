"""All of a language's text, by kind, and what is set aside from it to fit and to measure."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from starter.words.correspondence import Document, documents, personal_names, without_names
from starter.words.dictionaries import Case, look_up
from starter.words.open_text import open_text
from starter.words.profiles import PROFILES
from starter.words.usage import LETTERS
from wordhint.languages.rules import rules_of
from wordhint.text.words import WORD, normalise

EVERY_NTH_DOCUMENT = 5
SLICE, LARGEST_SHARE = 60, 20
"""So many paragraphs are held out of the middle of each source, and at most one in so many."""
WORKSPACE, WORKSPACE_SIZE = "handbook", 1200
"""This source is held out whole, and so many of its paragraphs stand in for a writer's workspace."""


@dataclass(frozen=True)
class Material:
    texts: Mapping[str, list[str]]
    """For each kind, the prose of each source."""
    greetings: str
    closings: str
    held_out: Mapping[str, list[str]]
    """Documents that `texts` lacks, by kind. Those of the correspondence keep their lines and their names."""


def material_of(language: str, cache: Path, hold_out: bool = False) -> Material:
    texts: defaultdict[str, list[str]] = defaultdict(list)
    held_out: defaultdict[str, list[str]] = defaultdict(list)
    for source, paragraphs in open_text(language, cache):
        if hold_out and source.name == WORKSPACE:
            if len(paragraphs) > SLICE:
                held_out[WORKSPACE].append("\n\n".join(paragraphs[:WORKSPACE_SIZE]))
            continue
        if hold_out and (size := min(SLICE, len(paragraphs) // LARGEST_SHARE)):
            middle = slice(len(paragraphs) // 2, len(paragraphs) // 2 + size)
            held_out[source.kind].append("\n\n".join(paragraphs[middle]))
            del paragraphs[middle]
        texts[source.kind].append("\n\n".join(paragraphs))

    written = documents(language)
    if hold_out:
        every_nth = slice(EVERY_NTH_DOCUMENT - 1, None, EVERY_NTH_DOCUMENT)
        held_out[LETTERS] = [document.text for document in written[every_nth]]
        del written[every_nth]
    names = personal_names(written, _ordinary_words(language, written, cache))

    def prose(parts: list[str]) -> str:
        return without_names("\n\n".join(line for part in parts for line in part.split("\n") if line), names)

    texts[LETTERS].append(prose([document.text for document in written]))
    greetings, closings = [each.greeting for each in written], [each.closing for each in written]
    return Material(texts, prose(greetings), prose(closings), held_out)


def _ordinary_words(language: str, written: list[Document], cache: Path) -> set[str]:
    """The forms in greetings that a dictionary has in lower case too: `Sir`, but not `Karen`."""
    rules = rules_of(language)
    words = {form: normalise(form, rules) for document in written for form in WORD.findall(document.greeting)}
    asked = [look_up(name, set(words.values()), rules, cache) for name in PROFILES[language].dictionaries.values()]
    return {form for form, word in words.items() if any(verdicts[word] == Case.LOWER for verdicts in asked)}
