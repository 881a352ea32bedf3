"""`wordhint identify --method bigram`: every language's score by the classic method."""

import json
from collections.abc import Collection, Iterable, Iterator
from decimal import MIN_EMIN, Context, Decimal

from wordhint.detect.bigram import bigram_scores, count_bigrams
from wordhint.errors import WordhintError
from wordhint.languages.names import UNDETERMINED, language_key
from wordhint_store.model_files import MODELS, read_bigram_models


class BigramAnswers:
    def __init__(self, languages: Collection[str], as_json: bool) -> None:
        models = read_bigram_models(MODELS)
        if not models:
            raise WordhintError(
                f"There are no bigram models in {MODELS.resolve()}. Run `wordhint learn` to write them."
            )
        for language in languages:
            if language_key(language) not in map(language_key, models):
                raise WordhintError(f"{MODELS} has no model for {language!r}, only for {', '.join(models)}.")
        wanted = set(map(language_key, languages or models))
        self._models = {name: model for name, model in models.items() if language_key(name) in wanted}
        self._as_json = as_json

    def for_texts(self, texts: Iterable[str], name: str | None) -> Iterator[str]:
        for counts in map(count_bigrams, texts):
            scores = bigram_scores(counts, self._models) if counts else {}
            yield _as_json(scores, name) if self._as_json else _in_words(scores, name)


def _winner(scores: dict[str, float]) -> str | None:
    """None if no model knows any of the bigrams, or there are none."""
    return next(iter(scores)) if len(scores) == 1 or len(set(scores.values())) > 1 else None


def _in_words(scores: dict[str, float], name: str | None) -> str:
    verdict = _winner(scores) or ("Not sure: all scores are equal" if scores else "No bigrams to go by")
    width, tiny = max(map(len, scores), default=0), Context(Emin=MIN_EMIN)
    rows = (f"  {language:{width}}  {tiny.power(10, Decimal(score)):.5e}\n" for language, score in scores.items())
    return f"{name + ': ' if name else ''}{verdict}\n{''.join(rows)}"


def _as_json(scores: dict[str, float], name: str | None) -> str:
    odds = {language: 10 ** (score - max(scores.values())) for language, score in scores.items()}
    probabilities = {language: round(share / sum(odds.values()), 4) for language, share in odds.items()}
    answer = {
        "language": language_key(winner) if (winner := _winner(scores)) else UNDETERMINED,
        "confidence": max(probabilities.values(), default=0.0),
        "candidates": [
            {"language": language_key(language), "probability": probabilities[language], "log10_score": score}
            for language, score in scores.items()
        ],
        "spans": [],
    }
    return json.dumps({"file": name} | answer if name else answer) + "\n"
