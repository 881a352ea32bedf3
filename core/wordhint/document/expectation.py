"""The language that a file's path says it is in."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePath

from wordhint.languages.names import language_code

_TAG = r"(?P<code>[a-z]{2}|fil)(?:[-_](?:Han[st]|Latn|Cyrl))?(?P<region>[-_](?:[a-z]{2}|\d{3}))?(?:@\w+)?"
"""Other codes of three letters are too often words: `doc`, `src`, `man`, `new`."""
_FOLDER = re.compile(rf"(?i){_TAG}(?:\.lproj)?")
_BEFORE_EXTENSION = re.compile(rf"(?i)(?:.+\.|readme[-_]){_TAG}")
_CATALOGUE = re.compile(rf"(?i)(?:.+?[-_])??{_TAG}")
_CATALOGUES = (".po", ".json", ".arb", ".yaml", ".yml", ".srt", ".vtt", ".ass", ".ssa")

_AMBIGUOUS = frozenset(("gl", "ha", "hr", "lb", "ml", "my", "ps", "sh", "so", "st", "tk", "ts"))
"""More often OpenGL, human resources, machine learning, a shell or TypeScript, unless a region follows."""
_TRANSLATIONS = re.compile(r"(?i)_?(?:i18n|l10n|locales?|lang(?:uage)?s?|translations?|po|messages)")


def path_language(path: PurePath, known: Collection[str]) -> str | None:
    """From `intro.fr.md`, `fr.po` or `messages_fr.json`, else from the nearest folder such as `fr/` or `pt-BR/`."""
    is_translation = path.suffix.lower() == ".po" or any(map(_TRANSLATIONS.fullmatch, path.parts[:-1]))
    for tag in filter(None, _tags(path)):
        language = language_code(tag["code"])
        if language in known and (is_translation or tag["region"] or tag["code"].lower() not in _AMBIGUOUS):
            return language
    return None


def _tags(path: PurePath) -> Iterator[re.Match[str] | None]:
    """A page may well be named `id.md` or `just-do-it.md`, and a catalogue in `fr/` may be `user_id.json`."""
    is_catalogue = path.suffix.lower() in _CATALOGUES
    yield _BEFORE_EXTENSION.fullmatch(path.stem)
    yield _FOLDER.fullmatch(path.stem) if is_catalogue else None
    yield from map(_FOLDER.fullmatch, reversed(path.parts[:-1]))
    yield _CATALOGUE.fullmatch(path.stem) if is_catalogue else None
