"""The space after a taken word, followed through the edits of an editor that cannot take it back by itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Offer(NamedTuple):
    """The suggestions that end in an added space, where they would begin, and the marks that it gives way to."""

    start: int
    texts: Sequence[str]
    closers: str


class AddedSpace:
    """No editor says that a word was taken: an edit that inserts an offered text, space and all, shows it."""

    def __init__(self, read: Callable[[int, int], str]) -> None:
        self._read = read
        self.offer: Offer | None = None
        self.going: int | None = None
        """Its offset, if the last edit has made it unwanted. A menu made now would soon have its ranges wrong."""
        self._offset: int | None = None
        self._closers = ""

    def edited(self, start: int, new: str) -> None:
        """Follow an edit that has been made."""
        offset, self._offset, self.going = self._offset, None, None
        if self.offer and len(new) > 1 and self._read(self.offer.start, start + len(new)) in self.offer.texts:
            self._offset, self._closers = start + len(new) - 1, self.offer.closers
        elif offset == start - 1 and new and (new[0] in self._closers or new[0].isspace()):
            self.going = offset
