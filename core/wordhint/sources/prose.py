"""From a path to its prose."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from wordhint.errors import WordhintError
from wordhint.sources.containers import document_prose, mail_prose
from wordhint.sources.decoding import CHUNK_BYTES, decoded_chunks
from wordhint.sources.documents.plain import document_text
from wordhint.sources.files import opened, read_text
from wordhint.sources.kinds import Kind, kind_of, signed_kind
from wordhint.sources.lines import cut_after, line_batches
from wordhint.sources.standard_input import saved_input
from wordhint.text.formats.registry import PLAIN, format_of_file
from wordhint.text.marks import GAP


def read_prose(path: Path) -> str:
    """The prose of a document, a mailbox, or a text in the format that its name tells."""
    return "".join(prose_pieces(path))


def prose_pieces(path: Path) -> Iterator[str]:
    """`read_prose` in pieces. Plain text comes about 1 MB at a time, cut between paragraphs where it has any."""
    if (kind := kind_of(path)).is_mail:
        return mail_prose(path, kind)
    if kind is not Kind.TEXT:
        return iter([document_prose(document_text(path, kind))])
    if format_of_file(path.name) is PLAIN:
        return map(PLAIN.prose, text_pieces(path))
    return iter([prose_of(path, read_text(path))])


def prose_of(path: Path, text: str) -> str:
    """The prose of a file's text. A reader that refuses the text does not know the file's name."""
    try:
        return format_of_file(path.name).prose(text)
    except WordhintError as error:
        raise WordhintError(f"{path}: {error}") from error


def input_pieces() -> Iterator[str]:
    """The same for standard input. Text is plain, and comes as it arrives."""
    stream = cast("io.BufferedReader", sys.stdin.buffer)
    if signed_kind(stream.peek()):
        with saved_input() as copy:
            yield from prose_pieces(copy)
    else:
        yield from line_batches(stream)


def prose_lines(prose: str) -> list[str]:
    """The lines with any prose, fit to be shown, for a file that has no lines of its own."""
    return [" ".join(words) for line in prose.replace(GAP, " ").split("\n") if (words := line.split())]


def text_pieces(path: Path) -> Iterator[str]:
    """A file's text as it is written, in one piece or more."""
    with opened(path) as stream:
        pieces = cut_after(("\n\n", "\n\r\n", ".\n", ". ", "\n", " "), decoded_chunks(stream, str(path)))
        held = next(pieces, "")
        for piece in pieces:  # What the last cut leaves over goes with the piece before it.
            if len(piece) >= CHUNK_BYTES // 8:
                yield held
                held = ""
            held += piece
        yield held
