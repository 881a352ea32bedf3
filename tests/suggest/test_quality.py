"""Floors on model-written text that no counts use. Each lies a little below what the packs reach."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest

from suggesting import STARTER
from wordhint.evaluate.typist import Typing
from wordhint.suggest.choice import Setting
from wordhint.text.words import WORD

FLOORS = {"en": (0.465, 0.303), "de": (0.5, 0.249), "fr": (0.463, 0.295), "it": (0.476, 0.227), "es": (0.451, 0.237)}
"""Keystrokes saved, and the next word among the top three."""


def words(language):
    """Each word's paragraph and range, after the draft that has seen its document so far."""
    for document in (Path(__file__).with_name("texts") / f"{language}.txt").read_text("utf-8").split("\n---\n"):
        draft, paragraphs = STARTER.draft(language), document.strip().split("\n\n")
        for index, paragraph in enumerate(paragraphs):
            draft.surround(Setting(paragraphs[:index]))
            for word in WORD.finditer(paragraph):
                yield draft, paragraph, *word.span()


@cache
def typed(language):
    typing = Typing()
    for word in words(language):
        typing.type(*word)
    return typing.figures()


@pytest.mark.parametrize("language", FLOORS)
def test_keystrokes_saved(language):
    assert typed(language)["keystrokes_saved"] >= FLOORS[language][0]


@pytest.mark.parametrize("language", FLOORS)
def test_next_word(language):
    assert typed(language)["top_3"] >= FLOORS[language][1]


def test_the_first_suggestion_is_right_about_as_often_as_it_says():
    said, right = [], []
    for language in "en", "de", "es":
        for draft, paragraph, start, end in words(language):
            for best in draft.choose(paragraph[: min(start + 2, end - 1)], top=1, by_savings=False):
                said.append(best.probability)
                right.append(best.word.lower() == paragraph[start:end].lower())
    said, right = np.array(said), np.array(right)
    for low, high in (0, 0.25), (0.25, 0.5), (0.5, 0.75), (0.75, 1):
        within = (low < said) & (said <= high)
        assert within.sum() > 100
        assert right[within].mean() == pytest.approx(said[within].mean(), abs=0.1)
