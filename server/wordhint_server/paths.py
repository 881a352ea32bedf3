"""File URIs as paths that can be compared."""

from pathlib import Path

from pygls.uris import to_fs_path


def path_of(uri: str) -> Path | None:
    """With links resolved in the folders, so that a file that is itself a link keeps its place. None if no file."""
    name = to_fs_path(uri)
    return Path(name).parent.resolve() / Path(name).name if name else None
