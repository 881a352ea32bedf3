from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest

from wordhint_store.mapped import map_pack
from wordhint_store.packs import write_pack


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    path = tmp_path / "a #1?.sqlite"
    write_pack(path, {"none": np.zeros((0, 3)), "rows": np.arange(6, dtype=np.uint8).reshape(2, 3)})
    return path


def doubled(arrays):
    return {name: array * 2 for name, array in arrays.items()}


def test_a_pack_is_prepared_once(pack):
    map_pack(pack, doubled)
    arrays = map_pack(pack, pytest.fail)
    assert arrays["rows"].tolist() == [[0, 2, 4], [6, 8, 10]]
    assert arrays["none"].shape == (0, 3)


def test_a_new_pack_or_layout_is_prepared_again(pack):
    map_pack(pack, doubled)
    assert map_pack(pack, layout=1)["rows"][1, 2] == 5
    write_pack(pack, {"rows": np.arange(9000)})
    assert map_pack(pack, layout=1)["rows"][-1] == 8999


@pytest.mark.parametrize("kept", [0, 20, 130])
def test_a_file_that_was_cut_short_is_made_again(pack, kept):
    map_pack(pack)
    (ready,) = pack.parent.rglob("*.arrays")
    ready.write_bytes(ready.read_bytes()[:kept])
    assert map_pack(pack)["rows"][1, 2] == 5


def test_a_cache_folder_that_cannot_be_written_is_done_without(pack):
    (pack.parent / "cache").touch()
    assert map_pack(pack, doubled)["rows"][1, 2] == 10


def test_a_thread_that_prepares_a_pack_too_does_not_damage_the_first_ones(pack):
    begun, finished, ones = Event(), Event(), np.ones(9000)

    class Stalled(dict):
        def values(self):
            yield ones
            begun.set()
            finished.wait(10)
            yield from (ones, ones)

    class Interrupted(dict):
        def values(self):
            yield from (ones, ones)
            thread.submit(map_pack, pack, lambda _: Stalled(self))
            assert begun.wait(10)
            yield ones

    with ThreadPoolExecutor(1) as thread:
        total = map_pack(pack, lambda _: Interrupted.fromkeys("abc", ones))["b"].sum()
        finished.set()
    assert total == 9000
