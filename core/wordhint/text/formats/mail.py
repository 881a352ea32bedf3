"""Mail, saved or in draft, with or without its headers. The subject and the writer's own lines are prose."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordhint.text.formats import html, overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.mail_encodings import spell_body, spell_header
from wordhint.text.formats.overwriting import Rule
from wordhint.text.formats.places import Place, end_of, new_line, value_place
from wordhint.text.marks import BREAK

_FIRST_HEADER = re.compile(
    r"From \S+ .*\d:\d\d|(?i:from|to|b?cc|subject|date|sender|received|references|(?:in-)?reply-to|return-path"
    r"|(?:x|arc|dkim|mime|content|message|delivered|envelope|authentication|received|user|list|thread)-[\w-]++):"
)
_HEADERS = re.compile(r"(?:(?!--text follows this line--) *+\S.*\n?)*")
_SUBJECT = re.compile(r"subject:(?:\s*+(?:(?:re|fwd?|aw|wg|sv|vs|tr|rv|res|odp|antw|r|i) ?:|\[[^\[\]]*+\]))*", re.I)
_CONTENT = re.compile(r"content-(?:type:\s*(?P<type>[\w/-]+)|transfer-encoding:\s*(?P<encoding>[\w-]+))", re.I)
_ATTACHMENT = re.compile(r"content-disposition:\s*attachment", re.IGNORECASE)
_CHARSET = re.compile(r"""\bcharset=["']?([\w-]{1,40})""", re.IGNORECASE)
_BOUNDARY = re.compile(r"""\bboundary=(?:"([^"\n]{1,70})"|([^\s;]{1,70}))""", re.IGNORECASE)
_LANGUAGE = re.compile(r"^content-language:[ \t]*([\w-]*)", re.MULTILINE | re.IGNORECASE)
# All that follows is not the writer's: a signature, a message that is forwarded or quoted without marks, or a patch.
_END = re.compile(
    r"""^(?:--[ \x1f]*+$ | [ ]*+-{4,}+[ ]?\w.{4,90}-{4}[ ]*+$ | _{20,}+[ ]*+\n[^\n:]{1,20}:
    | diff[ ]--git[ ] | \*?[^\W\d]{1,12}[ ]?:\*?[ ].*+(?>(?:\n\*?[^\W\d][^\n:]{0,20}:\*?[ ].*){3,}))""",
    re.MULTILINE | re.VERBOSE,
)
_QUOTED_HTML = re.compile(
    r"<blockquote|<div[^<>]*?(?:gmail_(?:quote|signature)|yahoo_quoted|moz-(?:cite|signature)|divRplyFwdMsg)"
)
_DEEPEST = 5
_DATE = re.compile(r"\d:\d\d|@")
_WROTE = (
    "wrote|writes|schrieb|écrit|escribió|scritto|escreveu|schreef|geschreven|skrev|skrifaði|kirjoitti|napisał|pisze"
    "|napsal|napísal|napisal|írta|scris|yazdı|escriure|rašė|rakstīja|menulis|viết|написа|пишет|пише|έγραψε|写道|寫道|작성|كتب|כתב|نوشت"
)
# Who wrote the quotation that follows: a line, perhaps wrapped, with a colon at its end.
_ATTRIBUTION = re.compile(r"^(?:(?!>).*\d{2}.*+\n(?=.{0,60}$))?(?!>).*[:：][ \x1f]*+$(?=\s*+(?:>|\Z))", re.MULTILINE)
_ATTRIBUTING = re.compile(rf"(?:{_WROTE})(?s:.*)[:：]|\d{{4}}.*\d:\d\d|@[\w.-]++>|^Quoting ")
_RULES = (
    Rule("", BREAK, r"^[ \t\x1f]*+(?:\w{0,4}>|\|(?= )).*\n?"),
    Rule("", BREAK, r"^(?:--text follows this line--|<#/?(?:part|secure|multipart)|\[(?:cid|image):).*"),
    Rule(
        "", BREAK, r"^(?:Sent from|Get Outlook|Von meinem|Envoyé de|Enviado d|Inviato da).*(?:iP|iOS|Android|Galaxy).*"
    ),
    Rule("", BREAK, r"^[ \t]*+(?:[-*•]|\d++[.)])(?= )"),
    overwriting.CODE_SPAN,
    overwriting.STARS,
)


