import csv
import io

import pytest

from classify_samples import PHRASES
from wordhint.classify.phrases.comparison import Row, classify_rows
from wordhint.classify.phrases.phrase import Phrase
from wordhint.classify.phrases.table import format_verdicts, parse_rows
from wordhint.errors import WordhintError

HEADER, *ROWS = csv.reader(io.StringIO(PHRASES))
NUMBERED = [[f"{number}", *row] for number, row in enumerate(ROWS)]


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def parse(text, need_labels=True):
    return [[*row.phrase, row.label] for row in parse_rows(text, "a.csv", need_labels=need_labels)]


VARIANTS = {
    "plain": PHRASES,
    "no header": saved(ROWS),
    "id": saved([["id", *HEADER], *NUMBERED]),
    "unnamed id": saved([["", *HEADER], *NUMBERED]),
    "id and no header": saved(NUMBERED),
    "semicolons": saved([HEADER, *ROWS], delimiter=";"),
    "tabs and no header": saved(ROWS, delimiter="\t"),
    "Excel's hint and no header": "sep=;\n" + saved(ROWS, delimiter=";"),
    "old line ends": PHRASES.replace("\n", "\r"),
    "quotes and spaces": saved([HEADER, *ROWS], quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "reversed columns": saved(row[::-1] for row in [HEADER, *ROWS]),
    "other names": saved([["V", "N1", "P", "N2", "Gold"], *ROWS]),
    "a further column": saved([[*HEADER, "note"], *([*row, "fine"] for row in ROWS)]),
    "an empty column": saved([*row, ""] for row in ROWS),
    "title and empty rows": "Phrases, 2 classes\n\n" + PHRASES.replace("\n", "\n,,,,\n \n"),
    "labels as words": PHRASES.replace(",V\n", ",verb\n").replace(",N\n", ",n\n"),
    "files joined": saved([HEADER, *ROWS[:3], HEADER, *ROWS[3:]]),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_ways_of_saving_give_the_same_rows(name):
    assert parse(VARIANTS[name]) == ROWS


@pytest.mark.parametrize("rows", [ROWS, NUMBERED, [HEADER, *ROWS]])
def test_labels_are_optional_in_a_test_file(rows):
    text = saved(row[:-1] for row in rows)
    assert parse(text, need_labels=False) == [[*row[:4], ""] for row in ROWS]
    with pytest.raises(WordhintError, match=r"a\.csv has no label column"):
        parse(text)


def test_empty_cells_are_missing_words():
    assert parse(",pizza,with,,V\nate,,,,?\nsaw,man,in,hat,N", need_labels=False)[:2] == [
        ["", "pizza", "with", "", "V"],
        ["ate", "", "", "", ""],
    ]


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("ate,pizza,with,V", "expected 5 cells .* but found 4"),
        ("rose,1,200,to,3,V", "expected 5 cells .* but found 6"),
        ("ate,pizza,with,forks,X", "the label is 'X'"),
        ("ate,pizza,with,forks,", "the label is missing"),
        (",,,,V", "the row has no words"),
        ('ate,"pizza,with,forks,V', "not valid CSV"),
    ],
)
def test_a_bad_row_is_named_by_its_line(header, row, cause):
    first, *rest = PHRASES.splitlines()
    with pytest.raises(WordhintError, match=f"a.csv, line 4: {cause}"):
        parse("\n".join([first if header else "", rest[0], "", row, *rest[1:]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no phrases"),
        ("verb,noun,prep,prepobj,label", "no phrases"),
        ("verb,noun,prep\na,b,c", "no column prepobj"),
    ],
)
def test_a_table_without_phrases(text, cause):
    with pytest.raises(WordhintError, match=cause):
        parse(text)


def test_output_stays_text_in_a_spreadsheet():
    rows = [Row(Phrase("=1+1", "+2", "-3", "@SUM(A1)"), id="=A1")]
    verdicts = classify_rows(parse_rows(PHRASES, "a.csv", need_labels=True), rows)
    _, written = csv.reader(io.StringIO(format_verdicts(verdicts)))
    assert written[:5] == ["'=A1", "'=1+1", "'+2", "'-3", "'@SUM(A1)"]
