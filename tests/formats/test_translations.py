"""Catalogues, subtitles, notebooks, and the values of JSON and YAML."""

import json
import random

import pytest

from outline import outline
from wordhint.errors import WordhintError
from wordhint.text.formats.registry import format_of_file

NOTEBOOK = {
    "cells": [
        {"cell_type": "markdown", "source": ["# Café\n", "\n", "Some *text*\n", "wraps\n", "```\n", "a b\n", "```"]},
        {"source": ["print('c d')"], "cell_type": "code", "outputs": [{"text": ["e f"]}]},
        {"source": '> Quoted\n\nThe "end"', "cell_type": "markdown"},
    ],
    "metadata": {"kernelspec": {"display_name": "Python 3"}},
}
CASES = [
    (
        "fr.po",
        'msgid ""\nmsgstr ""\n"Language: fr\\n"\n\n#. Note\nmsgctxt "menu"\nmsgid "Open"\nmsgstr "&Ouvrir"',
        "Ouvrir",
    ),
    (
        "fr.po",
        'msgid ""\n"Long id"\nmsgstr ""\n"Une \\"longue\\" "\n"ligne\\nici"\n\n#~ msgstr "Vieux"',
        'Une "longue" ligne ici',
    ),
    (
        "fr.po",
        'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "%d <b>chat</b>"\nmsgstr[1] "%(n)s chats {x}"',
        "? chat | ? chats ?",
    ),
    (
        "a.srt",
        "1\n00:00:01,000 --> 00:00:02,000\n{\\an8}<i>One\nline</i>\n\n2\n00:00:03,000 --> 00:00:04,000\n- Yes\n- No",
        "One line | Yes | No",
    ),
    (
        "a.vtt",
        "WEBVTT\nKind: captions\n\nNOTE not this\n\nan id\n00:01.000 --> 00:02.000 align:start\n<v Ann>Text",
        "Text",
    ),
    (
        "a.ass",
        "[Events]\nFormat: Layer, Start\nDialogue: 0,0:00:01.00,0:00:02.00,Main,,0,0,0,,{\\i1}One,\\Ntwo",
        "One, two",
    ),
    (
        "fr.json",
        '{"the key": "Caf\\u00e9 {{name}}", "a": {"b": ["Un", 2, "Deux"]}, "@a": {"c": "Note"}}',
        "Café ? | Un | Deux",
    ),
    ("fr.json", '{"a": {"description": "For translators", "message": "Oui"}, "description": "Texte"}', "Oui | Texte"),
    ("fr.arb", '{"a": "{n, plural, one {Un chat} other {Des chats}}"}', "Un chat | Des chats"),
    (
        "fr.yml",
        "fr:\n  # No\n  a: Un %{x}\n  c: 'L''eau'\n  d: \"\\u00e9t\\u00e9\"\n  e: >-\n    Deux\n    lignes\n  f: true",
        "Un ? | L'eau | été | Deux lignes",
    ),
    ("fr.yml", "\ufeffé🙂: [Un, Deux]\n", "Un | Deux"),
    ("a.ipynb", json.dumps(NOTEBOOK, indent=1), 'Café | Some text wraps | Quoted | The "end"'),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("name", "text", "expected"), CASES)
def test_prose(name, text, expected, newline):
    assert outline(name, text.replace("\n", newline)) == expected


@pytest.mark.parametrize("name", ["a.json", "a.yaml", "a.ipynb"])
def test_plain_words_stay_in_their_place_whatever_stands_around_them(name):
    rng = random.Random(1)
    for _ in range(100):
        noise = ["".join(rng.choices(['"', "é", "🙂", "\n", "\t", " ", "a", "/", "'"], k=8)) for _ in range(2)]
        value = f"{noise[0]}\n\nmarimba\n\n{noise[1]}"
        data = {"cells": [{"cell_type": "markdown", "source": value.replace("\n\nm", "\n\nA m").splitlines(True)}]}
        text = json.dumps(data, ensure_ascii=name != "a.yaml" and rng.random() < 0.5, indent=rng.choice([None, 1]))
        prose = format_of_file(name).prose(text)
        assert (len(prose), prose.index(" marimba")) == (len(text), text.index(" marimba"))


def test_yaml_that_is_not_valid_is_refused_by_line():
    with pytest.raises(WordhintError, match="line 2"):
        format_of_file("fr.yml").prose("a: b\nc: d: e\n")
