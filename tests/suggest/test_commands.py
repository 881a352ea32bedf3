import json

import pytest

import wordhint
from wordhint.document.prediction import choose
from wordhint.models.loading import Models

NOTE = "Thank you very much for the café’s menu. We will meet at the station tomorrow.\n\nThank you very much again.\n"


@pytest.mark.parametrize("model", ["default", "katz"])
def test_predict_lists_three_words_best_first(cli, model):
    found = json.loads(cli("predict", "thank you very ", "--model", model, "--json").stdout)
    assert (found[0]["word"], found[0]["order"]) == ("much", 4)
    assert 1 > found[0]["probability"] > found[1]["probability"] >= found[2]["probability"] > 0
    assert len(found) == 3


def test_katz_uses_what_was_learned(cli, tmp_path):
    # Five tokens, the end included, each seen twice: too few for Good-Turing, so 0.5 is taken from each count.
    (tmp_path / "English.txt").write_text("Thank you very kindly. " * 2)
    cli("learn", tmp_path / "English.txt", "--min-count", 1)
    assert cli("predict", "--model", "katz", "Thank you very ").stdout.split()[:3] == ["kindly", "0.75", "4-gram"]


def test_an_unknown_language_is_named(cli):
    done = cli("predict", "hello ", "--language", "Engilsh")
    assert done.returncode == 1
    assert "Unknown language 'Engilsh'" in done.stderr


def test_the_library_follows_the_store(cli, tmp_path):
    assert wordhint.predict("We feed the quiet ", "English")[0].word != "zorblat"
    (tmp_path / "English.txt").write_text("We feed the quiet zorblat. " * 5)
    cli("learn", tmp_path / "English.txt")
    assert wordhint.predict("We feed the quiet ", "English")[0].word == "zorblat"


@pytest.mark.parametrize("model", ["default", "katz"])
def test_explanations_name_the_ngram_and_the_cost_of_backing_off(model):
    best, *_, last = (choice.reasons() for choice in choose(Models(), "Thank you very ", "en", model, 3))
    assert (best.ngram, best.backoff_weight) == (["thank", "you", "very", "much"], 1)
    assert sum(best.shares.values()) == pytest.approx(1)
    assert len(last.ngram) == last.order < 4
    assert last.backoff_weight < 1


def test_evaluate_counts_keys(cli, tmp_path):
    # Katz has learned just this sentence, so each of its 4 words costs 1 key in place of 18 letters in all.
    (tmp_path / "English.txt").write_text("Thank you very kindly.")
    cli("learn", tmp_path / "English.txt")
    found = json.loads(cli("evaluate", tmp_path / "English.txt", "--language", "en", "--json").stdout)
    assert found["words"] == 4
    assert found["katz"] == pytest.approx({"keystrokes_saved": 1 - 4 / 18, "top_1": 1, "top_3": 1, "perplexity": 2})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_evaluate_reads_files_as_people_save_them(cli, tmp_path, encoding):
    (tmp_path / "clean.txt").write_text(NOTE, "utf-8")
    (tmp_path / "saved.txt").write_text(NOTE, encoding, newline="\r\n")
    clean = cli("evaluate", tmp_path / "clean.txt").stdout
    assert "Keystrokes saved" in clean
    assert cli("evaluate", tmp_path / "saved.txt").stdout == clean


def test_evaluate_counts_a_decomposed_letter_as_one_key(cli, tmp_path):
    (tmp_path / "composed.txt").write_text("Nous allons à l'école.", "utf-8")
    (tmp_path / "decomposed.txt").write_text("Nous allons a\u0300 l'e\u0301cole.", "utf-8")
    composed, decomposed = (
        cli("evaluate", path, "--language", "fr", "--json") for path in sorted(tmp_path.glob("*.txt"))
    )
    assert json.loads(decomposed.stdout) == json.loads(composed.stdout)


def test_evaluate_says_when_there_is_nothing_to_type(cli, tmp_path):
    (tmp_path / "empty.txt").touch()
    done = cli("evaluate", tmp_path / "empty.txt")
    assert done.returncode == 1
    assert "no prose" in done.stderr
