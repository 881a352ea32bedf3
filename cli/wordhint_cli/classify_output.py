"""Where and in what shape both `classify` commands write their results."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from wordhint.classify.confusion import Confusion
from wordhint.errors import WordhintError


def check_destination(path: Path, inputs: Iterable[Path]) -> None:
    """Before the work starts."""
    if not path.parent.is_dir():
        raise WordhintError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
        raise WordhintError(f"Writing {path} would overwrite an input. Choose another name.")


def results_json(confusions: Mapping[str, Confusion]) -> dict[str, object]:
    return {
        "accuracy": {method: it.accuracy for method, it in confusions.items()},
        "confusion": {method: {"labels": it.labels, "counts": it.counts} for method, it in confusions.items()},
    }
