"""The open text that is counted: which files of which package, read how."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal

from starter.words import readers as read
from starter.words.profiles import PROFILES

Kind = Literal["dialogue", "everyday", "encyclopaedia", "debate", "prose", "technical", "gloss"]


@dataclass(frozen=True)
class Source:
    name: str
    kind: Kind
    package: str
    """A key of `PACKAGES`."""
    reader: Callable[[Path, str], Iterator[str]]
    pattern: str
    """The files inside the package; `{}` stands for a locale."""
    locales: Mapping[str, str] = field(default_factory=dict)
    """For languages that the package has its own name for."""
    translated: bool = False
    """Whether it also serves every other language whose locale it holds."""

    def files(self, folder: Path, language: str) -> list[Path]:
        """The language's files in the unpacked package, which may be none."""
        if language in self.locales:
            if found := self._matching(folder, self.locales[language]):
                return found
            raise ValueError(f"{self.package} has no text in {self.pattern.format(self.locales[language])}.")
        names = (PROFILES[language].locales or (language,)) if self.translated else ()
        return [path for name in names for path in self._of_locale(folder, name)]

    def _of_locale(self, folder: Path, name: str) -> list[Path]:
        """`es`, or else `es_ES`, or else any region."""
        regional = (name, f"{name}[-_]{name.upper()}", f"{name}[-_]{name}", f"{name}[-_]??")
        return next(filter(None, (self._matching(folder, locale) for locale in regional)), [])

    def _matching(self, folder: Path, locale: str) -> list[Path]:
        return sorted(path for path in folder.glob(self.pattern.format(locale)) if path.is_file())


def _only(languages: str) -> dict[str, str]:
    return {language: language for language in languages.split()}


def _named(**names: str) -> dict[str, str]:
    return names


_Translated = partial(Source, translated=True)
_KEYS = {"en": "de"}  # The English text is the keys of any catalogue.
_NLTK = "lib/nltk_data/corpora/"
_GAMES = "usr/share/games/"
_LOCALE = "usr/share/locale/{}/LC_MESSAGES/"
_WORDPRESS = "usr/share/wordpress/wp-content/languages/"
_EUROPARL = _named(
    da="danish", de="german", el="greek", en="english", es="spanish", fi="finnish", fr="french", it="italian",
    nl="dutch", pt="portuguese", sv="swedish",
)  # fmt: skip

# A paragraph that two sources share counts for the first.
# fmt: off
SOURCES = (
    Source("ding", "everyday", "ding", partial(read.ding, sentences=True), "usr/share/trans/de-en", _only("en de")),
    Source("wordnet", "everyday", "wordnet", read.wordnet_examples, "usr/share/wordnet/data.*", _only("en")),
    Source("ua-gec", "everyday", "ua-gec", read.lines, "*/data/gec-fluency/*/target/*.a1.txt", _only("uk")),
    _Translated("wesnoth", "dialogue", "wesnoth", read.catalogue, _GAMES + "wesnoth/*/locale/{}/*/*.mo", _KEYS),
    _Translated("freedroid", "dialogue", "freedroid", read.catalogue, _LOCALE + "*.mo", _KEYS),
    _Translated("cataclysm", "dialogue", "cataclysm", read.catalogue, _LOCALE + "*.mo", {"en": "es_ES"}),
    _Translated("widelands", "dialogue", "widelands", read.catalogue,
                _GAMES + "widelands/data/locale/{}/*/*scenario*.mo", _KEYS),
    _Translated("naev", "dialogue", "naev", read.catalogue, "usr/share/naev/dat/gettext/{}/*/*.mo", _KEYS),
    _Translated("adonthell", "dialogue", "adonthell", read.catalogue, _GAMES + "adonthell/games/*/locale/{}/*/*.mo",
                {"en": "fr"}),
    Source("endless-sky", "dialogue", "endless-sky", read.endless_sky, _GAMES + "endless-sky/data/*.txt", _only("en")),
    Source("wikipedia", "encyclopaedia", "wikipedia", read.wikipedia, "*/data/summaries_{}-*.json", _only("en fr es")),
    _Translated("freeciv", "encyclopaedia", "freeciv", read.catalogue, _LOCALE + "freeciv-nations.mo", _KEYS),
    Source("masc", "prose", "nltk", read.masc, _NLTK + "masc_tagged/*/*.txt", _only("en")),
    Source("framenet", "prose", "nltk", read.framenet, _NLTK + "framenet_v17/[lf]u*/*.xml", _only("en")),
    Source("sixties", "prose", "nltk", read.tagged_sentences, _NLTK + "pl196x/?-*.xml", _only("pl")),
    Source("recipes", "prose", "wikibooks", read.recipes, "*/data/recipes_{}-*.json", _only("de da")),
    Source("europarl", "debate", "nltk", read.europarl, _NLTK + "europarl_raw/{}/ep-*", _EUROPARL),
    Source("state-union", "debate", "nltk", read.lines, _NLTK + "state_union/[12]*.txt", _only("en")),
    Source("ding-phrases", "gloss", "ding", partial(read.ding, sentences=False), "usr/share/trans/de-en",
           _only("en de")),
    Source("wiktionary", "gloss", "wiktionary-de", read.wiktionary, "*/data/glosses.txt.gz", _only("de")),
    Source("wiktionary", "gloss", "wiktionary-fr", read.wiktionary, "*/data/glosses.txt.gz", _only("fr")),
    Source("wikdict", "gloss", "wikdict", read.freedict, "usr/share/dictd/freedict-{}-*.dz",
           _named(el="ell", fi="fin", it="ita", nl="nld", pl="pol", sv="swe")),
    Source("wordnets", "gloss", "nltk", read.wordnet_glosses, _NLTK + "omw-1.4/*/wn-data-{}.tab",
           _named(bg="bul", el="ell", he="heb", id="ind", it="ita", ro="ron", sl="slv")),
    _Translated("gnome", "technical", "gnome", read.markup, "usr/share/help/{}/*/*.page", {"en": "C"}),
    _Translated("handbook", "technical", "handbook", read.markup, "usr/share/doc/debian-handbook/html/{}/*.html"),
    _Translated("reference", "technical", "debian-reference", read.markup, "usr/share/debian-reference/*.{}.html"),
    _Translated("libreoffice-help", "technical", "libreoffice-help", read.markup,
                "usr/share/libreoffice/help/{}/text/**/*.html"),
    _Translated("libreoffice-menus", "technical", "libreoffice-menus", read.catalogue,
                "usr/lib/libreoffice/program/resource/{}/*/*.mo"),
    _Translated("mediawiki", "technical", "mediawiki", read.mediawiki, "usr/share/mediawiki/**/i18n/**/{}.json"),
    _Translated("firefox", "technical", "firefox", read.fluent, "usr/lib/firefox-esr/*/*/langpack-{}@*.xpi"),
    _Translated("wordpress", "technical", "wordpress", read.catalogue, _WORDPRESS + "admin-{}.mo"),
    _Translated("wordpress-site", "technical", "wordpress", read.catalogue, _WORDPRESS + "{}.mo"),
    Source("python", "technical", "python", read.markup, "usr/share/doc/python3.11/html/**/*.html", _only("en")),
)
# fmt: on
