"""Phrases from CSV text, and verdicts to it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import mode

from wordhint.classify.phrases.comparison import Row, Verdict
from wordhint.classify.phrases.phrase import NOUN, VERB, Phrase
from wordhint.errors import WordhintError

Record = tuple[int, list[str]]
"""A row's first line, and its cells."""

_LABELS = {"v": VERB, "verb": VERB, "n": NOUN, "noun": NOUN}
_NO_LABEL = ("", "?")
_COLUMN_NAMES = {
    alias: column
    for column, aliases in {
        "id": "id",
        "verb": "verb v",
        "noun": "noun noun1 n n1",
        "prep": "prep preposition p",
        "prepobj": "prepobj pobj object obj noun2 n2",
        "label": "label class attachment",
    }.items()
    for alias in aliases.split()
}
_EXCEL_HINT = re.compile(r"sep=.$")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


@dataclass(frozen=True)
class _Layout:
    columns: dict[str, int]
    width: int


def parse_rows(text: str, name: str, *, need_labels: bool) -> list[Row]:
    """Columns go by the header's names or, without one, in the order [id,] verb, noun, prep, prepobj[, label]."""
    records = list(_records(text, name))
    start = _first_row(records)
    header, body = records[start - 1] if start else None, records[start:]
    if not body:
        raise WordhintError(f"{name} has no phrases. It needs rows of verb,noun,prep,prepobj,label.")
    layout = _named_layout(header, body, name) if header else _plain_layout(body)
    if need_labels and "label" not in layout.columns:
        raise WordhintError(f"{name} has no label column. Each phrase to learn from needs V or N after its words.")
    return [
        _row(cells, layout, f"{name}, line {line}", need_labels)
        for line, cells in body
        if not (header and cells == header[1])  # As in files joined end to end.
    ]


def format_verdicts(verdicts: Sequence[Verdict]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow(["id", *Phrase._fields, "label", "perplexity_v", "perplexity_n", "perplexity_label", "best_label"])
    for number, verdict in enumerate(verdicts, start=1):
        row, labels = verdict.row, verdict.labels
        given = map(_as_text, (row.id or str(number), *row.phrase, row.label))
        writer.writerow([*given, *verdict.perplexities, labels["perplexity"], labels["best"]])
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes first."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def _records(text: str, name: str) -> Iterator[Record]:
    lines = io.StringIO(text, newline=None).readlines()
    if lines and _EXCEL_HINT.match(lines[0]):
        lines[0] = "\n"
    sample = list(islice(filter(str.strip, lines), 100))
    separator = max(",;\t|", key=lambda mark: sum(line.count(mark) >= 3 for line in sample))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            cells = [" ".join(cell.split()) for cell in cells]
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise WordhintError(f"{name}, line {line}: not valid CSV ({error}). Check its quotation marks.") from error


def _first_row(records: Sequence[Record]) -> int:
    """The record after the header, above which a title may stand. 0 if there is no header."""
    for index, (_, cells) in enumerate(records[:20]):
        if len(_columns(cells)) >= 3:
            return index + 1
        if any(cell.upper() in (VERB, NOUN) for cell in cells[4:]):
            break
    return 0


def _columns(header: Sequence[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, cell in enumerate(header):
        if column := _COLUMN_NAMES.get("".join(filter(str.isalnum, cell.lower()))):
            columns.setdefault(column, index)
    return columns


def _named_layout(header: Record, body: Sequence[Record], name: str) -> _Layout:
    line, names = header
    columns = _columns(names)
    if missing := [column for column in Phrase._fields if column not in columns]:
        raise WordhintError(f"{name}, line {line}: the header has no column {' or '.join(missing)}. Add or rename it.")
    for index in range(len(names)):
        if index not in columns.values() and _holds_labels(body, index):
            columns.setdefault("label", index)
    return _Layout(columns, len(names))


def _plain_layout(body: Sequence[Record]) -> _Layout:
    width = mode(_filled_width(cells) for _, cells in body)
    labelled = _holds_labels(body, width - 1)
    numbered = all(any(map(str.isdigit, cells[0])) for _, cells in body)
    has_id = width > 5 or (width == 5 and numbered and not labelled)
    names = ["id"] * has_id + list(Phrase._fields)
    if labelled or mode(len(cells) for _, cells in body) > len(names):
        names.append("label")
    return _Layout({column: index for index, column in enumerate(names)}, len(names))


def _filled_width(cells: Sequence[str]) -> int:
    return max(index for index, cell in enumerate(cells, start=1) if cell)


def _holds_labels(body: Sequence[Record], index: int) -> bool:
    return 2 * sum(len(cells) > index and cells[index].lower() in _LABELS for _, cells in body) > len(body)


def _row(cells: list[str], layout: _Layout, place: str, need_label: bool) -> Row:
    if len(cells) <= max(layout.columns.values()) or any(cells[layout.width :]):
        raise WordhintError(
            f"{place}: expected {layout.width} cells ({', '.join(layout.columns)}) but found {len(cells)}. "
            "Keep an empty cell for a missing word, and quote a word that holds the separator."
        )
    found = {column: cells[index] for column, index in layout.columns.items()}
    phrase, label = Phrase(*(found[column] for column in Phrase._fields)), found.get("label", "")
    if not any(phrase):
        raise WordhintError(f"{place}: the row has no words. Fill it in or remove it.")
    if label.lower() not in _LABELS and (need_label or label not in _NO_LABEL):
        shown = f"is {label[:40]!r}" if label else "is missing"
        raise WordhintError(f"{place}: the label {shown}. It must be V or N, after verb, noun, prep and prepobj.")
    return Row(phrase, _LABELS.get(label.lower(), ""), found.get("id", ""))
