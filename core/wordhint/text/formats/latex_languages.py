"""How LaTeX names languages and marks quotations."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from wordhint.text.formats.latex_names import babel_name, polyglossia_arguments, tag_of
from wordhint.text.formats.places import Edit, Place, Quotation, closings, value_place

_COMMENT = re.compile(r"(?<!\\)%.*")
_SPELLCHECK = re.compile(r"^%\s*!\s*TeX\s+spellcheck\s*=[ \t]*([\w-]*)", re.MULTILINE | re.IGNORECASE)
_ARGUMENTS = r"\s*+(?P<arguments>(?:\[(?P<options>[^\[\]]*+)\]\s*+)?\{\s*+(?P<name>[\w-]*+)\s*+\})"
_POLYGLOSSIA = re.compile(rf"\\set(?:main|default)language{_ARGUMENTS}")
_VARIANT = re.compile(r"variant\s*=\s*(\w+)")
_BABEL = re.compile(r"\\(?:usepackage|RequirePackage)\s*(?:\[([^\[\]]*)\]\s*)?\{[\w,\s]*\bbabel\b")
_CLASS_OPTIONS = re.compile(r"\\documentclass\s*\[([^\[\]]*)\]")
_OPTION = re.compile(r"(?:^|,)\s*+(main\s*=\s*)?([A-Za-z]{4,}+)(?=\s*+(?:,|$))")
_SELECTION = re.compile(rf"\\selectlanguage\*?{_ARGUMENTS}")
_SWITCH = re.compile(
    rf"\\(?:begin\{{otherlanguage\*?\}}|(?P<inline>foreignlanguage|textlang|foreign\w*quote)){_ARGUMENTS}"
)
# Polyglossia makes a command and an environment of each language's name.
_NAMED = re.compile(r"\\text(?P<command>[a-z]{4,}+)(?:\[[^\[\]]*+\])?(?=\{)|\\begin\{(?P<environment>[A-Za-z]{4,}+)\}")
_QUOTING = ("quote", "quotation", "verse", "displayquote")
_QUOTE_COMMAND = re.compile(r"\\(?:enquote|textquote|blockquote|epigraph)\*?(?:\[[^\[\]]*+\]){0,2}(?=\{)")
_GROUPS = re.compile(r"(?P<open>\{|\\begin\{[\w*]*+\})|(?P<close>\}|\\end\{[\w*]*+\})|\\.")


def places(head: str, prose_of: Callable[[str], str]) -> Iterator[Place]:
    """The language that most of the text is switched to; else the spelling checker's; else the preamble's."""
    text = _uncommented(head)
    if switch := _main_switch(text, prose_of):
        # Another name would have to be loaded in the preamble too, so the edit is left to a comment.
        yield Place(*switch.span("name"), _tag(switch), lambda language: None)
    yield from map(value_place, _SPELLCHECK.finditer(head))
    preamble = text.partition(r"\begin{document}")[0]
    if main := _POLYGLOSSIA.search(preamble):
        yield Place(*main.span("name"), _tag(main), partial(_polyglossia_edit, main))
    if babel := _BABEL.search(preamble):
        for options in filter(None, (babel, _CLASS_OPTIONS.search(preamble))):
            # Babel's main language is the one marked `main=`, else the last.
            if named := [option for option in _OPTION.finditer(options[1] or "") if tag_of(option[2])]:
                main = max(named, key=lambda option: (bool(option[1]), option.start()))
                start, end = (options.start(1) + at for at in main.span(2))
                # The old language must stay loaded where the text may switch to it.
                keeps_old = len(named) > 1 or any(_switches(text, {}))
                edit = partial(_babel_edit, start, end, main if keeps_old else None)
                yield Place(start, end, tag_of(main[2]), edit if options is babel or not keeps_old else lambda _: None)


def quotations(text: str) -> Iterator[Quotation]:
    text = _uncommented(text)
    ends = closings(_GROUPS, text)
    yield from (Quotation(switch.start(), end, _tag(switch)) for switch, end in _switches(text, ends) if _tag(switch))
    for named in _NAMED.finditer(text):
        name = named["command"] or named["environment"]
        end = ends.get(named.end() if named["command"] else named.start())
        if end and (name in _QUOTING or tag_of(name)):
            yield Quotation(named.start(), end, None if name in _QUOTING else tag_of(name))
    yield from (Quotation(quote.start(), ends.get(quote.end(), quote.end())) for quote in _QUOTE_COMMAND.finditer(text))


def _uncommented(text: str) -> str:
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def _tag(command: re.Match[str]) -> str | None:
    variant = _VARIANT.search(command["options"] or "")
    return tag_of(command["name"], variant[1] if variant else "")


def _switches(text: str, ends: dict[int, int]) -> Iterator[tuple[re.Match[str], int]]:
    """Each command that changes the language, and where its effect ends. A selection lasts to the end of its group."""
    groups = sorted(ends.items(), reverse=True)
    around: list[int] = []
    for selection, following in pairwise([*_SELECTION.finditer(text), None]):
        assert selection
        while groups and groups[-1][0] < selection.start():
            around.append(groups.pop()[1])
        while around and around[-1] <= selection.start():
            around.pop()
        yield selection, min([following.start() if following else len(text), *around[-1:]])
    for switch in _SWITCH.finditer(text):
        yield switch, ends.get(switch.end() if switch["inline"] else switch.start(), len(text))


def _main_switch(text: str, prose_of: Callable[[str], str]) -> re.Match[str] | None:
    """The first switch to the language that holds more than half of the letters."""
    if not _SELECTION.search(text) and not _SWITCH.search(text):
        return None
    prose, letters = prose_of(text), Counter[str | None]()
    switches = list(_switches(text, closings(_GROUPS, text)))
    for switch, end in switches:
        letters[_tag(switch)] += sum(map(str.isalpha, prose[switch.end() : end]))
    total = sum(map(str.isalpha, prose))
    return next((switch for switch, _ in switches if 2 * letters[_tag(switch)] > total), None)


def _polyglossia_edit(main: re.Match[str], language: str) -> Edit | None:
    """The options go with the old language, since each language has its own."""
    arguments = polyglossia_arguments(language)
    return Edit(*main.span("arguments"), arguments) if arguments else None


def _babel_edit(start: int, end: int, kept: re.Match[str] | None, language: str) -> Edit | None:
    if not (name := babel_name(language)):
        return None
    if kept:
        name = f"{name},{kept[2]}" if kept[1] else f"{kept[2]},main={name}"
    return Edit(start, end, name)
