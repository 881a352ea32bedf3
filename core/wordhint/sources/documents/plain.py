"""A document as plain text, or the reason why it has none."""

from importlib import import_module
from pathlib import Path

from wordhint.errors import WordhintError
from wordhint.sources.files import opened
from wordhint.sources.kinds import Kind


def document_text(path: Path, kind: Kind) -> str:
    """A line for each paragraph with a blank line after it, and for each row of a table, with a tab after each cell."""
    reader = import_module(f"wordhint.sources.documents.{kind.value}")
    with opened(path) as stream:
        try:
            return "".join(reader.read(stream, str(path))).replace("\N{SOFT HYPHEN}", "")
        except WordhintError:
            raise
        except Exception as error:  # Zip, zlib, XML and each library have errors of their own for a bad file.
            remedy = "Open it in its own program and save it again."
            raise WordhintError(f"{path} is damaged, or is no {kind.name} file. {remedy}") from error
