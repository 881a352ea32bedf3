"""Languages by ISO 639 code, BCP 47 tag and English name. `names.tsv` is made by starter/language_names.py."""

import unicodedata
from functools import cache
from pathlib import Path

UNDETERMINED = "und"

_LONGEST_CODE = 3


def language_tag(name: str) -> str | None:
    """A code, tag or English name in any case, as a tag under our code: `HR_ba` is `sh-ba`, `Flemish` is `nl-BE`."""
    name = unicodedata.normalize("NFC", name).strip().lower()
    if name in _tags():
        return _tags()[name]
    primary, _, rest = name.replace("_", "-").partition("-")
    return f"{_tags()[primary]}-{rest}" if len(primary) <= _LONGEST_CODE and primary in _tags() else None


def language_code(name: str) -> str | None:
    """The code for an English name, a code or a tag such as `de-AT`, in any letter case."""
    tag = language_tag(name)
    return tag and tag.partition("-")[0]


def language_key(name: str) -> str:
    """What a language is stored under: its code or, if it has none, its name in lower case."""
    return language_code(name) or name.strip().lower()


def language_name(key: str) -> str:
    """The English name for a code or key."""
    return "Undetermined" if key == UNDETERMINED else _names()[key][0] if key in _names() else key.title()


@cache
def _names() -> dict[str, list[str]]:
    _, *lines = Path(__file__).with_name("names.tsv").read_text("utf-8").splitlines()
    return {tag: names for tag, *names in (line.split("\t") for line in lines)}


@cache
def _tags() -> dict[str, str]:
    """Where a name is spelled like a code, as Ga is like Irish's `ga`, the code wins."""
    named = {name.lower(): tag for tag, names in _names().items() for name in names}
    return named | {tag.lower(): tag for tag in _names()}
