"""What need not be in a document's language. In each text, the words in capitals are exempt where French is due."""

import re

import pytest

from wordhint.text.exemptions import exempt_ranges
from wordhint.text.formats.registry import format_of_file

CASES = [
    ("a.md", "un\n\n> AA\nBB\n\ndeux <q>CC</q> trois\n\n> [!NOTE]\n> quatre"),
    ("a.md", "un [AA]{lang=en} [deux]{lang=fr}\n\n::: {lang=de}\nBB\n\nCC\n:::\n\ntrois"),
    ("a.md", "un\n\n<!-- wordhint: ignore -->\n\nAA\nBB\n\ndeux"),
    ("a.md", "un\n\nAA\nBB <!-- wordhint: ignore (a name) -->\n\ndeux"),
    ("a.md", "| un | deux |\n|-|-|\n| AA | BB <!-- wordhint: ignore --> |\n| trois | quatre |"),
    ("a.md", "- un\n- AA <!-- wordhint: ignore -->\n- deux"),
    ("a.md", "\ufeffun\n<!-- wordhint: ignore-start -->\nAA\n\nBB\n<!-- wordhint: ignore-end -->\ndeux"),
    ("a.md", "```\n<!-- wordhint: ignore-start -->\n```\n\nun"),
    ("a.mdx", "{/* wordhint: ignore */}\n\n# AA\n\nun"),
    ("a.html", '<html lang="en"><p>un <span lang="en">AA <span>BB</span> CC</span> <i lang=fr-CA>deux</i></html>'),
    ("a.html", '<blockquote><p>AA</blockquote><p translate="no">BB</p><p>un'),
    (
        "a.rst",
        "un\n\n   AA\n\n   BB\n\n- deux\n\n  trois\n\n.. note::\n\n   quatre\n\n   cinq\n\n.. epigraph::\n\n   CC",
    ),
    ("a.rst", ".. tab:: un\n\n   deux\n\nterme\n   trois\n\n   quatre\n\n.. wordhint: ignore\n\nAA\n\ncinq"),
    ("a.adoc", "un\n\n____\nAA\n\nBB\n____\n\n[quote, Ann]\nCC\n\ndeux"),
    ("a.tex", "un \\foreignlanguage{english}{AA {BB}} \\textgerman{CC DD} \\enquote{EE} deux"),
    ("a.tex", "\\begin{quote}AA\\end{quote} un \\begin{otherlanguage}{german}BB\\end{otherlanguage} deux"),
    ("a.tex", "un {\\selectlanguage{english}AA} deux \\selectlanguage{german} BB \\selectlanguage{french} trois"),
    ("a.org", "un\n#+begin_quote\nAA\n#+end_quote\ndeux"),
    ("a.typ", 'un #quote(block: true)[AA [BB]] #text(lang: "en")[CC] #text(red)[deux]'),
    ("a.po", '# wordhint: ignore\nmsgid "a"\nmsgstr "AA "\n"BB"\n\nmsgid "b"\nmsgstr "un"'),
    ("a.yml", "a: AA # wordhint: ignore\nb: un"),
    ("a.ipynb", '{"cells": [{"cell_type": "markdown", "source": [\n"un\\n",\n"\\n",\n"> AA\\n",\n"\\n",\n"deux"]}]}'),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "text"), CASES)
def test_quotations_and_silenced_passages_are_exempt(name, text, newline):
    text, format = text.replace("\n", newline), format_of_file(name)
    prose = format.prose(text)
    ranges = exempt_ranges(text, prose, format, "fr")
    words = list(re.finditer(r"[A-Za-z]+", prose))
    exempt = [word[0] for word in words if any(start <= word.start() < end for start, end in ranges)]
    assert exempt == [word[0] for word in re.finditer(r"\b([A-E])\1\b", text)]
    assert len(words) > len(exempt)
