from collections import Counter

import pytest

from starter.words.dictionaries import ABSENT, Case, look_up
from starter.words.regional import foreign_to_each
from starter.words.usage import Usage
from starter.words.word_frequencies import shared_out, unfolded
from starter.words.word_list import checked
from wordhint.languages.rules import rules_of


def usage(counts=(), forms=(), in_letters=()):
    return Usage(Counter(dict(counts)), Counter(dict(in_letters)), Counter(dict(forms)), Counter())


def test_a_dictionary_tells_each_words_case(dictionary, tmp_path):
    dictionary("hunspell-de-de-frami", "Haus essen Essen gehen GmbH")
    expected = {
        "haus": Case.CAPITAL,
        "essen": Case.LOWER | Case.CAPITAL,
        "gehen": Case.LOWER,
        "gmbh": Case.IRREGULAR,
        "gehn": ABSENT,
    }
    for _ in ("asked", "remembered"):
        assert look_up("hunspell-de-de-frami", list(expected), rules_of("de"), tmp_path) == expected


@pytest.mark.parametrize(
    ("language", "entry", "correct", "counts", "expected"),
    [
        ("el", "τησ", "της", {}, {"της": 1}),
        ("de", "strasse", "straße", {"strasse": 50}, {"straße": 1}),
        ("de", "masse", "masse maße", {"masse": 5, "maße": 1}, {"masse": 0.75, "maße": 0.25}),
        ("it", "po", "po po'", {"po": 9, "po'": 90}, {"po'": 1}),
        ("it", "un", "un un'", {"un": 89, "un'": 9}, {"un": 0.9, "un'": 0.1}),
    ],
)
def test_folded_entries_get_their_spelling_back(language, entry, correct, counts, expected):
    spellings = unfolded([entry], counts, rules_of(language))
    cases = {word: Case.LOWER if word in correct.split() else ABSENT for word in spellings[entry]}
    assert shared_out({entry: 1}, spellings, cases, usage(counts)) == pytest.approx(expected)


def check(correct, doubtful, used=None, english=None):
    """`correct` are frequent words of a thorough dictionary."""
    filler = {f"zz{letter}{other}": 1e-5 for letter in "bcdfg" for other in "hjklm"}
    known = dict.fromkeys(correct.split(), 1e-3) | filler
    cases = dict.fromkeys(known, Case.LOWER) | dict.fromkeys(doubtful, ABSENT)
    kept, corrections = checked(known | doubtful, cases, english or {}, used or usage(), rules_of("fr"))
    return [word for word in doubtful if word in kept], corrections


@pytest.mark.parametrize(
    ("meant", "slip"),
    [
        ("nämlich", "nähmlich"),
        ("también", "tanbien"),
        ("aujourd'hui", "aujoud'hui"),
        ("aujourd'hui", "aujourd"),
        ("peut être", "peutêtre"),
        ("receive", "recieve"),
        ("until", "untill"),
    ],
)
def test_a_slip_is_left_out_however_frequent(meant, slip):
    assert check(meant, {slip: 5e-6}, usage({slip: 2})) == ([], {})


def test_a_wrong_accent_counts_for_the_right_word():
    assert check("perché", {"perchè": 2e-4}, usage({"perchè": 100})) == ([], {"perchè": "perché"})


def test_names_and_common_new_words_stay():
    doubtful = {"selfie": 5e-6, "marta": 5e-6, "blog": 5e-6, "john": 1e-7, "visio": 1e-7, "xqzt": 1e-7}
    used = usage({"blog": 40, "bloc": 100}, {"Marta": 9}, {"visio": 1})
    kept, _ = check("marte bloc vision", doubtful, used, {"john": Case.CAPITAL})
    assert kept == ["selfie", "marta", "blog", "john", "visio"]


def test_without_a_dictionary_only_plain_slips_go():
    frequencies = {"kerana": 1e-3, "kearna": 1e-6, "keranda": 1e-6}
    kept, _ = checked(frequencies, dict.fromkeys(frequencies, ABSENT), {}, usage(), rules_of("ms"))
    assert list(kept) == ["kerana", "keranda"]


def test_a_variant_lacks_only_what_it_spells_otherwise():
    words = ["color", "colour", "center", "centre", "house", "horse", "ranch", "sidewalk"]
    lacking = {"en-US": "colour centre", "en-GB": "color center sidewalk"}
    verdicts = {tag: {w: ABSENT if w in lacks.split() else Case.LOWER for w in words} for tag, lacks in lacking.items()}
    assert foreign_to_each(verdicts, words) == {"en-US": ["centre", "colour"], "en-GB": ["center", "color"]}
