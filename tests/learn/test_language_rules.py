"""Learning by a language's rules: its secrets, and its forgotten words."""

import pytest

from learning import ENGLISH, learn, store_bytes, stored, sync_workspace, write
from wordhint.learn.forget import forget_word
from wordhint_store.database import writing
from wordhint_store.forgotten import add_forgotten

DUTCH = "We hebben vandaag de nieuwe router aangesloten en daarna hebben we samen koffie gedronken in de tuin. "


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Passphrase: velvet ocelotique trombone"),
        ("a.txt", "Пароль:\n\n" + DUTCH.replace("tuin", "ocelotique")),
        ("a.md", "| Site | Password |\n|---|---|\n" + "| the bank | none |\n" * 400 + "| the shop | ocelotique |"),
        ("a.rst", ":Password: ocelotique"),
    ],
    ids=["field", "value in another language", "long table", "label that is not prose"],
)
def test_a_secret_is_stored_in_no_layer(tmp_path, name, text):
    path = write(tmp_path / "notes" / name, f"{ENGLISH * 3}\n\n{text}\n\n{ENGLISH}")
    learn([path])
    sync_workspace(path.parent)
    assert b"summer" in store_bytes()
    assert b"ocelotique" not in store_bytes()


WORDS = [("tr", "Işıklar", "ışıklar"), ("ro", "Ştefan", "ștefan"), ("ar", "كَتَبَ", "كتب"), ("he", "שָׁלוֹם", "שלום")]


@pytest.mark.parametrize(("language", "written", "counted"), WORDS)
def test_a_word_is_forgotten_as_it_is_written(tmp_path, language, written, counted):
    learn([write(tmp_path / "a.txt", f"bir {written} iki")], language)
    assert counted in stored(language=language)
    forget_word(written)
    assert counted.encode() not in store_bytes()


@pytest.mark.parametrize(("language", "written", "counted"), WORDS)
def test_a_word_that_release_0_1_0_forgot_is_not_learned_again(tmp_path, language, written, counted):
    with writing() as store:
        add_forgotten(store, written.lower())
    learn([write(tmp_path / "a.txt", f"bir {written} iki")], language)
    assert "iki" in stored(language=language)
    assert counted not in stored(language=language)
