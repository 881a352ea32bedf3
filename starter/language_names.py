"""`python -m starter.language_names` writes the table of languages' names from Babel's copy of the Unicode CLDR."""

from collections import defaultdict
from pathlib import Path

from babel import Locale

TABLE = Path(__file__).parents[1] / "core/wordhint/languages/names.tsv"

_HEADER = "# Made by starter/language_names.py from the Unicode CLDR, © Unicode, Inc., under the Unicode License v3.\n"
_NO_LANGUAGE = {"und", "mul", "mis", "zxx", "root"}
_MERGED = {"hr": "sh", "bs": "sh", "sr": "sh", "no": "nb", "fil": "tl"}
"""Codes that wordhint counts under another."""
_PRINTED = {
    "bn": "Bengali", "dv": "Dhivehi", "ff": "Fulah", "ht": "Haitian", "li": "Limburgan", "mi": "Maori",
    "nb": "Norwegian", "nn": "Nynorsk", "ny": "Chichewa", "os": "Ossetian", "st": "Sotho",
}  # fmt: skip
"""Where wordhint's name is not CLDR's. Users' sample files and exported models are named so."""
_SYNONYMS = {"nb": ["Bokmål"], "fa": ["Farsi"], "sl": ["Slovene"], "zh": ["Mandarin"]}


def table() -> str:
    """A line for each language or regional variety: its tag, the name to print, and its other names and codes."""
    english = {code: name for code, name in Locale("en").languages.items() if code not in _NO_LANGUAGE}
    rows = defaultdict(list, {code: [name] for code, name in _PRINTED.items()})
    for code in sorted(english, key=_MERGED.__contains__):
        rows[_tag(code)] += [english[code], *[code] * (code in _MERGED)]
    lines = ("\t".join(dict.fromkeys([tag, *names, *_SYNONYMS.get(tag, [])])) for tag, names in sorted(rows.items()))
    return _HEADER + "\n".join(lines) + "\n"


def _tag(code: str) -> str:
    language, *rest = code.split("_")
    return "-".join([_MERGED.get(language, language), *rest])


if __name__ == "__main__":
    TABLE.write_text(table(), "utf-8")
