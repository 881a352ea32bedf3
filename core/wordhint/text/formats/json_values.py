"""The values of a JSON translation file. The standard library's parser gives no positions."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordhint.text.formats.format import Format
from wordhint.text.formats.places import Place, value_place
from wordhint.text.formats.strings import QUOTED, read_strings
from wordhint.text.marks import BREAK

_TOKEN = re.compile(rf'{QUOTED}(?P<colon>\s*+:)?|".*|//.*|/\*(?s:.*?)(?:\*/|\Z)|(?P<open>[\[{{])|(?P<close>[\]}}])')
_LOCALE = re.compile(r'"@@locale"\s*:\s*"([\w-]*)"')
_NOTES = ("description", "placeholders", "comment", "context")
"""Beside a `message`, these are for translators."""


class Value(NamedTuple):
    """A string, with the keys that lead to it and, for each, the offset of the object that has the key."""

    start: int
    end: int
    keys: tuple[str, ...]
    objects: tuple[int, ...]


_DEEPEST = 100


def values(text: str) -> Iterator[Value]:
    """The strings that are not keys, even of JSON that is not valid. An array has the empty key."""
    keys, objects = [""], [0]
    for token in _TOKEN.finditer(text):
        if token["open"]:
            keys.append("")
            objects.append(token.start())
        elif token["close"] and len(keys) > 1:
            del keys[-1], objects[-1]
        elif token["colon"]:
            keys[-1] = token["text"]
        elif token["text"] is not None:
            yield Value(*token.span("text"), tuple(keys[1:_DEEPEST]), tuple(objects[1:_DEEPEST]))


def read(text: str, opened: str) -> tuple[str, str]:
    """Keys that begin with `@` hold notes in ARB and MediaWiki files."""
    found = list(values(text))
    messages = {value.objects[-1] for value in found if value.keys[-1:] in (("message",), ("defaultMessage",))}
    parts, done = [], 0
    for value in found:
        levels = zip(value.keys, value.objects, strict=True)
        if not any(key.startswith(("@", "$")) or (key in _NOTES and at in messages) for key, at in levels):
            parts += [BREAK * (value.start - done), read_strings(text, [(value.start, value.end)])]
            done = value.end
    return "".join(parts).ljust(len(text), BREAK), ""


def _places(head: str) -> Iterator[Place]:
    return map(value_place, _LOCALE.finditer(head))


FORMAT = Format("json_values", read, is_read_whole=True, comment_delimiters=(('"', '"'),), examples="", places=_places)
