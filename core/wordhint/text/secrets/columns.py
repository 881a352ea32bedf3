"""The cells under a label that heads a table's column. They are found in the source, since prose keeps no columns."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from wordhint.text.secrets.clauses import Range
from wordhint.text.secrets.mentions import Mention
from wordhint.text.secrets.values import LONGEST_VALUE

Row = list[Range]

_HEADER_WORDS = 4
"""A cell with more words is no column's name."""
_WIDEST_HEADER = 4 * LONGEST_VALUE

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_CELL_END = re.compile(r".{0,60}?(?:[|&\t;,<\r\n]|  |\Z)")
"""A column's name is short, and most labels are not one."""
_LINE_BREAK = re.compile(r"[\r\n]")
_DELIMITERS = [re.compile(each) for each in (r"\|(?<!\\.)", r"&(?<!\\.)(?!#?\w+;)", r"\t\t*", ";", ",")]
"""Of Markdown, Org and reST's grids; of LaTeX; and of tables pasted from a spreadsheet.

Each starts with a literal, which is found fast.
"""
_RULE = re.compile(r"[-+=|: \t]*[-=][-+=|: \t]*|\s*\\(?:hline|\w+rule)\s*")
_ALIGNED = re.compile(r" {2,}\S")
_SIMPLE_BORDER = re.compile(r"^[ \t]*=+(?: +=+)+[ \t]*[\r\n]*\Z", re.MULTILINE)
_SIMPLE_END = re.compile(r"=[ \t]*\r?\n[ \t]*\r?\n|\Z")
_WORD = re.compile(r"[^\W\d_]+")
_TAG = re.compile(r"<[^<>]*>")

_HTML_ROW, _HTML_CELL = re.compile(r"(?i)<tr\b"), re.compile(r"(?i)<t[dh]\b")
_HTML_END = re.compile(r"(?i)</table|\Z")
_LIST_ROW, _LIST_CELL = re.compile(r"(?m)^[ \t]+\*(?= +-)"), re.compile(r"(?m)^[ \t]+(?:\* +)?-(?=\s)")
_LIST_END = re.compile(r"(?m)^\S|\Z")
_ASCIIDOC_FENCE = re.compile(r"(?m)^\|={3,}\s*?$|\Z")
_TYPST_TABLE, _TYPST_END = re.compile(r"\b(?:table|grid)\("), re.compile(r"\)[ \t\r]*\n[ \t\r]*\n|\n\)")
_TYPST_CELL_END = re.compile(r'[^\]"\n]{0,40}[\]"]')
_SPANNING = re.compile(r"(?i)\d\+[<^>.a-z]*\||(?:col|row)span")
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


def column(mention: Mention, source: str) -> Iterator[Range]:
    """The cells below the label. A row whose cells do not match the header's goes whole."""
    if not _CELL_END.match(source, mention.end):
        return
    before = source[max(0, mention.start - LONGEST_VALUE) : mention.start]
    layouts = {"<": _html_rows, "*": _list_rows, "|===": _asciidoc_rows, "(": _typst_rows, "": _delimited_rows}
    for layout in (layouts[sign] for sign in layouts if sign in before):  # Far quicker than its patterns.
        rows = layout(mention, source)
        header = next(rows, [])
        place = next((at for at, (start, end) in enumerate(header) if start <= mention.start < end), None)
        if place is not None:
            if len(_WORD.findall(_TAG.sub("", source[slice(*header[place])]))) <= _HEADER_WORDS:
                yield from (row[place] if len(row) == len(header) else (row[0][0], row[-1][1]) for row in rows if row)
            return
    yield from _aligned_column(mention, source)


def _html_rows(mention: Mention, source: str) -> Iterator[Row]:
    return _marked_rows(mention, source, _HTML_ROW, _HTML_CELL, _HTML_END)


def _list_rows(mention: Mention, source: str) -> Iterator[Row]:
    """reST's `list-table`."""
    return _marked_rows(mention, source, _LIST_ROW, _LIST_CELL, _LIST_END)


def _marked_rows(
    mention: Mention, source: str, row: re.Pattern[str], cell: re.Pattern[str], table_end: re.Pattern[str]
) -> Iterator[Row]:
    """Where each row and each cell starts with a mark of its own."""
    start = _last(row, source, mention.start)
    if start is not None and _next(table_end, source, start, mention.start) == mention.start:
        end = _next(table_end, source, mention.end, len(source))
        for first, last in _parts(row, source, start, end):
            yield list(_parts(cell, source, first, last))


