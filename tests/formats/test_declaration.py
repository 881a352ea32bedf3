import pytest

from wordhint.text.declaration import declare, find_declaration
from wordhint.text.formats.registry import format_of


@pytest.mark.parametrize(
    ("language_id", "text", "language", "written"),
    [
        ("markdown", "---\ntitle: A\nlang: nb\n---\nText", "nb", "nb"),
        ("markdown", '\ufeff---\r\nlanguage: "de-AT"\r\n---\r\n', "de", "de-AT"),
        ("markdown", "+++\nlang = 'fr'\n+++\n", "fr", "fr"),
        ("markdown", "---\nlang: en\n---\n\n<!-- wordhint: lang=German -->\n", "de", "German"),
        ("html", '<!-- <html lang="en"> --><HTML class="a"\n LANG=pt-BR>', "pt", "pt-BR"),
        ("html", "<p>Text</p><!-- wordhint: lang=it --><p>More", "it", "it"),
        ("latex", "\\usepackage[english,\n ngerman]{babel}", "de", "ngerman"),
        ("latex", "\\usepackage[main=french,english]{babel}", "fr", "french"),
        ("latex", "% \\usepackage[french]{babel}\n\\usepackage[spanish,es-tabla]{babel}", "es", "spanish"),
        ("latex", "\\documentclass[a4paper,british]{article}\n\\usepackage{babel}", "en", "british"),
        ("latex", "\\setmainlanguage[variant=swiss]{german}\\setotherlanguage{french}", "de", "german"),
        ("latex", "\\RequirePackage[french]{babel}", "fr", "french"),
        ("markdown", "---\nlanguage: python\nlang: de\n---\n", "de", "de"),
        ("markdown", "Text\n\n<!--\n    wordhint: lang=de\n-->\n", "de", "de"),
        ("asciidoc", "= Title\n:lang: es\n", "es", "es"),
        ("rst", ".. wordhint: lang=de\n", "de", "de"),
        ("python", "def f():\n    # wordhint: lang=fr\n", "fr", "fr"),
        ("plaintext", "wordhint: lang=Elvish\r\nText", "elvish", "Elvish"),
    ],
)
def test_a_declared_language_is_found(language_id, text, language, written):
    found = find_declaration(text, format_of(language_id, None))
    assert (found.language, found.off, text[found.start : found.end]) == (language, False, written)


@pytest.mark.parametrize(
    ("language_id", "text"),
    [
        ("markdown", "Text\n\nlang: de\n"),
        ("markdown", "---\nlanguage: python\n---\n"),
        ("markdown", "Write:\n\n```\n<!-- wordhint: off -->\n```\n"),
        ("markdown", "Write:\n\n    <!-- wordhint: off -->\n"),
        ("markdown", "Write:\n\n```\n<!--\nwordhint: off\n-->\n```\n"),
        ("markdown", "Write `<!-- wordhint: off -->` at the top."),
        ("plaintext", "Write wordhint: off at the top."),
        ("plaintext", "wordhint: lang=d"),
        ("html", '<html><p lang="de">'),
        ("latex", "\\documentclass[german]{article}"),
    ],
)
def test_look_alikes_declare_nothing(language_id, text):
    assert find_declaration(text, format_of(language_id, None)) is None


def test_off_beats_a_language():
    found = find_declaration("---\nlang: de\n---\n<!-- wordhint: off -->", format_of("markdown", None))
    assert (found.language, found.off) == (None, True)


@pytest.mark.parametrize(
    ("language_id", "text", "expected"),
    [
        ("markdown", "---\nlang: 'en'\n---\n", "---\nlang: 'de'\n---\n"),
        ("markdown", "---\nlang:\n---\n", "---\nlang: de\n---\n"),
        ("markdown", "---\r\ntitle: A\r\n---\r\n", "---\r\ntitle: A\r\n---\r\n<!-- wordhint: lang=de -->\r\n"),
        ("markdown", "+++\na = 1\n+++\n", "+++\na = 1\n+++\n<!-- wordhint: lang=de -->\n"),
        ("markdown", "# Title", "<!-- wordhint: lang=de -->\n# Title"),
        ("html", "<!doctype html>\n<html>", '<!doctype html>\n<html lang="de">'),
        ("html", '<html lang="">', '<html lang="de">'),
        ("latex", "\\usepackage[english]{babel}", "\\usepackage[ngerman]{babel}"),
        ("latex", "\\setmainlanguage{french}", "\\setmainlanguage{german}"),
        ("markdown", "---\nlanguage: python\n---\n", "---\nlanguage: python\n---\n<!-- wordhint: lang=de -->\n"),
        ("markdown", "---\nlang: [en, fr]\n---\n", "---\nlang: [en, fr]\n---\n<!-- wordhint: lang=de -->\n"),
        ("html", '<html lang="{{ lang }}">', '<!-- wordhint: lang=de -->\n<html lang="{{ lang }}">'),
        ("latex", "\\usepackage[french,english]{babel}", "\\usepackage[french,english,main=ngerman]{babel}"),
        ("latex", "\\usepackage[main=french,english]{babel}", "\\usepackage[main=ngerman,french,english]{babel}"),
        ("latex", "% !TeX program = xelatex\nText", "% !TeX program = xelatex\n% wordhint: lang=de\nText"),
        ("latex", "Text", "% wordhint: lang=de\nText"),
        ("rst", "Title\n=====", ".. wordhint: lang=de\n\nTitle\n====="),
        ("asciidoc", "= Title", "// wordhint: lang=de\n= Title"),
        ("python", "#!/bin/python\nx = 1", "#!/bin/python\n# wordhint: lang=de\nx = 1"),
        ("gitcommit", "Text", "# wordhint: lang=de\nText"),
        ("plaintext", "wordhint: lang=fr\nText", "wordhint: lang=de\nText"),
    ],
)
def test_declaring_adds_or_corrects(language_id, text, expected):
    format = format_of(language_id, None)
    start, end, new = declare(text, format, "de")
    assert text[:start] + new + text[end:] == expected
    assert find_declaration(expected, format).language == "de"
    assert declare(expected, format, "de") is None


def test_a_language_without_a_code_is_declared_in_a_comment():
    text = "---\nlang: en\n---\nText"
    assert declare(text, format_of("markdown", None), "elvish") == (17, 17, "<!-- wordhint: lang=elvish -->\n")
