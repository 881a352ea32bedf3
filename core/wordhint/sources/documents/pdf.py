"""PDF, through PDFium. A PDF holds lines, so paragraphs and running heads are told by their shape."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE, FPDFText_GetCharIndexFromTextIndex

from wordhint.errors import WordhintError
from wordhint.sources.documents.encryption import encrypted
from wordhint.text.secrets.mentions import mentions

_STAMP_LENGTH = 60
"""A page with a picture and no more characters than this is a scan with a stamp on it."""
_SHORT_LINE = 0.7
"""A line shorter than this share of the usual one ends its paragraph."""
_REPEATS = 3
"""A line that begins or ends so many pages, its numbers aside, is a running head or a page number."""
_BREAKING_HYPHEN = re.compile("[\x02\ufffe]")
"""How PDFium marks the hyphen of a word that it has joined across lines."""
_SPACE = re.compile(r"(?<=\S) +(?=\S)")
_LAST_LINES = 3
"""A table that goes on overleaf has a row among so many last lines, above any footer."""
_CELL_GAP = 0.8
"""A space wider than this share of its line's height lies between cells. One between words has about a quarter."""
_NUMBER = re.compile(r"\d+")


def read(stream: BinaryIO, name: str) -> Iterator[str]:
    try:
        with closing(pypdfium2.PdfDocument(stream)) as document:
            pages = list(_pages(document))
    except pypdfium2.PdfiumError as error:
        if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY):
            raise encrypted(name) from error
        raise
    if not pages:
        raise WordhintError(f"{name} holds no text: it may be scanned. Run text recognition (OCR) on it first.")
    return _paragraphs(list(_without_running_heads(pages)))


def _pages(document: pypdfium2.PdfDocument) -> Iterator[list[str]]:
    lines: list[str] = []
    for page in document:
        if lines := _lines(page, any("\t" in line for line in lines[-_LAST_LINES:])):
            yield lines


def _lines(page: pypdfium2.PdfPage, follows_table: bool) -> list[str]:
    """Measuring spaces is slow, so cells are told apart only where a column may hold secrets."""
    with closing(page):
        letters = page.get_textpage()
        text: str = letters.get_text_range()
        if follows_table or any(mentions(text)):
            text = _SPACE.sub(lambda space: "\t" if _is_cell_gap(letters, *space.span()) else space[0], text)
        text = _BREAKING_HYPHEN.sub("", text).strip()
        is_scan = len(text) <= _STAMP_LENGTH and any(page.get_objects([FPDF_PAGEOBJ_IMAGE]))
    return [] if is_scan else text.splitlines()


def _is_cell_gap(letters: pypdfium2.PdfTextPage, start: int, end: int) -> bool:
    indexes = [FPDFText_GetCharIndexFromTextIndex(letters, at) for at in (start - 1, end)]
    if min(indexes) < 0:
        return False
    (left, bottom, right, top), (next_left, _, next_right, _) = (letters.get_charbox(at, loose=True) for at in indexes)
    return bool(max(next_left - right, left - next_right) > _CELL_GAP * (top - bottom))


def _without_running_heads(pages: list[list[str]]) -> Iterator[str]:
    edges = Counter(_NUMBER.sub("", line) for lines in pages for line in {lines[0], lines[-1]})
    for lines in pages:
        for place, line in enumerate(lines):
            if 0 < place < len(lines) - 1 or not (line.strip().isdigit() or edges[_NUMBER.sub("", line)] >= _REPEATS):
                yield line


def _paragraphs(lines: list[str]) -> Iterator[str]:
    lengths = sorted(map(len, lines))
    held: list[str] = []
    for line in lines:
        if "\t" in line:  # Rows stay lines, so that a column of passwords is seen as one.
            yield " ".join(held) + "\n" * bool(held) + f"{line}\t\n"
            held.clear()
            continue
        held.append(line)
        if len(line) < _SHORT_LINE * lengths[len(lengths) * 3 // 4]:
            yield " ".join(held) + "\n\n"
            held.clear()
    yield " ".join(held)
