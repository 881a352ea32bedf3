"""The text that the word n-grams are counted from: which files of which package, read how."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from starter import corpus_readers as read
from starter.corpus_cleaning import Sieve, modernise, without_invented_words
from starter.packages import unpacked
from wordhint.languages.offensive import is_offensive
from wordhint.text.words import WORD

LANGUAGES = ("en", "de", "fr", "it", "es")

Kind = Literal["dialogue", "everyday", "encyclopaedia", "debate", "prose", "technical", "gloss"]


@dataclass(frozen=True)
class Source:
    name: str
    kind: Kind
    package: str
    """A key of `PACKAGES`."""
    reader: Callable[[Path, str], Iterator[str]]
    pattern: str
    """The files inside the package; `{}` stands for the language's entry in `locales`."""
    locales: Mapping[str, str]


def _only(*languages: str) -> dict[str, str]:
    return {language: language for language in languages}


_ALL = _only(*LANGUAGES)
_TRANSLATED = _only("de", "fr", "it", "es")
_GETTEXT = _ALL | {"en": "[de][es]"}  # The English text is the keys of the German and Spanish catalogues.
_REGIONS = {"en": "en_US", "de": "de_DE", "fr": "fr_FR", "it": "it_IT", "es": "es_ES"}
_NAMES = {"en": "english", "de": "german", "fr": "french", "it": "italian", "es": "spanish"}
_NLTK = "lib/nltk_data/corpora/"
_GAMES = "usr/share/games/"
_LOCALE = "usr/share/locale/{}/LC_MESSAGES/"

# A sentence that two sources share counts for the first.
# fmt: off
SOURCES = (
    Source("ding", "everyday", "ding", partial(read.ding, sentences=True), "usr/share/trans/de-en", _only("en", "de")),
    Source("wordnet", "everyday", "wordnet", read.wordnet_examples, "usr/share/wordnet/data.*", _only("en")),
    Source("fortunes", "everyday", "fortunes-en", read.fortunes, _GAMES + "fortunes/*.u8", _only("en")),
    *(
        Source("fortunes", "everyday", f"fortunes-{code}", read.fortunes, _GAMES + "fortunes/{}/*.u8", _only(code))
        for code in ("de", "it", "es")
    ),
    Source("wesnoth", "dialogue", "wesnoth", read.catalogue, _GAMES + "wesnoth/*/locale/{}/*/*.mo", _GETTEXT),
    Source("freedroid", "dialogue", "freedroid", read.catalogue, _LOCALE + "*.mo", _GETTEXT),
    Source("cataclysm", "dialogue", "cataclysm", read.catalogue, _LOCALE + "*.mo",
           _GETTEXT | {"en": "es_ES", "fr": "fr*", "it": "it_IT", "es": "es_ES"}),
    Source("widelands", "dialogue", "widelands", read.catalogue, _GAMES + "widelands/data/locale/{}/*/*scenario*.mo",
           _GETTEXT),
    Source("naev", "dialogue", "naev", read.catalogue, "usr/share/naev/dat/gettext/de/*/*.mo", _only("en", "de")),
    Source("adonthell", "dialogue", "adonthell", read.catalogue, _GAMES + "adonthell/games/*/locale/{}/*/*.mo",
           _only("fr", "it", "es") | {"en": "fr"}),
    Source("endless-sky", "dialogue", "endless-sky", read.endless_sky, _GAMES + "endless-sky/data/*.txt", _only("en")),
    Source("wikipedia", "encyclopaedia", "wikipedia", read.wikipedia, "*/data/summaries_{}-*.json",
           _only("en", "fr", "es")),
    Source("freeciv", "encyclopaedia", "freeciv", read.catalogue, _LOCALE + "freeciv-nations.mo", _GETTEXT),
    Source("masc", "prose", "nltk", read.masc, _NLTK + "masc_tagged/*/*.txt", _only("en")),
    Source("framenet", "prose", "nltk", read.framenet, _NLTK + "framenet_v17/[lf]u*/*.xml", _only("en")),
    Source("recipes", "prose", "wikibooks", read.recipes, "*/data/recipes_{}-*.json", _only("de")),
    Source("europarl", "debate", "nltk", read.europarl, _NLTK + "europarl_raw/{}/ep-*", _NAMES),
    Source("comtrans", "debate", "nltk", read.comtrans, _NLTK + "comtrans/alignment*-{}*.txt", _only("en", "de", "fr")),
    Source("state-union", "debate", "nltk", read.lines, _NLTK + "state_union/[12]*.txt", _only("en")),
    Source("ding-phrases", "gloss", "ding", partial(read.ding, sentences=False), "usr/share/trans/de-en",
           _only("en", "de")),
    Source("wiktionary", "gloss", "wiktionary-de", read.wiktionary, "*/data/glosses.txt.gz", _only("de")),
    Source("wiktionary", "gloss", "wiktionary-fr", read.wiktionary, "*/data/glosses.txt.gz", _only("fr")),
    Source("freedict", "gloss", "freedict", read.freedict, "usr/share/dictd/*.dz", _only("it")),
    Source("omw", "gloss", "nltk", read.wordnet_glosses, _NLTK + "omw-1.4/*/wn-data-ita.tab", _only("it")),
    Source("gnome", "technical", "gnome", read.markup, "usr/share/help/{}/*/*.page", _ALL | {"en": "C"}),
    Source("handbook", "technical", "handbook", read.markup, "usr/share/doc/debian-handbook/html/{}-*/*.html", _ALL),
    Source("reference", "technical", "reference", read.markup, "usr/share/debian-reference/*.{}.html", _ALL),
    Source("libreoffice", "technical", "libreoffice", read.markup, "usr/share/libreoffice/help/{}*/text/**/*.html",
           _ALL),
    Source("mediawiki", "technical", "mediawiki", read.mediawiki, "usr/share/mediawiki/**/i18n/**/{}.json", _ALL),
    Source("manpages", "technical", "manpages", read.manual, "usr/share/man/{}/man[1578]/*.gz", _TRANSLATED),
    Source("python", "technical", "python", read.markup, "usr/share/doc/python3.11/html/**/*.html", _only("en")),
)
# fmt: on


