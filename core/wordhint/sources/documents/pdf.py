"""PDF, through PDFium. A PDF holds lines, so paragraphs and running heads are told by their shape."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY, FPDF_PAGEOBJ_IMAGE

from wordhint.errors import WordhintError
from wordhint.sources.documents.encryption import encrypted
from wordhint.sources.documents.pdf_cells import with_cells

_STAMP_LENGTH = 60
"""A page with a picture and no more characters than this is a scan with a stamp on it."""
_SHORT_LINE = 0.7
"""A line shorter than this share of the usual one ends its paragraph."""
_REPEATS = 3
"""A line that begins or ends so many pages, its numbers aside, is a running head or a page number."""
_BREAKING_HYPHEN = re.compile("[\x02\ufffe]")
"""How PDFium marks the hyphen of a word that it has joined across lines."""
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
    table = None
    for page in document:
        with closing(page):
            text, table = with_cells(page.get_textpage(), table)
            text = _BREAKING_HYPHEN.sub("", text).strip(" \r\n")
            is_scan = len(text) <= _STAMP_LENGTH and any(page.get_objects([FPDF_PAGEOBJ_IMAGE]))
        if text.strip() and not is_scan:
            yield text.splitlines()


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
