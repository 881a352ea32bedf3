"""documents/ holds the model-written source.md as pandoc 2.17 and LibreOffice Writer 7.4 saved it."""

import io
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pypdf
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from learning import ENGLISH, learn, learned_files, query, store_bytes, stored, write
from wordhint.errors import WordhintError
from wordhint.sources.documents.archive import MOST_MARKUP
from wordhint.sources.prose import read_prose

FOLDER = Path(__file__).with_name("documents")
STYLED = ["pandoc.docx", "pandoc.odt", "pandoc.epub", "writer.docx", "writer.odt"]
ALL = [*STYLED, "writer.epub", "writer.pdf"]


def rezipped(name, target, changes):
    with zipfile.ZipFile(FOLDER / name) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for member, data in ({member: old.read(member) for member in old.namelist()} | changes).items():
            new.writestr(member, data)
    return target


def pdf(path, *pages):
    """A page is its lines of text, with None for a picture."""
    with PdfPages(path) as document:
        for lines in pages:
            figure = Figure()
            for row, line in enumerate(lines):
                figure.text(0.05, 0.9 - row / 20, line) if line else figure.figimage([[0, 1], [1, 0]])
            document.savefig(figure)
    return path


@pytest.mark.parametrize("name", ALL)
def test_a_document_is_learned_in_whole_sentences(name):
    learn([FOLDER / name])
    counts = stored(language="fr")
    for ngram in (
        "<s> une saison difficile",
        "<s> pendant les mois",
        "serrées les unes contre",
        "ont soigneusement mis",
    ):
        assert counts[ngram] == 1


def draw_pdf(path, pages):
    """Each page is a list of rows, with `|` between cells."""
    with PdfPages(path) as document:
        for rows in pages:
            figure = Figure((6.4, 12))
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells.split("|")):
                    figure.text(0.05 + column / 4, 0.95 - row / 50, cell)
            document.savefig(figure)


@pytest.mark.parametrize(
    "pages",
    [
        (["Site|Password|Notes", "bank|ocelot|old"], ["the shop|velvet otter|kindly", "club|wombat|new"]),
        (
            ["Site|Password|Notes", "the old", "bank|ocelot|old", "shop|velvet|new", "|otter"],
            ["the", "club", "|wombat"],
        ),
        (["Our site and password||Notes", "bank|ocelot", "||old", "shop|velvet otter|new", "club|wombat|new"],),
        (["Our site and password", "bank|ocelot", "shop|velvet otter", "A club.", "club|wombat"],),
        (["#|Password", *["1|ocelot", "|velvet otter, and more of that kind"] * 20], ["2|wombat", *["|otter"] * 30]),
        (["We wrote all of it down.", "Recovery phrase", "1.|ocelot", "2.|velvet", "3.|otter"],),
    ],
    ids=["next page", "wrapped cells", "names that touch", "all names touch", "numbered rows", "numbered list"],
)
def test_a_column_of_passwords_in_a_pdf_is_followed_to_its_end(tmp_path, pages):
    *earlier, last = pages
    draw_pdf(tmp_path / "a.pdf", [*earlier, [*last, "All of these are looked after by the treasurer of the club."]])
    words = set(read_prose(tmp_path / "a.pdf").split())
    assert {"ocelot", "velvet", "otter", "wombat", "treasurer"} & words == {"treasurer"}


@pytest.mark.parametrize(
    "opening",
    [["12.|Passwords"], ["•|Login page"], ["Passwords", "(a)|Take care."], ["Password reset|||12"], ["Login|||Help"]],
    ids=["numbered heading", "bullet", "heading over a list", "contents", "menu"],
)
def test_a_line_that_looks_like_a_header_does_not_take_the_rest_of_a_pdf(tmp_path, opening):
    clauses = ["|We all keep the garden in order", "|at all times of the year.", "|It is a large one."] * 15
    draw_pdf(tmp_path / "a.pdf", [[*opening, *clauses], ["|The treasurer looks after all of it."]])
    assert "treasurer" in read_prose(tmp_path / "a.pdf")


def test_a_column_of_passwords_in_a_pdf_is_not_learned():
    learn([FOLDER / "writer.pdf"], "fr")
    assert {"ocelotique", "wombatine", "voisins"} & stored(language="fr").keys() == {"voisins"}


@pytest.mark.parametrize("name", STYLED)
def test_code_and_a_column_of_passwords_are_not_learned(name):
    learn([FOLDER / name], "fr")
    assert [
        word for word in (b"ocelotique", b"wombatine", b"measure", b"bees", b"rucher") if word in store_bytes()
    ] == [b"rucher"]


@pytest.mark.parametrize("name", ["pandoc.docx", "writer.docx", "writer.odt"])
def test_notes_and_insertions_are_read_but_not_deletions_or_comments(name):
    prose = read_prose(FOLDER / name)
    assert "La reine pond davantage au printemps.\n" in prose
    assert "le gel.\n" in prose
    assert prose.count("Les voisins nous ont prêté leurs balances.") == 1
    assert "rarement" not in prose
    assert "zinzolin" not in prose


