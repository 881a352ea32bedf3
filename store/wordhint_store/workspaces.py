"""The workspaces that were learned, each named by its root, and what their limits left out."""

from collections.abc import Iterable, Mapping
from datetime import date

from sqlalchemy import ColumnElement, bindparam, select
from sqlalchemy.dialects.sqlite import insert

from wordhint_store.database import Transaction
from wordhint_store.schema import PART_TABLES, omissions, parts, sources, workspaces


def list_workspaces(store: Transaction) -> dict[str, date]:
    """Each workspace's root and the day of its last use."""
    return {row.root: row.last_used for row in store.execute(select(workspaces).order_by(workspaces.c.root))}


def use_workspace(store: Transaction, root: str, day: date) -> None:
    row = insert(workspaces).values(root=root, last_used=day)
    store.execute(row.on_conflict_do_update(["root"], set_={"last_used": day}))


def delete_workspace(store: Transaction, root: str) -> None:
    its_parts = select(parts.c.id).where(parts.c.workspace_id == workspace_id(root))
    for table in PART_TABLES:
        store.execute(table.delete().where(table.c.part_id.in_(its_parts)))
    for table in (parts, sources, omissions):
        store.execute(table.delete().where(table.c.workspace_id == workspace_id(root)))
    store.execute(workspaces.delete().where(workspaces.c.root == root))


def workspace_id(root: str | None) -> ColumnElement[int] | None:
    """None stands for the personal layer, on both sides."""
    return None if root is None else select(workspaces.c.id).where(workspaces.c.root == root).scalar_subquery()


def list_omissions(store: Transaction, root: str) -> dict[str, str]:
    """Each path that a limit left out, with the reason."""
    query = select(omissions).where(omissions.c.workspace_id == workspace_id(root)).order_by(omissions.c.path)
    return {row.path: row.reason for row in store.execute(query)}


def change_omissions(store: Transaction, root: str, removed: Iterable[str], added: Mapping[str, str]) -> None:
    if rows := [{"gone": path} for path in (*removed, *added)]:
        chosen = (omissions.c.workspace_id == workspace_id(root)) & (omissions.c.path == bindparam("gone"))
        store.execute(omissions.delete().where(chosen), rows)
    if rows := [{"path": path, "reason": reason} for path, reason in added.items()]:
        store.execute(omissions.insert().values(workspace_id=workspace_id(root)), rows)
