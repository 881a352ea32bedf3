"""Why a file is not learned."""

from enum import StrEnum


class Reason(StrEnum):
    FOLDER = "a folder, whose files come later"
    HIDDEN = "hidden"
    IGNORED = "ignored by git"
    LINK = "a link"
    SECRET = "named like a secret"
    NOT_PROSE = "not prose"
    UNREADABLE = "binary or unreadable"
    MAIL = "mail"
    OTHERS_MAIL = "mail from others"
    EMPTY = "no words"
    OFF = "marked `wordhint: off`"
    UNSURE = "language not recognised"
