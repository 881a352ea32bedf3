"""Each source's text in one language, and the pools in which many such parts keep their counts together."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import select

from wordhint_store.cache import clear_cache
from wordhint_store.database import Transaction
from wordhint_store.pools import subtract_shares
from wordhint_store.rows import among, of_parts
from wordhint_store.schema import PART_TABLES, parts, sources
from wordhint_store.workspaces import workspace_id


@dataclass(frozen=True)
class Part:
    """A source's text in one language."""

    id: int
    path: str
    language: str
    words: int
    pool_id: int | None


@dataclass(frozen=True)
class Holder:
    """What rows of n-grams belong to: a pool, or a part that is in none. Its rows change only with its `words`."""

    id: int
    language: str
    stated: bool
    """Whether the user gave the language, as against our detecting it."""
    words: int
    is_pool: bool


def list_parts(store: Transaction, root: str | None) -> list[Part]:
    query = select(parts.c.id, sources.c.path, parts.c.language, parts.c.words, parts.c.pool_id)
    query = query.join_from(parts, sources).where(sources.c.workspace_id == workspace_id(root))
    return [Part(*row) for row in store.execute(query.order_by(parts.c.id))]


def list_holders(store: Transaction, root: str | None) -> list[Holder]:
    query = select(parts.c.id, parts.c.language, parts.c.stated, parts.c.words, parts.c.source_id.is_(None))
    query = query.where(parts.c.pool_id.is_(None), parts.c.workspace_id == workspace_id(root))
    return [Holder(*row) for row in store.execute(query.order_by(parts.c.id))]


@dataclass(frozen=True)
class NewPart:
    source_id: int | None
    """None for a pool."""
    language: str
    stated: bool
    words: int
    min_count: int
    pool_id: int | None = None


def add_parts(store: Transaction, root: str | None, new: Collection[NewPart]) -> list[int]:
    """The ids of the new parts, which no earlier part has had."""
    store.execute(parts.insert().values(workspace_id=workspace_id(root)), list(map(vars, new)))
    return sorted(store.scalars(select(parts.c.id).order_by(parts.c.id.desc()).limit(len(new))))


def delete_parts(store: Transaction, source_ids: Collection[int]) -> None:
    """Delete these sources' parts and their counts. SQLite's cascades would take four times as long."""
    doomed = store.execute(select(parts).where(among(parts.c.source_id, source_ids))).all()
    ids, members = [part.id for part in doomed], defaultdict(list)
    for part in doomed:
        if part.pool_id:
            members[part.pool_id].append(part)
    for pool_id, leaving in members.items():
        pool = parts.c.id == pool_id
        before = store.execute(select(parts.c.words).where(pool)).scalar_one()
        if left := before - sum(part.words for part in leaving):
            subtract_shares(store, pool_id, [part.id for part in leaving], left / before)
            store.execute(parts.update().where(pool).values(words=left))
        else:
            ids.append(pool_id)
    for table in PART_TABLES:
        store.execute(table.delete().where(of_parts(table, ids)))
    store.execute(parts.delete().where(among(parts.c.id, ids)))
    clear_cache(store, {part.language for part in doomed if part.workspace_id is None})
