"""Prose without its labelled secrets. Where a rule is in doubt, it leaves out too much."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from wordhint.text.marks import BREAK, GAP, SKIP
from wordhint.text.secrets.columns import column
from wordhint.text.secrets.mentions import mentions
from wordhint.text.secrets.sections import subsections
from wordhint.text.secrets.values import FORCED_BREAK, values

_WORDS = re.compile(rf"[^\s{BREAK}{SKIP}]+(?: +[^\s{BREAK}{SKIP}]+)*")
_REST_OF_WORD = re.compile(r"(?<=\w)\w+")
_LONE_RETURN = re.compile(r"\r(?!\n)")
_FORCED_BREAK = re.compile(rf"(?:{FORCED_BREAK})(?:[ \t\r]*\n)?")
_DEEP_INSIDE = 100
"""A label with this many characters of a secret after it can announce nothing that is not left out already."""


class Secret(NamedTuple):
    start: int
    end: int
    label: int
    """Where its label starts."""


def blank_secrets(prose: str, source: str | None = None) -> str:
    """The prose, as long as before, with gaps over all that is labelled as a secret.

    `source` is the text that the prose was read from, which still shows the columns of tables.
    """
    secrets = find_secrets(prose, source)
    return blank(prose, secrets) if secrets else prose


def find_secrets(prose: str, source: str | None = None) -> list[Secret]:
    """In order of their starts. Markup may hide a label from the source, as `&ntilde;` does, or from the prose."""
    return sorted(_secrets(_without_lone_returns(prose), _without_lone_returns(source or prose)))


def blank(prose: str, secrets: list[Secret], offset: int = 0) -> str:
    """`prose` is the part from `offset` on of a text that holds these secrets. Ends of lines and cells stay."""
    parts: list[str] = []
    done = 0
    for secret in secrets:
        start, end = max(done, secret.start - offset), min(len(prose), secret.end - offset)
        if start < end:
            parts += prose[done:start], _WORDS.sub(lambda words: GAP * len(words[0]), prose[start:end])
            done = end
    return "".join([*parts, prose[done:]]) if parts else prose


def blank_pieces(pieces: list[str], secrets: list[Secret], offset: int) -> list[str]:
    """The same for consecutive pieces. Those without a secret stay the same objects."""
    if not secrets:
        return pieces
    starts = list(accumulate(map(len, pieces), initial=offset))
    touching = defaultdict(list)
    for secret in secrets:
        for index in range(bisect_right(starts, secret.start) - 1, bisect_right(starts, secret.end)):
            touching[index].append(secret)
    return [blank(piece, touching[at], starts[at]) if at in touching else piece for at, piece in enumerate(pieces)]


def _secrets(prose: str, source: str) -> Iterator[Secret]:
    """What is known to be left out is not searched again, so that a text full of labels takes linear time."""
    found = {*mentions(prose), *(mentions(source) if source != prose else ())}
    if not found:
        return
    prose = _with_forced_breaks(prose, source)
    in_value, in_column = bytearray(len(prose)), bytearray(len(prose))
    for mention in sorted(found, key=lambda each: (each.start, each.end, each.label.text)):
        if in_value.count(1, mention.end, mention.end + _DEEP_INSIDE) < _DEEP_INSIDE:
            for start, end in values(mention, source, prose):
                rest = _REST_OF_WORD.match(prose, end)
                in_value[start:end] = b"\1" * (end - start)
                yield Secret(start, rest.end() if rest else end, mention.start)
            yield from (Secret(*each, mention.start) for each in subsections(mention, source, prose))
        if not in_column[mention.start]:
            for start, end in column(mention, source):
                in_column[start:end] = b"\1" * (end - start)
                yield Secret(start, end, mention.start)


def _without_lone_returns(text: str) -> str:
    return _LONE_RETURN.sub("\n", text) if "\r" in text else text


def _with_forced_breaks(prose: str, source: str) -> str:
    """In prose, `<br>` ends a block. Here it becomes the end of a line, which a value may run past."""
    if BREAK not in prose:
        return prose
    parts: list[str] = []
    done = 0
    for found in _FORCED_BREAK.finditer(source):
        if prose.startswith(BREAK, found.start()):
            parts += prose[done : found.start()], "\n".ljust(len(found[0]))
            done = found.end()
    return "".join([*parts, prose[done:]])
