"""EPUB books, through lxml and the reader of HTML: the chapters, in their reading order."""

import posixpath
import re
from collections.abc import Iterator
from typing import BinaryIO
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from wordhint.sources.decoding import encoding_of
from wordhint.sources.documents.archive import open_archive
from wordhint.sources.documents.encryption import encrypted
from wordhint.text.formats.registry import format_of
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.blanking import blank_secrets

_ENCRYPTION = "META-INF/encryption.xml"
_BODY = re.compile(r"(?i)<body\b")


def read(stream: BinaryIO, name: str) -> Iterator[str]:
    archive = open_archive(stream, name)
    chapters = _chapters(archive)
    if _ENCRYPTION in archive.namelist():  # A book without copy protection may still list its fonts there.
        locked = etree.fromstring(archive.read(_ENCRYPTION)).iter("{*}CipherReference")
        if any(unquote(reference.attrib["URI"]) in chapters for reference in locked):
            raise encrypted(name)
    for data in map(archive.read, chapters):
        yield from _paragraphs(data.decode(encoding_of(data) or "utf-8"))


def _paragraphs(html: str) -> Iterator[str]:
    """Inline tags go without a trace, since an initial letter often has its own."""
    body = html[found.start() :] if (found := _BODY.search(html)) else html
    prose = blank_secrets(format_of("html", None).prose(body), body)  # While the tables still have their columns.
    for block in prose.replace(SKIP, "").split(BREAK):
        if words := block.split():
            yield " ".join(words) + "\n\n"


def _chapters(archive: ZipFile) -> list[str]:
    """The files of the spine, each once, without the table of contents."""
    container = etree.fromstring(archive.read("META-INF/container.xml"))
    package_file = next(container.iter("{*}rootfile")).attrib["full-path"]
    package = etree.fromstring(archive.read(package_file))
    files = {
        item.get("id"): posixpath.normpath(posixpath.join(package_file, "..", unquote(item.attrib["href"])))
        for item in package.iter("{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = (files.get(reference.get("idref")) for reference in package.iter("{*}itemref"))
    return list(dict.fromkeys(filter(None, spine)))
