"""Text that arrives in chunks, cut again where lines or paragraphs end."""

import io
from collections.abc import Iterable, Iterator

from wordhint.sources.decoding import decoded_chunks


def line_batches(stream: io.BufferedIOBase, name: str = "standard input") -> Iterator[str]:
    """A stream's text in batches of whole lines, each as soon as it has arrived. The last may lack its line feed."""
    batches = cut_after(("\n",), decoded_chunks(stream, name))
    if first := next(batches, ""):
        yield with_line_feeds(first)
    yield from batches


def with_line_feeds(text: str) -> str:
    """A lone carriage return ends a line only in a text that has no line feed, as old Macs wrote it."""
    return text if "\n" in text else text.replace("\r", "\n")


def cut_after(separators: tuple[str, ...], chunks: Iterable[str]) -> Iterator[str]:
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
