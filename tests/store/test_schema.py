import stat
import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from learning import ENGLISH, learn, write
from wordhint_store.database import writing
from wordhint_store.location import database_path
from wordhint_store.migrate import known_revisions, upgrade
from wordhint_store.schema import REVISION, metadata


def _layout(connection):
    """What Alembic's comparison leaves out."""
    keys = "SELECT m.name, c.name, c.pk FROM sqlite_master m, pragma_table_info(m.name) c WHERE c.pk"
    options = (
        "SELECT name, sql LIKE '%WITHOUT ROWID%', sql LIKE '%AUTOINCREMENT%', sql LIKE '%WHERE%' FROM sqlite_master"
    )
    rows = [*connection.exec_driver_sql(keys), *connection.exec_driver_sql(options)]
    return {tuple(row) for row in rows if "alembic" not in row[0]}


def test_the_migrations_give_the_schema():
    with writing() as created, create_engine("sqlite://").connect() as migrated:
        upgrade(migrated)
        assert compare_metadata(MigrationContext.configure(migrated), metadata) == []
        assert _layout(migrated) == _layout(created)
        assert MigrationContext.configure(created).get_current_revision() == REVISION
    assert known_revisions()[0] == REVISION


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_store(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDHINT_HOME", str(tmp_path / "a new? #folder"))
    with writing():
        files = list(database_path().parent.iterdir())
        assert len(files) == 3
        assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    assert stat.S_IMODE(database_path().parent.stat().st_mode) == 0o700


def _imported_by_loading():
    code = "import sys; from wordhint.models.stored import *; dict(load_learned().personal); print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_a_language_without_a_pack_does_not_import_sqlalchemy():
    code = "import sys, wordhint; wordhint.predict('Tere ', 'et'); print(*sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)  # Any packs are prepared once.
    assert "sqlalchemy" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_loading_creates_nothing_and_imports_only_what_it_needs(home, tmp_path):
    assert not {"sqlalchemy", "numpy"} & set(_imported_by_loading())
    assert not list(home.iterdir())
    learn([write(tmp_path / "English.txt", ENGLISH)])
    assert {"sqlalchemy", "alembic"} & set(_imported_by_loading()) == {"sqlalchemy"}
