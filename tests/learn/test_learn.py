import os
import shutil
from pathlib import Path

import pytest

from learning import ENGLISH, GERMAN, PROJECT, learn, learned_files, query, stored, sync_workspace, write
from wordhint.errors import WordhintError
from wordhint.learn.samples import sample_files
from wordhint.models.stored import load_learned
from wordhint.sources.reasons import Reason

NONSENSE = "qzkv wrtp xnbl ghjd mmfq"


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(PROJECT / "Learning", tmp_path / "Learning")


def test_bare_learn_exports_the_samples_and_nothing_else(cli, samples, tmp_path):
    learn([write(tmp_path / "diary.txt", "My zorblat is private.")], "en")
    write(samples / "Elvish.txt", "Elen síla lúmenn omentielvo. " * 3)
    write(samples / "README.txt", "These are samples.")
    result = cli("learn", cwd=tmp_path)
    names = ("Elvish", "English", "French", "German", "Italian", "Spanish")
    assert [line.partition(":")[0] for line in result.stdout.splitlines()] == [*names, "Wrote 12 files to Models"]
    files = {path.name: path.read_text("utf-8") for path in (tmp_path / "Models").iterdir()}
    assert set(files) == {name + kind for name in names for kind in ("Model.txt", "Ngrams.txt")}
    assert "zorblat" not in files["EnglishNgrams.txt"]
    assert "elen síla\t3\n" in files["ElvishNgrams.txt"]
    learned = load_learned()
    assert set(learned.profiles) == set(learned.personal) == {"elvish", "en", "fr", "de", "it", "es"}


def test_a_language_taken_out_of_the_samples_leaves_the_store_and_the_models(cli, samples, tmp_path):
    elvish = write(samples / "Elvish.txt", "Elen síla lúmenn omentielvo.")
    cli("learn", "--arpa", cwd=tmp_path)
    elvish.unlink()
    assert "Elvish: no longer in Learning" in cli("learn", cwd=tmp_path).stdout
    assert not list((tmp_path / "Models").glob("Elvish*"))
    assert set(load_learned().personal) == {"en", "fr", "de", "it", "es"}


@pytest.mark.parametrize("name", ["English copy", "English - Copy (2)", "English (1)", "english_2"])
def test_a_copy_of_a_sample_is_no_new_language(tmp_path, name):
    learn([write(tmp_path / "Learning" / f"{name}.txt", NONSENSE)])
    assert query("SELECT language, stated FROM parts") == [("en", True)]


@pytest.mark.parametrize("name", ["a.txt", "diary", "a.text"])
@pytest.mark.parametrize("mark", ["wordhint: off\n", "# private, wordhint: off\r\n", "\ufeffWordhint: off\r"])
def test_plain_text_that_is_marked_off_is_learned_in_no_layer(tmp_path, name, mark):
    path = write(tmp_path / "notes" / name, mark + ENGLISH)
    assert learn([path, write(path.with_name("b.txt"), GERMAN)]).skipped == {Reason.OFF: [path]}
    sync_workspace(path.parent)
    assert learned_files() == {"b.txt"}


@pytest.mark.parametrize(
    ("name", "lines"), [("a.md", 3_000), ("a.txt", 3_000), ("a.txt", 250_000), ("a.txt", 1_500_000)]
)
def test_a_file_is_off_wherever_it_says_so(tmp_path, name, lines):
    path = write(tmp_path / name, "Some words.\n" * lines + "\n<!-- wordhint: off -->\n")
    assert learn([path]).skipped == {Reason.OFF: [path]}


def test_a_secret_is_left_out_where_a_large_file_is_cut_after_its_label(tmp_path):
    filler = "." * 63 + "\n"
    learn([write(tmp_path / "a.txt", f"Password:\n\nzorblat\n{filler * 20_000}\nThe river.")], "en")
    assert "zorblat" not in stored()
    assert stored()["river"] == 1


