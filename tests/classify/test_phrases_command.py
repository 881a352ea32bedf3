import csv
import json

import pytest

from classify_samples import PHRASES
from wordhint.errors import WordhintError
from wordhint.sources.phrase_tables import LARGEST_FILE, parse_phrase, read_rows

TEST = "7,ate,bread,with,Zoë,V\n8,saw,cup,of,café,N\n9,ate,soup,with,knives,V\n10,saw,bag,of,soup,V\n"


@pytest.fixture
def phrases(cli, tmp_path):
    (tmp_path / "train.csv").write_text(PHRASES, encoding="utf-8")
    (tmp_path / "test.csv").write_text(TEST, encoding="utf-8")
    return lambda *args: cli("classify", "phrases", *args, cwd=tmp_path)


def test_accuracy_beside_the_baseline(phrases):
    lines = [line.split() for line in phrases("train.csv", "test.csv").stdout.splitlines()]
    assert ["majority", "75.0%", "3", "of", "4"] in lines
    assert lines[-3:] == [["N", "V"], ["N", "1", "0"], ["V", "1", "2"]]


def test_json_and_csv_hold_the_same_verdicts(phrases, tmp_path):
    result = json.loads(phrases("train.csv", "test.csv", "--json", "--output", "out.csv").stdout)
    assert result["accuracy"] == {"majority": 0.75, "perplexity": 0.75, "best": 0.75}
    text = (tmp_path / "out.csv").read_text(encoding="utf-8")
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["id"] + row["perplexity_label"] + row["best_label"] for row in rows] == ["7VV", "8NN", "9VV", "10NN"]
    assert [float(row["perplexity_v"]) for row in rows] == [row["perplexity"]["V"] for row in result["phrases"]]
    assert phrases("train.csv", "test.csv", "--output", "-").stdout == text


def test_a_file_from_windows(phrases, tmp_path):
    (tmp_path / "excel.csv").write_bytes(TEST.replace(",", ";").replace("\n", "\r\n").encode("utf-16"))
    assert phrases("train.csv", "excel.csv", "--json").stdout == phrases("train.csv", "test.csv", "--json").stdout


@pytest.mark.parametrize(("entropy", "label"), [("cross", "N"), ("weighted", "V")])
def test_one_phrase(phrases, entropy, label):
    printed = phrases("train.csv", "--phrase", "bought bag of apples", "--entropy", entropy).stdout
    assert printed.splitlines()[1].startswith(f"bought bag of apples  {label} (V ")


@pytest.mark.parametrize("text", ["rose 1,200 to 3", "rose, 1,200, to, 3"])
def test_a_phrase_keeps_the_commas_in_its_numbers(text):
    assert parse_phrase(text).phrase == ("rose", "1,200", "to", "3")


def test_a_phrase_may_leave_a_word_out():
    assert parse_phrase("ate,,with,forks").phrase == ("ate", "", "with", "forks")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["train.csv"], "either TEST.csv or --phrase"),
        (["train.csv", "absent.csv"], "absent.csv"),
        (["verbs.csv", "test.csv"], "verbs.csv has no phrase labelled N"),
        (["train.csv", "--phrase", "ate pizza"], "is not a phrase"),
        (["train.csv", "test.csv", "--output", "./test.csv"], "would overwrite an input"),
    ],
)
def test_mistakes(phrases, tmp_path, args, cause):
    (tmp_path / "verbs.csv").write_text("ate,pizza,with,forks,V\n")
    result = phrases(*args)
    assert result.returncode and cause in result.stderr and "Traceback" not in result.stderr
    assert (tmp_path / "test.csv").read_text(encoding="utf-8") == TEST


def test_an_oversized_file_is_refused(tmp_path):
    (tmp_path / "big.csv").write_bytes(b"a" * (LARGEST_FILE + 1))
    with pytest.raises(WordhintError, match="over the limit of 20 MB"):
        read_rows(tmp_path / "big.csv")
