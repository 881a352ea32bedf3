"""Suggestions for the end of a text, by any model."""

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.errors import WordhintError
from wordhint.languages.names import language_code, language_key
from wordhint.models.loading import Models
from wordhint.suggest.choice import Choice
from wordhint.suggest.cursor import REACH
from wordhint.suggest.term_choices import glued
from wordhint.text.formats.registry import PLAIN


def choose(models: Models, text: str, language: str | None, model: str, top: int) -> list[Choice]:
    """The likeliest words, with the text itself as the document. A term such as `K8s` comes whole."""
    suggesters, text = models.suggesters(model), text[-REACH:]
    if top < 1:
        raise WordhintError(f"`top` must be at least 1, not {top}.")
    if language:
        found = suggesters(stated_language(models, language), None).choose(text, top=top, by_savings=False)
    else:
        found = Completer(Document(text, PLAIN, models.detector()), suggesters).suggest(
            len(text), top, by_savings=False
        )
    return [choice._replace(word=glued(text) + choice.word) for choice in found]


def stated_language(models: Models, stated: str) -> str:
    language = language_key(stated)
    if not language_code(stated) and language not in models.learned.personal:
        raise WordhintError(f"Unknown language {stated!r}. Use a code such as de, or an English name such as German.")
    return language
