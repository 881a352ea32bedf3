"""From a corpus to rows in the store."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count, pairwise

import numpy as np
from numpy.typing import NDArray

from wordhint.detect.bigram import count_bigrams
from wordhint.languages.rules import rules_of
from wordhint.learn.corpus import Corpus
from wordhint.learn.row_reader import HeldRows
from wordhint.learn.row_writer import RowWriter
from wordhint.learn.tally import ByPart, Tally
from wordhint.ngrams.counts import Integers
from wordhint.suggest.vocabulary import is_forgotten, vocabulary
from wordhint.suggest.word_counts import ORDER
from wordhint.text.tokens import MARKS
from wordhint.text.words import normalise
from wordhint_store.database import Transaction
from wordhint_store.forgotten import read_forgotten
from wordhint_store.parts import NewPart, add_parts
from wordhint_store.rows import add_letter_ngrams


@dataclass(frozen=True)
class Layout:
    """Where and how a corpus is kept."""

    root: str | None
    min_count: int = 1
    pooled: bool = False

    @property
    def min_counts(self) -> list[int]:
        """By length. A workspace keeps each of its words, since the rare ones are what it has to offer."""
        return [1 if self.root else self.min_count, *[self.min_count] * (ORDER - 1)]


def save_corpus(
    store: Transaction,
    corpus: Corpus,
    source_ids: Mapping[str, int],
    layout: Layout,
    advance: Callable[[int], object] = int,
) -> dict[int, HeldRows]:
    """Count the n-grams and write the parts with all their rows. `advance` is told of the tokens done.

    If one holder has all the rows, gives them by its id, to spare reading them back.
    """
    forms, rules = list(corpus.forms), rules_of(corpus.language)
    normalised = [normalise(form, rules) for form in forms]
    words = vocabulary(normalised)
    symbols = np.fromiter(map(dict(zip(words, count())).__getitem__, normalised), np.int32)
    stream, totals = corpus.symbols(symbols, len(words))
    forgotten = read_forgotten(store)
    respelled = {word for written, word in corpus.respelled.items() if written in forgotten}
    allowed = np.array(
        [not (forgotten.hashes and (word in respelled or is_forgotten(word, forgotten))) for word in words]
    )
    bounds = np.array([*(part.start for part in corpus.parts.values()), len(stream) - 1])

    pool_id, part_ids = _add_parts(store, corpus, source_ids, layout)
    for part_id, part, (start, end) in zip(part_ids, corpus.parts.values(), pairwise(bounds), strict=True):
        if part.letters and not allowed.all():
            text = stream[start:end]
            part.letters -= count_bigrams(Counter(words[symbol] for symbol in text[~allowed[text]]))
        add_letter_ngrams(store, part_id, part.letters)

    writer = RowWriter(store, part_ids, pool_id)
    form_is_kept = (allowed & (totals >= layout.min_counts[0]))[symbols]
    form_is_kept[: len(MARKS)] = False
    spelled, counts, by_part = _spellings(corpus, form_is_kept)
    writer.spellings(np.array(normalised, object).take(spelled), np.array(forms, object).take(spelled), counts, by_part)
    held = [[((spelled + len(words))[:, None], counts)], *([] for _ in range(ORDER))]
    tally = Tally(stream, bounds[:-1], words, allowed, layout.min_counts)
    for tokens, section in tally.sections(totals):
        for rows in section:
            writer.ngrams(rows)
            held[rows.symbols.shape[1]].append((rows.symbols, rows.counts))
        advance(tokens)
    writer.finish(tally.dropped, bounds)
    return {writer.holder_id: HeldRows.from_pieces([*words, *forms], held)} if writer.holder_id else {}


def _add_parts(
    store: Transaction, corpus: Corpus, source_ids: Mapping[str, int], layout: Layout
) -> tuple[int | None, list[int]]:
    """The ids of the pool, if there is one, and of the parts. Only text of a stated language teaches the detector,
    so a pool cannot hold both kinds."""
    language, root, least, pool_id = corpus.language, layout.root, layout.min_count, None
    stated = {part.stated for part in corpus.parts.values()}
    if layout.pooled and len(stated) == 1:
        [pool_id] = add_parts(store, root, [NewPart(None, language, stated.pop(), corpus.words, least)])
    new = [
        NewPart(source_ids[at], language, part.stated, part.words, least, pool_id) for at, part in corpus.parts.items()
    ]
    return pool_id, add_parts(store, root, new)


def _spellings(corpus: Corpus, is_kept: NDArray[np.bool_]) -> tuple[Integers, Integers, ByPart]:
    """The forms that were written, and how often: in all, and in each part."""
    found = [(index, *batch) for index, part in enumerate(corpus.parts.values()) for batch in part.spellings]
    indices, batches, batch_counts = zip(*found, strict=True)
    parts, forms = np.repeat(indices, list(map(len, batches))), np.concatenate(batches)
    kept = is_kept.take(forms)
    spelled, rows = np.unique(forms[kept], return_inverse=True)
    pairs, ranks = np.unique(parts[kept] * len(is_kept) + rows, return_inverse=True)
    counts = np.bincount(ranks, np.concatenate(batch_counts)[kept]).astype(np.int64)
    by_part = ByPart(*np.divmod(pairs, len(is_kept)), counts)
    return spelled, np.bincount(by_part.rows, counts).astype(np.int64), by_part
