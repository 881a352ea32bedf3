"""The secrets of a text that comes in pieces, where a label and its value may lie on either side of a cut."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from wordhint.text.secrets.blanking import blank, find_secrets
from wordhint.text.secrets.values import LONGEST_VALUE

_MARGIN = 2 * LONGEST_VALUE
"""Holds a label's value, and what the rules read around both."""


def blank_stream(pieces: Iterable[tuple[str, str]]) -> Iterator[str]:
    """`blank_secrets` for each piece of prose with its source, read together with the text around it."""
    prose_before = source_before = ""
    for (piece, text), (next_piece, next_text) in pairwise(chain(pieces, [("", "")])):
        parts = (prose_before, piece, next_piece[:_MARGIN]), (source_before, text, next_text[:_MARGIN])
        prose = "".join(parts[0])
        source = prose if parts[0] == parts[1] else "".join(parts[1])
        secrets, end = find_secrets(prose, source), len(source_before) + len(text)
        yield blank(piece, secrets, len(prose_before))
        label = min([end, *(secret.label for secret in secrets if secret.end >= end)])
        kept = _carried(source, max(0, label - _MARGIN), end)
        prose_before, source_before = ("".join(whole[part] for part in kept) for whole in (prose, source))


def _carried(source: str, start: int, end: int) -> list[slice]:
    """A range of the text, less the middle rows of a long table, which would be read again with each piece."""
    first, last = source.find("\n", start + 2 * _MARGIN, end), source.rfind("\n", 0, max(0, end - _MARGIN))
    return [slice(start, first), slice(last, end)] if 0 <= first < last else [slice(start, end)]
