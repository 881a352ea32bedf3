"""What the playground says about a text: the library's answers, as JSON values."""

from dataclasses import asdict

from wordhint.document.accepting import accept, closers, lacks_space
from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.document.verdict import Verdict
from wordhint.languages.names import language_name
from wordhint.languages.rules import Rules, rules_of
from wordhint.models.loading import Models
from wordhint.models.starters import starter_languages
from wordhint.suggest.choice import Choice
from wordhint.suggest.ranking import SEEN
from wordhint.suggest.term_choices import last_term
from wordhint.text.formats.registry import PLAIN
from wordhint.text.sentences import last_sentence
from wordhint.text.tokens import MARKS

Json = dict[str, object]


def reply(models: Models, before: str, after: str, model: str) -> Json:
    """The language of `before + after`, and the suggestions for a cursor between the two."""
    document = Document(before + after, PLAIN, models.detector())
    completer = Completer(document, models.suggesters(model))
    verdict, cursor = document.verdict(), len(before)
    language, begun, choices = completer.language_at(cursor), completer.begun(cursor), completer.suggest(cursor)
    rules, paragraph = rules_of(language), before.rpartition("\n\n")[2]
    return {
        "detected": _detected(verdict) if verdict else None,
        "writing": _named(language, start=cursor - len(last_sentence(before, rules)))
        | _counts(models, language, model),
        "begun": begun,
        "closers": closers(paragraph, rules),
        "suggestions": [_suggestion(each, begun, paragraph, after, rules) for each in choices],
        "passed_over": [
            _suggestion(each, begun, paragraph, after, rules) for each in _passed_over(completer, cursor, choices)
        ],
    }


def _counts(models: Models, language: str, model: str) -> Json:
    """What the model has counted in a language."""
    personal = models.learned.personal.get(language)
    layers = ["starter"] * (language in starter_languages()) + ["personal"] * (personal is not None)
    return {
        "counted": bool(layers),
        "layers": layers[-1:] if model == "katz" else [*layers, "document"],
        "learned_words": int(personal.occurrences[len(MARKS) :].sum()) if personal else 0,
    }


def _passed_over(completer: Completer, cursor: int, choices: list[Choice]) -> list[Choice]:
    """The words that are likelier than one that was chosen. Before a word's first letter, none is."""
    if not choices or not completer.begun(cursor):
        return []
    chosen, least = {each.word for each in choices}, min(each.probability for each in choices)
    likeliest = completer.suggest(cursor, 2 * SEEN, by_savings=False)
    return [each for each in likeliest if each.word not in chosen and each.probability > least][:SEEN]


def _suggestion(choice: Choice, begun: str, paragraph: str, after: str, rules: Rules) -> Json:
    reasons, taken = choice.reasons(), accept(choice.word, begun, after, rules, add_space=True)
    ends_term = reasons.ngram == [last_term(paragraph) + choice.word]  # `js` after `Node.`
    is_glued = not begun and not ends_term and lacks_space(paragraph, rules)
    has_space = taken.adds_space and after.startswith(" ", taken.replaced_after)
    return {
        "word": choice.word,
        "probability": choice.probability,
        **asdict(reasons),
        "is_correction": choice.is_correction,
        "text": " " * is_glued + taken.text,
        "replaces": after[: taken.replaced_after + has_space],
        "saves": max(0, len(choice.word) - len(begun) - taken.replaced_after - 1),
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
