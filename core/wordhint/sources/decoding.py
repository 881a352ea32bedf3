"""From bytes to text."""

import codecs
import io
import re
from collections.abc import Iterator

from wordhint.errors import WordhintError

CHUNK_BYTES = 1 << 20
# Given all that it knows, chardet takes one Western sentence in 40 for an old Mac or DOS code page.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp932", "cp949", "gb18030", "big5"),
)
_MORE_ENCODINGS = (
    *("cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("iso8859-2", "koi8-r", "koi8-u", "euc_jis_2004"),
)
_BYTES_FOR_MORE = 32
"""Fewer cannot tell code pages apart: `Perché è così` would pass for Cyrillic."""
_WESTERN = "Windows-1252"
_LONG_ASCII = re.compile(rb"([\0-\x7f]{12})[\0-\x7f]+([\0-\x7f]{12})")
_TELLING_BYTES, _CLEAR_LEAD = 4, 1.5
"""With fewer bytes beyond ASCII, or a smaller lead in confidence, a Western name would pass for Polish or Turkish."""


def decoded_chunks(stream: io.BufferedIOBase, name: str) -> Iterator[str]:
    """The stream's text, without a last character that was cut short."""
    encoding, line = "ascii", 1
    decoder = codecs.getincrementaldecoder(encoding)()
    while data := stream.read1(CHUNK_BYTES):
        if encoding == "ascii":  # Nothing so far has told the encodings apart.
            if not data.endswith(b"\n"):
                data += stream.readline(CHUNK_BYTES)
            if (guess := encoding_of(data)) is None:
                raise WordhintError(f"{name} is binary, not text. Save it as plain text in UTF-8.")
            encoding, decoder = guess, codecs.getincrementaldecoder(guess)()
        try:
            text = decoder.decode(data)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise WordhintError(
                f"{name} is in {error.encoding}, but line {line:,} has a byte that is not. Save it all in UTF-8."
            ) from None
        line += text.count("\n")
        yield text


def encoding_of(data: bytes) -> str | None:
    """None for binary data."""
    if _is_mostly_utf8(data):  # chardet would rule UTF-8 out for one stray byte, and garble all the rest.
        return "utf-8-sig"
    import chardet

    candidates = _ENCODINGS + _MORE_ENCODINGS if len(data) >= _BYTES_FOR_MORE else _ENCODINGS
    guess = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates)["encoding"]
    if guess != _WESTERN or len(data) - len(data.decode("ascii", "ignore")) < _TELLING_BYTES:
        return guess
    # English around a Russian sentence outvotes it, though English reads the same in every code page.
    ranked = chardet.detect_all(_LONG_ASCII.sub(rb"\1 \2", data), ignore_threshold=True, include_encodings=candidates)
    western = next((each["confidence"] for each in ranked if each["encoding"] == _WESTERN), 0)
    return ranked[0]["encoding"] if ranked[0]["confidence"] > _CLEAR_LEAD * western else guess


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether valid sequences are at least as many as stray bytes. In other encodings they are a rare accident."""
    text = data.decode(errors="ignore")
    sequences, strays = len(text) - len(text.encode("ascii", "ignore")), len(data) - len(text.encode())
    return sequences >= max(strays, 1)
