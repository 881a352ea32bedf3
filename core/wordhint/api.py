"""The two calls of `import wordhint`. Models load at the first call, and again when the user's store changes."""

from collections.abc import Collection
from functools import lru_cache

from wordhint.detect.result import Identification
from wordhint.errors import WordhintError
from wordhint.languages.names import language_key
from wordhint.models.loading import Models, user_models
from wordhint.models.stored import store_revision
from wordhint.suggest.choice import Suggestion


def identify(text: str, languages: Collection[str] | None = None) -> Identification:
    """The language of plain text, among all that are known or among `languages` (codes or English names)."""
    if isinstance(languages, str):
        raise WordhintError("`languages` takes a list, such as ['en', 'de'].")
    return _models(store_revision()).detector(languages and list(map(language_key, languages))).identify(text)


def predict(text: str, language: str | None = None, model: str = "default", top: int = 3) -> list[Suggestion]:
    """The likeliest next words or, if `text` ends inside a word, its completions. `model` may be "katz"."""
    from wordhint.document.prediction import choose

    return [choice.suggestion() for choice in choose(_models(store_revision()), text, language, model, top)]


@lru_cache(maxsize=1)
def _models(revision: object) -> Models:
    return user_models()
