"""The value that a label announces: as a field (`Password: …`), as a heading, or in a sentence (`my password is …`).

Markup is read in the source, since prose may have lost a label's colon, and words and their ends in the prose.
"""

from collections.abc import Iterator

import regex

from wordhint.languages.secret_labels import Label
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.clauses import ENDS, FEW, SHORT, Clause, Range, clause
from wordhint.text.secrets.mentions import Mention
from wordhint.text.secrets.nearby import Vicinity, cued_values, values_after, values_before

LONGEST_VALUE = 1000
"""Characters, which is several times a recovery phrase of 24 words. No rule looks further in either direction."""

_SUBJECT = 12
"""The most words between a label and its verb."""
_FULL_LINE = 60
"""Characters from which a line may have ended only because it was wrapped."""

_WORD = rf"[^\s{ENDS}:=,;|<>{BREAK}{SKIP}]+(?:\.\w+)*"
_CLOSERS = rf"""(?:[\d*_`~"'’”»\]}}){SKIP}]|</\w+>|&nbsp;)*+"""
_SIGN = r"(?:[:：=]++>?|[-–—]++>|[←-⇿➔-➾⟵-⟿⮕▶►])"
_FIELD = regex.compile(rf"{_CLOSERS}(?:[^\S\r\n]*+{_SIGN}|[ \xa0]++[-–—]++[ \xa0]|\t|(?<=\])\s(?<=\\item\[[^\]]+\]\s))")
_QUALIFIED_FIELD = regex.compile(rf"{_CLOSERS}(?: {_WORD}){{0,{FEW}}}?(?: \([^()\n]{{1,60}}\))?{_CLOSERS}\s?{_SIGN}")
_DOTS = r"(?:(?:\. ?){2,}+|[…⋯]++\.*+|·{2,}+|_{3,}+|-{2,}+|[–—]++|>{2,}+)(?=[ \t\xa0]*+\S)"
"""Dots and dashes that lead on to a value. Stories have them too, so they count in fewer places than a sign."""
_DOTTED = regex.compile(rf"{_CLOSERS}[ \xa0]*+{_DOTS}")
_QUALIFIED_DOTTED = regex.compile(rf"{_CLOSERS}(?: {_WORD}){{1,{FEW}}}? ++(?:{_DOTS}|- )")
_LINE_START = regex.compile(rf"(?r)(?:\A|[\r\n{BREAK}])[\W\d]{{0,20}}")
FORCED_BREAK = r"(?i:<br\b[^<>]{0,80}>)|\\\\\*?(?:\[[^\[\]\n]{0,20}\])?|\\(?:newline|linebreak)\b"
"""What ends a line within a paragraph, in HTML, Markdown and LaTeX."""
_LEAD_IN = regex.compile(rf"(?:[\s*_`|>#+=~^&-]|</?\w+(?: [^<>]*)?>|{FORCED_BREAK})*+")
"""Space and markup, such as a bullet or a heading's underline, before a value."""
_FEW_BEFORE = regex.compile(
    rf"(?r)(?:\A|[\r\n{BREAK}|])[^\w\r\n]*(?:\d+[.)] +)?(?:{_WORD}[ {SKIP}]+){{0,{FEW}}}\S{{0,20}}"
)
_LABEL_END = regex.compile(rf"{_CLOSERS}(?: \([^()\n]{{1,60}}\))?")
_UNIT_END = regex.compile(rf"{_LABEL_END.pattern}[ \t]*+(?:[\r\n{BREAK}|]|\Z)")
_NEXT_LINE = rf"(?>\r\n?|\n)[ \t{SKIP}]*+(?=[^\r\n{BREAK}])"
_NEW_SENTENCE = rf"[\p{{Lu}}\p{{Lo}}](?:[^\r\n{BREAK}]|{_NEXT_LINE})*?[{ENDS}](?![^\s{BREAK}{SKIP}])"
_WRAP = rf"(?:(?<=[^\r\n]{{{_FULL_LINE}}})|(?!{_NEXT_LINE}{_NEW_SENTENCE})){_NEXT_LINE}(?![-*+•] )"
_LINE = regex.compile(rf"[^\r\n{BREAK}]*+(?:{_WRAP}[^\r\n{BREAK}:=]*+(?![:=]))*+")
"""With the lines that it may have been wrapped onto: up to a field, an item, or a sentence after a short line."""
_PARAGRAPH = regex.compile(r"[^\r\n]*+(?:(?:(?:\r\n?|\n)[ \t]*+\S|\s++(?:[-*+•]|\d+[.)]) )[^\r\n]*+)*+")
"""With the items of a list, though blank lines lie between them."""
_SENTENCE = regex.compile(rf"(?s).*?(?=[{ENDS}](?!\S)|{BREAK}|\n\s*?\n|\r[ \t]*\r|\Z)")
_QUOTED = regex.compile(r"""[\s\x1f]*+["'“„‘«][^"'“”’»\r\n]++""")
_APPOSITION = regex.compile(r", \S+,| \([^\s()]+\)")
"""As in `the new password, swordfish, is on the box`."""
_NEXT_WORD = regex.compile(r"[ -](\w+)")
_PROSE_LINE = regex.compile(rf"(?:\S+[ \t]+){{{SHORT}}}")


