import pickle

import pytest

from learning import ENGLISH, GERMAN, learn, store_bytes, sync_workspace, write
from wordhint.errors import WordhintError
from wordhint.learn.dictionary import add_abbreviation, add_word_list, add_words
from wordhint.learn.forget import forget_everything, forget_word, undo_forgetting
from wordhint.models.stored import Learned, load_learned, load_update


def test_words_and_abbreviations_are_added_listed_suggested_and_removed(cli):
    assert cli("add", "K8s", "ada@example.org", "Zo\u0308rblat").returncode == 0
    assert cli("add", "--expand", "br", "Best regards").returncode == 0
    listed = cli("status").stdout.splitlines()
    assert {"  K8s, Zörblat, ada@example.org", "  br: Best regards"} <= set(listed)
    assert "Zörblat" in cli("predict", "--language", "fr", "Nous avons vu Zörb").stdout
    assert cli("forget", "k8s", "ada@example.org", "br", "zörblat").returncode == 0
    learned = load_learned()
    assert (learned.words, learned.expansions) == ((), {})
    assert ["zörblat" in learned.forgotten, "br" in learned.forgotten] == [True, False]
    assert not [trace for trace in (b"k8s", b"example.org", b"regards", b"rblat") if trace in store_bytes()]


@pytest.mark.parametrize(
    "text",
    [
        "# Vim\n/encoding=utf-8\nZörblat\nK8s/=\nteh/!\n#nsure\nand\\/or\n",
        "3\nZörblat/SM\nK8s\tpo:noun\nand\\/or po:conjunction\n*teh\n",
        "Zörblat\r\nK8s \r\n\r\nand\\/or\r\nK8s",
        "personal_ws-1.1 en 3 utf-8\nZörblat\nK8s\nand\\/or\n",
    ],
    ids=["Vim", "Hunspell", "Harper", "Aspell"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_word_lists(tmp_path, text, encoding):
    (path := tmp_path / "words").write_bytes(text.encode(encoding))
    assert add_word_list(path) == (["Zörblat", "K8s", "and/or"], [])


def test_only_adding_it_by_name_brings_a_forgotten_word_back(tmp_path):
    forget_word("Zorblat")
    assert add_word_list(write(tmp_path / "words", "Zorblat\nNew York\nK8s")) == (["K8s"], ["Zorblat", "New York"])
    add_words(["Zorblat"])
    assert "zorblat" not in load_learned().forgotten


@pytest.mark.parametrize("text", ["", "two words", "a\x1b[2J", "...", "x" * 300, "caf\udce9"])
def test_what_is_no_word_is_refused(text, home):
    with pytest.raises(WordhintError, match="is not one word"):
        add_words(["fine", text])
    assert not list(home.iterdir())


def test_updates_carry_them_and_undoing_brings_them_back():
    add_words(["K8s"])
    add_abbreviation("br", "Best regards,\nAda")
    first = pickle.loads(pickle.dumps(load_update(None, {})))
    before = first.apply(Learned())
    assert (before.words, before.expansions) == (("K8s",), {"br": "Best regards,\nAda"})
    forgotten = forget_word("K8s")
    after = load_update(None, first.stamps).apply(before)
    assert (after.words, after.expansions) == ((), before.expansions)
    undo_forgetting(forgotten)
    assert not load_update(None, first.stamps)
    forget_everything()
    assert load_update(None, {}).stamps == {}


def test_names_come_from_every_language_and_layer(tmp_path):
    learn([write(tmp_path / "a.txt", f"{ENGLISH}I met Zorblat, and I saw the River, Zorblat's river.")])
    write(tmp_path / "work" / "b.txt", f"{GERMAN}Dann kommt Zorblat mit dem iPhone.")
    sync_workspace(tmp_path / "work")
    assert load_learned().names == {"Zorblat": 1, "Zorblat's": 1}
    names = load_learned(tmp_path / "work").names
    assert (names["Zorblat"], names["iPhone"]) == (2, 1)
