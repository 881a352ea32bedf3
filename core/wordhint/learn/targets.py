"""Which words the writer means by the text that they ask to forget."""

from wordhint.errors import WordhintError
from wordhint.languages.rules import languages_with_rules, rules_of
from wordhint.text.tokens import HYPHEN, MARKS, short_tokens
from wordhint.text.words import normalise


def words_meant(text: str) -> list[str]:
    """The word in `text` without any elided article, or each capitalised part of a hyphenated name."""
    first = normalise(text[: text.replace("’", "'").find("'") + 1])
    eliding = (rules for rules in map(rules_of, languages_with_rules()) if rules.is_elided(first))
    tokens = short_tokens(text, next(eliding, rules_of("")) if first else rules_of(""))[1:]
    words = [token for token in tokens if token not in MARKS]
    words = [word for word in words if not word.endswith("'")] or words
    if not words:
        raise WordhintError(f'"{text}" is not a word. Numbers, links and anything like a password are never learned.')
    names = [word for word in words if word != word.lower()]
    if len(words) > 1 and not (names and tokens.count(HYPHEN) == len(words) - 1):
        raise WordhintError(f'"{text}" counts as several words. Name those to forget: {", ".join(words)}.')
    return names or words
