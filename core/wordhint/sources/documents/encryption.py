"""The refusal of a locked document, in the same words for every kind."""

from wordhint.errors import WordhintError


def encrypted(name: str) -> WordhintError:
    return WordhintError(f"{name} is encrypted. Use a copy without a password or copy protection.")