def sources(language: str) -> list[Source]:
    return [source for source in SOURCES if language in source.locales]


def paragraphs(language: str, cache: Path) -> Iterator[tuple[Source, list[str]]]:
    """Each source of the language with its paragraphs, in their own order. They are prose, which may hold gaps."""
    sieve = Sieve(language)
    for source in sources(language):
        pattern = source.pattern.format(source.locales[language])
        files = sorted(path for path in unpacked(source.package, cache).glob(pattern) if path.is_file())
        kept = list(sieve.sift(text for path in files for text in source.reader(path, language)))
        if not kept:
            raise ValueError(f"{source.package} has no text in {pattern}.")
        yield source, without_invented_words(kept, language) if source.kind == "dialogue" else kept


def write_texts(language: str, cache: Path) -> list[tuple[Source, Path]]:
    """Each source of the language with a file in the cache that holds its paragraphs, one a line."""
    written = []
    for source, texts in paragraphs(language, cache):
        path = cache / "text" / language / f"{source.name}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".part")
        unfinished.write_text("".join(f"{text}\n" for text in texts), "utf-8")
        written.append((source, unfinished.replace(path)))
    return written


def cased_words(language: str, cache: Path) -> dict[str, int]:
    """How often each spelling occurs, by Onboard's counts: `Straße`, `London`, and both `essen` and `Essen`.

    German also has the rest of a spelling dictionary, with counts of 0.
    """
    counts: Counter[str] = Counter()
    if language == "de":
        counts.update(
            dict.fromkeys((unpacked("ngerman", cache) / "usr/share/dict/ngerman").read_text("utf-8").split(), 0)
        )
    model = unpacked("onboard", cache) / f"usr/share/onboard/models/{_REGIONS[language]}.lm"
    unigrams = model.read_text("utf-8").partition("\\1-grams:")[2].partition("\\2-grams:")[0]
    for count, word in (line.split() for line in unigrams.splitlines() if line.count(" ") == 1):
        counts[word if word in counts else modernise(word)] += int(count)
    return {
        word: count
        for word, count in counts.items()
        if WORD.fullmatch(word.rstrip("'")) and not is_offensive(word, language)
    }
