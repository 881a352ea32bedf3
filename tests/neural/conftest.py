import shutil

import pytest

from wordhint.models.starters import load_starter
from wordhint.neural.installing import install
from wordhint.neural.manifest import has_extra
from wordhint.suggest.rescoring.reranker import starter_vocabulary

collect_ignore = (
    [] if has_extra() else ["test_installing.py", "test_playground.py", "test_running.py", "test_transformer.py"]
)


class Silence:
    def preparing(self, steps):
        return lambda: None


@pytest.fixture
def install_folder(home):
    return lambda folder: (home / "neural", install(str(folder), [], Silence()))


@pytest.fixture(scope="session")
def zealot(tmp_path_factory):
    """The folder of a model that always expects `zoo`."""
    from tiny_models import save_expecting

    starter = load_starter("en")
    common = map(starter.words.__getitem__, starter.frequencies.argsort()[-5000:].tolist())
    return save_expecting(tmp_path_factory.mktemp("zealot"), "zoo", common)


@pytest.fixture(scope="session")
def _prepared(zealot, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDHINT_HOME", str(home := tmp_path_factory.mktemp("prepared")))
        install(str(zealot), [starter_vocabulary(load_starter("en"))], Silence())
    return home / "neural"


@pytest.fixture
def installed(_prepared, home):
    """The zealot, in this test's data folder."""
    return shutil.copytree(_prepared, home / "neural")