def values(mention: Mention, source: str, prose: str) -> Iterator[Range]:
    """The ranges that may hold the secret. They may overlap."""
    label = mention.label
    after = source, mention.end, mention.end + LONGEST_VALUE
    field = _FIELD.match(*after)
    near = Vicinity(mention, prose)
    names_secret = not label.is_field_only and not _is_topic(mention, prose)
    if names_secret:
        yield from values_before(near, bool(field))
    if not label.is_field_only and not field:
        yield from cued_values(near)
    if names_secret and not field:
        field = _DOTTED.match(*after) or _QUALIFIED_FIELD.match(*after) or _QUALIFIED_DOTTED.match(*after)
        yield from _heading_value(mention, source, prose)
        yield from _sentence_values(near, source)
    elif not field and _LINE_START.match(prose, 0, mention.start):
        may_qualify = label.is_field_only and _LINE_START.match(source, 0, mention.start)
        field = _DOTTED.match(*after) or (_QUALIFIED_FIELD.match(*after) if may_qualify else None)
    if field:
        yield _field_value(field.end(), _starts_line(mention, prose), source, prose)


def stands_alone(mention: Mention, prose: str) -> bool:
    """Whether a label ends a line, a heading or a cell of a few words."""
    return bool(_UNIT_END.match(prose, mention.end, mention.end + LONGEST_VALUE)) and _starts_line(mention, prose)


def is_long_sentence(prose: str, start: int, end: int) -> bool:
    return bool(_PROSE_LINE.match(prose, start, end)) and _sentence_end(prose, start) < end


def _field_value(sign_end: int, is_whole_line: bool, source: str, prose: str) -> Range:
    """The rest of the line or sentence or, where the label ends its line, the next paragraph."""
    start = _reach(_LEAD_IN, source, sign_end)
    if "\n" in source[sign_end:start] or "\r" in source[sign_end:start]:
        return start, _reach(_PARAGRAPH, source, start)
    while start < len(prose) and prose[start] == BREAK and start < sign_end + LONGEST_VALUE:
        start += 1
    return start, _reach(_LINE, prose, start) if is_whole_line else _sentence_end(prose, start)


def _heading_value(mention: Mention, source: str, prose: str) -> Iterator[Range]:
    """What follows a label that has a line, a heading or a cell to itself, unless that is a long sentence."""
    if stands_alone(mention, prose):
        start, end = _field_value(_reach(_LABEL_END, source, mention.end), True, source, prose)
        if not is_long_sentence(prose, start, end):
            yield start, end


def _sentence_values(near: Vicinity, source: str) -> Iterator[Range]:
    """What follows a verb or a link, up to the sentence's end, or follows the label itself where there is none."""
    mention, prose = near.mention, near.prose
    label, rest = mention.label, clause(prose, mention.end, _reach(_SENTENCE, prose, mention.end))
    stated = list(_stated_values(rest, label, source, prose))
    yield from stated
    yield from values_after(near, bool(stated) or (label.is_verbless and len(rest) > 1))
    if label.is_verbless and rest.has(label.remarks, 0):
        return
    has_verb = any(rest.phrase(label.verbs, at) for at in range(_SUBJECT + 1))
    for at in range(_SUBJECT + 1):
        if rest.has(label.links, at) and len(rest) - at - 1 <= (1 if at else SHORT):
            yield rest.spans[at][1], rest.end
        elif rest.has(label.links, at) and at <= FEW and not has_verb:
            yield from rest.long_words(at + 1)
    is_note = _starts_line(mention, prose) and not prose[rest.end : rest.end + 1].strip()  # It has no full stop.
    if label.is_verbless or (not has_verb and (is_note or len(rest) == 1)):
        yield rest.start, rest.end
    else:
        yield rest.start, max(_reach(_QUOTED, prose, rest.start), _reach(_APPOSITION, prose, rest.start))


def _stated_values(rest: Clause, label: Label, source: str, prose: str) -> Iterator[Range]:
    """What follows a verb in the rest of the label's sentence. Far from the label, only a word or two."""
    for at in range(len(rest)):
        if (at <= _SUBJECT or at + FEW > len(rest)) and (length := rest.phrase(label.verbs, at)):
            verb_end = rest.spans[at + length - 1][1]
            if not rest.has(label.remarks, at + length) or _QUOTED.match(prose, verb_end, rest.end):
                after = source, verb_end, verb_end + LONGEST_VALUE
                sign = _FIELD.match(*after) or _DOTTED.match(*after)
                if sign or at + length == len(rest):
                    yield _field_value(sign.end() if sign else verb_end, False, source, prose)
                else:
                    yield verb_end, _sentence_end(prose, verb_end)


def _is_topic(mention: Mention, prose: str) -> bool:
    """As in `password manager`, which names no secret."""
    following = _NEXT_WORD.match(prose, mention.end, mention.end + LONGEST_VALUE)
    return bool(following and following[1].lower() in mention.label.topics)


def _starts_line(mention: Mention, prose: str) -> bool:
    start = max(0, mention.start - LONGEST_VALUE // 10)
    return bool(_FEW_BEFORE.match(("x " * SHORT if start else "") + prose[start : mention.start]))


def _sentence_end(prose: str, start: int) -> int:
    """A quoted value may hold a full stop of its own."""
    quoted = _QUOTED.match(prose, start, start + LONGEST_VALUE)
    return _reach(_SENTENCE, prose, quoted.end() if quoted else start)


def _reach(pattern: regex.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start, start + LONGEST_VALUE)
    return found.end() if found else start
