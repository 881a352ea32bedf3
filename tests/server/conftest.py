import pytest

from lsp_client import started


@pytest.fixture(scope="session")
def shared_editor(tmp_path_factory):
    with started(tmp_path_factory.mktemp("home"), initializationOptions={"statusNotifications": True}) as editor:
        yield editor


@pytest.fixture
def editor(shared_editor):
    """One server with no workspace and no store, back at its default settings, for the tests that need no more."""
    shared_editor.configure()
    shared_editor.received.clear()
    logged = shared_editor.log()
    yield shared_editor
    assert shared_editor.log() == logged
