"""What DOCX and ODT have in common: styles for code, and paragraphs that may lie in a table's cell."""

import re

from lxml.etree import _Element

CODE_STYLE = re.compile(r"(?i)source.?(?:20_)?(?:code|text)|preformatted|verbatim|^code|html.?code")
"""What Word, LibreOffice and pandoc call their styles for code."""


def laid_out(text: str, paragraph: _Element, cell_tag: str) -> str:
    """A paragraph's text with its ending. Rows stay lines, so that a column of passwords is seen as one."""
    text, cell = " ".join(text.split()), paragraph.getparent()
    if cell is None or cell.tag != cell_tag:
        return text and f"{text}\n\n"
    if _is_followed(paragraph):
        return f"{text} "
    if _is_followed(cell):
        return f"{text}\t"
    return f"{text}\t\n" if _is_followed(cell.getparent()) else f"{text}\n\n"


def _is_followed(element: _Element | None) -> bool:
    """By more of its kind, or by the body of a table after its header."""
    if element is None:
        return False
    parent = element.getparent()
    is_header = parent is not None and str(parent.tag).endswith("table-header-rows")
    return is_header or next(element.itersiblings(str(element.tag)), None) is not None
