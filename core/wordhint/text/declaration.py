"""The language that a document states for itself, and the edit that states it. Each format has its own places."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from re import Match

from wordhint.languages.names import language_code, language_key, language_tag
from wordhint.languages.rules import variant_of
from wordhint.text.directives import find_directives
from wordhint.text.formats.format import BYTE_ORDER_MARK, Format
from wordhint.text.formats.front_matter import language_settings
from wordhint.text.formats.overwriting import line_feeds
from wordhint.text.formats.places import Edit, Place, new_line

HEAD = 20_000
"""A language is declared within this many characters of the start."""
MAYBE_OFF = re.compile(r":(?<=(?i:wordhint):)[ \t]*+(?i:off)")
"""Many times quicker to rule out than a directive, since it starts with a character that has no case."""

_LONGEST_CODE = 3


@dataclass(frozen=True)
class Declaration:
    """A stated language, or the wish to be left alone. The range is that of the value as written."""

    language: str | None
    off: bool
    start: int
    end: int
    variant: str | None = None
    """The regional spelling that is asked for, such as `en-GB`."""


def find_declaration(text: str, format: Format) -> Declaration | None:
    """What `text` declares. `wordhint: off` beats `wordhint: lang=`, which beats the format's own means."""
    if off := find_off(text, format):
        return off
    head, shift = _head(text)
    for place in (*_directive_places(find_directives(head, format)), *_own_places(head, format)):
        if place.tag:
            return Declaration(
                language_key(place.tag), False, shift + place.start, shift + place.end, variant_of(place.tag)
            )
    return None


def find_off(text: str, format: Format) -> Declaration | None:
    """`wordhint: off` wherever it stands."""
    if not MAYBE_OFF.search(text):
        return None
    whole, shift = _head(text, len(text))
    found = next((each for each in find_directives(whole, format) if (each["word"] or "").lower() == "off"), None)
    return Declaration(None, True, shift + found.start("word"), shift + found.end("word")) if found else None


def declare(text: str, format: Format, language: str) -> Edit | None:
    """The edit after which `text` declares `language`. None if it does already, or if no edit would be valid."""
    if _declares(text, format, language):
        return None
    head, shift = _head(text)
    places = list(_directive_places(find_directives(head, format)))
    if language_code(language):  # Other programs read these places, and know no language that the user has taught.
        own = list(_own_places(head, format))
        places += [place for place in own if place.tag][:1] or own[:1]
    if format.comment and (at := format.comment_offset(head)) is not None:
        places.append(new_line(head, at, format.comment.replace("{}", "wordhint: lang={}")))
    for start, end, new in filter(None, (place.edit(language) for place in places)):
        if _declares(head[:start] + new + head[end:], format, language):  # Half-typed markup might swallow it.
            return Edit(shift + start, shift + end, _with_line_ends_of(text[:HEAD], new))
    return None


def declared_stretch(text: str, format: Format, offset: int) -> tuple[int, int, str | None]:
    """The language of the innermost passage around an offset that declares one, and how far that answer holds."""
    start, end, language = 0, len(text), None
    for opening, closing, tag in sorted(found for found in format.quotations(line_feeds(text)) if found.tag):
        last = closing if closing == len(text) else closing - 1  # The last cursor that is inside.
        if offset <= opening:
            end = min(end, opening)
        elif offset > last:
            start = max(start, closing)
        else:
            start, end, language = max(start, opening + 1), min(end, last), language_code(tag or "")
    return start, end, language


def _declares(text: str, format: Format, language: str) -> bool:
    declared = find_declaration(text, format)
    return declared is not None and declared.language == language


def _head(text: str, length: int = HEAD) -> tuple[str, int]:
    """The part that counts, as formats expect it, and its offset."""
    shift = int(text.startswith(BYTE_ORDER_MARK))
    return line_feeds(text[shift:length]), shift


def _with_line_ends_of(text: str, new: str) -> str:
    if "\r\n" in text:
        return new.replace(" \n", "\n").replace("\n", "\r\n")
    return new.replace("\n", "\r") if "\r" in text and "\n" not in text else new


def _directive_places(directives: list[Match[str]]) -> Iterator[Place]:
    return (_directive_place(directive) for directive in directives if directive["value"] is not None)


def _directive_place(directive: Match[str]) -> Place:
    value, (start, end) = directive["value"], directive.span("value")
    # A longer name that we do not know may be a language that the user has taught.
    tag = language_tag(value) or (value if len(value) > _LONGEST_CODE else None)
    return Place(start, end, tag, lambda language: Edit(start, end, language))


def _own_places(head: str, format: Format) -> Iterator[Place]:
    if format.has_front_matter:
        yield from language_settings(head)
    yield from format.places(head)
