"""The 8-bit graph and its cache give what the model's own arithmetic gives."""

import numpy as np
import pytest

from tiny_models import TOKENS, next_token, random_weights, save
from wordhint.neural.transformer import Transformer
from wordhint.neural.window import FRESH, SLIDE, WINDOW

TEXT = np.random.default_rng(1).integers(1, len(TOKENS), 2 * WINDOW).tolist()


@pytest.fixture
def running(install_folder, tmp_path):
    return lambda weights, family="llama": Transformer(*install_folder(save(tmp_path, weights, family)), threads=1)


def agrees(found, weights, tokens):
    """By total variation. Rounding to 8 bits costs up to 0.03, and one missing token about 0.5."""
    return np.abs(found - next_token(weights, [0, *tokens])).sum() / 2 < 0.05


@pytest.mark.parametrize("family", ["llama", "qwen2", "qwen3"])
def test_typing_and_editing_give_the_plain_result(running, family):
    model = running(weights := random_weights(family), family)
    for tokens in [], TEXT[:1], TEXT[:9], TEXT[:10], TEXT[:100], TEXT[:5], TEXT[:3] + TEXT[50:55], TEXT[200:220]:
        assert agrees(model.predict(tokens), weights, tokens)
    assert not agrees(model.predict(TEXT[:9]), weights, TEXT[1:9])


def test_a_jump_reads_only_the_latest_tokens(running):
    assert agrees(running(weights := random_weights()).predict(TEXT), weights, TEXT[-FRESH:])


def test_a_full_window_slides(running):
    """In a single layer, a key depends on nothing but its token and position, so sliding loses nothing."""
    model = running(weights := random_weights(layers=1))
    for end in range(50, WINDOW + 50, 50):
        found = model.predict(TEXT[:end])
    assert agrees(found, weights, TEXT[SLIDE:end])
    assert not agrees(found, weights, TEXT[:end])


def test_an_interrupted_step_leaves_the_cache_right(running):
    model = running(weights := random_weights())
    model.predict(TEXT[:10])
    model.interrupt(True)
    assert model.predict(TEXT[:8] + TEXT[30:40]) is None
    model.interrupt(False)
    assert agrees(model.predict(TEXT[:12]), weights, TEXT[:12])
