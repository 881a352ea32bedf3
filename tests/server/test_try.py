import re


def test_the_samples_show_languages_passages_and_suggestions(cli, home):
    result = cli("try")
    assert (result.returncode, result.stderr) == (0, "")
    for line in ("letter.txt: English (99%)", "journal.txt: French (99%)", "  line 11: Passage in German"):
        assert line in result.stdout.splitlines()
    assert "Thank you very │  ▸ much" in result.stdout
    assert list(home.iterdir()) == []


def test_a_folder_with_files_as_people_save_them_and_a_bad_one(cli, tmp_path, home):
    (home / "wordhint.db").write_text("The user's own store is never opened.")
    text = "Je vous écris de la gare.\r\nNous avons vu Zorblat hier. Je suis très content de vous voir."
    (tmp_path / "lettre.txt").write_text(text, "utf-16", newline="")
    (tmp_path / "empty.txt").touch()
    (tmp_path / "picture.txt").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9)
    result = cli("try", ".", cwd=tmp_path)
    assert "lettre.txt: French (99%)" in result.stdout
    assert "empty.txt: No prose" in result.stdout
    assert re.search(r"Je suis très \w*│  ▸ .*content ✓", result.stdout)
    assert "Zorblat" not in result.stdout  # the server has not read what it is asked for
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "picture.txt" in result.stderr


def test_a_text_too_short_to_tell_is_not_said_to_have_no_prose(cli, tmp_path):
    (tmp_path / "short.txt").write_text("Hi Tom")
    (tmp_path / "off.txt").write_text("wordhint: off\n\nThank you very much for your letter.")
    lines = cli("try", ".", cwd=tmp_path).stdout.splitlines()
    assert {"short.txt: Too short to tell the language", "off.txt: No prose, or wordhint is turned off in it"} <= {
        *lines
    }
