"""The tables of the user's database. migrations/ creates them, and a test keeps the two alike."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

REVISION = "0002"
"""The newest migration. Knowing it here spares importing Alembic when the database is up to date."""

metadata = MetaData()

workspaces = Table(
    "workspaces",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("root", Text, nullable=False, unique=True),
    Column("last_used", Date, nullable=False),
)

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("workspace_id", ForeignKey("workspaces.id")),  # NULL for what `wordhint learn` read.
    Column("path", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("modified_ns", Integer, nullable=False),
    Column("read_by", Text),
    Column("digest", LargeBinary),
    Index("workspace_sources", "workspace_id", "path", unique=True),
    Index("personal_sources", "path", unique=True, sqlite_where=text("workspace_id IS NULL")),
)

omissions = Table(
    "omissions",
    metadata,
    Column("workspace_id", Integer, ForeignKey("workspaces.id"), primary_key=True),
    Column("path", Text, primary_key=True),
    Column("reason", Text, nullable=False),
)

# A part is a source's text in one language. Ids are never used again, so a set of them identifies a layer's state.
# A pool is a part without a source, whose rows are the sum of the parts that name it in `pool_id`.
parts = Table(
    "parts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", ForeignKey("sources.id"), index=True),
    Column("language", Text, nullable=False),
    Column("stated", Boolean, nullable=False),
    Column("words", Integer, nullable=False),
    Column("min_count", Integer, nullable=False),
    Column("workspace_id", ForeignKey("workspaces.id")),
    Column("pool_id", ForeignKey("parts.id")),
    Index("pooled_parts", "pool_id", "workspace_id"),
    sqlite_autoincrement=True,
)


def _counts(name: str, *columns: Column[int] | Column[str]) -> Table:
    part = Column("part_id", Integer, ForeignKey("parts.id"), primary_key=True)
    return Table(name, metadata, part, *columns, Column("count", Integer, nullable=False), sqlite_with_rowid=False)


# `number` runs through a part's n-grams and spellings, and is how a share refers to them.
word_ngrams = _counts(
    "word_ngrams",
    Column("n", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ngram", Text, nullable=False),
)
spellings = _counts(
    "spellings",
    Column("number", Integer, primary_key=True),
    Column("word", Text, nullable=False),
    Column("spelling", Text, nullable=False),
)
letter_ngrams = _counts("letter_ngrams", Column("ngram", Text, primary_key=True))
dropped_ngrams = _counts(
    "dropped_ngrams", Column("n", Integer, primary_key=True), Column("seen", Integer, primary_key=True)
)
shares = Table(
    "shares",
    metadata,
    Column("part_id", Integer, ForeignKey("parts.id"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
PART_TABLES = (word_ngrams, letter_ngrams, spellings, dropped_ngrams, shares)

added_words = Table("added_words", metadata, Column("word", Text, primary_key=True), sqlite_with_rowid=False)

abbreviations = Table(
    "abbreviations",
    metadata,
    Column("short", Text, primary_key=True),
    Column("expansion", Text, nullable=False),
)

forgotten_words = Table(
    "forgotten_words",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("salt", LargeBinary, nullable=False),
)

# Derived from the counts, to load a large layer quickly. Deleting a personal count deletes its language's row.
cache = Table(
    "cache",
    metadata,
    Column("key", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
