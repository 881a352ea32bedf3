"""How a workspace's files are divided into batches, each read and stored by itself.

The files that were changed last have rows of their own and form a small layer, which is all that a save has to smooth
again. The others lie in pools, which form the archive.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from wordhint_store.sources import Source

MOST_RECENT_BYTES = 1_500_000
"""A workspace up to this size needs no archive."""
KEPT_RECENT_BYTES = 500_000
"""What stays once that is passed. The difference keeps the archive from changing with every new file."""
POOL_BYTES = 5_000_000
"""Larger pools keep more of the rare phrases. Smaller ones take less memory, and keep a save waiting less long."""
UNPRUNED_BYTES = 5_000_000
"""A larger archive drops the phrases that a pool holds only once, which are nine in ten."""

_LEAST_WEIGHT = 2000
"""Each file's rows cost about as much again as so many bytes of text."""


@dataclass(frozen=True)
class Batch:
    files: list[Source]
    pooled: bool = False
    min_count: int = 1


def divide(due: Collection[Source], recent: Collection[Source]) -> list[Batch]:
    """Batches for the files that are `due`, newest first, and for those of the `recent` ones that must make room."""
    fitting = _newest_first(source for source in (*due, *recent) if source.size <= MOST_RECENT_BYTES)
    if sum(map(_weight, fitting)) > MOST_RECENT_BYTES:
        fitting = next(_runs(fitting, KEPT_RECENT_BYTES))
    staying = set(fitting)
    archived = _newest_first(source for source in (*due, *recent) if source not in staying)
    min_count = 2 if sum(source.size for source in archived) > UNPRUNED_BYTES else 1
    batches = [Batch(_newest_first(staying.intersection(due)))]
    batches += (Batch(files, True, min_count) for files in _runs(archived, POOL_BYTES))
    return [batch for batch in batches if batch.files]


def _newest_first(sources: Iterable[Source]) -> list[Source]:
    return sorted(sources, key=lambda source: (-source.modified_ns, source.path))


def _weight(source: Source) -> int:
    return max(source.size, _LEAST_WEIGHT)


def _runs(sources: list[Source], limit: int) -> Iterator[list[Source]]:
    """The sources in runs that stay within a weight, but for a file that is over it by itself."""
    run: list[Source] = []
    weight = 0
    for source in sources:
        if run and weight + _weight(source) > limit:
            yield run
            run, weight = [], 0
        run.append(source)
        weight += _weight(source)
    yield run
