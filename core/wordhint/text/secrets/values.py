"""The value that a label announces: as a field (`Password: …`), as a heading, or in a sentence (`my password is …`).

Markup is read in the source, since prose may have lost a label's colon, and words and their ends in the prose.
"""

from collections.abc import Iterator

import regex

from wordhint.languages.rules import rules_of
from wordhint.text.marks import BREAK, GAP, SKIP
from wordhint.text.secrets.mentions import Mention
from wordhint.text.words import normalise

Range = tuple[int, int]

LONGEST_VALUE = 1000
"""Characters, which is several times a recovery phrase of 24 words. No rule looks further in either direction."""

_FEW = 4
"""The most words that qualify a label: `Password for the guest network`, `The old office wifi password`."""
_CLAUSE = 6
"""The most words in a value that only a link such as `to` announces, or that stands before its verb."""
_SUBJECT = 12
"""The most words between a label and its verb."""
_FULL_LINE = 60
"""Characters from which a line may have ended only because it was wrapped."""

_ENDS = regex.escape(rules_of("").sentence_ends)
_WORD = rf"[^\s{_ENDS}:=,;|<>{BREAK}{SKIP}]+(?:\.\w+)*"
_CLOSERS = rf"""(?:[\d*_`~"'’”»\]}}){SKIP}]|</\w+>|&nbsp;)*+"""
_SIGN = r"(?:[:：=]++>?|[-–—]++>|[←-⇿➔-➾⟵-⟿⮕▶►])"
_FIELD = regex.compile(rf"{_CLOSERS}(?:[^\S\r\n]*+{_SIGN}|[ \xa0]++[-–—]++[ \xa0]|\t|(?<=\])\s(?<=\\item\[[^\]]+\]\s))")
_QUALIFIED_FIELD = regex.compile(rf"{_CLOSERS}(?: {_WORD}){{0,{_FEW}}}?(?: \([^()\n]{{1,60}}\))?{_CLOSERS}\s?{_SIGN}")
_DOTS = r"(?:(?:\. ?){2,}+|[…⋯]++\.*+|·{2,}+|_{3,}+|-{2,}+|[–—]++|>{2,}+)(?=[ \t\xa0]*+\S)"
"""Dots and dashes that lead on to a value. Stories have them too, so they count in fewer places than a sign."""
_DOTTED = regex.compile(rf"{_CLOSERS}[ \xa0]*+{_DOTS}")
_QUALIFIED_DOTTED = regex.compile(rf"{_CLOSERS}(?: {_WORD}){{1,{_FEW}}}? ++(?:{_DOTS}|- )")
_LINE_START = regex.compile(rf"(?r)(?:\A|[\r\n{BREAK}])[\W\d]{{0,20}}")
FORCED_BREAK = r"(?i:<br\b[^<>]{0,80}>)|\\\\\*?(?:\[[^\[\]\n]{0,20}\])?|\\(?:newline|linebreak)\b"
"""What ends a line within a paragraph, in HTML, Markdown and LaTeX."""
_LEAD_IN = regex.compile(rf"(?:[\s*_`|>#+=~^&-]|</?\w+(?: [^<>]*)?>|{FORCED_BREAK})*+")
"""Space and markup, such as a bullet or a heading's underline, before a value."""
_FEW_BEFORE = regex.compile(
    rf"(?r)(?:\A|[\r\n{BREAK}|])[^\w\r\n]*(?:\d+[.)] +)?(?:{_WORD}[ {SKIP}]+){{0,{_FEW}}}\S{{0,20}}"
)
_LABEL_END = regex.compile(rf"{_CLOSERS}(?: \([^()\n]{{1,60}}\))?")
_UNIT_END = regex.compile(rf"{_LABEL_END.pattern}[ \t]*+(?:[\r\n{BREAK}|]|\Z)")
_NEXT_LINE = rf"(?>\r\n?|\n)[ \t{SKIP}]*+(?=[^\r\n{BREAK}])"
_NEW_SENTENCE = rf"[\p{{Lu}}\p{{Lo}}](?:[^\r\n{BREAK}]|{_NEXT_LINE})*?[{_ENDS}](?![^\s{BREAK}{SKIP}])"
_WRAP = rf"(?:(?<=[^\r\n]{{{_FULL_LINE}}})|(?!{_NEXT_LINE}{_NEW_SENTENCE})){_NEXT_LINE}(?![-*+•] )"
_LINE = regex.compile(rf"[^\r\n{BREAK}]*+(?:{_WRAP}[^\r\n{BREAK}:=]*+(?![:=]))*+")
"""With the lines that it may have been wrapped onto: up to a field, an item, or a sentence after a short line."""
_PARAGRAPH = regex.compile(r"[^\r\n]*+(?:(?:(?:\r\n?|\n)[ \t]*+\S|\s++(?:[-*+•]|\d+[.)]) )[^\r\n]*+)*+")
"""With the items of a list, though blank lines lie between them."""
_SENTENCE = regex.compile(rf"(?s).*?(?=[{_ENDS}](?!\S)|{BREAK}|\n\s*?\n|\r[ \t]*\r|\Z)")
_QUOTED = regex.compile(r"""[\s\x1f]*+["'“„‘«][^"'“”’»\r\n]++""")
_APPOSITION = regex.compile(r", \S+,| \([^\s()]+\)")
"""As in `the new password, swordfish, is on the box`."""
_TOKEN = regex.compile(rf"[\p{{L}}\p{{M}}\p{{N}}{GAP}]+(?:['’.-][\p{{L}}\p{{M}}\p{{N}}]+)*")
_EARLIER_CLAUSE = regex.compile(
    rf"(?r)(?:[^{_ENDS},;\n{BREAK}]|[{_ENDS},](?=[^\s{SKIP}])|(?<=\S[ \r]*)\n(?=[ \t]*[\w{SKIP}]))*"
)
"""It may be wrapped, and a value may hold a full stop or a comma."""
_PROSE_LINE = regex.compile(rf"(?:\S+[ \t]+){{{_CLAUSE}}}")


