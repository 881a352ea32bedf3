"""Git commit messages, without the comments and the diff that git adds."""

import re

from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.overwriting import Rule
from wordhint.text.marks import BREAK

_DIFF = re.compile(r"^(?:. -+ >8 -+|diff --(?:git|cc) )", re.MULTILINE)
_RULES = (
    Rule("", BREAK, r"^(?:#|;(?!\S)|\(cherry picked from commit ).*"),  # `;` is the usual choice of core.commentChar.
    Rule(": ", BREAK, r"^(?:[A-Z][a-z]*+(?>(?:-[A-Za-z]++)+)|Fixes|Closes|Refs|Link|Cc): .*"),
    Rule(": ", BREAK, r"\A[a-z][\w/.-]*+(?:\([^()\s]*+\))?!?:(?= )"),
    # An indented line is code where it starts a paragraph or follows a colon. Elsewhere it continues an item.
    Rule("", BREAK, r"(?:\A(?>(?: *+\n)*)|: *+\n)(?>(?:(?: {4}|\t).*\n?)+)"),
    Rule("", BREAK, r"^[ \t]*+(?:[-*]|\d++[.)])(?= )"),
    overwriting.CODE_SPAN,
)


def read(piece: str, opened: str) -> tuple[str, str]:
    """What is left open is the diff, which runs to the end."""
    if opened:
        return BREAK * len(piece), opened
    diff = _DIFF.search(piece)
    message = piece[: diff.start()] if diff else piece
    return overwriting.apply(_RULES, message).ljust(len(piece), BREAK), "diff" if diff else ""


def _comment_offset(head: str) -> int | None:
    """Where git's comments start with `;`, a line with `#` would become the subject."""
    return None if re.search(r"^;", head, re.MULTILINE) else 0


FORMAT = Format(
    "commit",
    read,
    comment="# {}",
    comment_offset=_comment_offset,
    comment_delimiters=(("^[#;]", "$"),),
    examples=rf"(?m:{_DIFF.pattern})(?s:.*)",
)
