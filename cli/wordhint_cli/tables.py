"""Tables in plain text."""

from collections.abc import Mapping, Sequence

from tabulate import tabulate

from wordhint.classify.confusion import Confusion

_WIDEST_TABLE = 100


def table(rows: Sequence[Sequence[object]], text_columns: int = 1) -> str:
    """Text to the left, then numbers to the right."""
    cells = [[str(cell) for cell in row] for row in rows]
    sides = ["left" if column < text_columns else "right" for column in range(len(cells[0]))]
    return tabulate(cells, tablefmt="plain", colalign=sides, disable_numparse=True, preserve_whitespace=True)


def accuracy_table(confusions: Mapping[str, Confusion]) -> str:
    rows = [(method, f"{it.accuracy:.1%}", f"{it.right} of {it.total}") for method, it in confusions.items()]
    return table([("Method", "Accuracy", "Right"), *rows])


def confusion_table(method: str, confusion: Confusion) -> str:
    """Where the labels are too long to head the columns, numbers stand for them."""
    labels = heads = list(confusion.labels)
    if sum(len(label) + 2 for label in labels) > _WIDEST_TABLE - max(map(len, labels)):
        heads = [str(number) for number in range(1, len(labels) + 1)]
        labels = [f"{head:>2} {label}" for head, label in zip(heads, labels, strict=True)]
    rows = [(label, *counts) for label, counts in zip(labels, confusion.counts, strict=True)]
    return f"Confusion matrix of {method} (rows: actual, columns: predicted)\n" + table([("", *heads), *rows])