class _Position(NamedTuple):
    """Where in a message a piece ends."""

    section: str = "headers"
    """`headers`, `subject`, `body`, or `rest` for what is hidden up to the next part."""
    type: str = ""
    encoding: str = ""
    charset: str = ""
    boundaries: str = ""
    has_text: str = ""
    """Set once a part was read. Later ones repeat it, or are attached."""
    html: str = ""


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is a `_Position`, with tabs between its fields."""
    position = (
        _Position(*opened.split("\t")) if opened else _Position("headers" if _FIRST_HEADER.match(piece) else "body")
    )
    parts, at = [], 0
    while at < len(piece):
        if position.section in ("headers", "subject"):
            prose, position = _header(piece[at : piece.find("\n", at) + 1 or None], position)
        else:
            prose, position = _body(piece[at:], position)
        parts.append(prose)
        at += len(prose)
    return "".join(parts), "\t".join(position) if piece or opened else ""


def _header(line: str, position: _Position) -> tuple[str, _Position]:
    if line.isspace() or line.startswith("--text follows this line--"):
        is_text = position.type in ("", "text/plain", "text/html") and not position.has_text
        if not is_text:
            return BREAK * len(line), position._replace(section="rest")
        return overwriting.hide_leader(line, len(line.rstrip())), position._replace(section="body", has_text="yes")
    subject = None if position.has_text else _SUBJECT.match(line)
    if subject or (position.section == "subject" and line[0] in " \t"):
        line = spell_header(line)
        return overwriting.hide_leader(line, end_of(_SUBJECT, line)), position._replace(section="subject")
    if content := _CONTENT.match(line):
        is_type = content["type"] and position.type != "attachment"
        position = position._replace(type=content["type"].lower()) if is_type else position
        position = position._replace(encoding=(content["encoding"] or position.encoding).lower())
    if _ATTACHMENT.match(line):
        position = position._replace(type="attachment")
    if position.type and (charset := _CHARSET.search(line)):
        position = position._replace(charset=charset[1])
    if position.type.startswith("multipart") and (boundary := _BOUNDARY.search(line)):
        written = re.escape((boundary[1] or boundary[2]).replace("\t", " "))
        position = position._replace(
            boundaries="|".join([written, *position.boundaries.split("|")[:_DEEPEST]]).rstrip("|")
        )
    return BREAK * len(line), position._replace(section="headers")


def _body(text: str, position: _Position) -> tuple[str, _Position]:
    """The prose up to the next part's headers."""
    boundary = position.boundaries and re.search(rf"^--(?:{position.boundaries})(--)? *+$\n?", text, re.MULTILINE)
    body, prose = text[: boundary.start()] if boundary else text, ""
    if position.section == "body":
        prose = spell_body(body, position.encoding, position.charset)
        if position.type == "text/html":
            end = _QUOTED_HTML.search(prose)
            prose, left_open = html.read(prose[: end.start()] if end else prose, position.html)
            position = position._replace(html=left_open)
        else:
            end = next(filter(_is_end, _END.finditer(prose)), None)
            prose = _own_lines(prose[: end.start()] if end else prose)
        position = position._replace(section="rest") if end else position
    if not boundary:
        return prose.ljust(len(text), BREAK), position
    following = _Position(
        "rest" if boundary[1] else "headers", boundaries=position.boundaries, has_text=position.has_text
    )
    return prose.ljust(boundary.end(), BREAK), following


def _is_end(end: re.Match[str]) -> bool:
    """Lines such as `Place: …` and `Time: …` are headers of a quoted message only with a time or address among them."""
    return end[0].lstrip().startswith(("-", "_", "diff")) or bool(_DATE.search(end[0]) and re.search(r"\d{4}", end[0]))


def _own_lines(text: str) -> str:
    text = _ATTRIBUTION.sub(lambda line: BREAK * len(line[0]) if _ATTRIBUTING.search(line[0]) else line[0], text)
    return overwriting.apply(_RULES, text)


def _places(head: str) -> Iterator[Place]:
    """A body has no comments, so a draft without headers can declare nothing."""
    if _FIRST_HEADER.match(head):
        end = end_of(_HEADERS, head)
        yield from map(value_place, _LANGUAGE.finditer(head, 0, end))
        yield new_line(head, end, "Content-Language: {}")


FORMAT = Format("mail", read, has_keywords=True, examples=r"(?m)^>.*", places=_places)
