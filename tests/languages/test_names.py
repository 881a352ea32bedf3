import pytest

from starter.language_names import table
from wordhint.languages.names import language_code, language_key, language_name
from wordhint.languages.rules import variant_of


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("de", ["de", "DE", "de-AT", "de_CH.UTF-8", " german ", "Austrian German"]),
        ("sh", ["sh", "hr", "bs", "sr", "sr-Latn-RS", "Croatian", "BOSNIAN", "Serbian", "Serbo-Croatian"]),
        ("nb", ["no", "nb-NO", "Norwegian", "Norwegian Bokmål", "bokma\u030al"]),
        ("tl", ["fil", "fil-PH", "Tagalog", "Filipino"]),
        ("bn", ["Bengali", "Bangla"]),
        ("fa", ["Farsi", "Persian", "Dari"]),
        ("ast", ["ast", "ast-ES", "Asturian"]),
        ("ga", ["ga", "Irish"]),
        (None, ["", "und", "Python", "may", "english-notes", "-"]),
    ],
)
def test_codes_tags_and_names(code, names):
    assert [language_code(name) for name in names] == [code] * len(names)


def test_printed_names():
    names = ["Norwegian", "Tagalog", "Serbo-Croatian", "Bengali", "Asturian", "Undetermined", "Elvish"]
    assert [language_name(key) for key in ["nb", "tl", "sh", "bn", "ast", "und", language_key("ELVISH")]] == names


def test_every_name_that_babel_has_is_understood():
    rows = [line.split("\t") for line in table().splitlines()[1:]]
    assert [name for tag, name, *_ in rows if language_code(name) != tag.partition("-")[0]] == ["Ga"]


@pytest.mark.parametrize(
    ("variant", "tags"),
    [
        ("en-GB", ["en-GB", "en_au", "en-Latn-NZ", "British English"]),
        ("en-US", ["EN-us"]),
        ("de-CH", ["de-CH", "de-LI", "de-CH-1996"]),
        ("pt-PT", ["pt-PT", "pt-AO"]),
        ("pt-BR", ["Brazilian Portuguese"]),
        (None, ["en", "German", "fr-CH", "en-CA", "Elvish"]),
    ],
)
def test_variants(variant, tags):
    assert [variant_of(tag) for tag in tags] == [variant] * len(tags)
