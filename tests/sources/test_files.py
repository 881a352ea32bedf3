import gzip
import io

import pytest

from wordhint.errors import WordhintError
from wordhint.sources.files import read_text, text_files
from wordhint.sources.lines import line_batches
from wordhint.sources.prose import prose_pieces, read_prose

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def decode(data):
    return "".join(line_batches(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["It’s a café", "Le cœur a ses raisons\r\n", "Schöne Grüße", "Perché è così", "¿Qué tal, señor?"]
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encodings", "text"),
    [
        ("cp1251 koi8-r", "Вчера мы долго гуляли по городу и говорили о книгах."),
        ("cp1251 koi8-u", "Учора ми довго гуляли містом і розмовляли про її книжки."),
        ("cp1250 iso8859-2", "Wczoraj długo chodziliśmy po mieście i rozmawialiśmy o książkach."),
        ("cp1250", "Včera jsme se dlouho procházeli městem a mluvili o těžkých knihách."),
        ("cp1253", "Χθες περπατήσαμε πολλή ώρα στην πόλη και μιλήσαμε για βιβλία."),
        ("cp1254", "Dün şehirde uzun süre dolaştık ve okuduğumuz kitapları konuştuk."),
        ("cp1255", "אתמול טיילנו הרבה זמן בעיר ודיברנו על ספרים."),
        ("cp1256", "أمس مشينا طويلا في المدينة وتحدثنا عن الكتب."),
        ("cp1257", "Vakar ilgai vaikščiojome po miestą ir kalbėjomės apie knygas."),
        ("cp932 euc_jp", "昨日は町を長く歩いて、本について話しました。"),
    ],
)
def test_the_code_pages_of_other_languages(encodings, text):
    for encoding in encodings.split():
        assert decode(text.encode(encoding)) == text


ENGLISH = "We walked along the river in the morning and talked about what we would do when the summer was over. " * 5


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "доброе утро, дорогие друзья"),
        ("cp1253", "καλημέρα σας, φίλοι μου"),
        ("cp1250", "dziękuję za książkę i miłą wiadomość"),
        ("cp1254", "yarın görüşmek üzere, teşekkürler arkadaşım"),
        ("cp1252", "“crème brûlée” in São Paulo for £5"),
    ],
)
def test_english_does_not_outvote_a_few_words_in_a_code_page(encoding, words):
    text = f"{ENGLISH}She said {words} and left.\n{ENGLISH}"
    assert decode(text.encode(encoding)) == text


def test_a_change_of_encoding_is_named_with_its_line():
    data = "Schöne Grüße\n".encode() * 100_000 + "Schöne Grüße\n".encode("cp1252")
    with pytest.raises(WordhintError, match="is in utf-8, but line 100,001 has a byte"):
        decode(data)


@pytest.mark.parametrize("stray", [b"\x92", b"\xa0", b"\xc3", b"\xe9", b"\xff"])
@pytest.mark.parametrize("line", ["Nous sommes allés à la mer cet été.", "昨日は町を長く歩きました。", "A café."])
def test_a_stray_byte_in_utf_8_is_named_with_its_line(line, stray):
    with pytest.raises(WordhintError, match="standard input is in utf-8, but line 2 has a byte"):
        decode(f"{line}\n".encode() + b"one " + stray + b" two\n")


def test_carriage_returns_end_lines_only_where_there_is_no_line_feed():
    assert decode(b"one\rtwo\r") == "one\ntwo\n"
    assert decode(b"one\rtwo\nthree\rfour") == "one\rtwo\nthree\rfour"


def test_a_file_cut_inside_a_character_loses_only_that():
    assert decode("Schöne Grüß".encode()[:-1]) == "Schöne Grü"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_large_file_whose_first_accent_comes_late(tmp_path, encoding):
    text = "Some plain words on a line.\n\n" * 50_000 + "Schöne Grüße an a@example.org"
    path = tmp_path / "a.txt"
    path.write_bytes(text.encode(encoding))
    pieces = list(prose_pieces(path))
    assert read_text(path) == text
    assert "".join(pieces) == read_prose(path) != text
    assert len(pieces) > 1
    assert all(piece.endswith("\n\n") for piece in pieces[:-1])


def test_batches_hold_whole_lines():
    text = "é" * 1_500_001 + "\nshort\nlast"
    assert list(line_batches(io.BytesIO(b"a" + text.encode()))) == ["a" + text.removesuffix("last"), "last"]


def test_an_empty_file_is_empty_text(tmp_path):
    (tmp_path / "a.txt").touch()
    assert read_text(tmp_path / "a.txt") == ""
    assert list(line_batches(io.BytesIO())) == []


@pytest.mark.parametrize("read", [read_text, lambda path: list(prose_pieces(path))])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read .*a.txt"),
        (gzip.compress(str(list(range(200))).encode(), mtime=0), "a.txt is binary"),
        (bytes(range(256)), "a.txt is binary"),
        (bytes(100), "a.txt is binary"),
    ],
)
def test_a_bad_file_is_named(tmp_path, read, content, message):
    if content:
        (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(WordhintError, match=message):
        read(tmp_path / "a.txt")


def test_the_name_tells_the_format(tmp_path):
    (tmp_path / "a.md").write_text("Text\n\n    code")
    assert read_prose(tmp_path / "a.md").split() == ["Text"]


def test_folders_are_expanded_in_order_without_hidden_files(tmp_path):
    for name in ["b.txt", "a.txt", "sub/c.md", ".hidden.txt", ".git/config"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = text_files([tmp_path, tmp_path / ".hidden.txt"])
    assert [path.name for path in found] == ["a.txt", "b.txt", "c.md", ".hidden.txt"]


def test_a_short_file_without_a_final_line_break_is_one_piece(tmp_path):
    (tmp_path / "note.txt").write_text("Thank you very kindly")
    assert list(prose_pieces(tmp_path / "note.txt")) == ["Thank you very kindly"]
