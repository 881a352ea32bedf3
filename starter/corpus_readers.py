"""One reader for each kind of source file. A reader takes a file and a language, and yields rough paragraphs."""

import gzip
import html
import json
import re
from collections.abc import Iterator
from pathlib import Path

import lxml.html
import polib
import wordfreq

from starter.corpus_cleaning import detokenise, restore_accents
from wordhint.text.marks import GAP

_CODE_ELEMENTS = ("code", "tt", "kbd", "samp", "var", "cmd", "file", "key", "keyseq", "sys", "input", "output", "pre")
_BEFORE_LIGATURE = re.compile(r"\b(?:(?=uvre|uvrons)|c(?=urs?\b)|v(?=ux\b)|man(?=uvr))")


def _text(path: Path) -> str:
    data = gzip.decompress(path.read_bytes()) if path.suffix in (".gz", ".dz") else path.read_bytes()
    return data.decode(errors="replace")


def lines(path: Path, language: str) -> Iterator[str]:
    yield from _text(path).splitlines()


def europarl(path: Path, language: str) -> Iterator[str]:
    return (_debate(line, language) for line in lines(path, language))


def _debate(line: str, language: str) -> str:
    # The corpus went through Latin-1, which has no œ.
    return detokenise(_BEFORE_LIGATURE.sub(r"\g<0>œ", line) if language == "fr" else line)


def comtrans(path: Path, language: str) -> Iterator[str]:
    """Records of three lines: a sentence in each language of the file's name, then their alignment."""
    for line in path.read_text("latin-1").split("\n")[path.stem.split("-")[1:].index(language) :: 3]:
        yield _debate(line, language)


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
    known = wordfreq.get_frequency_dict(language)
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
        yield from message.rpartition("^")[2].split("\n\n")  # Wesnoth puts a context before `^`.


def endless_sky(path: Path, language: str) -> Iterator[str]:
    yield from re.findall(r"`([^`\n]+)`", _text(path))


def fortunes(path: Path, language: str) -> Iterator[str]:
    """Each saying ends with `%`, perhaps after an attribution."""
    for saying in _text(path).split("\n%\n"):
        text = re.split(r"\n\s+(?:--|\()", saying)[0]
        if language == "it":
            text = restore_accents(re.sub(r"(?<![\w'])'([^'\n]+)'(?!\w)", r'"\1"', text))
        yield from text.split("\n\n")


def markup(path: Path, language: str) -> Iterator[str]:
    """The paragraphs of an HTML or Mallard page."""
    page = lxml.html.fromstring(path.read_bytes(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    for element in list(page.iter(*_CODE_ELEMENTS)):
        element.clear(keep_tail=True)
        element.text = "<code>"  # A placeholder: XML cannot hold the gap itself.
    for paragraph in page.xpath("//p | //div[@class='para']"):
        yield paragraph.text_content()


def manual(path: Path, language: str) -> Iterator[str]:
    """The running text of a roff page, in which bold and italics mark code."""
    text = re.sub(r"(?ms)^\.(?:nf|EX|TS)\b.*?^\.(?:fi|EE|TE)\b", ".", _text(path))
    text = re.sub(r"(?s)\\f[BI].*?\\f[PR]", GAP, text)
    text = re.sub(r"\\(?:\(..|\[.*?\]|[&%:])", "", text.replace(r"\(aq", "'").replace(r"\(cq", "'"))
    yield from re.split(r"(?m)^[.'].*$", text.replace("\\-", "-").replace("\\ ", " "))


def mediawiki(path: Path, language: str) -> Iterator[str]:
    for message in json.loads(_text(path)).values():
        if isinstance(message, str):
            text = re.sub(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]", r"\1", message)
            text = re.sub(r"\{\{(?:PLURAL|GENDER):[^|{}]*\|([^|{}]*)[^{}]*\}\}", r"\1", text)
            yield from re.sub(r"'{2,}", "", text).split("\n")
