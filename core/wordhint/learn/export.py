"""Learned counts as text files."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from wordhint.detect.bigram import bigram_probabilities, count_bigrams
from wordhint.errors import WordhintError
from wordhint.languages.names import language_name
from wordhint.learn.arpa import arpa_sections, ngram_texts
from wordhint.learn.forget import known_workspace
from wordhint.learn.row_reader import RowReader
from wordhint.suggest.word_counts import ORDER, WordCounts
from wordhint.text.tokens import MARKS
from wordhint.text.words import sort_key
from wordhint_store import model_files
from wordhint_store.database import reading
from wordhint_store.parts import list_holders, list_parts
from wordhint_store.rows import read_letter_ngrams


def export(
    folder: Path, *, arpa: bool = False, workspace: Path | None = None, only: Collection[str] | None = None
) -> list[Path]:
    """Write each language's files from the personal counts, `only` those sources, or one workspace's instead."""
    written = []
    with reading() as store:
        root = known_workspace(store, workspace) if workspace else None
        parts = [part for part in list_parts(store, root) if only is None or part.path in only]
        if not parts:
            raise WordhintError("There is nothing to export. Run `wordhint learn` first.")
        for language in sorted({part.language for part in parts}, key=language_name):
            name, its_parts = language_name(language), [part for part in parts if part.language == language]
            holding = {part.pool_id or part.id for part in its_parts}
            counts = RowReader().counts(store, [holder for holder in list_holders(store, root) if holder.id in holding])
            if letters := _letters(counts) if root else read_letter_ngrams(store, [part.id for part in its_parts]):
                shares = sorted(bigram_probabilities(letters).items(), key=lambda row: sort_key(row[0]))
                written.append(model_files.write_bigram_model(folder, name, shares))
            written.append(model_files.write_ngram_counts(folder, name, _ngram_counts(counts)))
            if arpa:
                written.append(model_files.write_arpa(folder, name, arpa_sections(counts)))
    return written


def withdraw(folder: Path, language: str) -> None:
    """Delete a language's exported files, which the bigram method would go on reading."""
    model_files.delete_models(folder, language_name(language))


def _letters(counts: WordCounts) -> Mapping[str, int]:
    """A workspace keeps all of its words, and so need not keep their letters."""
    totals = counts.ngrams.levels[0].counts.tolist()
    return count_bigrams({word: total for word, total in zip(counts.words, totals, strict=True) if word not in MARKS})


def _ngram_counts(counts: WordCounts) -> Iterator[tuple[str, int]]:
    for n in range(1, ORDER + 1):
        totals = counts.ngrams.levels[n - 1].counts
        yield from zip(ngram_texts(counts, n), totals[totals > 0].tolist(), strict=True)
