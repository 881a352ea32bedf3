"""Writing counts as the rows of each part, or as those of one pool and each part's share in them."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordhint.learn.tally import ByPart, Rows
from wordhint.ngrams.counts import Integers
from wordhint.sources.pipeline import two_at_a_time
from wordhint_store.database import Transaction
from wordhint_store.pools import Share, add_shares
from wordhint_store.rows import Values, add_dropped, add_spellings, add_word_ngrams

_WORTH_A_THREAD = 10_000
"""Rows in a share."""


class RowWriter:
    def __init__(self, store: Transaction, part_ids: list[int], pool_id: int | None) -> None:
        self._store, self._part_ids = store, np.array(part_ids)
        self.holder_id = pool_id or (part_ids[0] if len(part_ids) == 1 else None)
        """What has all the rows, unless each of several parts has its own."""
        self._is_shared = bool(pool_id) and len(part_ids) > 1
        self._shares: list[ByPart] = []
        self._number = 0

    def ngrams(self, rows: Rows) -> None:
        owners, first, chosen, counts = self._place(rows.counts, rows.by_part)
        add_word_ngrams(self._store, owners, rows.symbols.shape[1], first, rows.texts[chosen].tolist(), counts)

    def spellings(
        self, words: NDArray[np.object_], forms: NDArray[np.object_], totals: Integers, by_part: ByPart
    ) -> None:
        owners, first, chosen, counts = self._place(totals, by_part)
        add_spellings(self._store, owners, first, words[chosen].tolist(), forms[chosen].tolist(), counts)

    def finish(self, dropped: Mapping[tuple[int, int], int], bounds: Integers) -> None:
        """`bounds` has the parts' places in the stream. What was dropped is shared out by their sizes."""
        owners = [self.holder_id] if self.holder_id else self._part_ids.tolist()
        for (n, seen), ngrams in dropped.items():
            counts = [ngrams] if self.holder_id else np.diff(bounds * ngrams // bounds[-1]).tolist()
            add_dropped(self._store, owners, n, seen, counts)
        if self._is_shared:
            parts, numbers, counts = map(np.concatenate, zip(*self._shares, strict=True))
            order = parts.argsort(kind="stable")
            cuts = np.cumulative_sum(np.bincount(parts, minlength=len(self._part_ids)), include_initial=True)
            places = (order[start:end] for start, end in pairwise(cuts.tolist()))
            each = two_at_a_time if len(parts) > _WORTH_A_THREAD * len(self._part_ids) else map
            packed = each(lambda at: Share(numbers.take(at), counts.take(at)).pack(), places)
            add_shares(self._store, self._part_ids.tolist(), packed)

    def _place(self, totals: Integers, by_part: ByPart | None) -> tuple[Values, int, Integers | slice, list[int]]:
        """Who owns the new rows, the first one's number, which n-gram or spelling each is, and their counts."""
        first = self._number
        if by_part and not self.holder_id:
            self._number += len(by_part.rows)
            return self._part_ids.take(by_part.parts).tolist(), first, by_part.rows, by_part.counts.tolist()
        if by_part and self._is_shared:
            parts = by_part.parts.astype(np.min_scalar_type(len(self._part_ids)))  # Short numbers sort in linear time.
            self._shares.append(ByPart(parts, (by_part.rows + first).astype(np.int32), by_part.counts.astype(np.int32)))
        self._number += len(totals)
        return self.holder_id or 0, first, slice(None), totals.tolist()
