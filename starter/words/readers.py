"""One reader for each kind of source file. A reader takes a file and a language, and yields rough paragraphs."""

import gzip
import html
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import lxml.html
import polib

from starter.words.cleaning import detokenise
from starter.words.listed import listed_frequencies
from wordhint.text.marks import GAP

_CODE_ELEMENTS = ("code", "tt", "kbd", "samp", "var", "cmd", "file", "key", "keyseq", "sys", "input", "output", "pre")
_BEFORE_LIGATURE = re.compile(r"\b(?:(?=uvre|uvrons)|c(?=urs?\b)|v(?=ux\b)|man(?=uvr))")


def _text(path: Path) -> str:
    data = gzip.decompress(path.read_bytes()) if path.suffix in (".gz", ".dz") else path.read_bytes()
    return data.decode(errors="replace")


def lines(path: Path, language: str) -> Iterator[str]:
    yield from _text(path).splitlines()


def europarl(path: Path, language: str) -> Iterator[str]:
    for line in lines(path, language):
        # The corpus went through Latin-1, which has no œ.
        yield detokenise(_BEFORE_LIGATURE.sub(r"\g<0>œ", line) if language == "fr" else line)


def tagged_sentences(path: Path, language: str) -> Iterator[str]:
    """TEI, with an element for each sentence, word and punctuation mark."""
    for sentence in re.findall(r"(?s)<s>(.*?)</s>", _text(path)):
        yield detokenise(" ".join(re.findall(r">([^<>]+)</[wc]>", sentence)))


def framenet(path: Path, language: str) -> Iterator[str]:
    for sentence in re.findall(r"<text>(.*?)</text>", _text(path)):
        yield detokenise(html.unescape(sentence))


def masc(path: Path, language: str) -> Iterator[str]:
    """Lines of `word_TAG`."""
    return (detokenise(re.sub(r"_[^\s_]*(?!\S)", "", line)) for line in lines(path, language))


def wordnet_examples(path: Path, language: str) -> Iterator[str]:
    yield from re.findall(r'"([^"\n]+)"', _text(path))


def wordnet_glosses(path: Path, language: str) -> Iterator[str]:
    yield from re.findall(r":(?:def|exe)\t\d+\t(.+)", _text(path))


def wikipedia(path: Path, language: str) -> Iterator[str]:
    return (article["extract"] for article in json.loads(_text(path)).values())


def wiktionary(path: Path, language: str) -> Iterator[str]:
    """A headword, a tab, then senses, each perhaps after labels such as `Biologie:`."""
    known = listed_frequencies(language)
    for line in lines(path, language):
        headword, _, senses = line.partition("\t")
        if headword.casefold() in known:  # Rare words have formulas for definitions: "Relatif à", "Habitant de".
            yield from (sense.rpartition(": ")[2] for sense in senses.split(" | "))


def recipes(path: Path, language: str) -> Iterator[str]:
    return (step for recipe in json.loads(_text(path)).values() for step in recipe["steps"])


def freedict(path: Path, language: str) -> Iterator[str]:
    """Definitions stand among headwords and translations, which are short or in another language."""
    for line in lines(path, language):
        if len(line.split()) >= 5 and not re.search(r"[/<{}]|^\s*\d", line) and line.count(",") * 4 < line.count(" "):
            yield re.sub(r"\([^)]*\)", "", line)


def ding(path: Path, language: str, sentences: bool) -> Iterator[str]:
    """Lines of `German | … :: English | …`, whose parts are whole sentences or else phrases, with annotations."""
    for line in lines(path, language):
        if line.startswith("#") or " :: " not in line:
            continue
        side = re.sub(r"\s*(?:\{.*?\}|\[.*?\]|<.*?>|\(.*?\)|(?<!\S)/\S.*?/)", "", line.split(" :: ")[language == "en"])
        for part in re.split(r" \| |; ", side):
            part = re.sub(r"\b(?:etw|jdn|jdm|jds|jd|sth|sb)\.(?:[’']s)?", GAP, part.strip())
            part = re.sub(r"(?<=\S)/\S*[^\s.,!?]", "", part)  # Of alternatives, the first.
            is_sentence = part[:1].isupper() and part.endswith((".", "!", "?"))
            if is_sentence == sentences and " / " not in part and (is_sentence or part.count(" ") >= 2):
                yield part


def catalogue(path: Path, language: str) -> Iterator[str]:
    """A gettext catalogue, whose keys are the English text."""
    for entry in polib.mofile(str(path)):
        message = entry.msgid if language == "en" else entry.msgstr
        # Wesnoth puts a context before `^`, and LibreOffice marks a shortcut's letter with `~`.
        yield from message.rpartition("^")[2].replace("~", "").split("\n\n")


def endless_sky(path: Path, language: str) -> Iterator[str]:
    yield from re.findall(r"`([^`\n]+)`", _text(path))


def markup(path: Path, language: str) -> Iterator[str]:
    """The paragraphs of an HTML or Mallard page."""
    page = lxml.html.fromstring(path.read_bytes(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    for element in list(page.iter(*_CODE_ELEMENTS)):
        element.clear(keep_tail=True)
        element.text = "<code>"  # A placeholder: XML cannot hold the gap itself.
    for paragraph in page.xpath("//p | //div[@class='para']"):
        yield paragraph.text_content()


def fluent(path: Path, language: str) -> Iterator[str]:
    """A zip file of Mozilla's messages, each `name = text`, with variants as `[case] text`."""
    with zipfile.ZipFile(path) as archive:
        for name in sorted(name for name in archive.namelist() if name.endswith((".ftl", ".properties"))):
            yield from re.findall(r"(?m)^ *(?:[\w.-]+ *=|\*\[\w+\]) *(.+)", archive.read(name).decode())


def mediawiki(path: Path, language: str) -> Iterator[str]:
    for message in json.loads(_text(path)).values():
        if isinstance(message, str):
            text = re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", message)
            text = re.sub(r"\{\{(?:PLURAL|GENDER):[^|{}]*\|([^|{}]*)[^{}]*\}\}", r"\1", text)
            yield from re.sub(r"'{2,}", "", text).split("\n")
