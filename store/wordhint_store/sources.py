"""The files that were learned, their parts in each language, and the workspaces they belong to.

A `root` names a workspace. None stands for the personal layer, which `wordhint learn` fills.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import date

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from wordhint_store.cache import clear_cache
from wordhint_store.database import Transaction
from wordhint_store.schema import PART_TABLES, parts, sources, workspaces


@dataclass(frozen=True)
class Source:
    """A file as it was when it was learned."""

    path: str
    size: int
    modified_ns: int
    read_by: str | None = field(default=None, compare=False)
    """What read a workspace's file, which is read again once that changes. None if it must wait for the file to."""


@dataclass(frozen=True)
class Part:
    """A source's text in one language."""

    id: int
    path: str
    modified_ns: int
    language: str
    stated: bool
    """Whether the user gave the language, as against our detecting it."""
    words: int


def list_workspaces(store: Transaction) -> dict[str, date]:
    """Each workspace's root and the day of its last use."""
    return {row.root: row.last_used for row in store.execute(select(workspaces).order_by(workspaces.c.root))}


def use_workspace(store: Transaction, root: str, day: date) -> None:
    row = insert(workspaces).values(root=root, last_used=day)
    store.execute(row.on_conflict_do_update(["root"], set_={"last_used": day}))


def delete_workspace(store: Transaction, root: str) -> None:
    delete_sources(store, root, list_sources(store, root))
    store.execute(workspaces.delete().where(workspaces.c.root == root))


def list_sources(store: Transaction, root: str | None) -> dict[str, Source]:
    """The sources by their paths."""
    query = select(sources.c.path, sources.c.size, sources.c.modified_ns, sources.c.read_by).where(_belongs_to(root))
    return {row.path: Source(*row) for row in store.execute(query.order_by(sources.c.path))}


def add_source(store: Transaction, root: str | None, source: Source) -> int:
    """The id of a new source, whose workspace must exist."""
    row = sources.insert().values(workspace_id=_workspace_id(root), **asdict(source))
    return store.execute(row).lastrowid


def delete_sources(store: Transaction, root: str | None, paths: Iterable[str]) -> None:
    """Delete sources with all that was counted in them. SQLite's cascades would take four times as long."""
    doomed = [{"doomed": path} for path in paths]
    if not doomed:
        return
    chosen = _belongs_to(root) & (sources.c.path == bindparam("doomed"))
    its_parts = select(parts.c.id).join(sources).where(chosen)
    for table in PART_TABLES:
        store.execute(table.delete().where(table.c.part_id.in_(its_parts)), doomed)
    store.execute(parts.delete().where(parts.c.source_id.in_(select(sources.c.id).where(chosen))), doomed)
    store.execute(sources.delete().where(chosen), doomed)
    if root is None:
        clear_cache(store)


def list_parts(store: Transaction, root: str | None) -> list[Part]:
    columns = parts.c.id, sources.c.path, sources.c.modified_ns, parts.c.language, parts.c.stated, parts.c.words
    query = select(*columns).join_from(parts, sources)
    return [Part(*row) for row in store.execute(query.where(_belongs_to(root)).order_by(parts.c.id))]


def add_part(store: Transaction, source_id: int, language: str, *, stated: bool, words: int, min_count: int) -> int:
    """The id of a new part, which no earlier part has had."""
    row = {"source_id": source_id, "language": language, "stated": stated, "words": words, "min_count": min_count}
    return store.execute(parts.insert(), row).lastrowid


def _workspace_id(root: str | None) -> ColumnElement[int] | None:
    return None if root is None else select(workspaces.c.id).where(workspaces.c.root == root).scalar_subquery()


def _belongs_to(root: str | None) -> ColumnElement[bool]:
    return sources.c.workspace_id == _workspace_id(root)
