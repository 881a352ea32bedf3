import re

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
        ("latex", "% !TeX spellcheck = de_CH\n\\usepackage[english]{babel}", "de", "de_CH"),
        ("latex", "\\usepackage[ngerman,english]{babel}\n\\selectlanguage{ngerman}\nDer Text", "de", "ngerman"),
        ("latex", "\\begin{otherlanguage}{french}\nTout le texte\n\\end{otherlanguage}", "fr", "french"),
        ("latex", "\\foreignlanguage{french}{Tout le texte}", "fr", "french"),
        ("latex", "\\usepackage[british]{babel}\nMost of the text \\foreignlanguage{french}{oui}", "en", "british"),
        ("latex", "\\usepackage[dutch]{babel}\n{\\selectlanguage{french}Oui} De hele tekst", "nl", "dutch"),
        ("org", "#+TITLE: A\n#+language: fr\n", "fr", "fr"),
        ("typst", '// #set text(lang: "it")\n#set text(font: ("A", "B"), lang: "fr")', "fr", "fr"),
        ("quarto", "---\nlang: fr\n---\n", "fr", "fr"),
        ("mdx", "{/* wordhint: lang=fr */}\n", "fr", "fr"),
        ("mail", "To: a@example.org\nContent-Language: fr-CA\n\nText", "fr", "fr-CA"),
        ("po", 'msgid ""\nmsgstr ""\n"Language: pt_BR\\n"\n', "pt", "pt_BR"),
        ("vtt", "WEBVTT\nKind: captions\nLanguage: fr\n\n", "fr", "fr"),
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
        ("markdown", "<!-- a -->\nWrite wordhint: off at the top."),
        ("markdown", "Write `<!-- private, wordhint: off -->` at the top."),
        ("latex", "\\begin{verbatim}\n% wordhint: off\n\\end{verbatim}"),
        ("latex", "Most of the text \\foreignlanguage{french}{oui}"),
        ("org", "#+begin_src org\n# wordhint: off\n#+end_src"),
        ("typst", "```\n// wordhint: off\n```"),
        ("mail", "Text\n\nContent-Language: fr\n> wordhint: off"),
        ("html", '<html><p lang="de">'),
        ("latex", "\\documentclass[german]{article}"),
    ],
)
def test_look_alikes_declare_nothing(language_id, text):
    assert find_declaration(text, format_of(language_id, None)) is None


@pytest.mark.parametrize(
    ("language_id", "text", "variant"),
    [
        ("markdown", "---\nlang: en-AU\n---\n", "en-GB"),
        ("markdown", "<!-- wordhint: lang=de-CH -->", "de-CH"),
        ("markdown", "---\nlang: en\n---\n", None),
        ("latex", "\\usepackage[british]{babel}", "en-GB"),
        ("latex", "\\usepackage[brazilian]{babel}", "pt-BR"),
        ("latex", "\\setmainlanguage[variant=swiss]{german}", "de-CH"),
        ("typst", '#set text(lang: "de", region: "ch")', "de-CH"),
    ],
)
def test_a_declaration_names_its_variant(language_id, text, variant):
    assert find_declaration(text, format_of(language_id, None)).variant == variant


