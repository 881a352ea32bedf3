"""Pools, added words and omissions; and the counts of release 0.1.0 brought under the new rules."""

from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from alembic import op

from wordhint.languages.names import language_key
from wordhint.learn.stored_names import digest_of
from wordhint.sources.roots import refusal
from wordhint_store.database import note_erasure

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    was_used = op.get_bind().exec_driver_sql("SELECT count(*) FROM sources").scalar()
    _delete_refused_workspaces()
    op.execute("UPDATE sources SET read_by = 'outdated' WHERE read_by IS NOT NULL")  # To be read by the new rules.
    op.execute("DELETE FROM cache")  # Its symbols were numbered with one mark fewer.
    _rename_languages()
    op.add_column("sources", sa.Column("digest", sa.LargeBinary))
    _note_forgotten_files()
    _allow_pools()
    op.execute("DELETE FROM letter_ngrams WHERE part_id IN (SELECT id FROM parts WHERE workspace_id)")  # Now derived.
    _number_rows("word_ngrams", ["n"], ["ngram"])
    _number_rows("spellings", [], ["word", "spelling"])
    op.create_table(
        "shares",
        sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id"), primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "omissions",
        sa.Column("workspace_id", sa.Integer, sa.ForeignKey("workspaces.id"), primary_key=True),
        sa.Column("path", sa.Text, primary_key=True),
        sa.Column("reason", sa.Text, nullable=False),
    )
    op.create_table("added_words", sa.Column("word", sa.Text, primary_key=True), sqlite_with_rowid=False)
    op.create_table(
        "abbreviations",
        sa.Column("short", sa.Text, primary_key=True),
        sa.Column("expansion", sa.Text, nullable=False),
    )
    if was_used:
        note_erasure(op.get_bind())  # Counts have been deleted or moved, and the file is half empty.


def _delete_refused_workspaces() -> None:
    roots = op.get_bind().exec_driver_sql("SELECT id, root FROM workspaces")
    refused = ", ".join(str(number) for number, root in roots if refusal(Path(root)))
    sources = f"SELECT id FROM sources WHERE workspace_id IN ({refused})"
    for table in ("word_ngrams", "letter_ngrams", "spellings", "dropped_ngrams"):
        op.execute(f"DELETE FROM {table} WHERE part_id IN (SELECT id FROM parts WHERE source_id IN ({sources}))")
    op.execute(f"DELETE FROM parts WHERE source_id IN ({sources})")
    op.execute(f"DELETE FROM sources WHERE workspace_id IN ({refused})")
    op.execute(f"DELETE FROM workspaces WHERE id IN ({refused})")


def _rename_languages() -> None:
    """`hr`, `bs` and `sr` are now `sh`, and more names have a code."""
    store = op.get_bind()
    for old in store.exec_driver_sql("SELECT DISTINCT language FROM parts").scalars().all():
        store.exec_driver_sql("UPDATE parts SET language = ? WHERE language = ?", (language_key(old), old))


def _note_forgotten_files() -> None:
    """Without a digest, a mere touch would have one learned again."""
    store = op.get_bind()
    forgotten = "SELECT id, path, size, modified_ns FROM sources WHERE workspace_id AND read_by IS NULL"
    for number, name, *state in store.exec_driver_sql(forgotten).all():
        with suppress(OSError):
            if [(status := Path(name).stat()).st_size, status.st_mtime_ns] == state:
                store.exec_driver_sql("UPDATE sources SET digest = ? WHERE id = ?", (digest_of(Path(name)), number))


def _allow_pools() -> None:
    with op.batch_alter_table("parts", table_kwargs={"sqlite_autoincrement": True}) as parts:
        parts.alter_column("source_id", nullable=True)
        parts.add_column(sa.Column("workspace_id", sa.Integer, sa.ForeignKey("workspaces.id", name="its_workspace")))
        parts.add_column(sa.Column("pool_id", sa.Integer, sa.ForeignKey("parts.id", name="its_pool")))
    op.execute("UPDATE parts SET workspace_id = (SELECT workspace_id FROM sources WHERE sources.id = source_id)")
    op.create_index("pooled_parts", "parts", ["pool_id", "workspace_id"])


def _number_rows(table: str, keys: list[str], texts: list[str]) -> None:
    op.rename_table(table, "unnumbered")
    op.create_table(
        table,
        sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id"), primary_key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in (*keys, "number")),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        sa.Column("count", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    columns = ", ".join(["part_id", *keys, "row_number() OVER ()", *texts, "count"])
    op.execute(f"INSERT INTO {table} SELECT {columns} FROM unnumbered")
    op.drop_table("unnumbered")
