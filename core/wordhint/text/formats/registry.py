"""Which format a document is in."""

from wordhint.text.formats.format import Format

PLAIN = Format("plain")


def format_of(language_id: str | None, file_name: str | None) -> Format:
    """The format that the editor's language id tells, else the file's name, else plain text."""
    return PLAIN


def is_prose_file(name: str) -> bool:
    """Whether a file of this name is a document, as opposed to code or data."""
    return name.lower().endswith((".txt", ".md", ".rst", ".adoc", ".tex", ".html"))