def values(mention: Mention, source: str, prose: str) -> Iterator[Range]:
    """The ranges that may hold the secret. They may overlap."""
    label = mention.label
    after = source, mention.end, mention.end + LONGEST_VALUE
    field = _FIELD.match(*after)
    names_secret = not label.is_field_only and not _is_topic(mention, prose)
    if names_secret:
        yield from _value_before(mention, prose)
    if names_secret and not field:
        field = _DOTTED.match(*after) or _QUALIFIED_FIELD.match(*after) or _QUALIFIED_DOTTED.match(*after)
        yield from _heading_value(mention, source, prose)
        yield from _sentence_values(mention, source, prose)
    elif not field and _LINE_START.match(prose, 0, mention.start):
        field = _DOTTED.match(*after)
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


def _sentence_values(mention: Mention, source: str, prose: str) -> Iterator[Range]:
    """What follows a verb or a link, up to the sentence's end, or follows the label itself where there is none."""
    label, end = mention.label, _reach(_SENTENCE, prose, mention.end)
    tokens = list(_TOKEN.finditer(prose, mention.end, end))
    words = [normalise(token[0]) for token in tokens]
    if label.is_verbless and not label.remarks.isdisjoint(words[:1]):
        return
    is_note = _starts_line(mention, prose) and not prose[end : end + 1].strip()  # A line without a full stop.
    for at in range(min(len(words), _SUBJECT + 1)):
        if length := _length_of(label.verbs, words[at:]):
            verb_end = tokens[at + length - 1].end()
            if label.remarks.isdisjoint(words[at + length : at + length + 1]) or _QUOTED.match(prose, verb_end, end):
                after = source, verb_end, verb_end + LONGEST_VALUE
                sign = _FIELD.match(*after) or _DOTTED.match(*after)
                if sign or at + length == len(words):
                    yield _field_value(sign.end() if sign else verb_end, False, source, prose)
                else:
                    yield verb_end, _sentence_end(prose, verb_end)
            is_note = False
        elif words[at] in label.links and len(words) - at - 1 <= (1 if at else _CLAUSE):
            yield tokens[at].end(), end
    if label.is_verbless or is_note or (len(words) == 1 and words[0] not in label.verbs):
        yield mention.end, end
    else:
        yield mention.end, max(_reach(_QUOTED, prose, mention.end), _reach(_APPOSITION, prose, mention.end))


def _value_before(mention: Mention, prose: str) -> Iterator[Range]:
    """As in `swordfish is the new password` and `use swordfish as the password`."""
    clause = _EARLIER_CLAUSE.match(prose, max(0, mention.start - LONGEST_VALUE), mention.start)
    tokens = list(_TOKEN.finditer(prose, *clause.span())) if clause else []
    tokens = tokens[-(_CLAUSE + _SUBJECT) :]
    label, words = mention.label, [normalise(token[0]) for token in tokens]
    for at in range(1, len(words)):
        length = _length_of(label.verbs, words[at:]) or _length_of(label.roles, words[at:])
        between = words[at + length :]
        is_near = length and len(between) <= _FEW + 1  # An article, too.
        is_remark = label.remarks.intersection(between[:1]) or label.comparisons & {words[at - 1], *between[:1]}
        if is_near and not is_remark:
            yield tokens[max(0, at - _CLAUSE)].start(), tokens[at - 1].end()


def _is_topic(mention: Mention, prose: str) -> bool:
    """As in `password manager`, which names no secret."""
    following = _TOKEN.match(prose, mention.end + 1, mention.end + LONGEST_VALUE)
    return bool(following and prose[mention.end] in " -" and following[0].lower() in mention.label.topics)


def _starts_line(mention: Mention, prose: str) -> bool:
    start = max(0, mention.start - LONGEST_VALUE // 10)
    return bool(_FEW_BEFORE.match(("x " * _CLAUSE if start else "") + prose[start : mention.start]))


def _length_of(phrases: frozenset[str], words: list[str]) -> int:
    """How many of the first words make one of the phrases."""
    return next((length for length in (2, 1) if " ".join(words[:length]) in phrases and length <= len(words)), 0)


def _sentence_end(prose: str, start: int) -> int:
    """A quoted value may hold a full stop of its own."""
    quoted = _QUOTED.match(prose, start, start + LONGEST_VALUE)
    return _reach(_SENTENCE, prose, quoted.end() if quoted else start)


def _reach(pattern: regex.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start, start + LONGEST_VALUE)
    return found.end() if found else start
