"""The zip archive around a DOCX, ODT or EPUB file."""

import re
from typing import BinaryIO
from zipfile import ZipFile

from wordhint.errors import WordhintError
from wordhint.sources.documents.encryption import encrypted

MOST_UNPACKED, MOST_MARKUP = 1_000_000_000, 100_000_000
"""Bytes in all, and of XML or HTML, which takes ten times its size to parse. A long novel has 10 MB of it."""

_MEDIA = re.compile(r"(?i)\.(?:png|jpe?g|gif|tiff?|bmp|webp|svg|[ew]mf|mp[34]|m4a|[ot]tf|odttf|woff2?|pdf|bin)$")
_ENCRYPTED_FLAG = 1


def open_archive(stream: BinaryIO, name: str) -> ZipFile:
    """Goes by the sizes in the archive's index, past which `zipfile` yields nothing, so a refusal unpacks nothing."""
    archive = ZipFile(stream)
    members = archive.infolist()
    markup = [member for member in members if not _MEDIA.search(member.filename)]
    for counted, limit, what in ((markup, MOST_MARKUP, "of text and markup"), (members, MOST_UNPACKED, "in all")):
        if sum(member.file_size for member in counted) > limit:
            raise WordhintError(
                f"{name} unpacks to more than the limit of {limit // 10**6:,} MB {what}. "
                "Split it, or save it as plain text."
            )
    if any(member.flag_bits & _ENCRYPTED_FLAG for member in members):
        raise encrypted(name)
    return archive
