"""Two pieces of work at once. NumPy and SQLite let other threads run, so each can keep a processor busy."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def one_ahead(items: Iterator[Item]) -> Iterator[Item]:
    """The same items, none of which is None. Each is made on another thread while the one before it is used."""
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, items, None)
        while (item := coming.result()) is not None:
            coming = thread.submit(next, items, None)
            yield item


def two_at_a_time(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map` on two threads. A third would only wait for the interpreter."""
    with ThreadPoolExecutor(2) as threads:
        for future in one_ahead(threads.submit(function, item) for item in items):
            yield future.result()
