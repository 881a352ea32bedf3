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
# Given the other Windows code pages too, chardet takes one short French or Italian sentence in 20 for one of them.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp932", "cp949", "gb18030", "big5"),
)


def decode(data: bytes, name: str) -> str:
    """The text in `data`. `name` says where it came from, should it not be text."""
    return data.decode(_encoding(data, name), "replace")


def read_text(path: Path) -> str:
    """A file's text, with its line ends as they are."""
    with _opened(path) as stream:
        return decode(stream.read(), str(path))


def read_prose(path: Path) -> str:
    """A file's prose, in the format that its name tells."""
    return format_of(None, path.name).prose(read_text(path))


def prose_pieces(path: Path) -> Iterator[str]:
    """`read_prose` in pieces. Plain text comes about 1 MB at a time, cut between paragraphs where it has any."""
    if format_of(None, path.name) is not PLAIN:
        yield read_prose(path)
        return
    with _opened(path) as stream:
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
def _opened(path: Path) -> Iterator[io.BufferedIOBase]:
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise WordhintError(f"Cannot read {path}: {error.strerror}.") from error


def _encoding(data: bytes, name: str) -> str:
    import chardet

    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise WordhintError(f"{name} is binary, not text. Save it as plain text in UTF-8.")
    return encoding


def _chunks(stream: io.BufferedIOBase, name: str) -> Iterator[str]:
    encoding = "ascii"
    decoder = codecs.getincrementaldecoder(encoding)()
    while data := stream.read1(_CHUNK_BYTES):
        if encoding == "ascii":  # Nothing so far has told the encodings apart.
            if not data.endswith(b"\n"):
                data += stream.readline(_CHUNK_BYTES)
            encoding = _encoding(data, name)
            decoder = codecs.getincrementaldecoder(encoding)("replace")
        yield decoder.decode(data)
    yield decoder.decode(b"", final=True)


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
