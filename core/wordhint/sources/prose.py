"""From a path to its prose."""

from collections.abc import Iterator
from pathlib import Path

from wordhint.sources.decoding import CHUNK_BYTES, decoded_chunks
from wordhint.sources.files import opened, read_text
from wordhint.sources.lines import cut_after
from wordhint.text.formats.registry import PLAIN, format_of


def read_prose(path: Path) -> str:
    """A file's prose, in the format that its name tells."""
    return format_of(None, path.name).prose(read_text(path))


def prose_pieces(path: Path) -> Iterator[str]:
    """`read_prose` in pieces. Plain text comes about 1 MB at a time, cut between paragraphs where it has any."""
    if format_of(None, path.name) is not PLAIN:
        yield read_prose(path)
        return
    with opened(path) as stream:
        pieces = cut_after(("\n\n", "\n\r\n", ".\n", ". ", "\n", " "), decoded_chunks(stream, str(path)))
        held = next(pieces, "")
        for piece in pieces:  # What the last cut leaves over goes with the piece before it.
            if len(piece) >= CHUNK_BYTES // 8:
                yield PLAIN.prose(held)
                held = ""
            held += piece
        yield PLAIN.prose(held)