def test_plain_text_joins_the_language_that_it_declares(tmp_path):
    learn([write(tmp_path / "a.txt", "wordhint: lang=br\nqzkv wrtp xnbl")])
    learn([write(tmp_path / "b.txt", "---\nlang: br\n---\nqzkv wrtp xnbl")])
    assert stored(language="br")["qzkv wrtp xnbl"] == 2
    assert not {"wordhint", "lang", "br"} & stored(language="br").keys()


def test_a_file_that_was_marked_off_since_loses_its_counts(tmp_path):
    learn([write(tmp_path / "a.md", ENGLISH)])
    learn([write(tmp_path / "a.md", f"<!-- wordhint: off -->\n{ENGLISH}")])
    assert stored() == {}


def test_every_missing_or_empty_sample_is_named(samples):
    (samples / "French.txt").unlink()
    (samples / "Spanish.txt").write_bytes(b"")
    (samples / "German.txt").rename(samples / "german.TXT")
    with pytest.raises(WordhintError, match=r"^\S+French.txt is missing; \S+Spanish.txt is empty\."):
        sample_files(samples)


@pytest.mark.parametrize("content", [None, b"", b" \n\n 12 \n", bytes(range(256)) * 8])
def test_a_bad_file_is_named_and_leaves_the_store_as_it_was(cli, tmp_path, content):
    learn([good := write(tmp_path / "English.txt", ENGLISH)])
    before = stored()
    write(good, "Something else.")
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    result = cli("learn", good, tmp_path / "bad.txt")
    assert result.returncode == 1
    assert "bad.txt" in result.stderr
    assert "Traceback" not in result.stderr
    assert stored() == before


def test_only_the_option_and_bare_learn_outweigh_the_text(tmp_path):
    learn([write(tmp_path / "French.txt", ENGLISH)], "GERMAN")
    learn([write(tmp_path / "Learning" / "Spanish.txt", ENGLISH)], trust_names=True)
    misnamed = [write(tmp_path / name, ENGLISH * 3) for name in ("italian.md", "notes/Learning/Python.txt", "Welsh.md")]
    assert learn([*misnamed, write(tmp_path / "my.txt", ENGLISH)]).misnamed == misnamed
    assert set(query("SELECT language, stated FROM parts")) == {("de", True), ("es", True), ("en", False)}
    assert set(load_learned().profiles) == {"de", "es"}


def test_a_short_note_creates_no_language(tmp_path):
    notes = {"Learning/Python.txt": "Python lists are mutable.", "Dakota.md": NONSENSE, "new/war.txt": NONSENSE}
    for name, text in notes.items():
        write(tmp_path / "notes" / name, text)
    learn([tmp_path / "notes"])
    assert query("SELECT language, stated FROM parts") == [("en", False)]


@pytest.mark.parametrize("times", [3, 300])
def test_a_name_takes_the_passages_that_fit_it(tmp_path, times):
    learn([write(tmp_path / "German.md", f"{GERMAN * times}\n\n{ENGLISH * times}")])
    assert set(query("SELECT language, stated FROM parts")) == {("de", True), ("en", False)}
    assert stored()["river"] == stored(language="de")["zug"] == times


@pytest.mark.parametrize("declared", ["en", "cy"])
def test_a_declaration_does_not_outweigh_the_text(tmp_path, declared):
    learn([write(tmp_path / "a.html", f'<html lang="{declared}"><body><p>{GERMAN}</p></body></html>')])
    assert query("SELECT language FROM parts") == [("de",)]


def test_a_misspelled_language_is_refused(tmp_path):
    with pytest.raises(WordhintError, match="Englsh"):
        learn([write(tmp_path / "a.txt", ENGLISH)], "Englsh")


def test_mixed_text_is_learned_passage_by_passage(tmp_path):
    learn([write(tmp_path / "mixed.md", f"{ENGLISH * 3}\n\n```\nfenced code\n```\n\n{GERMAN * 3}")])
    assert stored()["river"] == stored(language="de")["zug"] == 3
    assert not {"zug", "fenced"} & stored().keys()
    assert "the" not in stored(language="de")