@pytest.mark.parametrize(
    ("language_id", "text"),
    [
        ("markdown", "<!-- wordhint: off (private) -->"),
        ("markdown", "# Title <!-- private; WordHint: off, please -->"),
        ("markdown", "<!--\nMy `diary`.\n\nSo wordhint: off\n-->"),
        ("markdown", "Text %% mine, wordhint: off %%"),
        ("markdown", "[//]: # (private wordhint: off)"),
        ("markdown", "---\ntitle: A\n# private, wordhint: off\n---\n"),
        ("markdown", "```\n<!-- wordhint: off -->\n```\n\n" * 20 + "<!-- wordhint: off -->"),
        ("markdown", "- A\n\n    - b\n\n      <!-- mine wordhint: off -->"),
        ("mdx", "{/* private wordhint: off */}"),
        ("html", "<head><!-- private wordhint: off --></head>"),
        ("rst", "Text\n\n.. private,\n   so wordhint: off\n"),
        ("asciidoc", "////\nprivate wordhint: off\n////"),
        ("asciidoc", "////\nold\n////\n\n// private wordhint: off"),
        ("latex", "\\documentclass{article} % private wordhint: off"),
        ("org", "# private, wordhint: off"),
        ("org", "#+begin_comment\nprivate wordhint: off\n#+end_comment"),
        ("typst", "#set page(\n  // private wordhint: off\n)"),
        ("python", "x = 1  # noqa, wordhint: off"),
        ("plaintext", "\ufeffwordhint: off (private)\r\nText"),
        ("plaintext", "Text\r# private, wordhint: off\r"),
    ],
)
def test_off_is_seen_whatever_else_its_comment_holds(language_id, text):
    found = find_declaration(text, format_of(language_id, None))
    assert found.off and text[found.start : found.end] == "off"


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
        ("html", '<html xml:lang="en" lang="en">', '<html xml:lang="de" lang="de">'),
        ("latex", "\\setmainlanguage[variant=british]{english}", "\\setmainlanguage{german}"),
        ("latex", "% !TeX spellcheck = en_GB\n", "% !TeX spellcheck = de\n"),
        ("latex", "\\selectlanguage{french}Oui", "% wordhint: lang=de\n\\selectlanguage{french}Oui"),
        ("markdown", "\ufeff---\na: b\n---", "\ufeff---\na: b\n---\n<!-- wordhint: lang=de -->\n"),
        ("markdown", "Title: A\nDate: b\n\nText", "Title: A\nDate: b\n\n<!-- wordhint: lang=de -->\nText"),
        ("markdown", '{\n "title": "A"\n}\nText', '{\n "title": "A"\n}\n<!-- wordhint: lang=de -->\nText'),
        ("mdx", "import A from 'a'\n", "{/* wordhint: lang=de */}\n\nimport A from 'a'\n"),
        ("quarto", "---\ntitle: A\n---\n", '---\nlang: "de"\ntitle: A\n---\n'),
        ("org", "Text", "#+LANGUAGE: de\nText"),
        ("org", ":PROPERTIES:\n:ID: a\n:END:\nText", ":PROPERTIES:\n:ID: a\n:END:\n#+LANGUAGE: de\nText"),
        ("typst", "Text", '#set text(lang: "de")\nText'),
        ("typst", '#set text(region: "GB", lang: "en")', '#set text(region: none, lang: "de")'),
        ("mail", "To: a\r\nSubject: B\r\n\r\nText", "To: a\r\nSubject: B\r\nContent-Language: de\r\n\r\nText"),
        ("po", 'msgstr ""\n"Language: \\n"', 'msgstr ""\n"Language: de\\n"'),
        ("vtt", "WEBVTT\n\n", "WEBVTT\n\nNOTE wordhint: lang=de\n\n"),
        ("go", "package a", "// wordhint: lang=de\n\npackage a"),
        ("php", "<?php\necho 1;", "<?php\n// wordhint: lang=de\necho 1;"),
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
    assert re.findall(r"\w+", format.prose(expected)) == re.findall(r"\w+", format.prose(text))


@pytest.mark.parametrize(
    ("language_id", "name", "text"),
    [
        ("mail", None, "A draft without headers"),
        ("json", None, "{}"),
        ("markdown", None, "Note: see\n```\ncode"),
        ("php", None, "<p>Text</p>"),
        ("srt", None, "1\n00:00:01,000 --> 00:00:02,000\nText"),
        ("rst", None, "  An indented start"),
        ("gitcommit", None, "Text\n; Please enter"),
        ("plaintext", "a.csv", "a,b"),
    ],
)
def test_nothing_is_offered_where_nothing_would_be_valid(language_id, name, text):
    assert declare(text, format_of(language_id, name), "de") is None


@pytest.mark.parametrize(
    ("text", "language", "new"),
    [
        ("\\setmainlanguage{french}", "nb", "[variant=bokmal]{norwegian}"),
        ("\\setmainlanguage{french}", "id", "[variant=indonesian]{malay}"),
        ("\\setmainlanguage{french}", "tl", "% wordhint: lang=tl\n"),
        ("\\usepackage[french]{babel}", "sh", "% wordhint: lang=sh\n"),
    ],
)
def test_tex_gets_only_names_that_it_has(text, language, new):
    format = format_of("latex", None)
    edit = declare(text, format, language)
    assert edit.new == new
    assert find_declaration(text[: edit.start] + new + text[edit.end :], format).language == language


def test_a_language_without_a_code_is_declared_in_a_comment():
    text = "---\nlang: en\n---\nText"
    assert declare(text, format_of("markdown", None), "elvish") == (17, 17, "<!-- wordhint: lang=elvish -->\n")
