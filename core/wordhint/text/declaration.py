"""The language that a document states for itself, and the edit that states it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from wordhint.languages.names import language_code, language_key, language_name
from wordhint.text.formats.format import Format
from wordhint.text.formats.front_matter import front_matter_length

HEAD = 20_000
"""A declaration counts within this many characters of the start."""

_MOST_DIRECTIVES = 8  # Each costs a reading of the text before it.
_DIRECTIVE = re.compile(
    r"(?:^|(?<=\r)|(?=<!--))\ufeff?[^\w\r\n`]{0,12}wordhint:[ \t]*+"
    r"(?:(?P<off>off)|lang[ \t]*+=[ \t]*+(?P<value>[\w-]*+))[^\w\r\n]*?(?=[\r\n]|-->|\Z)",
    re.MULTILINE | re.IGNORECASE,
)
_SETTING = re.compile(r"""^lang(?:uage)?[ \t]*[:=][ \t]*["']?([\w-]*)""", re.MULTILINE | re.IGNORECASE)
_ATTRIBUTE_ENTRY = re.compile(r"^\ufeff?:lang:[ \t]+([\w-]*)", re.MULTILINE)
_HTML_TAG = re.compile(r"<!--.*?(?:-->|\Z)|(<html)(?=[\s>])([^<>]*)", re.DOTALL | re.IGNORECASE)
_HTML_LANG = re.compile(r"""\s(?:xml:)?lang\s*=\s*["']?([\w-]*)""", re.IGNORECASE)
_TEX_COMMENT = re.compile(r"(?<!\\)%[^\r\n]*")
_POLYGLOSSIA = re.compile(r"\\set(?:main|default)language\s*(?:\[[^\[\]]*\]\s*)?\{\s*([\w-]*)")
_BABEL = re.compile(r"\\(?:usepackage|RequirePackage)\s*(?:\[([^\[\]]*)\]\s*)?\{[\w,\s]*\bbabel\b")
_CLASS_OPTIONS = re.compile(r"\\documentclass\s*\[([^\[\]]*)\]")
_TEX_OPTION = re.compile(r"(?:^|,)\s*+(main\s*=\s*)?([A-Za-z]{4,}+)(?=\s*+(?:,|$))")
_VALUE_END = re.compile(r"""["']|[ \t]*(?:[\r\n>]|\Z)""")
_COMMENT_OPENING = re.compile(r"<!--\s*\Z")
_FIRST_LINES = re.compile(r"\ufeff?(?:(?:#!|#.*coding[:=]|# *syntax=|% *!|.*-\*-|<\?|<!doctype).*\n)*", re.IGNORECASE)

# Babel's names, where they are not the English name. The first for each language is the one that we write.
_BABEL_NAMES = {
    "de": "ngerman german germanb ngermanb austrian naustrian swissgerman nswissgerman",
    "en": "english american british canadian australian newzealand ukenglish usenglish",
    "fr": "french francais frenchb acadian canadien",
    "hu": "magyar",
    "id": "indonesian bahasa",
    "nb": "norsk",
    "pt": "portuguese portuges brazil brazilian",
    "sl": "slovene",
}
_BABEL_CODES = {name: code for code, names in _BABEL_NAMES.items() for name in names.split()}


@dataclass(frozen=True)
class Declaration:
    """A stated language, or the wish to be left alone. The range is that of the value as written."""

    language: str | None
    off: bool
    start: int
    end: int


@dataclass(frozen=True)
class _Place:
    """Where a language is named, or should be, and how to spell one there."""

    start: int
    end: int
    language: str | None
    spell: Callable[[str], str] = str


def find_declaration(text: str, format: Format) -> Declaration | None:
    """What `text` declares. `wordhint: off` beats `wordhint: lang=`, which beats the format's own means."""
    head = text[:HEAD]
    for directive in _directives(head, format):
        if directive["off"]:
            return Declaration(None, True, *directive.span("off"))
    place = next((place for place in _places(head, format) if place.language), None)
    return Declaration(place.language, False, place.start, place.end) if place else None


