"""`python -m starter.weights CACHE` fits the coefficients in `wordhint.suggest.gate`, and prints them.

They maximise the likelihood of text that the counts do not hold: the sample texts in Learning/, and the Debian
handbook, which is left out of the counts for the purpose. Each is typed alone and beside a workspace.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from starter.words.recipe import build
from wordhint.languages.names import language_name
from wordhint.languages.rules import rules_of
from wordhint.models.loading import STARTER_LANGUAGES
from wordhint.suggest.counts import count_words
from wordhint.suggest.draft import Draft
from wordhint.suggest.gate import COEFFICIENTS, Evidence, Gate, kind_of
from wordhint.suggest.layer import Layer
from wordhint.suggest.predictor import Predictor
from wordhint.suggest.starter import Starter
from wordhint.text.tokens import split_elision, tokenize
from wordhint.text.words import WORD, normalise

SAMPLES = Path(__file__).parent.parent / "Learning"

Row = list[tuple[float, ...]]
"""For each kind of model: its probability of the word that was written, then 1 and its features. Zeros if absent."""


def observations(language: str, starter: Starter, manual: list[str]) -> Iterator[Row]:
    sample = (SAMPLES / f"{language_name(language)}.txt").read_text("utf-8").split("\n\n")
    sections = [manual[start : start + 12] for start in range(0, 1800, 12)]
    unseen = [paragraph for section in sections[::10] for paragraph in section][:50]
    seen = [paragraph for index, section in enumerate(sections) if index % 10 for paragraph in section]
    notes, more_notes = sample[::2], [*sample[1::2][:10], *sample[::2][:2]]  # Writers also repeat themselves.
    for learned, typed in ([], sample), ([], unseen[:15]), (seen, unseen), (notes, more_notes):
        layers = (
            {"workspace": Layer.from_counts(count_words(tokenize("\n\n".join(learned), rules_of(language))))}
            if learned
            else {}
        )
        yield from _typed(Draft(Predictor(language, starter, layers), Gate(rate=0)), typed)


def _typed(draft: Draft, paragraphs: Sequence[str]) -> Iterator[Row]:
    for index, paragraph in enumerate(paragraphs):
        draft.surround(paragraphs[:index], [])
        for found in WORD.finditer(paragraph):
            forecast, word = draft.forecast(paragraph[: found.start()]), normalise(found[0])
            added = forecast.contributions(
                forecast.lexicon.symbol(split_elision(word, forecast.lexicon.predictor.rules)[0] or word)
            )
            row = {kind_of(m): (added[m] / forecast.weights[m], 1, *forecast.evidence[m]) for m in added}
            if any(added.values()):
                yield [row.get(kind, (0,) * (2 + len(Evidence._fields))) for kind in COEFFICIENTS]


def fit(rows: Sequence[Row]) -> NDArray[np.float64]:
    """Maximum likelihood, with a unit Gaussian prior on each coefficient."""
    table = np.array(rows)
    probabilities, present, features = table[..., 0], table[..., 1], table[..., 1:]

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        weights = present * np.exp(np.einsum("nkf,kf->nk", features, flat.reshape(features.shape[1:])))
        weights /= weights.sum(axis=1, keepdims=True)
        mixed = (weights * probabilities).sum(axis=1, keepdims=True)
        gradient = np.einsum("nk,nkf->kf", weights * probabilities / mixed - weights, features)
        return flat @ flat / 2 - np.log(mixed).sum(), flat - gradient.ravel()

    found = minimize(loss, np.zeros(features[0].size), jac=True, method="L-BFGS-B").x
    return np.reshape(found, features.shape[1:])


@click.command(help=__doc__)
@click.argument("cache", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
def main(cache: Path) -> None:
    rows: list[Row] = []
    for language in STARTER_LANGUAGES:
        built = build(language, cache, hold_out=True)
        rows += observations(language, Starter(built.counts), "\n\n".join(built.held_out["technical"]).split("\n\n"))
    for kind, coefficients in zip(COEFFICIENTS, fit(rows).round(2).tolist(), strict=True):
        click.echo(f'    "{kind}": {tuple(coefficients)},')


if __name__ == "__main__":
    main()
