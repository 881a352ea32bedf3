"""From a MIME message to the prose that its sender wrote."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from itertools import chain

from wordhint.sources.decoding import encoding_of
from wordhint.text.declaration import find_off
from wordhint.text.formats.registry import format_of
from wordhint.text.secrets.blanking import blank_secrets

_ANSWER = re.compile(r"\s*(?:\[[^\]]*\]\s*)?\w{1,4}(?:\[\d+\])? ?[:：]")
"""`Re:`, `Fwd:`, `AW:` and their like in any language, before a subject that someone else chose."""
_ARMOUR = "-----BEGIN PGP MESSAGE-----"
_SOFT_BREAK = re.compile("(?<!\n--) \n")


def own_prose(data: bytes) -> str:
    """The subject, unless it answers another, and the body without quotes, signature, attachments or secrets.

    An automatic message has none, nor has one that is marked `wordhint: off`.
    """
    # The parser's newer policy would decode the headers itself, but is several times slower.
    message = message_from_bytes(data)
    if str(message.get("Auto-Submitted", "no")).lower() != "no":
        return ""
    drafts, mail = [_draft("text/plain", _own_subject(message)), *_bodies(message)], format_of("mail", None)
    if any(find_off(draft, mail) for draft in drafts):
        return ""
    # Read as one, since the subject may be the label of a secret in the body.
    source = "\n\n".join(draft.partition("\n")[2].rjust(len(draft)) for draft in drafts)
    return blank_secrets("\n\n".join(map(mail.prose, drafts)), source)


def _own_subject(message: Message) -> str:
    try:
        subject = "".join(_decoded(*part) for part in decode_header(message.get("Subject", "")))
    except HeaderParseError:
        return ""
    return "" if "In-Reply-To" in message or _ANSWER.match(subject) else subject


def _bodies(part: Message) -> Iterator[str]:
    """Of alternatives, the first with any text: that is the plainest."""
    content = part.get_content_type()
    if part.get_filename() or part.get_content_disposition() == "attachment":
        return
    if content.startswith("multipart/") and part.is_multipart():
        found = (list(_bodies(child)) for child in part.get_payload() if isinstance(child, Message))
        yield from next(filter(None, found), []) if content == "multipart/alternative" else chain.from_iterable(found)
    elif content in ("text/plain", "text/html") and isinstance(data := part.get_payload(decode=True), bytes):
        text = _decoded(data, part.get_content_charset()).replace("\r\n", "\n")
        if str(part.get_param("delsp")).lower() == "yes":  # RFC 3676: the space at a line's end is not in the text.
            text = _SOFT_BREAK.sub("", text)
        if text.strip() and _ARMOUR not in text:
            yield _draft(content, text)


def _draft(content: str, text: str) -> str:
    """The reader of drafts knows quotes and signatures. It gets the decoded text as a message of its own."""
    return f"Content-Type: {content}\n\n{text}"


def _decoded(data: bytes | str, charset: str | None) -> str:
    if isinstance(data, str):
        return data
    try:
        return data.decode(charset or "ascii")
    except (LookupError, ValueError):  # Mail programs often name no character set, or the wrong one.
        return data.decode(encoding_of(data) or "ascii", "replace")
