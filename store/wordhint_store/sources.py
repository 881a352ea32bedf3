"""The files that were learned.

A `root` names a workspace. None stands for the personal layer, which `wordhint learn` fills.
"""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, func, select

from wordhint_store.database import Transaction
from wordhint_store.parts import delete_parts
from wordhint_store.rows import among
from wordhint_store.schema import parts, sources
from wordhint_store.workspaces import workspace_id

_PATHS_A_STATEMENT = 500
_AFTER_SEPARATOR = chr(ord(os.sep) + 1)


@dataclass(frozen=True)
class Source:
    """A file as it was when it was learned."""

    path: str
    size: int
    modified_ns: int
    read_by: str | None = field(default=None, compare=False)
    """What read the file. In a workspace it is read again once that changes, and None marks it as forgotten."""
    digest: bytes | None = field(default=None, compare=False)
    """Of a forgotten file's bytes, to tell a change from a touch."""


def list_sources(store: Transaction, root: str | None) -> dict[str, Source]:
    """The sources by their paths."""
    return _listed(store, _belongs_to(root))


def list_sources_at(store: Transaction, root: str | None, places: Iterable[str]) -> dict[str, Source]:
    """Those that are among these places or lie below one, at a cost that does not grow with the others."""
    found, path = dict[str, Source](), sources.c.path
    for place in (place.rstrip(os.sep) for place in places):
        near = (path >= place) & (path < place + _AFTER_SEPARATOR)
        found |= _listed(store, _belongs_to(root) & near & ((path == place) | (path >= place + os.sep)))
    return found


def list_unpooled_sources(store: Transaction, root: str) -> dict[str, Source]:
    """Those that have rows of their own."""
    unpooled = select(parts.c.source_id).where(parts.c.pool_id.is_(None), parts.c.workspace_id == workspace_id(root))
    return _listed(store, sources.c.id.in_(unpooled))


def add_sources(store: Transaction, root: str | None, new: Collection[Source]) -> dict[str, int]:
    """The new sources' ids by their paths. Their workspace must exist."""
    ids = {source.path: at for at, source in enumerate(new, (store.scalar(select(func.max(sources.c.id))) or 0) + 1)}
    if rows := [{"id": ids[source.path], **vars(source)} for source in new]:
        store.execute(sources.insert().values(workspace_id=workspace_id(root)), rows)
    return ids


def delete_sources(store: Transaction, root: str | None, paths: Iterable[str]) -> None:
    """Delete sources with all that was counted in them."""
    names, ids = list(paths), list[int]()
    for start in range(0, len(names), _PATHS_A_STATEMENT):
        chosen = sources.c.path.in_(names[start : start + _PATHS_A_STATEMENT])
        ids += store.scalars(select(sources.c.id).where(_belongs_to(root), chosen))
    if ids:
        delete_parts(store, ids)
        store.execute(sources.delete().where(among(sources.c.id, ids)))


def _listed(store: Transaction, chosen: ColumnElement[bool]) -> dict[str, Source]:
    columns = sources.c
    query = select(columns.path, columns.size, columns.modified_ns, columns.read_by, columns.digest).where(chosen)
    return {row.path: Source(*row) for row in store.execute(query.order_by(columns.path))}


def _belongs_to(root: str | None) -> ColumnElement[bool]:
    return sources.c.workspace_id == workspace_id(root)
