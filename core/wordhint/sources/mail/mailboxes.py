"""The messages in a mailbox, and their senders."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import pairwise
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import TypeVar

from wordhint.errors import WordhintError
from wordhint.sources.files import opened
from wordhint.sources.kinds import Kind, is_maildir
from wordhint.sources.mail.mime import own_prose

Advance = Callable[[int], object]
_Data = TypeVar("_Data", bytes, mmap)

_HEADERS_END = re.compile(rb"\n\r?\n")
_FIRST_MESSAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?=From )")
_NEXT_MESSAGE = re.compile(rb"\nFrom (?=.*\n[A-Za-z][\w-]*:)")
_ESCAPED_FROM = re.compile(rb"\n>(?=>*From )")
_ADDRESS = re.compile(r'(?<![^\s<"(,])[^\s<>"(),@]+@[^\s<>"(),]+')
_JUNK = re.compile(r"(?i)spam|junk")
"""Its sender is often forged to be the reader."""


def senders(path: Path, kind: Kind, advance: Advance) -> Counter[str]:
    """The number of messages from each address. `advance` is told of the bytes read."""
    return Counter(_sender(_headers(data)) for data in _messages(path, kind, advance))


def written_by(authors: Collection[str] | None, path: Path, kind: Kind, advance: Advance) -> Iterator[str]:
    """The prose of each message from these addresses, or from any. A message filed twice comes once."""
    seen = set()
    for data in _messages(path, kind, advance):
        headers = _headers(data)
        identity = str(headers["Message-ID"] or hash(data))
        if (authors is None or _sender(headers) in authors) and identity not in seen:
            seen.add(identity)
            yield own_prose(data)


def address(sender: str) -> str:
    """`ann@example.org`, from `Ann <Ann@example.org>`. `parseaddr` gives up on `Lee, Ann <…>`, which is common."""
    found: list[str] = _ADDRESS.findall(sender)
    return (found[-1] if found else sender.strip()).lower()


def message_files(maildir: Path) -> Iterator[Path]:
    """With those of its subfolders, such as `.Sent`."""
    subfolders = (path for path in sorted(maildir.iterdir()) if is_maildir(path) and not path.is_symlink())
    yield from (path for part in ("cur", "new") for path in sorted((maildir / part).glob("[!.]*")) if path.is_file())
    for folder in subfolders:
        if not _JUNK.search(folder.name):
            yield from message_files(folder)


def _messages(path: Path, kind: Kind, advance: Advance) -> Iterator[bytes]:
    if kind is Kind.MBOX:
        found = _mbox_messages(path)
    else:
        found = map(_message_in, message_files(path) if kind is Kind.MAILDIR else [path])
    for data in found:
        yield data
        advance(len(data))


def _mbox_messages(path: Path) -> Iterator[bytes]:
    """The `mailbox` module would cut a message at a body's "From ", which Mutt does not escape, and is far slower."""
    if not path.stat().st_size:
        return
    with opened(path) as stream, mmap(stream.fileno(), 0, access=ACCESS_READ) as mapped:
        box = _with_line_feeds(mapped)
        if not (first := _FIRST_MESSAGE.match(box)):
            raise WordhintError(f'{path} is damaged, or is no mbox: it does not start with "From ". Export it again.')
        starts = [found.start() + 1 for found in _NEXT_MESSAGE.finditer(box, first.end())]
        for start, end in pairwise([first.end(), *starts, len(box)]):
            yield _ESCAPED_FROM.sub(b"\n", box[start:end])


def _message_in(path: Path) -> bytes:
    with opened(path) as stream:
        return _with_line_feeds(stream.read().removeprefix(BOM_UTF8))


def _with_line_feeds(data: _Data) -> _Data | bytes:
    """Mail programs on old Macs ended lines with a carriage return alone."""
    return data if data.find(b"\n") >= 0 else data[:].replace(b"\r", b"\n")


def _headers(data: bytes) -> Message:
    """The parser would go through the body too, attachments and all."""
    return BytesHeaderParser().parsebytes(data[: end.end()] if (end := _HEADERS_END.search(data)) else data)


def _sender(headers: Message) -> str:
    return address(str(headers["From"] or ""))
