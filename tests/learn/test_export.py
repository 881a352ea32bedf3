import math
import os

import pytest

from learning import ENGLISH, PROJECT, learn, random_text, sync_workspace, write
from wordhint.errors import WordhintError
from wordhint.languages.rules import rules_of
from wordhint.learn.export import export
from wordhint.models.stored import load_counts
from wordhint.ngrams.smoothing import katz
from wordhint.suggest.vocabulary import symbol_of
from wordhint.text.tokens import short_tokens
from wordhint_store.errors import StoreError
from wordhint_store.model_files import read_bigram_models

SAMPLE = (PROJECT / "Learning" / "English.txt").read_text("utf-8")


def test_the_bigram_model_is_in_alphabetical_order_with_accents_in_place(tmp_path):
    learn([write(tmp_path / "French.txt", "ez fa Été et a")])
    export(tmp_path)
    lines = (tmp_path / "FrenchModel.txt").read_text("utf-8").splitlines()
    assert lines == [f"{bigram}\t0.200000000" for bigram in ("et", "ét", "ez", "fa", "té")]
    assert read_bigram_models(tmp_path) == {"French": dict.fromkeys(("et", "ét", "ez", "fa", "té"), 0.2)}


def test_a_spoilt_bigram_model_is_named(tmp_path):
    write(tmp_path / "FrenchModel.txt", "et\tmuch\n")
    with pytest.raises(StoreError, match=r"FrenchModel\.txt"):
        read_bigram_models(tmp_path)


def test_the_counts_file(tmp_path):
    learn([write(tmp_path / "English.txt", "Thank you. Thank you. Thank him.")], min_count=2)
    export(tmp_path)
    assert dict(line.split("\t") for line in (tmp_path / "EnglishNgrams.txt").read_text().splitlines()) == {
        **dict.fromkeys(("</s>", "thank", "<s> thank"), "3"),
        **dict.fromkeys(("you", "thank you", "you </s>", "<s> thank you", "thank you </s>", "<s> thank you </s>"), "2"),
    }


@pytest.mark.parametrize(
    ("text", "min_count"),
    [(SAMPLE, 1), (SAMPLE, 3), (random_text(30_000), 3), ("Yes.", 1), ("Yes, we do.", 9)],
    ids=["sample", "pruned", "Good-Turing", "one word", "all pruned"],
)
def test_kenlm_scores_the_arpa_file_as_we_do(cli, tmp_path, text, min_count):
    if not os.environ.get("CI"):
        pytest.importorskip("kenlm", reason="`pip install kenlm` needs a C++ compiler and CMake")
    import kenlm

    learn([write(tmp_path / "English.txt", text)], min_count=min_count)
    assert cli("export", "--arpa", "--to", tmp_path).returncode == 0
    theirs, counts = kenlm.Model(str(tmp_path / "EnglishModel.arpa")), load_counts("en")
    ours = katz(counts.ngrams)
    tokens = " ".join(
        short_tokens(f"{text[:3000]} {ENGLISH} {random_text(300, seed=9)} zorblat yes", rules_of("en"))
    ).lower()
    for sentence in tokens.split("<s>")[1:]:
        symbols = [0, *(symbol_of(counts.words, word) for word in sentence.split()), 0]
        matches = [ours.after(symbols[:at]).match(symbols[at]) for at in range(1, len(symbols))]
        scores, orders, _ = zip(*theirs.full_scores(sentence), strict=True)
        assert scores == pytest.approx([math.log10(match.probability) for match in matches], abs=1e-4)
        assert list(orders) == [max(match.order, 1) for match in matches]


def test_a_workspace_is_exported_only_by_name(tmp_path):
    sync_workspace(root := write(tmp_path / "project" / "a.md", ENGLISH).parent)
    with pytest.raises(WordhintError, match="nothing to export"):
        export(tmp_path)
    learn([write(tmp_path / "English.txt", "Thank you.")])
    export(tmp_path)
    assert "river" not in (tmp_path / "EnglishNgrams.txt").read_text()
    export(tmp_path, workspace=root)
    counts = (tmp_path / "EnglishNgrams.txt").read_text()
    assert "river" in counts
    assert "thank" not in counts
