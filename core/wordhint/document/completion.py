"""Suggestions for the end of a text, by either model."""

from wordhint.document.document import Document
from wordhint.errors import WordhintError
from wordhint.languages.names import language_code, language_key
from wordhint.models.loading import Models
from wordhint.suggest.cursor import REACH
from wordhint.suggest.draft import Draft
from wordhint.suggest.ranking import Choice
from wordhint.suggest.suggestion import Suggestion
from wordhint.text.formats.registry import PLAIN

MODELS = ("default", "katz")


def suggest(models: Models, text: str, language: str | None, model: str, top: int) -> list[Suggestion]:
    if model not in MODELS:
        raise WordhintError(f"There is no model {model!r}. Choose {' or '.join(MODELS)}.")
    if top < 1:
        raise WordhintError(f"`top` must be at least 1, not {top}.")
    if model == "katz":
        return models.katz(language_at_end(models, text, language)).suggest(text, top)
    return [choice.suggestion() for choice in choose(models, text, language, top)]


def choose(models: Models, text: str, language: str | None, top: int) -> list[Choice]:
    """The likeliest words under the default model, with the text itself as the document."""
    text = text[-REACH:]
    if language:
        return Draft(models.predictor(stated_language(models, language))).choose(text, top=top, by_savings=False)
    draft, before, _ = _document(models, text).context(len(text))
    return draft.choose(before, top=top, by_savings=False) if draft else []


def language_at_end(models: Models, text: str, stated: str | None) -> str:
    if stated:
        return stated_language(models, stated)
    return _document(models, text[-REACH:]).language_at(min(len(text), REACH))


def stated_language(models: Models, stated: str) -> str:
    language = language_key(stated)
    if not language_code(stated) and language not in models.learned.personal:
        raise WordhintError(f"Unknown language {stated!r}. Use a code such as de, or an English name such as German.")
    return language


def _document(models: Models, text: str) -> Document:
    return Document(text, PLAIN, models.detector(), models.predictor)
