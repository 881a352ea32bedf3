"""Names that tell that a file or a folder is not to be learned."""

import os
import re
import stat
import unicodedata

_SECRET = re.compile(
    r"secret(?!ar|ai|ion)|passw|passphrase|credential|kennw[oö]rt|zugangsdaten|contraseña|mots?.de.passe|mnemonic"
    r"|(?:api|access|auth|private|license|ssh|gpg).?(?:key|token)|(?:backup|recovery).?(?:code|key|phrase)|seed.?phrase"
    r"|(?<![a-z])(?:keys|tokens?|logins|pwds?|creds|2fa|totp|id_(?:rsa|dsa|ecdsa|ed25519))(?![a-z])|^(?:key|pass)\.\w+$"
    r"|^\.(?:ssh|gnupg|aws)$"
)
_SCRATCH = re.compile(
    r"(?:pass|passage|pa)\.\w{6,}|(?:gopass|lpass|ripasso|rbw|sops|agenix)[-._]?(?:edit)?[-._]?(?=\w*\d)\w{6,}"
    r"|(?:gopass-edit|keepass|bitwarden|ansible-local-|ansible-tmp-).*"
)
"""Where password tools put a decrypted entry for the editor."""


def is_secret(name: str) -> bool:
    return _SECRET.search(_plain(name)) is not None


def starts_as_secret(name: str) -> bool:
    """A stricter test, for the folders above the one that the writer chose."""
    return bool(_SECRET.match(_plain(name)) or _SECRET.match(_plain(name).removeprefix(".")))


def is_scratch(name: str) -> bool:
    return _SCRATCH.fullmatch(_plain(name)) is not None


def is_hidden(name: str, status: os.stat_result | None = None) -> bool:
    return bool(
        name.startswith((".", "~$"))
        or getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()