@pytest.mark.parametrize("name", ALL)
def test_a_document_is_known_without_its_extension(tmp_path, name):
    (tmp_path / "download").write_bytes((FOLDER / name).read_bytes())
    assert read_prose(tmp_path / "download") == read_prose(FOLDER / name)


def test_identify_reads_documents(cli):
    answers = cli("identify", *ALL, cwd=FOLDER).stdout
    assert all(f"{name}: French" in answers for name in ALL)
    assert "  Une saison difficile\n" in cli("identify", "--lines", FOLDER / "writer.odt").stdout


def test_identify_reads_a_document_from_standard_input():
    command, data = [sys.executable, "-m", "wordhint_cli", "identify"], (FOLDER / "writer.odt").read_bytes()
    assert subprocess.run(command, input=data, capture_output=True).stdout.startswith(b"French")


def test_running_heads_and_page_numbers_are_left_out(tmp_path):
    lines = ["We walked along the river and", "talked about what we would do", "when the long summer was over."]
    path = pdf(tmp_path / "a.pdf", *(["Annual report", line, str(number)] for number, line in enumerate(lines)))
    assert read_prose(path).strip() == " ".join(lines)


@pytest.mark.parametrize("page", [[None], [None, "Scanned with a phone"]])
def test_a_scan_is_named(tmp_path, page):
    with pytest.raises(WordhintError, match=r"a\.pdf holds no text: it may be scanned"):
        read_prose(pdf(tmp_path / "a.pdf", page, page))


def test_an_encrypted_document_is_named(tmp_path):
    writer = pypdf.PdfWriter(clone_from=FOLDER / "writer.pdf")
    writer.encrypt("x")
    writer.write(tmp_path / "locked.pdf")
    locks = '<encryption><CipherReference URI="EPUB/text/ch001.xhtml"/></encryption>'
    rezipped("pandoc.epub", tmp_path / "locked.epub", {"META-INF/encryption.xml": locks})
    for path in (FOLDER / "locked.docx", FOLDER / "locked.odt", tmp_path / "locked.pdf", tmp_path / "locked.epub"):
        with pytest.raises(WordhintError, match=f"{path.name} is encrypted"):
            read_prose(path)


@pytest.mark.parametrize("name", ALL)
def test_a_damaged_document_is_named_or_still_read(tmp_path, name):
    path, data, pick = tmp_path / name, (FOLDER / name).read_bytes(), random.Random(0)
    for damaged in (b"", data[: len(data) // 2], b"Just some words."):
        path.write_bytes(damaged)
        with pytest.raises(WordhintError, match=f"{name} is damaged"):
            read_prose(path)
    for at in pick.sample(range(len(data)), 15):
        path.write_bytes(data[:at] + pick.randbytes(8) + data[at + 8 :])
        try:
            assert read_prose(path).strip()
        except WordhintError as error:
            assert name in str(error)


@pytest.mark.parametrize("name", ["pandoc.docx", "pandoc.odt", "pandoc.epub"])
def test_an_archive_that_unpacks_past_the_limit_is_refused(tmp_path, name):
    path = rezipped(name, tmp_path / name, {"content.xml": bytes(MOST_MARKUP)})
    with pytest.raises(WordhintError, match=f"{name} unpacks to more than the limit of 100 MB"):
        read_prose(path)


def test_in_a_folder_a_bad_document_is_skipped_with_its_cause(cli, tmp_path):
    for name in ("locked.odt", "writer.pdf"):
        (tmp_path / name).write_bytes((FOLDER / name).read_bytes())
    done = cli("learn", tmp_path)
    assert (done.returncode, learned_files()) == (0, {"writer.pdf"})
    assert "locked.odt is encrypted" in done.stderr


def test_standard_input_adds_new_text_and_replaces_the_same(cli):
    for text in (ENGLISH, ENGLISH, ENGLISH * 2):
        assert cli("learn", "-", input=text).returncode == 0
    assert stored()["river"] == 3
    assert cli("forget", "--source", "-").stdout == "Forgot 2 files.\n"
    assert query("SELECT * FROM sources") == []
    assert cli("learn", "-").stderr.endswith("Error: standard input is empty.\n")


def test_standard_input_may_be_a_document(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO((FOLDER / "writer.docx").read_bytes())))
    learn([Path("-")])
    assert stored(language="fr")["ruche"] == 1


def test_plain_text_loads_no_library_for_documents_or_mail(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "wordhint_cli", "learn", write(tmp_path / "a.txt", ENGLISH)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    assert {line.rpartition(" ")[2] for line in lines} & {
        "numpy",
        "docx",
        "lxml",
        "pypdfium2",
        "wordhint.sources.mail",
    } == {"numpy"}


def test_a_document_that_is_marked_off_is_not_learned(tmp_path):
    assert not learn([pdf(tmp_path / "a.pdf", ["wordhint: off", ENGLISH[:60]])]).sources
