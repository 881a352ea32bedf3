"""The strings of translation files: their escapes, and the placeholders and tags that programs put in them."""

import re
from collections.abc import Callable

from wordhint.text.formats import html, overwriting
from wordhint.text.formats.overwriting import LETTER, Rule
from wordhint.text.marks import BREAK, GAP, SKIP

QUOTED = r'"(?P<text>(?>(?:[^"\\\n]|\\.)*))"'

_ESCAPE = re.compile(r"\\(?:u([0-9A-Fa-f]{4})|(.))")
_ESCAPED_WORD = re.compile(r"(?<!\S)[^\s\\]*+(?>(?:\\\S[^\s\\]*+)+)")
_CONTROLS = {"n": "\n", "r": " ", "t": "\t", "b": " ", "f": " "}
_BLANK_LINE = re.compile(r"\n[ \t\x1f]*+\n")
# The letter of a menu's shortcut is marked within its word.
_MNEMONIC = re.compile(rf"(?<![\w&~]){LETTER}*+[&~]{LETTER}++(?![\w;])|\([&_~]\w\)")
_RULES = (
    Rule("`", GAP, r":[\w:.+-]{1,40}:(?=`)"),
    overwriting.CODE_SPAN,
    Rule("</", GAP, rf"<({html.INLINE_CODE})\b[^<>]*+>[^<]*+</\1>"),
    Rule("<", SKIP, r"</?\w[\w:-]*+(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>"),
    # ICU's choices, whose branches are prose.
    Rule(",", BREAK, r"\{\s*+\w++,\s*+(?:plural|select\w*+),(?:\s*+offset:\d++)?\s*+=?\w++\s*+\{"),
    Rule(BREAK, BREAK, r"\}\s*+(?:=\d++|zero|one|two|few|many|other|(?:fe)?male|true|false)\s*+\{"),
    Rule("{", GAP, r"[%$#]?\{\{?[^{}\x1e]*+\}\}?"),
    Rule("%", GAP, r"%(?:\(\w++\)|\d++\$)?[-+#\d.*]*+(?:hh?|ll?|[zjt])?[A-Za-z@](?![a-z]{2})|%\w++%?"),
    Rule("$", GAP, r"\$t\([^()]*+\)|\$\w++\$?"),
    Rule("@:", GAP, r"@:[\w.]++"),
    Rule("](", SKIP, r"\[(?P<text>[^\[\]]*+)\]\([^()\s]*+\)"),
    Rule("}", BREAK, r"[{}]"),
    overwriting.STARS,
    overwriting.UNDERSCORES,
    overwriting.CELL_BORDERS,
)


def message_prose(message: str) -> str:
    """The prose of a message whose escapes have been read."""
    if "&" in message or "~" in message:
        message = overwriting.respell(
            _MNEMONIC, lambda word: "" if word[0] == "(" else re.sub("[&~]", "", word), message
        )
    return html.spell_entities(overwriting.apply(_RULES, message))


def unescaped(written: str) -> str:
    return _ESCAPE.sub(
        lambda escape: chr(int(escape[1], 16)) if escape[1] else _CONTROLS.get(escape[2], escape[2]), written
    )


def read_strings(text: str, ranges: list[tuple[int, int]], read: Callable[[str], str] = message_prose) -> str:
    """The prose from the first of some ranges to the last, which together hold one string with backslash escapes.

    The string is read as a whole, and each word of its prose is put back where that word is written.
    """
    words: list[tuple[int, str]] = []  # The room that each part has, and how it reads.
    for (start, end), following in zip(ranges, [*(start for start, _ in ranges[1:]), ranges[-1][1]], strict=True):
        for escaped in _ESCAPED_WORD.finditer(written := text[start:end]):
            plain = text[start : end - len(written) + escaped.start()]
            words += [(len(plain), plain), (len(escaped[0]), unescaped(escaped[0]))]
            start += len(plain) + len(escaped[0])
        words.append((following - start, text[start:end]))
    prose, parts, at = read("".join(word for _, word in words)), [], 0
    for room, word in words:
        parts.append(overwriting.fit(prose[at : at + len(word)], room))
        at += len(word)
    return _BLANK_LINE.sub(lambda blank: BREAK * len(blank[0]), "".join(parts))
