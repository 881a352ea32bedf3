"""What the playground says about a text: the library's answers, as JSON values."""

from dataclasses import asdict

from wordhint.document.document import Document
from wordhint.document.explanation import explain, explain_choice
from wordhint.document.verdict import Verdict
from wordhint.languages.names import language_name
from wordhint.languages.rules import rules_of
from wordhint.models.loading import STARTER_LANGUAGES, Models
from wordhint.text.formats.registry import PLAIN
from wordhint.text.sentences import last_sentence

Json = dict[str, object]


def reply(models: Models, before: str, after: str, model: str) -> Json:
    """The language of `before + after`, and the suggestions for a cursor between the two."""
    document = Document(before + after, PLAIN, models.detector(), models.predictor)
    verdict, cursor = document.verdict(), len(before)
    language = document.language_at(cursor)
    if model == "katz":
        explanations = explain(models, before, language, model)
    else:
        draft, earlier, later = document.context(cursor)
        explanations = list(map(explain_choice, draft.choose(earlier, later))) if draft else []
    is_counted = language in STARTER_LANGUAGES or language in models.learned.personal
    return {
        "detected": _detected(verdict) if verdict else None,
        "writing": _named(language, counted=is_counted, start=cursor - len(last_sentence(before, rules_of(language)))),
        "begun": document.begun(cursor),
        "suggestions": list(map(asdict, explanations)),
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
