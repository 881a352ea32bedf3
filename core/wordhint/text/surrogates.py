"""Halves of characters, which JSON can carry and no encoding can."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")


def well_formed(text: str) -> str:
    """The text with U+FFFD, which is as wide in every encoding, for each lone surrogate."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)
