"""Links and e-mail addresses, which are not prose in any format."""

import re
from collections.abc import Iterator

from wordhint.text.marks import GAP

# No address holds a character after which `pieces` may cut, so a text and its pieces give the same result.
_LINK_TAIL = r"""[^\s\x1a<>"`\u2018-\u201f«»\u3000-\u303f\uff00-\uff65]*[\w/=#]"""
_DOMAIN = re.compile(r"[\w-]++(?>(?:\.[\w-]++)+)")
_LONGEST_HEAD = 64
# For each anchor: what must stand before it (written backwards), and what must follow it.
_ANCHORS = {
    "://": (re.compile(r"[A-Za-z]+"), re.compile(f"(?:{_LINK_TAIL})?")),
    "www.": (re.compile(r"(?!\w)"), re.compile(rf"(?=\w){_LINK_TAIL}")),
    "@": (re.compile(r"[A-Za-z0-9À-ɏ_.+%-]+(?::otliam)?"), _DOMAIN),
}


def hide_addresses(text: str) -> str:
    """`text` with each address overwritten. Anchors are rare, so nearly all the time goes to `str.find`."""
    for anchor in _ANCHORS:
        if anchor in text:
            text = "".join(_parts(text, anchor))
    return text


def _parts(text: str, anchor: str) -> Iterator[str]:
    head_pattern, tail_pattern = _ANCHORS[anchor]
    done = at = 0
    while (found := text.find(anchor, at)) >= 0:
        at = found + len(anchor)
        head = head_pattern.match(text[max(done, found - _LONGEST_HEAD) : found][::-1])
        if head and (tail := tail_pattern.match(text, at)):
            start = found - head.end()
            yield text[done:start]
            done = at = tail.end()
            yield GAP * (done - start)
    yield text[done:]
