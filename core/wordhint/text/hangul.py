"""Hangul letters as the keys that type them.

An input method shows 가, then 갑, on the way to 가방: a consonant closes one syllable until a vowel draws it into the
next. As keys, each stage is a prefix of the word.
"""

import unicodedata

_KINDS = ("HANGUL CHOSEONG ", "HANGUL JUNGSEONG ", "HANGUL JONGSEONG ", "HANGUL LETTER ")
_DIPHTHONGS = {"WA": "O-A", "WAE": "O-AE", "OE": "O-I", "WEO": "U-EO", "WE": "U-E", "WI": "U-I", "YI": "EU-I"}
"""Vowels of two keys. Unicode's names spell out the clusters of consonants, such as RIEUL-KIYEOK, but not these."""


def keys_of(letter: str) -> str:
    """An initial, final or lone jamo as one or two lone ones. Any other character stays as it is."""
    name = unicodedata.name(letter, "")
    if not name.startswith(_KINDS):
        return letter
    sound = name.split(" ", 2)[2]
    try:
        return "".join(unicodedata.lookup(f"HANGUL LETTER {key}") for key in _DIPHTHONGS.get(sound, sound).split("-"))
    except KeyError:  # Archaic, and on no keyboard.
        return letter
