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

REVISION = "0001"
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
    Index("workspace_sources", "workspace_id", "path", unique=True),
    Index("personal_sources", "path", unique=True, sqlite_where=text("workspace_id IS NULL")),
)

# A part is a source's text in one language. Ids are never used again, so a set of them identifies a layer's state.
parts = Table(
    "parts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", ForeignKey("sources.id"), nullable=False, index=True),
    Column("language", Text, nullable=False),
    Column("stated", Boolean, nullable=False),
    Column("words", Integer, nullable=False),
    Column("min_count", Integer, nullable=False),
    sqlite_autoincrement=True,
)


def _counts(name: str, *key: Column[int] | Column[str]) -> Table:
    part = Column("part_id", Integer, ForeignKey("parts.id"), primary_key=True)
    return Table(name, metadata, part, *key, Column("count", Integer, nullable=False), sqlite_with_rowid=False)


word_ngrams = _counts("word_ngrams", Column("n", Integer, primary_key=True), Column("ngram", Text, primary_key=True))
letter_ngrams = _counts("letter_ngrams", Column("ngram", Text, primary_key=True))
spellings = _counts("spellings", Column("word", Text, primary_key=True), Column("spelling", Text, primary_key=True))
dropped_ngrams = _counts(
    "dropped_ngrams", Column("n", Integer, primary_key=True), Column("seen", Integer, primary_key=True)
)
PART_TABLES = (word_ngrams, letter_ngrams, spellings, dropped_ngrams)

forgotten_words = Table(
    "forgotten_words",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("salt", LargeBinary, nullable=False),
)

# Derived from the counts, to load a large layer quickly. Deleting a personal count empties it.
cache = Table(
    "cache",
    metadata,
    Column("key", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
    Column("data", LargeBinary, nullable=False),
)
