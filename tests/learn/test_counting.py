from collections import Counter

import numpy as np
import pytest

from learning import ENGLISH, learn, query, random_text, stored, write
from wordhint.languages.rules import rules_of
from wordhint.learn import corpus, tally
from wordhint.learn.personal_layer import default_min_count
from wordhint.models.stored import load_counts
from wordhint.suggest.word_counts import count_words
from wordhint.text.tokens import BOUNDARY, short_tokens, tokenize


def naive_counts(text):
    tokens = [token.lower() for token in short_tokens(text + " .", rules_of("en"))]
    grams = (tokens[at : at + n] for n in range(1, 5) for at in range(len(tokens) - max(n - 1, 1)))
    return Counter(" ".join(gram) for gram in grams if BOUNDARY not in gram[1:-1])


@pytest.fixture
def small_sections(monkeypatch):
    monkeypatch.setattr(tally, "SECTION", 200)
    monkeypatch.setattr(tally, "BLOCK", 250)


@pytest.mark.parametrize("files", [1, 4])
@pytest.mark.parametrize("min_count", [1, 3])
def test_rows_belong_to_each_file_and_min_count_holds_over_all(tmp_path, small_sections, files, min_count):
    texts = [random_text(2000, seed) for seed in range(files)]
    paths = [write(tmp_path / f"{number}.txt", text) for number, text in enumerate(texts)]
    learn(paths, "en", min_count)
    totals = sum(map(naive_counts, texts), Counter())
    for path, text in zip(paths, texts, strict=True):
        assert stored(name=path.name) == {
            gram: n for gram, n in naive_counts(text).items() if totals[gram] >= min_count
        }


def test_loading_gives_what_counting_in_memory_gives(tmp_path, small_sections):
    texts = [random_text(2000, seed) + " in London, at NASA. " * 2 for seed in range(3)]
    learn([write(tmp_path / f"{number}.txt", text) for number, text in enumerate(texts)], "en", 3)
    loaded, whole = load_counts("en"), count_words(tokenize("\n\n".join(texts), rules_of("en")))
    expected = whole.ngrams.pruned([3] * 4)
    assert loaded.ngrams.dropped == expected.dropped
    for n in range(1, 5):
        (grams, counts), (expected_grams, expected_counts) = loaded.ngrams.rows(n), expected.rows(n)
        assert np.array(loaded.words)[grams].tolist() == np.array(whole.words)[expected_grams].tolist()
        assert counts.tolist() == expected_counts.tolist()
    assert loaded.spellings == {"nasa": "NASA"}
    assert loaded.capitals[loaded.words.index("london")] == 1


def test_a_file_read_in_batches_gives_the_same_rows(tmp_path, monkeypatch):
    path = write(tmp_path / "English.txt", (ENGLISH * 30 + "\n\n") * 700)
    learn([path])
    whole = stored(), stored("letter_ngrams"), stored("spellings")
    monkeypatch.setattr(corpus, "BATCH", 1)
    learn([path])
    assert (stored(), stored("letter_ngrams"), stored("spellings")) == whole
    assert query("SELECT words FROM parts") == [(20 * 30 * 700,)]


def test_letter_bigrams_follow_the_classic_rule_whatever_is_pruned(tmp_path):
    learn([write(tmp_path / "English.txt", "Language, I e\u0301t ab1cd don't")], min_count=5)
    assert stored("letter_ngrams") == dict.fromkeys(
        ["la", "an", "ng", "gu", "ua", "ag", "ge", "ét", "ab", "cd", "do", "on"], 1
    )


def test_numbers_links_hashtags_and_passwords_are_not_learned(tmp_path):
    learn([write(tmp_path / "English.txt", "See 42 at https://example.org/page #topic, the key is Tr0ub4dor")])
    words = {word for gram in stored() for word in gram.split() if not word.startswith("<")}
    assert words == {"see", "at", "the", "key", "is"}


def test_the_default_min_count_keeps_notes_whole_and_prunes_a_corpus():
    assert [default_min_count(words) for words in (300, 2_000_000, 9_500_000, 100_000_000)] == [1, 2, 3, 7]
