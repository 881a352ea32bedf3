"""The values of a YAML translation file, as PyYAML's scanner finds them."""

import re
from collections.abc import Iterator

import yaml

from wordhint.errors import WordhintError
from wordhint.languages.names import language_tag
from wordhint.text.formats import overwriting
from wordhint.text.formats.format import Format
from wordhint.text.formats.places import Place
from wordhint.text.formats.strings import message_prose, read_strings
from wordhint.text.marks import BREAK

# Rails puts all of a file under its locale.
_ROOT = re.compile(
    r"""(?>(?:(?:\#.*|---)?\ *+\n)*)["']?([a-z]{2}(?:[_-]\w++)?)["']?:\ *+\n(?!(?s:.*)\n[^\s\#])""", re.X
)
_DOUBLED_QUOTE = re.compile(r"(?<!\S)\S*?''\S*+")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_NOT_TEXT = re.compile(r"true|false|yes|no|null|:\w+")


def read(text: str, opened: str) -> tuple[str, str]:
    parts, done = [], 0
    for start, end, style in _values(text):
        if style in ("|", ">"):
            start = text.find("\n", start, end) + 1 or end
        elif style:
            start, end = start + 1, end - 1
        value = text[start:end]
        if style == '"':
            prose = read_strings(text, [(start, end)])
        else:
            prose = message_prose(overwriting.respell(_DOUBLED_QUOTE, _undoubled, value) if style == "'" else value)
        parts += [BREAK * (start - done), prose]
        done = end
    return "".join(parts).ljust(len(text), BREAK), ""


def _undoubled(word: str) -> str:
    return word.replace("''", "'")


def _values(text: str) -> Iterator[tuple[int, int, str]]:
    """The range and style of each scalar that is not a key."""
    previous = None
    try:
        for token in yaml.scan(_UNPRINTABLE.sub(" ", text), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(token, yaml.ScalarToken) and not isinstance(previous, yaml.KeyToken):
                assert token.start_mark and token.end_mark
                if token.style or not _NOT_TEXT.fullmatch(token.value):
                    yield token.start_mark.index, token.end_mark.index, token.style or ""
            previous = token
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise WordhintError(f"The YAML is not valid at line {line}: {error.problem}.") from error


def _places(head: str) -> Iterator[Place]:
    if root := _ROOT.match(head):
        yield Place(*root.span(1), language_tag(root[1]), lambda language: None)


FORMAT = Format(
    "yaml_values",
    read,
    is_read_whole=True,
    comment="# {}",
    comment_delimiters=((r"(?<!\S)#", "$"),),
    examples="",
    places=_places,
)