def test_a_declared_language_is_honoured(tmp_path):
    learn([write(tmp_path / "a.md", f"---\nlang: gsw\n---\n{GERMAN * 5}\n\n{ENGLISH * 2}")])
    assert stored(language="gsw")["zug"] == 5
    assert stored()["river"] == 2


def test_what_a_folder_leaves_out_is_reported(tmp_path):
    texts = {"a.txt": ENGLISH, "odd.txt": NONSENSE, "empty.txt": "", "passwords.txt": ENGLISH, "data.csv": ENGLISH}
    texts |= {".hidden.txt": ENGLISH, "off.md": f"<!-- wordhint: off -->\n{ENGLISH}", "zero.txt": "\0\1\2\3" * 99}
    for name, text in texts.items():
        write(tmp_path / name, text)
    skipped = learn([tmp_path]).skipped
    assert {reason: path.name for reason, (path,) in skipped.items()} == {
        Reason.UNSURE: "odd.txt",
        Reason.EMPTY: "empty.txt",
        Reason.SECRET: "passwords.txt",
        Reason.NOT_PROSE: "data.csv",
        Reason.OFF: "off.md",
        Reason.UNREADABLE: "zero.txt",
    }
    assert learned_files() == {"a.txt"}


def test_nothing_recognised_is_a_failure_with_a_remedy(cli, tmp_path, home):
    result = cli("learn", write(tmp_path / "odd.txt", NONSENSE))
    assert result.returncode == 1
    assert "--language" in result.stderr
    assert not list(home.iterdir())


def test_a_file_is_one_source_however_it_is_reached(tmp_path, monkeypatch):
    path = write(tmp_path / "notes" / "a.txt", ENGLISH)
    (tmp_path / "link").symlink_to(path.parent)
    monkeypatch.chdir(tmp_path)
    learn([path])
    once = stored()
    for paths in (["notes"], ["notes", "notes/a.txt", "notes/../notes/a.txt"], ["link/a.txt"], ["link"], ["."]):
        learn(list(map(Path, paths)))
        assert stored() == once
    learn([path.rename(tmp_path / "renamed.txt")])
    assert (stored(), learned_files()) == (once, {"renamed.txt"})


def test_learning_again_replaces_but_a_deleted_file_is_kept(tmp_path):
    learn([write(tmp_path / "a.txt", "one two"), gone := write(tmp_path / "b.txt", "three")], "en")
    gone.unlink()
    write(tmp_path / "a.txt", "four")
    learn([tmp_path], "en")
    assert {"one", "two", "three", "four"} & stored().keys() == {"three", "four"}


def test_a_file_name_need_not_be_utf8(tmp_path):
    try:
        write(tmp_path / os.fsdecode(b"caf\xe9.txt"), ENGLISH)
    except (OSError, UnicodeError):
        pytest.skip("this file system allows no such name")
    learn([tmp_path])
    assert stored()["river"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_and_line_ends_make_no_difference(tmp_path, encoding):
    text = f"{GERMAN}\n\nNoch ein\nSatz über Bäume.\n"
    learn([path := write(tmp_path / "German.txt", text)])
    clean = stored(language="de"), stored("letter_ngrams", "de")
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    learn([path])
    assert (stored(language="de"), stored("letter_ngrams", "de")) == clean


def test_learning_a_folder_again_drops_what_is_now_ignored_or_empty(tmp_path):
    for name in ("kept.txt", "emptied.txt", "ignored.txt", "drafts/a.txt", "named.txt"):
        write(tmp_path / name, ENGLISH)
    learn([tmp_path, tmp_path / "named.txt"])
    write(tmp_path / "emptied.txt", "")
    write(tmp_path / ".gitignore", "ignored.txt\ndrafts/\nnamed.txt\n")
    assert len(learn([tmp_path]).dropped) == 3
    assert learned_files() == {"kept.txt", "named.txt"}


def test_another_file_of_the_same_size_and_time_is_no_renamed_one(tmp_path):
    for name, text in {"a.txt": "one two", "b.txt": "six ten"}.items():
        os.utime(path := write(tmp_path / name, text), (1, 1))
        learn([path], "en")
        path.unlink()
    assert {"one two", "six ten"} <= stored().keys()
