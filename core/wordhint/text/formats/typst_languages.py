"""How Typst names languages and marks quotations."""

import re
from collections.abc import Iterator
from functools import partial

from wordhint.languages.names import language_tag
from wordhint.text.formats.places import Edit, Place, Quotation, closings, new_line

_HIDDEN = re.compile(r"(?<!:)//.*|/\*(?s:.*?)(?:\*/|\Z)|(```++)(?s:.*?)(?:\1|\Z)")
_ARGUMENTS = r"\((?P<arguments>(?>(?:[^()]|\([^()]*+\))*))\)"
# A template takes the language as an argument, and passes it on to `text`.
_SETTING = re.compile(rf"^#(?:set text|show: *+[\w.-]++){_ARGUMENTS}", re.MULTILINE)
_LANG = re.compile(r'\blang(?:uage)?:\s*+"([A-Za-z]*+)"')
_REGION = re.compile(r'\bregion:\s*+"([A-Za-z]*+)"')
_PASSAGE = re.compile(rf"#(?P<name>text|quote)(?:{_ARGUMENTS})?")
_BRACKETS = re.compile(r"(?P<open>\[)|(?P<close>\])|\\.")


def places(head: str) -> Iterator[Place]:
    for setting in _SETTING.finditer(_uncommented(head)):
        if lang := _LANG.search(setting.string, *setting.span("arguments")):
            region = _REGION.search(setting.string, *setting.span("arguments"))
            tag = language_tag(f"{lang[1]}-{region[1]}" if region else lang[1])
            yield Place(*lang.span(1), tag, partial(_edit, head, lang, region))
    yield new_line(head, 0, '#set text(lang: "{}")')


def quotations(text: str) -> Iterator[Quotation]:
    text = _uncommented(text)
    ends = closings(_BRACKETS, text)
    for passage in _PASSAGE.finditer(text):
        lang = _LANG.search(passage["arguments"] or "")
        if passage["name"] == "quote" or lang:
            yield Quotation(passage.start(), ends.get(passage.end(), passage.end()), lang and language_tag(lang[1]))


def _uncommented(text: str) -> str:
    return _HIDDEN.sub(lambda hidden: " " * len(hidden[0]), text)


def _edit(head: str, lang: re.Match[str], region: re.Match[str] | None, language: str) -> Edit:
    """The region goes with the old language."""
    edits = [Edit(*lang.span(1), language)]
    if region:
        edits = sorted([*edits, Edit(region.start(1) - 1, region.end(), "none")])
    first, last = edits[0], edits[-1]
    return Edit(first.start, last.end, first.new + head[first.end : last.start] + last.new) if region else first
