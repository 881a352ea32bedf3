"""Keys and generated passwords that hold no digit or symbol, and so could pass for words."""

import regex

_CASE_CHANGE = regex.compile(r"\p{Ll}\p{Lu}")
_JUMBLED = 3
"""Changes to a capital inside one word. A name such as `PostgreSQL` has fewer."""
_KEY = regex.compile(r"[A-Z]{20}|\b(?=[A-Za-z]{12})(?=[A-Z]*+[a-z]++[A-Z])(?:[a-z]*+[A-Z]){4}")
_GROUPS = regex.compile(r"\b(?:[A-Za-z]{4,}+(?:-[A-Za-z]{4,}+){2}|[A-Za-z]{3,}+(?:-[A-Za-z]{3,}+){3})")
"""As password managers make them. Real chains are held together by short words: `state-of-the-art`, `day-to-day`."""


def looks_generated(chunk: str) -> bool:
    if "-" in chunk and _GROUPS.search(chunk):
        return True
    return len(_CASE_CHANGE.findall(chunk)) >= _JUMBLED or bool(_KEY.search(chunk))
