"""Trains a `ClassNetwork` by one pass of RMSProp over windows drawn from each kind of text."""

import hashlib
from collections.abc import Mapping
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers
from wordhint.suggest.class_network import WINDOW, ClassNetwork

OWN_ROWS, TOKENS_PER_ROW = 4000, 300
"""So many of the commonest words get an embedding of their own, if there is that much text for each."""
EMBEDDING, HIDDEN, TOKENS_PER_HIDDEN = 32, 256, 4000
PASSES = {"technical": 0.8, "gloss": 0.8, "letters": 8}
USUAL_PASSES = 2
"""How often each kind of text is seen."""
MOST_WINDOWS = 2_500_000
"""Of any one kind."""
LATE = {"letters": 0.3}
"""What should weigh most comes late: a window's place is a uniform number to this power."""
BATCH, RATE, WARM_UP, DECAY, EPSILON = 512, 4e-3, 100, 0.99, 1e-3


def trained(streams: Mapping[str, Integers], classes: Integers, common: int, folder: Path) -> ClassNetwork:
    """Training is slow, so its result is kept under a hash of its input."""
    digest = hashlib.sha256(np.concatenate([classes, [common], *streams.values()]).tobytes()).hexdigest()
    path = folder / f"{digest[:20]}.npz"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.savez(path, **asdict(train(streams, classes, common)))
    with np.load(path) as arrays:
        return ClassNetwork(**arrays)


def train(streams: Mapping[str, Integers], classes: Integers, common: int) -> ClassNetwork:
    """`streams` has each kind of text as symbols, and `classes` each symbol's class."""
    random = np.random.default_rng(0)
    stream = np.concatenate([np.zeros(WINDOW, np.int32), *streams.values()])
    count, totals = int(classes.max()) + 1, np.bincount(stream, minlength=len(classes))
    own = np.argsort(-totals[:common], kind="stable")[: min(OWN_ROWS, len(stream) // TOKENS_PER_ROW)]
    rows = np.full(len(classes), count)
    rows[own] = count + 1 + np.arange(len(own))
    inputs, width = WINDOW * EMBEDDING, int(np.clip(len(stream) // TOKENS_PER_HIDDEN, HIDDEN // 4, HIDDEN))
    start = (
        random.normal(0, 0.1, (count + 1 + len(own), EMBEDDING)),
        random.normal(0, inputs**-0.5, (inputs, width)),
        np.zeros(width),
        random.normal(0, 0.3 * width**-0.5, (width, count)),
        np.log((np.bincount(classes, totals) + 1) / len(stream)),
    )
    parameters = [each.astype(np.float32) for each in start]
    network, squares = ClassNetwork(rows, *parameters), list(map(np.zeros_like, parameters))
    ends = _schedule(streams, random)
    steps = len(ends) // BATCH
    for step in range(steps):
        windows = stream[ends[step * BATCH : (step + 1) * BATCH, None] + np.arange(-WINDOW, 1)]
        rate = RATE * min(1, (step + 1) / WARM_UP) * (1 - step / steps)
        for parameter, square, gradient in zip(parameters, squares, gradients(network, windows, classes), strict=True):
            square *= DECAY
            square += (1 - DECAY) * gradient**2
            parameter -= rate * gradient / (np.sqrt(square) + EPSILON)
    return replace(network, rows=np.append(rows[:common], count))


def gradients(network: ClassNetwork, windows: Integers, classes: Integers) -> list[Floats]:
    """Of the summed -log P(class of each window's last symbol), for each parameter in the order of its field."""
    history = windows[:, :-1].ravel()
    picked = np.column_stack([network.rows[history], classes[history]]).ravel()
    shape = len(history), len(network.embeddings)
    picks = csr_array((np.ones(len(picked), np.float32), picked, np.arange(0, len(picked) + 1, 2)), shape)
    inputs = (picks @ network.embeddings).reshape(len(windows), -1)
    hidden = np.maximum(inputs @ network.hidden + network.hidden_bias, 0)
    errors = hidden @ network.output + network.output_bias
    np.exp(errors - errors.max(axis=1, keepdims=True), out=errors)
    errors /= errors.sum(axis=1, keepdims=True)
    errors[np.arange(len(windows)), classes[windows[:, -1]]] -= 1
    back = errors @ network.output.T * (hidden > 0)
    embeddings = picks.T @ (back @ network.hidden.T).reshape(len(history), -1)
    return [embeddings, inputs.T @ back, back.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)]


def _schedule(streams: Mapping[str, Integers], random: np.random.Generator) -> Integers:
    """Where each window ends in the joined streams, in the order of training."""
    ends, places, start = [], [], WINDOW
    for kind, stream in streams.items():
        drawn = np.resize(
            random.permutation(len(stream)), int(min(MOST_WINDOWS, len(stream) * PASSES.get(kind, USUAL_PASSES)))
        )
        ends.append(start + drawn)
        places.append(random.random(len(drawn)) ** LATE.get(kind, 1))
        start += len(stream)
    return np.concatenate(ends)[np.concatenate(places).argsort()]
