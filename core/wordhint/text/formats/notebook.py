"""A Jupyter notebook. Its Markdown cells are prose; code and outputs are not."""

from collections import defaultdict
from collections.abc import Iterator

from wordhint.text.formats import markdown
from wordhint.text.formats.format import Format
from wordhint.text.formats.json_values import values
from wordhint.text.formats.places import Quotation
from wordhint.text.formats.strings import read_strings
from wordhint.text.marks import BREAK, SKIP

_CELL_LEVEL = 2  # Within the notebook's object and the array of its `cells`.


def read(text: str, opened: str) -> tuple[str, str]:
    parts, done = [], 0
    for lines in _markdown_cells(text):
        parts += [BREAK * (lines[0][0] - done), read_strings(text, lines, markdown.FORMAT.prose)]
        done = lines[-1][1]
    return "".join(parts).ljust(len(text), BREAK), ""


def _markdown_cells(text: str) -> list[list[tuple[int, int]]]:
    """The ranges of each cell's source."""
    sources, kinds = defaultdict(list), {}
    for start, end, keys, objects in values(text):
        if keys[:1] == ("cells",) and len(keys) > _CELL_LEVEL:
            if keys[_CELL_LEVEL] == "source":
                sources[objects[_CELL_LEVEL]].append((start, end))
            elif keys[_CELL_LEVEL] == "cell_type":
                kinds[objects[_CELL_LEVEL]] = text[start:end]
    return [lines for cell, lines in sources.items() if kinds.get(cell) == "markdown"]


def _quotations(text: str) -> Iterator[Quotation]:
    for lines in _markdown_cells(text):
        at, cell = lines[0][0], read_strings(text, lines, str).replace(SKIP, " ").replace(BREAK, "\n")
        yield from (Quotation(at + start, at + end, tag) for start, end, tag in markdown.FORMAT.quotations(cell))


FORMAT = Format(
    "notebook", read, is_read_whole=True, comment_delimiters=(("<!--", "-->"),), examples="", quotations=_quotations
)
