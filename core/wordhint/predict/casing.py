"""A suggestion in the case that the writer would type."""

from wordhint.text.words import standardise


def spell(word: str, capitalised: str, capital: float, begun: str, starts_sentence: bool) -> str:
    """`capitalised` is the word's spelling with a capital, which it takes with probability `capital`."""
    begun = standardise(begun)
    usual = capitalised if capital > 0.5 else word
    if len(begun) > 1 and begun.isupper() and not capitalised.startswith(begun):
        return word.upper()
    if begun[1:] != begun[1:].lower() and capitalised.startswith(begun):
        return capitalised
    if begun[:1].isupper() or (starts_sentence and not begun):
        if capital > 0.5 and (capitalised[0].isupper() or not begun):
            return capitalised
        return word[0].title() + word[1:]
    return usual


def case_likelihood(capital: float, begun: str, starts_sentence: bool) -> float:
    """How well the case of the typed letters fits a word. `capital` may be an array of probabilities."""
    if not begun or starts_sentence:
        return 1
    return 0.02 + capital if begun[0].isupper() else 1.03 - capital
