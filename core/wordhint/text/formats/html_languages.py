"""How HTML names languages and marks quotations, also within Markdown."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from wordhint.languages.names import language_tag
from wordhint.text.formats.places import Edit, Place, Quotation, value_place

LANG = re.compile(r"""(?<![\w:-])(?:xml:)?lang\s*=\s*["']?([\w-]*)""", re.IGNORECASE)

_ROOT = re.compile(r"<!--.*?(?:-->|\Z)|(<html)(?=[\s>])([^<>]*)", re.DOTALL | re.IGNORECASE)
_TAG = re.compile(r"<(?P<slash>/?)(?P<name>[A-Za-z][\w-]*+)(?P<attributes>[^<>]*+)(?<!/)>")
_QUOTING = ("blockquote", "q", "cite")
_WHOLE_PAGE = ("html", "body")
_UNTRANSLATED = re.compile(r"""\btranslate\s*=\s*["']?no\b|\bnotranslate\b""", re.IGNORECASE)


def places(head: str) -> Iterator[Place]:
    """`lang` and `xml:lang` must agree, so one edit changes both."""
    root = next((tag for tag in _ROOT.finditer(head) if tag[1]), None)
    if not root:
        return
    values = [value_place(lang) for lang in LANG.finditer(head, *root.span(2))]
    if not values:
        at = root.end(1)
        yield Place(at, at, None, lambda language: Edit(at, at, f' lang="{language}"'))
        return
    first, last = values[0], values[-1]

    def edit(language: str) -> Edit | None:
        new = language if first is last else language + head[first.end : last.start] + language
        return Edit(first.start, last.end, new) if all(value.edit(language) for value in values) else None

    yield replace(first if first.tag else last, edit=edit)


def quotations(text: str) -> Iterator[Quotation]:
    opened: defaultdict[str, list[re.Match[str]]] = defaultdict(list)
    for tag in _TAG.finditer(text):
        name = tag["name"].lower()
        if not tag["slash"]:
            opened[name].append(tag)
        elif opened[name] and name not in _WHOLE_PAGE:
            opening = opened[name].pop()
            if name in _QUOTING or _UNTRANSLATED.search(opening["attributes"]):
                yield Quotation(opening.start(), tag.end())
            elif (lang := LANG.search(opening["attributes"])) and (named := language_tag(lang[1])):
                yield Quotation(opening.start(), tag.end(), named)
