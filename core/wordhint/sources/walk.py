"""Finding the files in a folder that may be learned without being asked for by name."""

import os
import re
import stat
import unicodedata
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from wordhint.sources.ignore import IgnoreRules
from wordhint.sources.reasons import Reason

_SECRET_NAME = re.compile(
    r"secret(?!ar|ai|ion)|passw|passphrase|credential|kennw[oö]rt|zugangsdaten|contraseña|mots?.de.passe|mnemonic"
    r"|(?:api|access|auth|private|license|ssh|gpg).?(?:key|token)|(?:backup|recovery).?(?:code|key|phrase)|seed.?phrase"
    r"|(?<![a-z])(?:keys|tokens?|logins|pwds?|creds|2fa|totp|id_(?:rsa|dsa|ecdsa|ed25519))(?![a-z])|^(?:key|pass)\.\w+$"
)
_INSTALLED = {"node_modules", "site-packages", "__pycache__"}


def walk(root: Path, rules: IgnoreRules, wanted: Callable[[Path], bool]) -> Iterator[tuple[Path, Reason | None]]:
    """Each file and folder below a resolved `root`, nearest first, with the reason if it is left out.

    Only `wanted` entries are looked at. Links are never followed: what they lead to is either outside or is
    found under its own name.
    """
    folders = deque([(root, rules)])
    while folders:
        folder, rules = folders.popleft()
        rules = rules.inside(folder)
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            yield folder, Reason.UNREADABLE
            continue
        for entry in entries:
            if wanted(path := Path(entry.path)):
                reason = _objection(entry, path, rules)
                if reason is None and entry.is_dir():
                    folders.append((path, rules))
                    reason = Reason.FOLDER
                yield path, reason


def _objection(entry: os.DirEntry[str], path: Path, rules: IgnoreRules) -> Reason | None:
    try:
        status = entry.stat(follow_symlinks=False)
    except OSError:
        return Reason.UNREADABLE
    is_folder = stat.S_ISDIR(status.st_mode)
    if _is_hidden(entry.name, status):
        return Reason.HIDDEN
    if entry.is_symlink() or (is_folder and path.resolve() != path):  # The latter is a junction on Windows.
        return Reason.LINK
    if entry.name in _INSTALLED or not (is_folder or stat.S_ISREG(status.st_mode)):
        return Reason.NOT_PROSE
    if _SECRET_NAME.search(unicodedata.normalize("NFC", entry.name).lower()):
        return Reason.SECRET
    return Reason.IGNORED if rules.ignores(path, is_folder=is_folder) else None


def _is_hidden(name: str, status: os.stat_result) -> bool:
    return bool(
        name.startswith((".", "~$"))
        or getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
        or getattr(status, "st_flags", 0) & stat.UF_HIDDEN
    )
