"""The text files of an export, such as those in Models/. Each appears whole or not at all."""

import os
import re
from collections.abc import Iterable, Sequence
from itertools import chain, starmap
from pathlib import Path

from wordhint_store.errors import StoreError

MODELS = Path("Models")
"""Where `learn` and `export` write by default, and where the bigram method reads."""

_BIGRAMS, _NGRAMS, _ARPA = "Model.txt", "Ngrams.txt", "Model.arpa"
_UNFINISHED = re.compile(rf"\..+(?:{_BIGRAMS}|{_NGRAMS}|{_ARPA})\.(?P<writer>\d{{1,9}})")

ArpaEntry = tuple[float, str, float]
"""An n-gram's log10 probability, its words and its log10 back-off weight."""


def write_bigram_model(folder: Path, name: str, probabilities: Iterable[tuple[str, float]]) -> Path:
    return _write(folder / f"{name}{_BIGRAMS}", (f"{bigram}\t{share:#.9g}\n" for bigram, share in probabilities))


def write_ngram_counts(folder: Path, name: str, counts: Iterable[tuple[str, int]]) -> Path:
    return _write(folder / f"{name}{_NGRAMS}", (f"{ngram}\t{count}\n" for ngram, count in counts))


def write_arpa(folder: Path, name: str, sections: Sequence[tuple[int, Iterable[ArpaEntry]]]) -> Path:
    """`sections` holds each order's number of entries, and the entries. The last order has no back-off weights."""
    lines: list[Iterable[str]] = [["\\data\\\n"], [f"ngram {n}={size}\n" for n, (size, _) in enumerate(sections, 1)]]
    for n, (_, entries) in enumerate(sections, 1):
        pattern = "{:.7g}\t{}\t{:.7g}\n" if n < len(sections) else "{:.7g}\t{}\n"
        lines += [[f"\n\\{n}-grams:\n"], starmap(pattern.format, entries)]
    return _write(folder / f"{name}{_ARPA}", chain(*lines, ["\n\\end\\\n"]))


def delete_models(folder: Path, name: str) -> None:
    for ending in (_BIGRAMS, _NGRAMS, _ARPA):
        (folder / f"{name}{ending}").unlink(missing_ok=True)


def read_bigram_models(folder: Path) -> dict[str, dict[str, float]]:
    """Each language's bigram probabilities by the language's name. Empty if there are none."""
    return {path.name.removesuffix(_BIGRAMS): _read_bigrams(path) for path in sorted(folder.glob(f"?*{_BIGRAMS}"))}


def _read_bigrams(path: Path) -> dict[str, float]:
    try:
        rows = [line.split() for line in path.read_text("utf-8-sig").splitlines() if line.strip()]
        model = {bigram: float(share) for bigram, share in rows}
    except ValueError:
        model = {}
    if not model or not all(0 < share <= 1 for share in model.values()):
        raise StoreError(f"{path} is not UTF-8 lines of a bigram and its probability. Run `wordhint learn` again.")
    return model


def _write(path: Path, lines: Iterable[str]) -> Path:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _delete_abandoned(path.parent)
        try:
            with unfinished.open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(lines)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def _delete_abandoned(folder: Path) -> None:
    """Delete the unfinished files of exports that were killed."""
    for path in folder.glob(".*"):
        if found := _UNFINISHED.fullmatch(path.name):
            import psutil

            if not psutil.pid_exists(int(found["writer"])):
                path.unlink(missing_ok=True)
