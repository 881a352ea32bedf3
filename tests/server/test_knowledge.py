"""Models that are loaded aside come into use only if nothing has changed meanwhile."""

import pytest

from learning import ENGLISH, sync_workspace, write
from wordhint.document.prediction import choose
from wordhint.learn.dictionary import add_words
from wordhint.models.stored import load_update
from wordhint_server.knowledge import Knowledge


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "note.txt", ENGLISH + " In the evening we all went to see Zorblat at the old house." * 3)
    sync_workspace(tmp_path)
    return tmp_path


def after_preloading(root, meanwhile):
    """The models in use, and those that were loaded aside."""
    knowledge, update = Knowledge(), load_update(root, {})
    coming = knowledge.copy()
    coming.update(root, update)
    coming.models(root).preload("en")
    assert "Zorblat" not in words(knowledge.models(root), "We went to see Zorb")
    meanwhile(knowledge)
    knowledge.update(root, update)
    knowledge.adopt(coming)
    return knowledge.models(root), coming.models(root)


def words(models, text):
    return [choice.suggestion().word for choice in choose(models, text, "en", "default", 3)]


def test_what_was_loaded_aside_is_not_loaded_again(root):
    in_use, preloaded = after_preloading(root, lambda knowledge: None)
    assert in_use is preloaded
    assert words(in_use, "We went to see Zorb")[0] == "Zorblat"


def test_a_word_forgotten_meanwhile_stays_forgotten(root):
    in_use, _ = after_preloading(root, lambda knowledge: knowledge.forget("Zorblat"))
    assert "Zorblat" not in words(in_use, "We went to see Zorb")


def test_a_word_added_meanwhile_stays_added(root):
    add_words(["Quimbly"])
    in_use, _ = after_preloading(root, lambda knowledge: knowledge.update(None, load_update(None, {})))
    assert words(in_use, "We went to see Quimb")[0] == "Quimbly"
    assert words(in_use, "We went to see Zorb")[0] == "Zorblat"
