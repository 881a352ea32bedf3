from wordhint.languages.rules import rules_of
from wordhint.models.loading import Models
from wordhint.suggest.choice import Setting
from wordhint.suggest.layer import Layer
from wordhint.suggest.word_counts import count_words
from wordhint.text.tokens import tokenize

STARTER = Models()


def layer(text, language="en"):
    return Layer.from_counts(count_words(tokenize(text, rules_of(language))))


def offered(text, language="en", models=STARTER, top=3, **setting):
    """The suggestions at `‸`, or else at the end."""
    before, _, after = text.partition("‸")
    draft = models.draft(language)
    draft.surround(Setting(**setting))
    return [choice.word for choice in draft.choose(before, after, top)]
