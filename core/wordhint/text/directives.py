"""The `wordhint:` comments of a document, but not those that it only shows as examples."""

import re

from wordhint.text.formats.format import DIRECTIVE, Format, State
from wordhint.text.formats.front_matter import START, front_matter_length

_DIRECTIVE = re.compile(DIRECTIVE)
_LEADER = re.compile(r"[^\w\n`]{0,12}")
_INDENT = re.compile(r"[ \t]*")
LONGEST_COMMENT = 3000
"""How far from a directive its comment's delimiters are looked for."""


def find_directives(text: str, format: Format, before: State | None = None) -> list[re.Match[str]]:
    """Each has a `word`, such as `off`, or a `value` for `lang=`. Every line of `text` ends in a line feed.

    Where `text` is blocks from within a document, `before` is the state at the first.
    """
    settings_end = front_matter_length(text) if before is None or before.front_matter == START else 0
    comments = {found: span for found in _DIRECTIVE.finditer(text) if (span := _comment(found, format, settings_end))}
    if not comments or format.reader is None or format.is_code:
        return list(comments)
    if format.examples is not None:
        shown = re.sub(format.examples, lambda example: " " * len(example[0]), text) if format.examples else text
        return [found for found in comments if shown[found.start()] != " "]
    # A comment is an example where a word in its place would not be prose.
    probe = list(text[: max(end for _, end in comments.values())])
    for start, end in comments.values():
        probe[start:end] = "x" * (end - start)
    prose = format.block("".join(probe), before).prose if before else format.prose("".join(probe))
    return [found for found, (start, _) in comments.items() if start < settings_end or prose[start] == "x"]


def _comment(directive: re.Match[str], format: Format, settings_end: int) -> tuple[int, int] | None:
    """The range from the first line of a directive's comment to its end. A directive may also begin a line."""
    text, at = directive.string, directive.start()
    low, high = max(0, at - LONGEST_COMMENT), at + LONGEST_COMMENT
    in_settings = format.has_front_matter and at < settings_end
    for opener, closer in (("#", "$"),) if in_settings else format.comment_delimiters:
        openings = list(re.compile(opener, re.MULTILINE).finditer(text, low, at))
        # Where both ends look alike, each second one on an earlier line closes a comment.
        if openings and (opener != closer or len(openings) % 2 or "\n" not in text[openings[-1].end() : at]):
            closing = re.compile(closer, re.MULTILINE).search(text, openings[-1].end(), high)
            start = _line_start(text, openings[-1].start(), low)
            is_code_span = not format.is_code and text.count("`", start, openings[-1].start()) % 2
            if not is_code_span and (not closing or closing.start() >= at):
                return start, closing.end() if closing else directive.end()
    start = _line_start(text, at, low)
    return (start, directive.end()) if _LEADER.fullmatch(text, start, at) else None


def _line_start(text: str, at: int, low: int) -> int:
    indent = _INDENT.match(text, max(low, text.rfind("\n", low, at) + 1), at)
    return indent.end() if indent else at
