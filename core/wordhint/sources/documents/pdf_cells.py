"""The cells of a PDF's tables, which only their places on the page tell. They are found to leave out secrets."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import pypdfium2
from pypdfium2.raw import FPDFText_GetCharIndexFromTextIndex

from wordhint.text.secrets.clauses import FEW, SHORT
from wordhint.text.secrets.mentions import mentions
from wordhint.text.secrets.values import LONGEST_VALUE

_CELL_GAP = 0.8
"""A space wider than this share of its line's height lies between cells. One between words has about a quarter."""
_LINE, _WORD = re.compile(r"\S[^\r\n]*"), re.compile(r"\S+")
_NUMBERING = re.compile(r"[^\w#]|\d{1,3}(?:\.\d+)*\.?|\(?(?:\d+|[a-z]|[ivx]+)[.)]")
"""A bullet, or the number of a clause or a page. It stands apart from its text as a cell does, but makes no table."""


class _Cell(NamedTuple):
    text: str
    left: float
    right: float


@dataclass(frozen=True)
class SecretTable:
    """A table whose header names a secret."""

    width: int
    place: int
    """The index of the header's cell that does."""
    label: _Cell
    first_gap: tuple[float, float]
    """Between its first two columns."""
    since_row: int = 0
    """The characters since its last row began, which wrapped cells and a list's items add to."""


def with_cells(letters: pypdfium2.PdfTextPage, table: SecretTable | None) -> tuple[str, SecretTable | None]:
    """A page's text with tabs between cells, and the table that goes on overleaf, given the one from the page before.

    Each line of such a table holds a tab, also one of a wrapped cell. It is one cell unless its columns are certain.
    """
    text: str = letters.get_text_range()
    if not table and not any(mentions(text)):  # Measuring is slow.
        return text, None
    rows, lines = [_cells(letters, line) for line in _LINE.finditer(text)], []
    for row, below in zip(rows, [*rows[1:], []], strict=False):
        if table and not (table := _continued(table, row)):
            lines.append("")
        table = table or _table_under(row, below)
        cells = [cell.text for cell in row]
        lines.append(" ".join(cells) + "\t" if table and not _is_lined_up(row, table) else "\t".join(cells))
    return "\n".join(lines), table


def _table_under(row: list[_Cell], below: list[_Cell]) -> SecretTable | None:
    """A header's names may lie too close to be told apart, and then only the next row shows columns."""
    columns = _without_numbering(row) if row[1:] else below
    for place, cell in enumerate(row if columns[1:] else ()):
        if len(cell.text.split()) <= FEW and any(mentions(cell.text)):
            return SecretTable(len(row), place, cell, (columns[0].right, columns[1].left))
    return None


def _is_lined_up(row: list[_Cell], table: SecretTable) -> bool:
    under = {at for at, cell in enumerate(row) if cell.left < table.label.right and table.label.left < cell.right}
    return 1 < len(row) == table.width and under <= {table.place}


def _continued(table: SecretTable, row: list[_Cell]) -> SecretTable | None:
    """None at prose, which runs across the columns or goes on for longer than a wrapped cell would."""
    (cell, *others), (left, right) = row, table.first_gap
    is_row = 1 < len(row) == table.width or len(_without_numbering(row)) > 1
    since_row = 0 if is_row else table.since_row + sum(len(each.text) for each in row)
    runs_across = not others and len(cell.text.split()) > SHORT and cell.left < left and right < cell.right
    return None if runs_across or since_row > LONGEST_VALUE else replace(table, since_row=since_row)


def _without_numbering(row: list[_Cell]) -> list[_Cell]:
    return [cell for cell in row if not _NUMBERING.fullmatch(cell.text)]


def _cells(letters: pypdfium2.PdfTextPage, line: re.Match[str]) -> list[_Cell]:
    cells: list[_Cell] = []
    for word in _WORD.finditer(line.string, *line.span()):
        indexes = [FPDFText_GetCharIndexFromTextIndex(letters, at) for at in (word.start(), word.end() - 1)]
        boxes = [letters.get_charbox(at, loose=True) for at in indexes if at >= 0] or [(0, 0, 0, 0)]
        left, right = min(box[0] for box in boxes), max(box[2] for box in boxes)
        height = boxes[0][3] - boxes[0][1]
        if cells and not height:
            left, right = cells[-1].left, cells[-1].right
        if cells and max(left - cells[-1].right, cells[-1].left - right) <= _CELL_GAP * height:
            last = cells.pop()
            cells.append(_Cell(f"{last.text} {word[0]}", min(left, last.left), max(right, last.right)))
        else:
            cells.append(_Cell(word[0], left, right))
    return cells
