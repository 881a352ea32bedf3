import pytest

from starter.packages import DICTIONARIES


@pytest.fixture
def dictionary(tmp_path):
    """Puts a small Hunspell dictionary into the cache `tmp_path`, where a fetched one would lie."""

    def write(name: str, words: str) -> None:
        version = DICTIONARIES[name].version.replace(":", "_")
        folder = tmp_path / "packages" / f"{name}-{version}" / "usr/share/hunspell"
        folder.mkdir(parents=True)
        (folder / "small.aff").write_text("SET UTF-8\n", "utf-8")
        (folder / "small.dic").write_text("\n".join([str(len(words.split())), *words.split(), ""]), "utf-8")

    return write
