"""Reading users' files and streams."""

import codecs
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.text.formats.registry import PLAIN, format_of

_CHUNK_BYTES = 1 << 20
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


def read_text(path: Path) -> str:
    """A file's text, with its line ends as they are."""
    with opened(path) as stream:
        return "".join(_chunks(stream, str(path)))


def read_prose(path: Path) -> str:
    """A file's prose, in the format that its name tells."""
    return format_of(None, path.name).prose(read_text(path))


def prose_pieces(path: Path) -> Iterator[str]:
    """`read_prose` in pieces. Plain text comes about 1 MB at a time, cut between paragraphs where it has any."""
    if format_of(None, path.name) is not PLAIN:
        yield read_prose(path)
        return
    with opened(path) as stream:
        pieces = _cut_after(("\n\n", "\n\r\n", ".\n", ". ", "\n", " "), _chunks(stream, str(path)))
        held = next(pieces, "")
        for piece in pieces:  # What the last cut leaves over goes with the piece before it.
            if len(piece) >= _CHUNK_BYTES // 8:
                yield PLAIN.prose(held)
                held = ""
            held += piece
        yield PLAIN.prose(held)


def line_batches(stream: io.BufferedIOBase, name: str = "standard input") -> Iterator[str]:
    """A stream's text in batches of whole lines, each as soon as it has arrived. The last may lack its line feed."""
    return _cut_after(("\n",), _chunks(stream, name))


def text_files(paths: Iterable[Path]) -> Iterator[Path]:
    """The given files, and those under the given folders in sorted order, without hidden ones."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        for folder, subfolders, names in os.walk(path, onerror=_refuse_folder):
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            files = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            yield from filter(Path.is_file, files)


def _refuse_folder(error: OSError) -> None:
    raise WordhintError(f"Cannot read {error.filename}: {error.strerror}.") from error


@contextmanager
def opened(path: Path) -> Iterator[io.BufferedIOBase]:
    """A file's bytes. Failing to open or read it raises a WordhintError that names it."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error


def _encoding(data: bytes, name: str) -> str:
    import chardet

    candidates = _ENCODINGS + _MORE_ENCODINGS if len(data) >= _BYTES_FOR_MORE else _ENCODINGS
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates)["encoding"]
    if encoding is None:
        raise WordhintError(f"{name} is binary, not text. Save it as plain text in UTF-8.")
    return encoding


def _chunks(stream: io.BufferedIOBase, name: str) -> Iterator[str]:
    """The stream's text, without a last character that was cut short."""
    encoding, line = "ascii", 1
    decoder = codecs.getincrementaldecoder(encoding)()
    while data := stream.read1(_CHUNK_BYTES):
        if encoding == "ascii":  # Nothing so far has told the encodings apart.
            if not data.endswith(b"\n"):
                data += stream.readline(_CHUNK_BYTES)
            encoding = _encoding(data, name)
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = decoder.decode(data)
        except UnicodeDecodeError as error:
            line += error.object.count(b"\n", 0, error.start)
            raise WordhintError(
                f"{name} starts in {encoding}, but line {line:,} is not. Save it all in UTF-8."
            ) from None
        line += text.count("\n")
        yield text


def _cut_after(separators: tuple[str, ...], chunks: Iterable[str]) -> Iterator[str]:
    """The same text, cut in each chunk after the last occurrence of the first separator that it holds."""
    held: list[str] = []
    for chunk in chunks:
        end = next((at + len(separator) for separator in separators if (at := chunk.rfind(separator)) >= 0), 0)
        if end:
            yield "".join([*held, chunk[:end]])
            held.clear()
        held.append(chunk[end:])
    if rest := "".join(held):
        yield rest