def declare(text: str, format: Format, language: str) -> tuple[int, int, str] | None:
    """The edit (start, end, new text) after which `text` declares `language`; None if it does already."""
    head = text[:HEAD]
    places = sorted(_places(head, format), key=lambda place: place.language is None)
    if places and places[0].language == language:
        return None
    has_code = language_code(language) is not None
    for place in places:
        if place.spell is _directive_value or (has_code and (place.language or _is_blank(place, head))):
            return place.start, place.end, place.spell(language)
    newline = "\r\n" if "\r\n" in head else "\n"
    if has_code and not places:  # A value such as `language: python` or a template tag is the writer's to keep.
        if format.name == "html" and (tag := _html_tag(head)):
            return tag.end(1), tag.end(1), f' lang="{language}"'
        if front_matter_length(head) and not format.is_code:
            at = head.index("\n") + 1
            return at, at, (f'lang = "{language}"' if "+++" in head[:at] else f"lang: {language}") + newline
    first_lines = _FIRST_LINES.match(head)
    at = front_matter_length(head) or (first_lines.end() if first_lines else 0)
    return at, at, (format.comment.replace("{}", f"wordhint: lang={language}") + "\n").replace("\n", newline)


def _is_blank(place: _Place, head: str) -> bool:
    return place.start == place.end and _VALUE_END.match(head, place.end) is not None


def _directives(head: str, format: Format) -> Iterator[re.Match[str]]:
    """The `wordhint:` comments, but not those that a document only shows as examples."""
    if "wordhint:" not in head.lower():
        return
    has_examples = format.reader is not None and not format.is_code
    settings_end = front_matter_length(head)
    for directive in islice(_DIRECTIVE.finditer(head), _MOST_DIRECTIVES):
        if not has_examples or directive.start() < settings_end or not _is_in_code(directive, format):
            yield directive


def _is_in_code(directive: re.Match[str], format: Format) -> bool:
    """Whether a word in the place of `directive` would be something other than prose."""
    indent = directive[0].removesuffix(directive[0].lstrip(" \t"))
    before = directive.string[: directive.start()]
    if opening := _COMMENT_OPENING.search(before):
        before, indent = before[: opening.start()], ""
    return not format.prose(before + indent + "x").endswith("x")


def _directive_value(language: str) -> str:
    return language


def _places(head: str, format: Format) -> Iterator[_Place]:
    for directive in _directives(head, format):
        if (value := directive["value"]) is not None:
            # A longer name that we do not know may be a language that the user has taught.
            language = language_key(value) if len(value) > 3 else language_code(value)
            yield _Place(*directive.span("value"), language, _directive_value)
    for setting in _SETTING.finditer(head, 0, 0 if format.is_code else front_matter_length(head)):
        spell = " {}".format if setting[0].endswith(":") else str
        yield _Place(*setting.span(1), language_code(setting[1]), spell)
    if format.name == "asciidoc" and (entry := _ATTRIBUTE_ENTRY.search(head)):
        yield _Place(*entry.span(1), language_code(entry[1]))
    if format.name == "html" and (tag := _html_tag(head)) and (lang := _HTML_LANG.search(head, *tag.span(2))):
        yield _Place(*lang.span(1), language_code(lang[1]))
    if format.name == "latex":
        yield from _tex_places(_TEX_COMMENT.sub(lambda comment: " " * len(comment[0]), head))


def _html_tag(head: str) -> re.Match[str] | None:
    return next((tag for tag in _HTML_TAG.finditer(head) if tag[1]), None)


def _tex_places(head: str) -> Iterator[_Place]:
    preamble = head.partition(r"\begin{document}")[0]
    if main := _POLYGLOSSIA.search(preamble):
        yield _Place(*main.span(1), _tex_language(main[1]), lambda language: language_name(language).lower())
    if babel := _BABEL.search(preamble):
        for options in filter(None, (babel, _CLASS_OPTIONS.search(preamble))):
            # Babel's main language is the one marked `main=`, else the last.
            named = [option for option in _TEX_OPTION.finditer(options[1] or "") if _tex_language(option[2])]
            if named:
                main = max(named, key=lambda option: (bool(option[1]), option.start()))
                at = options.start(1)
                spell = partial(_babel_options, main) if len(named) > 1 else _babel_name
                yield _Place(at + main.start(2), at + main.end(2), _tex_language(main[2]), spell)


def _tex_language(name: str) -> str | None:
    return _BABEL_CODES.get(name.lower()) or language_code(name)


def _babel_name(language: str) -> str:
    return _BABEL_NAMES.get(language, language_name(language).lower()).split()[0]


def _babel_options(old_main: re.Match[str], language: str) -> str:
    """A document in several languages still needs the old one loaded."""
    new = _babel_name(language)
    return f"{new},{old_main[2]}" if old_main[1] else f"{old_main[2]},main={new}"
