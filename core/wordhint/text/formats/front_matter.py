"""The YAML or TOML settings at the top of a document."""

import re
from collections.abc import Iterator

from wordhint.text.formats import overwriting
from wordhint.text.formats.places import Place, value_place

START = "start"
"""The state at the start of a text. Within front matter the state is its fence, and after it ""."""

_OPENING = re.compile(r"(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)")
_CLOSING = re.compile(r"^(?:---|\+\+\+|\.\.\.)[ \t]*\r?$\n?", re.MULTILINE)
_SETTING = re.compile(r"""\s*\Z|\n*+(?:[ \t#\[]|- |---|\+\+\+|[\w"'.-]++(?:[ \t]*[:=]|\s*\Z))""")
_LANGUAGE = re.compile(r"""^lang(?:uage)?[ \t]*[:=][ \t]*["']?([\w-]*)""", re.MULTILINE | re.IGNORECASE)
_TITLE = re.compile(
    r"""^(?i:(?:sub|link)?title|description|summary|abstract|excerpt|sidebar_label)[ ]*+[:=][ ]*+(?:[>|][-+]?|["']*+)
    (?P<text>.*?(?:\n[ ]++(?![\w-]++:|-[ ]).*?)*?) ["']*+[ ]*+$(?!\n[ ]++(?![\w-]++:|-[ ]))""",
    re.MULTILINE | re.VERBOSE,
)


def split_front_matter(piece: str, state: str) -> tuple[int, str]:
    """How many characters at the start of `piece` are front matter, and the state after it.

    Front matter that is not closed yet ends at the first paragraph that does not begin like a setting.
    """
    at = 0
    if state == START:
        opening = _OPENING.match(piece)
        if not opening:
            return 0, ""
        at, state = opening.end(), opening[1]
    if not state:
        return 0, ""
    if closing := _CLOSING.search(piece, at):
        return closing.end(), ""
    return (len(piece), state) if _SETTING.match(piece, at) else (at, "")


def front_matter_length(text: str) -> int:
    """The length of the closed front matter that `text` starts with, or 0."""
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    return closing.end() if closing else 0


def titles(settings: str) -> str:
    """The prose of front matter: what a site shows to readers."""
    return overwriting.apply([overwriting.CODE_SPAN, overwriting.TEMPLATE_TAGS], overwriting.only(_TITLE, settings))


def language_settings(head: str) -> Iterator[Place]:
    return map(value_place, _LANGUAGE.finditer(head, 0, front_matter_length(head)))
