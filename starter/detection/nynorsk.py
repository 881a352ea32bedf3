"""Nynorsk's words, from the two Norwegian spelling dictionaries, and their frequencies, from Bokmål's."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

BOKMAL_ENDINGS = ("ene", "het", "heten", "ende", "ere", "else", "elsen", "lig", "lige", "ingen", "inger")
"""Nynorsk would inflect or derive such a word otherwise."""

RARE_FORM = 10
"""Bokmål allows many Nynorsk forms. One that it uses this many times less than its own is the usual one in Nynorsk."""

TELLING_LENGTH = 6
"""A word this long that only Nynorsk allows is no name or English stray. It is as many times commoner there."""

_STEMS = {"leg": "lig", "leik": "het", "heit": "het", "ei": "e", "au": "ø", "øy": "ø", "gje": "ge", "kje": "ke"}
_STEMS |= {"kv": "hv", "sjølv": "selv", "skul": "skol", "fram": "frem", "kyrkj": "kirk", "veke": "uke"}
_STEM = re.compile("|".join(_STEMS))
_ENDINGS = [
    *[("ar", "er"), ("or", "er"), ("ane", "ene"), ("are", "ere"), ("ar", "ere"), ("aren", "eren")],
    *[("arane", "erne"), ("arar", "ere"), ("ande", "ende"), ("aste", "este"), ("ast", "es"), ("ast", "est")],
    *[("a", "en"), ("a", "et"), ("a", "ene"), ("a", "e"), ("de", "te"), ("ne", "e")],
]
"""What Bokmål has in the place of what."""


def nynorsk_words(bokmal_frequencies: Mapping[str, float], norwegian: Path) -> tuple[list[str], dict[str, float]]:
    """The words, and for those that Bokmål writes otherwise, the frequency of their commonest counterpart there.

    A Norwegian word in neither dictionary is a name or a compound, which Nynorsk may share.
    """
    texts = [(norwegian / "usr/share/dict" / name).read_text("latin-1") for name in ("bokmaal", "nynorsk")]
    bokmal, nynorsk = (set(text.lower().split()) for text in texts)
    telling = {word for word in texts[1].split() if len(word) >= TELLING_LENGTH}
    shared = {word for word in bokmal_frequencies.keys() - bokmal if not word.endswith(BOKMAL_ENDINGS)}
    frequencies = {}
    for word in nynorsk:
        frequency = max(bokmal_frequencies.get(form, 0) for form in counterparts(word))
        if frequency > RARE_FORM * bokmal_frequencies.get(word, 0):
            frequencies[word] = frequency
    for word in (nynorsk - bokmal).intersection(telling, bokmal_frequencies):
        frequencies[word] = max(frequencies.get(word, 0), RARE_FORM * bokmal_frequencies[word])
    used = bokmal_frequencies.keys() | frequencies
    return sorted(word for word in nynorsk | shared if word in used or word not in bokmal), frequencies


def counterparts(word: str) -> Iterator[str]:
    """How Bokmål might write a Nynorsk word."""
    stem = _STEM.sub(lambda found: _STEMS[found[0]], word)
    for form in {word, stem}:
        yield form
        yield from (form.removesuffix(ending) + other for ending, other in _ENDINGS if form.endswith(ending))