def _asciidoc_rows(mention: Mention, source: str) -> Iterator[Row]:
    """Cells fill the rows in order, however they lie on lines. The first line or paragraph shows how many fit."""
    fence = _last(_ASCIIDOC_FENCE, source, mention.start)
    if fence is None or not source.startswith("|", _line_start(source, mention.start)):
        return
    start, end = source.find("\n", fence), _next(_ASCIIDOC_FENCE, source, mention.end, len(source))
    cells = list(_parts(_DELIMITERS[0], source, start, end))
    if not cells:
        return
    line_end = _next(_LINE_BREAK, source, cells[0][0], end)
    header_end = line_end if cells[1:] and cells[1][0] < line_end else _next(_BLANK_LINE, source, line_end, end)
    width = sum(first < header_end for first, _ in cells)
    if header_end == end or mention.start >= header_end or _SPANNING.search(source, start, end):
        yield from ([mention[:2]], [(mention.end, end)])  # The columns are not certain.
    else:
        yield from (cells[at : at + width] for at in range(0, len(cells), width))


def _typst_rows(mention: Mention, source: str) -> Iterator[Row]:
    """Cells are a call's arguments, which code may compute, so the columns are never certain."""
    start = _last(_TYPST_TABLE, source, mention.start)
    if start is not None and _TYPST_CELL_END.match(source, mention.end):
        closing = _TYPST_END.search(source, start)
        if (end := closing.end() if closing else len(source)) > mention.end:
            yield from ([mention[:2]], [(mention.end, end)])


def _delimited_rows(mention: Mention, source: str) -> Iterator[Row]:
    """A row on each line, for as long as lines hold the header's delimiter."""
    start = _line_start(source, mention.start)
    lines = _lines(source, start)
    header = source[start : _next(_LINE_BREAK, source, mention.end, start + _WIDEST_HEADER)]
    delimiter = next((each for each in _DELIMITERS if each.search(header)), None)
    if not delimiter or len(header) == _WIDEST_HEADER:
        return
    is_wordy = any(len(_WORD.findall(name)) > _HEADER_WORDS for name in delimiter.split(header))
    if is_wordy and delimiter.pattern in ",;":  # A sentence, then.
        return
    for first, last in lines:
        if not _RULE.fullmatch(source, first, last):
            if not delimiter.search(source, first, last):
                return
            cuts = [first, *(found.end() for found in delimiter.finditer(source, first, last)), last]
            yield list(pairwise(cuts))


def _aligned_column(mention: Mention, source: str) -> Iterator[Range]:
    """Where spaces line the columns up, each row from the label's column on."""
    start = _line_start(source, mention.start)
    is_bordered = _SIMPLE_BORDER.search(source, max(0, start - LONGEST_VALUE), start)
    if is_bordered or source.endswith("  ", start + 1, mention.start) or source.startswith("  ", mention.end):
        cell = max(start, source.rfind("  ", start, mention.start) + 2) if not is_bordered else mention.start
        end = _next(_SIMPLE_END if is_bordered else _BLANK_LINE, source, mention.end, len(source))
        if is_bordered or source[start:cell].strip() or _ALIGNED.match(source, mention.end):
            for first, last in _lines(source, start):
                if first >= end:
                    return
                if first > start:
                    yield max(first, source.rfind(" ", first, first + cell - start + 1)), last


def _parts(mark: re.Pattern[str], source: str, start: int, end: int) -> Iterable[Range]:
    return pairwise([*(found.start() for found in mark.finditer(source, start, end)), end])


def _lines(source: str, start: int) -> Iterator[Range]:
    return (line.span(1) for line in _LINE.finditer(source, start))


def _line_start(source: str, at: int) -> int:
    earliest = max(0, at - LONGEST_VALUE)
    return max(earliest, source.rfind("\n", earliest, at) + 1, source.rfind("\r", earliest, at) + 1)


def _last(mark: re.Pattern[str], source: str, before: int) -> int | None:
    found = [each.start() for each in mark.finditer(source, max(0, before - LONGEST_VALUE), before) if each[0]]
    return found[-1] if found else None


def _next(mark: re.Pattern[str], source: str, start: int, end: int) -> int:
    found = mark.search(source, start, end)
    return found.start() if found else min(end, len(source))
