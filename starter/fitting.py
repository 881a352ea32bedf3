"""`python -m starter.fitting CACHE` fits `Weights` on held-out text, for the word packs' next build.

A few languages' counts are built without some documents, which are then typed: into an empty editor, and beside a
workspace of their own kind. Languages with ample text share one fit, and those with scarce text another.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from starter.words.material import WORKSPACE
from starter.words.recipe import WEIGHTS, Built, build
from starter.words.usage import LETTERS
from wordhint.languages.names import language_name
from wordhint.languages.rules import rules_of
from wordhint.suggest.choice import Setting
from wordhint.suggest.draft import Draft
from wordhint.suggest.gate import Evidence, Gate
from wordhint.suggest.layer import Layer
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.ranking import SEEN
from wordhint.suggest.starter import Starter
from wordhint.suggest.starter_arrays import smooth, starter_of
from wordhint.suggest.weights import WITHOUT_STARTER, Weights
from wordhint.suggest.word_counts import count_words
from wordhint.text.tokens import split_elision, tokenize
from wordhint.text.words import WORD, normalise

FITTED_ON = {"ample": ("en", "fr"), "scarce": ("id", "uk")}
KINDS = list(WITHOUT_STARTER.gate)
PRECISION = 3
"""Of the Gaussian prior that holds each coefficient near the one for a language without a starter."""
SECTION, TYPED_SECTIONS = 12, 6
"""So many paragraphs make a document of a source, and so many of the workspace's are typed."""
GENERAL_KINDS = ("everyday", "prose", "encyclopaedia")
"""Little is taken of these: a slice of a source flatters the counts of its rest."""
SAMPLES = Path(__file__).parent.parent / "Learning"
LEAST_GAIN = 0.05
"""A word that saves no key is still worth a place that nothing else wants."""

Reals = NDArray[np.float64]


@dataclass(frozen=True)
class Exercise:
    """A document to type."""

    predictor: Predictor
    paragraphs: Sequence[str]

    def words(self, gate: Gate) -> Iterator[tuple[Draft, str, str]]:
        """Each word, after the draft to ask and what precedes it in its paragraph."""
        draft = Draft(self.predictor, gate)
        for index, paragraph in enumerate(self.paragraphs):
            draft.surround(Setting(self.paragraphs[:index]))
            for found in WORD.finditer(paragraph):
                yield draft, paragraph[: found.start()], found[0]


def exercises(language: str, built: Built, starter: Starter) -> Iterator[Exercise]:
    def beside(workspace: Sequence[str]) -> Predictor:
        counts = count_words(tokenize("\n\n".join(workspace), rules_of(language)))
        return Predictor(language, starter, {"workspace": Layer.from_counts(counts)})

    alone, letters = Predictor(language, starter, {}), built.held_out[LETTERS]
    yield from (Exercise(alone, letter.split("\n\n")) for letter in letters)
    notes = beside(letters[::2])
    yield from (Exercise(notes, letter.split("\n\n")) for letter in letters[1::4])
    yield from (Exercise(notes, letter.split("\n\n")[1:2]) for letter in letters[::32])  # Writers repeat themselves.
    if (sample := SAMPLES / f"{language_name(language)}.txt").exists():
        yield Exercise(alone, sample.read_text("utf-8").split("\n\n"))
    for kind in GENERAL_KINDS:
        yield from (Exercise(alone, text.split("\n\n")[:SECTION]) for text in built.held_out.get(kind, ()))
    for manual in built.held_out.get(WORKSPACE, ()):
        paragraphs = manual.split("\n\n")
        sections = [paragraphs[start : start + SECTION] for start in range(0, len(paragraphs), SECTION)]
        typed = slice(None, None, max(2, len(sections) // TYPED_SECTIONS))
        unseen = sections[typed]
        del sections[typed]
        workspace = beside([paragraph for section in sections for paragraph in section])
        yield from (Exercise(workspace, section) for section in unseen)
        yield Exercise(alone, unseen[-1])


def observe(exercise: Exercise) -> Iterator[Reals]:
    """For each word and each kind of model: its probability of the word, then its features. Zeros if it is absent."""
    rules = exercise.predictor.rules
    for draft, before, written in exercise.words(Gate(rate=0)):
        forecast, word = draft.forecast(before), normalise(written, rules)
        added = forecast.contributions(forecast.lexicon.symbol(split_elision(word, rules)[0] or word))
        row = np.zeros((len(KINDS), 3 + len(Evidence._fields)))
        for model, share in added.items():
            features = 1, *forecast.evidence[model], forecast.starts_sentence
            row[KINDS.index(model.kind)] = share / forecast.weights[model], *features
        yield row


def fit_gate(rows: Reals, prior: Reals) -> Reals:
    """The coefficients under which the words that were written are likeliest."""
    probabilities, features = rows[..., 0], rows[..., 1:]

    def loss(flat: Reals) -> tuple[float, Reals]:
        weights = features[..., 0] * np.exp(np.einsum("nkf,kf->nk", features, flat.reshape(prior.shape)))
        weights /= weights.sum(axis=1, keepdims=True)
        mixed = (weights * probabilities).sum(axis=1, keepdims=True)
        gradient = np.einsum("nk,nkf->kf", weights * probabilities / mixed - weights, features)
        away = flat - prior.ravel()
        return PRECISION * away @ away / 2 - np.log(mixed).sum(), PRECISION * away - gradient.ravel()

    return np.reshape(minimize(loss, prior.ravel(), jac=True, method="L-BFGS-B").x, prior.shape)


def gains(exercise: Exercise) -> Iterator[tuple[int, int]]:
    """Wherever the written word is near the top: its letters left, and the keys saved by its being offered there."""
    for draft, before, word in exercise.words(Gate()):
        ranks = []
        for typed in range(1, len(word)):
            offered = [choice.word for choice in draft.choose(before + word[:typed], top=2 * SEEN, by_savings=False)]
            ranks.append(offered.index(word) if word in offered else None)
        for typed, rank in enumerate(ranks, start=1):
            if rank is not None and rank >= SEEN - 1:
                later = (at for at, other in enumerate(ranks, start=1) if at > typed and other in range(SEEN))
                yield len(word) - typed, min(next(later, len(word)) + 1, len(word)) - typed - 1


def fit(all_exercises: Sequence[Exercise]) -> Weights:
    rows = np.array([row for exercise in all_exercises for row in observe(exercise)])
    known = rows[..., 0].any(axis=1)
    gate = fit_gate(rows[known], np.array([WITHOUT_STARTER.gate[kind] for kind in KINDS]))
    left, saved = np.array([pair for exercise in all_exercises[::2] for pair in gains(exercise)]).T
    left = np.minimum(left, len(WITHOUT_STARTER.gains) - 1)
    means = np.bincount(left, saved) / np.maximum(1, np.bincount(left))
    return Weights(
        gate=dict(zip(KINDS, gate.round(2).tolist(), strict=True)),
        gains=np.maximum.accumulate(np.maximum(means, LEAST_GAIN)).round(2).tolist(),
    )


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def main(cache: Path) -> None:
    fitted = {}
    for group, languages in FITTED_ON.items():
        found: list[Exercise] = []
        for language in languages:
            built = build(language, cache, hold_out=True)
            found += exercises(language, built, starter_of(smooth(built.counts, rules_of(language))))
        fitted[group] = asdict(fit(found))
    WEIGHTS.write_text(json.dumps(fitted) + "\n", "utf-8")


if __name__ == "__main__":
    main()
