import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FRENCH = "Demain matin, nous irons au marché acheter du pain."
GERMAN = "Morgen früh gehen wir auf den Markt, um Brot zu kaufen."


def answers(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_standard_input_as_json_creates_nothing(cli, home):
    assert answers(cli("identify", "--json", input=FRENCH)) == [
        {
            "language": "fr",
            "confidence": 1.0,
            "candidates": [{"language": "fr", "probability": 1.0}],
            "spans": [{"start": 0, "end": len(FRENCH), "language": "fr"}],
            "shares": {"fr": 1.0},
        }
    ]
    assert not list(home.iterdir())


def test_a_folder_with_mixed_text_markup_and_a_bad_file(cli, tmp_path):
    (tmp_path / "a.txt").write_text(f"{GERMAN} {GERMAN} {FRENCH}", "utf-16")
    (tmp_path / "b.bin").write_bytes(bytes(range(256)) * 9)
    (tmp_path / "c.md").write_text(f"{FRENCH}\n\n```\n{GERMAN}\n{GERMAN}\n```\n", "cp1252")
    (tmp_path / "d.txt").touch()
    result = cli("identify", ".", "missing.txt", cwd=tmp_path)
    assert result.stdout.splitlines() == [
        "a.txt: German (99%)",
        "  Mixed text: 68% German, 32% French",
        "c.md: French (99%)",
        "d.txt: No words to go by",
    ]
    assert result.returncode == 1
    assert "b.bin is binary" in result.stderr
    assert "Cannot read missing.txt" in result.stderr


def test_each_line_is_answered_and_only_a_line_feed_ends_one(cli):
    text = f"{FRENCH}\r\n\n{GERMAN}\u2028{GERMAN}\f\n{FRENCH}"
    found = answers(cli("identify", "--lines", "--json", "-", input=text))
    assert [answer["language"] for answer in found] == ["fr", "und", "de", "fr"]
    assert cli("identify", "--lines", input=f"{FRENCH}\n\n").stdout == f"fr   99%  {FRENCH}\nund    -  \n"


def test_carriage_returns_alone_end_lines_where_there_is_no_line_feed(cli, tmp_path):
    (tmp_path / "old.txt").write_bytes(f"{FRENCH}\r{GERMAN}\r".encode())
    assert cli("identify", "--lines", str(tmp_path / "old.txt")).stdout == f"fr   99%  {FRENCH}\nde   99%  {GERMAN}\n"


def test_a_long_files_lines_keep_their_order_up_to_a_bad_byte(cli, tmp_path):
    samples = [("fr", FRENCH), ("de", GERMAN), ("de", GERMAN)] * 20_000
    path = tmp_path / "long.txt"
    path.write_text("".join(f"{text} {number}\n" for number, (_, text) in enumerate(samples)), "utf-8")
    expected = [f"{language}   99%  {text} {number}" for number, (language, text) in enumerate(samples)]
    assert cli("identify", "--lines", path).stdout.splitlines() == expected
    path.write_bytes(path.read_bytes() + b"caf\xe9 noir\n")
    result = cli("identify", "--lines", path)
    printed = result.stdout.splitlines()
    assert result.returncode == 1 and "line 60,001" in result.stderr
    assert len(printed) > 40_000 and printed == expected[: len(printed)]


def test_lines_are_answered_as_they_arrive():
    command = [sys.executable, "-m", "wordhint_cli", "identify", "--lines"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        for sentence, language in ((FRENCH, "fr"), (GERMAN, "de")):
            print(sentence, file=process.stdin, flush=True)
            assert process.stdout.readline().startswith(language)


def test_languages_by_name_and_by_mistake(cli):
    [answer] = answers(cli("identify", "--json", "--languages", "ENGLISH, de", input="hand"))
    assert {candidate["language"] for candidate in answer["candidates"]} == {"en", "de"}
    result = cli("identify", "--languages", "en,Englsh", input="hand")
    assert result.returncode == 1
    assert "Cannot detect 'Englsh'" in result.stderr
    result = cli("identify", "--languages", "de,Cornish", input="Hand in Hand")
    assert result.stdout.startswith("German")
    assert "Cornish cannot be detected" in result.stderr


def test_the_bigram_method_reads_the_models_and_shows_every_score(cli, tmp_path):
    assert "Run `wordhint learn`" in cli("identify", "--method", "bigram", input="bleu", cwd=tmp_path).stderr
    shutil.copytree(ROOT / "Testing", tmp_path / "Testing")
    (tmp_path / "Models").mkdir()
    (tmp_path / "Models/FrenchModel.txt").write_text("bl\t0.25\neu\t0.5\nle\t0.25\n")
    (tmp_path / "Models/EnglishModel.txt").write_text("bl\t0.5\nle\t0.5\n")
    result = cli("identify", "--method", "bigram", "Unknown.txt", cwd=tmp_path)
    assert result.stdout == "French\n  French   3.12500e-2\n  English  2.50000e-8\n"
    found = answers(cli("identify", "--method", "bigram", "--lines", "--json", input="ble\nxyz\n\n", cwd=tmp_path))
    assert [(answer["language"], answer["confidence"]) for answer in found] == [("en", 0.8), ("und", 0.5), ("und", 0)]


def test_a_learned_language_is_detected(cli, tmp_path):
    shutil.copytree(ROOT / "Learning", tmp_path / "Learning")
    (tmp_path / "Learning/Elvish.txt").write_text(
        "Zhuqa belkhor tivvi qen zhuqora. Tivvi okhra belkhori qen zhavvi okhra."
    )
    assert cli("learn", cwd=tmp_path).returncode == 0
    assert cli("identify", input="Okhra zhavvi qen belkhor.").stdout == "Elvish (99%)\n"


def test_evaluate_reports_accuracy_and_confusion(cli, tmp_path):
    (tmp_path / "de").mkdir()
    (tmp_path / "de/war.txt").write_text(f"{GERMAN}\n\n{FRENCH}\nqzkv wrtp xnbl\n", "utf-8")
    (tmp_path / "French.txt").write_text(FRENCH, "utf-8")
    [report] = answers(cli("evaluate", "languages", "--lines", "--json", tmp_path))
    assert (report["samples"], report["accuracy"], report["wrong"], report["not_sure"]) == (4, 0.5, 0.25, 0.25)
    assert report["confusion"] == {"labels": ["de", "fr", "und"], "counts": [[1, 1, 1], [0, 1, 0], [0, 0, 0]]}
    assert "100.0%" in cli("evaluate", "languages", tmp_path / "French.txt").stdout


@pytest.mark.parametrize(
    ("name", "text", "message"), [("notes.txt", FRENCH, "tells no language"), ("fr.txt", "", "no prose")]
)
def test_evaluate_names_what_it_cannot_use(cli, tmp_path, name, text, message):
    (tmp_path / name).write_text(text, "utf-8")
    result = cli("evaluate", "languages", tmp_path)
    assert result.returncode == 1
    assert message in result.stderr


def test_the_lines_of_markup_are_judged_by_their_prose(cli, tmp_path):
    path = tmp_path / "notes.md"
    lines = [f"# {FRENCH}", "```", "print the name of each file", "```", f"`this is only some code` {FRENCH}"]
    path.write_bytes("".join(f"{line}\r\n" for line in lines).encode())
    answers = cli("identify", "--lines", path).stdout.splitlines()
    assert [answer.split()[0] for answer in answers] == ["fr", "und", "und", "und", "fr"]
    assert answers[2].endswith("  print the name of each file")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_each_line_is_a_sample_however_it_ends(cli, tmp_path, line_end):
    (tmp_path / "fr.txt").write_bytes(f"{FRENCH}{line_end}".encode() * 3)
    assert json.loads(cli("evaluate", "languages", "--lines", "--json", tmp_path).stdout)["samples"] == 3


def test_a_heading_is_a_sample_of_its_own(cli, tmp_path):
    (tmp_path / "fr.md").write_text(f"# {FRENCH}\n{FRENCH}\n", "utf-8")
    assert json.loads(cli("evaluate", "languages", "--lines", "--json", tmp_path / "fr.md").stdout)["samples"] == 2
