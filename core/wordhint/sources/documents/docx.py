"""Word's files, through python-docx: the body and the notes, as they read with all changes accepted."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml
from lxml.etree import strip_elements

from wordhint.errors import WordhintError
from wordhint.sources.documents.archive import open_archive
from wordhint.sources.documents.layout import CODE_STYLE, laid_out
from wordhint.text.marks import GAP

_OLE = b"\xd0\xcf\x11\xe0"
"""The start of the container in which Word keeps both encrypted files and those of 2003 and before."""
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
"""A second copy of a text box, for old programs."""
_PARAGRAPH, _RUN, _CELL = qn("w:p"), qn("w:r"), qn("w:tc")


def read(stream: BinaryIO, name: str) -> Iterator[str]:
    if stream.read(len(_OLE)) == _OLE:
        raise WordhintError(f"{name} is encrypted, or in Word's old format. Save it as DOCX without a password.")
    open_archive(stream, name)
    document = docx.Document(stream)
    notes = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
    parts = [parse_xml(link.target_part.blob) for link in document.part.rels.values() if link.reltype in notes]
    for part in (document.element, *parts):
        strip_elements(part, qn("w:del"), qn("w:moveFrom"), _FALLBACK)
        for paragraph in part.iter(_PARAGRAPH):
            yield laid_out("".join(_runs(paragraph)), paragraph, _CELL)


def _runs(paragraph: Any) -> Iterator[str]:
    """The library's own text of a paragraph lacks tracked insertions and the contents of fields."""
    if CODE_STYLE.search(paragraph.style or ""):
        return
    for run in paragraph.iter(_RUN):
        if next(run.iterancestors(_PARAGRAPH)) is paragraph:  # Not in a text box, whose paragraphs come in their turn.
            yield GAP if CODE_STYLE.search(run.style or "") else run.text
