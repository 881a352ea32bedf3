"""Sources, their counts and forgotten words."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "workspaces",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("root", sa.Text, nullable=False, unique=True),
        sa.Column("last_used", sa.Date, nullable=False),
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("workspace_id", sa.Integer, sa.ForeignKey("workspaces.id")),
        sa.Column("path", sa.Text, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("modified_ns", sa.Integer, nullable=False),
        sa.Column("read_by", sa.Text),
    )
    op.create_index("workspace_sources", "sources", ["workspace_id", "path"], unique=True)
    op.create_index("personal_sources", "sources", ["path"], unique=True, sqlite_where=sa.text("workspace_id IS NULL"))
    op.create_table(
        "parts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id"), nullable=False, index=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("stated", sa.Boolean, nullable=False),
        sa.Column("words", sa.Integer, nullable=False),
        sa.Column("min_count", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    keys: dict[str, dict[str, type[sa.Integer | sa.Text]]] = {
        "word_ngrams": {"n": sa.Integer, "ngram": sa.Text},
        "letter_ngrams": {"ngram": sa.Text},
        "spellings": {"word": sa.Text, "spelling": sa.Text},
        "dropped_ngrams": {"n": sa.Integer, "seen": sa.Integer},
    }
    for table, key in keys.items():
        op.create_table(
            table,
            sa.Column("part_id", sa.Integer, sa.ForeignKey("parts.id"), primary_key=True),
            *(sa.Column(name, kind, primary_key=True) for name, kind in key.items()),
            sa.Column("count", sa.Integer, nullable=False),
            sqlite_with_rowid=False,
        )
    op.create_table(
        "forgotten_words",
        sa.Column("hash", sa.LargeBinary, primary_key=True),
        sa.Column("salt", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "cache",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("stamp", sa.Text, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
