"""Mail's encoded words and bodies, written as they read and padded to their old length."""

import binascii
import re
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from functools import partial

from wordhint.text.formats import overwriting
from wordhint.text.marks import GAP

_ENCODED_WORDS = re.compile(r"(?>(?:=\?[\w*-]++\?[BbQq]\?[^?\s]*+\?=(?: ++(?==\?))?)+)")
_ESCAPED_WORD = re.compile(r"(?<!\S)[^\s=]*+(?>(?:=(?:[0-9A-Fa-f]{2}| *+\n)[^\s=]*+)+)")


def spell_header(line: str) -> str:
    return overwriting.respell(_ENCODED_WORDS, _header_words, line)


def spell_body(text: str, encoding: str, charset: str) -> str:
    if encoding == "quoted-printable":
        return overwriting.respell(_ESCAPED_WORD, partial(_unescaped, charset), text)
    if encoding == "base64" and text.strip():
        with suppress(ValueError):
            return overwriting.fit(overwriting.line_feeds(_decoded(binascii.a2b_base64(text), charset)), len(text))
        return GAP * len(text)
    return text


def _header_words(words: str) -> str:
    with suppress(HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(words)))
    return GAP


def _unescaped(charset: str, word: str) -> str:
    return _decoded(binascii.a2b_qp(word.replace(" ", "").encode(errors="replace")), charset)


def _decoded(data: bytes, charset: str) -> str:
    with suppress(LookupError, ValueError):
        return data.decode(charset or "utf-8", "replace")
    return GAP
