"""Which paths hold their text in a container, by their name or else by their first bytes."""

import re
from codecs import BOM_UTF8
from enum import Enum
from pathlib import Path

from wordhint.sources.files import opened


class Kind(Enum):
    """A document's value is the name of its reader in `documents`."""

    TEXT = "text"
    DOCX = "docx"
    ODT = "odt"
    EPUB = "epub"
    PDF = "pdf"
    MESSAGE = "eml"
    MBOX = "mbox"
    MAILDIR = "maildir"

    @property
    def is_mail(self) -> bool:
        return self in (Kind.MESSAGE, Kind.MBOX, Kind.MAILDIR)


SUFFIXES = {f".{kind.value}": kind for kind in (Kind.DOCX, Kind.ODT, Kind.EPUB, Kind.PDF, Kind.MESSAGE, Kind.MBOX)}

_HEAD_BYTES = 16_384
"""Enough for the headers that mail servers put before a message's own."""
_HEADERS = rb"(?:[!-9;-~]+:.*\n|[ \t]+\S.*\n)*?"
_SIGNATURES = {
    Kind.PDF: rb"%PDF-\d",
    Kind.ODT: rb"(?s)PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument\.text",
    Kind.EPUB: rb"(?s)PK\x03\x04.{26}mimetype.{0,40}application/epub",
    Kind.DOCX: rb"(?s)PK\x03\x04.*word/",
    Kind.MBOX: rb"From \S.*\n" + _HEADERS + rb"(?i:from|received|return-path):",
    Kind.MESSAGE: rb"(?i)(?=" + _HEADERS + rb"from:.*\s*.*@)" + _HEADERS + rb"(?:received|message-id|mime-version):",
}


def kind_of(path: Path) -> Kind:
    if not path.is_file():  # A pipe can be read only once.
        return Kind.MAILDIR if is_maildir(path) else Kind.TEXT
    with opened(path) as stream:
        return signed_kind(stream.read(_HEAD_BYTES)) or SUFFIXES.get(path.suffix.lower(), Kind.TEXT)


def signed_kind(head: bytes) -> Kind | None:
    head = re.sub(rb"\r(?!\n)", b"\n", head.removeprefix(BOM_UTF8))
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, head)), None)


def is_maildir(path: Path) -> bool:
    return (path / "cur").is_dir() and (path / "new").is_dir()
