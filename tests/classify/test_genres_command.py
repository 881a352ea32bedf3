import json
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from benchmarks import genres as benchmark
from classify_samples import VOCABULARIES, script_text, write_collection
from wordhint.classify.genres.comparison import GenreModels, LsiOptions
from wordhint.classify.genres.script import count_script
from wordhint.errors import WordhintError
from wordhint.evaluate.genre_report import write_report
from wordhint.sources.genre_folders import MOST_SCRIPTS, find_scripts


@pytest.fixture
def films(tmp_path):
    return write_collection(tmp_path / "films")


@pytest.fixture
def genres(cli, films):
    return lambda *args: cli("classify", "genres", "films", *args, cwd=films.parent)


def test_the_text_has_every_part(genres):
    printed = genres().stdout
    assert printed.startswith("12 scripts in 3 genres")
    assert ["best", "100.0%", "12", "of", "12"] in [line.split() for line in printed.splitlines()]
    parts = ("Confusion matrix of", "Singular values of", "← rank", "Axes of LSI")
    assert [printed.count(part) for part in parts] == [6, 2, 4, 2]


def test_json_with_chosen_ranks(genres):
    result = json.loads(genres("--json", "--ranks", "6,3", "--z-ranks", "2,3").stdout)
    methods = ["markov", "lsi-counts-3", "lsi-counts-6", "lsi-z-scores-2", "lsi-z-scores-3", "best"]
    assert result["accuracy"] == dict.fromkeys(methods, 1.0)
    assert result["confusion"]["best"] == {"labels": list(VOCABULARIES), "counts": [[4, 0, 0], [0, 4, 0], [0, 0, 4]]}
    assert next(iter(result["lsi"][0]["axes"][0])) == "the"


def test_a_dictionary_and_stop_words(genres, tmp_path):
    (tmp_path / "words.txt").write_text("The\r\nLaugh, joke\r\nghost\r\ngrave\r\nzebra\r\n")
    (tmp_path / "stop.txt").write_text("the\n")
    result = json.loads(
        genres("--json", "--dictionary", "words.txt", "--stop-words", "stop.txt", "--ranks", "2,3").stdout
    )
    assert set(result["lsi"][0]["axes"][0]) == {"laugh", "joke", "ghost", "grave"}
    assert result["confusion"]["lsi-counts-2"]["labels"][0] == "(none)"
    assert result["confusion"]["lsi-counts-2"]["counts"][3] == [4, 0, 0, 0]  # The westerns have none of the words.


def test_naming_new_files(genres, tmp_path):
    for genre in ("horror", "western"):
        (tmp_path / f"{genre}.txt").write_text(script_text(genre, seed=99), encoding="utf-16")
    assert genres("horror.txt").stdout.startswith("horror.txt: horror\n")
    named = json.loads(genres("horror.txt", "western.txt", "--json").stdout)["files"]
    assert list(named["western.txt"].values()) == ["western"] * 6


def test_other_files_are_skipped_aloud(genres, films):
    (films / "horror" / "horror0.txt").rename(films / "horror" / "HORROR0.TXT")
    (films / "horror" / ".DS_Store").write_bytes(b"\0\0")
    (films / "horror" / "notes.md").write_text("Notes")
    result = genres("--json")
    assert json.loads(result.stdout)["scripts"] == dict.fromkeys(VOCABULARIES, 4)
    assert "notes.md: a script is" in result.stderr


def test_the_current_folder_with_a_linked_genre(films, tmp_path, monkeypatch):
    (films / "horror").rename(tmp_path / "elsewhere")
    (films / "horror").symlink_to(tmp_path / "elsewhere")
    (films / "README.txt").write_text("Films")
    monkeypatch.chdir(films)
    collection = find_scripts(Path())
    assert (set(collection.genres.values()), collection.skipped) == (set(VOCABULARIES), [Path("README.txt")])


def test_a_collection_too_small_for_lsi_still_gets_the_other_methods(cli, tmp_path):
    result = cli("classify", "genres", write_collection(tmp_path / "few", each=2), "--json")
    assert json.loads(result.stdout)["accuracy"] == {"markov": 1.0, "best": 1.0}
    assert "Too few scripts for rank 6: it needs 8 and there are 6" in result.stderr


@pytest.mark.parametrize(
    ("file", "text", "args", "cause"),
    [
        ("films/musical/only.txt", "La la la", [], "The genre musical has only one script"),
        ("films/horror/blank.txt", "", [], "blank.txt has no words"),
        ("new.txt", "Привет", ["new.txt"], "new.txt shares no word"),
        ("words.txt", "zebra", ["--dictionary", "words.txt"], "No word of the dictionary"),
        ("a", "", ["--ranks", "5,20"], "Too few scripts for rank 20: it needs 22 and there are 12"),
        ("a", "", ["--ranks", "5"], "two different ranks"),
        ("a", "", ["--report", "films/horror/horror0.txt"], "must end in .pdf"),
        ("a", "", ["--report", "absent/out.pdf"], "there is no folder absent"),
    ],
)
def test_mistakes(genres, tmp_path, file, text, args, cause):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(text, encoding="utf-8")
    result = genres(*args)
    assert result.returncode and cause in result.stderr and "Traceback" not in result.stderr


def test_folders_of_the_wrong_shape_or_size(films):
    with pytest.raises(WordhintError, match="holds no scripts"):
        find_scripts(films / "horror")
    for number in range(MOST_SCRIPTS):
        (films / "horror" / f"{number}.txt").touch()
    with pytest.raises(WordhintError, match="over the limit of 5,000 scripts"):
        find_scripts(films)


def test_the_report(genres, films):
    (films / "western").rename(films / "$x^$ western")  # No formula.
    assert genres("--report", "out.pdf", "--ranks", "3,6").returncode == 0
    pages = [page.extract_text() for page in PdfReader(films.parent / "out.pdf").pages]
    assert len(pages) == 1 + 6 + 2
    assert "12 of 12" in pages[0] and "$x^$ western" in pages[0]
    assert "Confusion matrix: lsi-counts-6" in pages[3]
    assert "Singular values" in pages[7] and '*"the"' in pages[7]


def test_a_report_with_names_that_the_font_cannot_show(tmp_path):
    scripts = [
        count_script("a.txt", name, script_text("horror", seed)) for name in ("恐怖", "com\udce9die") for seed in (1, 2)
    ]
    assert not write_report(GenreModels(scripts, LsiOptions()).compare(), "films", tmp_path / "out.pdf")
    assert "com?die" in PdfReader(tmp_path / "out.pdf").pages[0].extract_text()


def test_a_report_without_matplotlib(films):
    launch = "import sys; sys.modules['matplotlib'] = None; from wordhint_cli.main import main; main()"
    command = [sys.executable, "-c", launch, "classify", "genres", films, "--report", films / "out.pdf"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and "--report needs matplotlib" in result.stderr


def test_the_benchmark_skips_a_folder_without_genres(films):
    [figure] = benchmark.run(films / "horror")
    assert figure.value is None and "holds no scripts" in figure.note
