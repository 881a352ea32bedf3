"""What the playground says about a text: the library's answers, as JSON values."""

from dataclasses import asdict

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.document.verdict import Verdict
from wordhint.languages.names import language_name
from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.models.starters import starter_languages
from wordhint.text.formats.registry import PLAIN
from wordhint.text.sentences import last_sentence

Json = dict[str, object]


def reply(models: Models, before: str, after: str, model: str) -> Json:
    """The language of `before + after`, and the suggestions for a cursor between the two."""
    document = Document(before + after, PLAIN, models.detector())
    completer = Completer(document, models.suggesters(model))
    verdict, cursor = document.verdict(), len(before)
    language = completer.language_at(cursor)
    is_counted = language in starter_languages() or language in models.learned.personal
    return {
        "detected": _detected(verdict) if verdict else None,
        "writing": _named(language, counted=is_counted, start=cursor - len(last_sentence(before, rules_of(language)))),
        "begun": completer.begun(cursor),
        "suggestions": [
            {"word": each.word, "probability": each.probability, **asdict(each.reasons())}
            for each in completer.suggest(cursor)
        ],
    }


def _detected(verdict: Verdict) -> Json:
    found = verdict.identification
    return {
        **_named(found.language, confidence=found.confidence),
        "candidates": [_named(language, probability=probability) for language, probability in found.candidates[:3]],
        "spans": [_named(language, start=start, end=end) for start, end, language in found.spans],
        "shares": [_named(language, share=share) for language, share in found.shares.items()],
    }


def _named(language: str, **figures: float) -> Json:
    return {"language": language, "name": language_name(language), **figures}
