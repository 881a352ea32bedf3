"""OpenDocument text, through lxml: the body and the notes, as they read with all changes accepted."""

from collections.abc import Iterator
from typing import BinaryIO

from lxml import etree

from wordhint.sources.documents.archive import open_archive
from wordhint.sources.documents.encryption import encrypted
from wordhint.sources.documents.layout import CODE_STYLE, laid_out
from wordhint.text.marks import GAP

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_LEFT_OUT = (f"{_TEXT}tracked-changes", f"{_TEXT}note-citation", f"{_TEXT}index-body", f"{_OFFICE}annotation")
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
_CODE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands in for the mark of code, which XML cannot hold."""


def read(stream: BinaryIO, name: str) -> list[str]:
    archive = open_archive(stream, name)
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise encrypted(name)
    content = etree.fromstring(archive.read("content.xml"))
    etree.strip_elements(content, *_LEFT_OUT, with_tail=False)
    for space in content.iter(*_SPACES):
        space.text = " "
    for element in list(_code(content)):
        element.clear(keep_tail=True)
        element.text = _CODE
    texts = []
    for paragraph in reversed(list(content.iter(f"{_TEXT}p", f"{_TEXT}h"))):  # A note's comes before the one around it.
        texts.append(laid_out("".join(paragraph.itertext()).replace(_CODE, GAP), paragraph, f"{_TABLE}table-cell"))
        paragraph.clear(keep_tail=True)
    return texts[::-1]


def _code(content: etree._Element) -> Iterator[etree._Element]:
    parents = {
        style.get(f"{_STYLE}name"): style.get(f"{_STYLE}parent-style-name") for style in content.iter(f"{_STYLE}style")
    }
    for element in content.iter(f"{_TEXT}p", f"{_TEXT}span"):
        style = element.get(f"{_TEXT}style-name", "")
        if CODE_STYLE.search(parents.get(style) or style):
            yield element
