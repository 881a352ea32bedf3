"""For each language that gets a word pack, where its words come from. No other module of the recipe names one."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Profile:
    dictionaries: Mapping[str, str] = field(default_factory=dict)
    """For each variant's tag, or the language's own code: a key of `DICTIONARIES`, perhaps with `/FILE` after it."""
    locales: tuple[str, ...] = ()
    """What translators call the language, if not just by its code. Text under every name is used."""
    listed_as: str | None = None
    """wordfreq's code, where it differs."""
    lists_morphemes: bool = False
    """Whether wordfreq cuts words into their parts, so that whole words must come from text."""
    most_words: int = 150_000


def _checked_by(code: str, dictionary: str | None = None) -> tuple[str, Profile]:
    return code, Profile({code: dictionary or f"hunspell-{code}"})


PROFILES = dict(
    sorted(
        [
            *map(
                _checked_by,
                [
                    "ar",
                    "bg",
                    "bn",
                    "ca",
                    "cs",
                    "da",
                    "el",
                    "es",
                    "he",
                    "hi",
                    "hu",
                    "id",
                    "is",
                    "it",
                    "lt",
                    "lv",
                    "nl",
                    "pl",
                    "ro",
                    "ru",
                    "sk",
                    "sl",
                    "tr",
                    "uk",
                    "vi",
                ],
            ),
            *((code, Profile()) for code in ("mk", "ms", "ta", "ur")),  # Debian has no dictionary for them.
            _checked_by("fa", "myspell-fa"),
            _checked_by("fi", "pyvoikko"),
            _checked_by("fr", "hunspell-fr-comprehensive"),
            _checked_by("nb", "hunspell-no"),
            _checked_by("sv", "hunspell-sv/sv_SE"),
            ("de", Profile({"de-DE": "hunspell-de-de-frami"}, most_words=260_000)),
            ("en", Profile({"en-US": "hunspell-en-us", "en-GB": "hunspell-en-gb"})),
            ("ko", Profile({"ko": "hunspell-ko"}, lists_morphemes=True)),
            ("pt", Profile({"pt-BR": "hunspell-pt-br", "pt-PT": "hunspell-pt-pt"}, ("pt", "pt[-_][Bb][Rr]"))),
            (
                "sh",
                Profile(
                    {"hr": "hunspell-hr", "bs": "hunspell-bs", "sr": "hunspell-sr"}, ("hr", "bs", "sr@latin", "sr-el")
                ),
            ),
            ("tl", Profile({"tl": "myspell-tl"}, listed_as="fil")),
        ]
    )
)
