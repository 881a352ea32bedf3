"""Values that stand away from their label: before it, or in a later clause or sentence that points back to it."""

from collections.abc import Iterator
from itertools import chain, pairwise

import regex

from wordhint.languages.secret_labels import Label
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.secrets.clauses import ENDS, FEW, SHORT, Clause, Range, clause, clause_before, clauses
from wordhint.text.secrets.mentions import Mention

_REACH = 400
"""Characters on either side of a label, which hold its sentence and the next."""
_NEAR = 2
"""The most words from a dash or a cue to its label: `X - the new password`, `with the password X`."""

_DASH = regex.compile(r"\s(?:[-–]+>?|<-+)\s|[—←→=]|\A--")
_LATIN = regex.compile(r"\p{Latin}")
_CLAUSE_END = regex.compile(rf"""(?r)(?<=\S)[{ENDS},;]["'’”»)]*[ {SKIP}]*(?:\r?\n)?[ {SKIP}]*""")
_STOP = rf"""(?P<stop>[{ENDS}]++)["'’”»)]*+(?![^\s{SKIP}{BREAK}])"""
_SENTENCE = regex.compile(rf"(?s)(?P<text>.*?)(?:{_STOP}|{BREAK}|\n\s*?\n|\Z)[\s{SKIP}{BREAK}]*+")
_QUESTION_MARKS = frozenset("?？؟")
_LEAD_IN = regex.compile(r"[^:\n]{1,40}:\s++(?P<line>.+)")
"""As in `Here you go: …`, or a speaker's name in a chat."""


def values_before(mention: Mention, prose: str, is_field: bool) -> Iterator[Range]:
    """As in `X is the new password`, `use X as the password`, `X — пароль` and `X, that's the password`."""
    label, earliest = mention.label, max(0, mention.start - _REACH)
    before = clause_before(prose, earliest, mention.start)
    verbs = [at for at in range(max(0, len(before) - SHORT - 1), len(before)) if _leads_to_label(before, at, label)]
    for at in verbs:
        yield from before.range(at - SHORT, at)
    after = next(clauses(prose, *next(_sentences(mention, prose)).span("text")))
    if is_field or len(after) > SHORT or _is_said_of_it(after, label):
        return
    starts = [*(start for start, _ in before.spans), mention.start]
    for at in range(max(1, len(before) - _NEAR), len(before) + 1):
        between = prose[before.spans[at - 1][1] : starts[at]]
        if _DASH.search(between) or ("(" in between and prose.startswith(")", mention.end)):
            yield from before.range(at - SHORT, at)
    if not _LATIN.search(label.text):  # Whatever the language, passwords are mostly typed in Latin letters.
        yield from (span for span in before.spans[-SHORT:] if _LATIN.match(prose, *span))
    points_back = before.has(label.pointers, 0) and verbs and verbs[0] <= 1
    if points_back and (end := _CLAUSE_END.match(prose, earliest, starts[0])):
        earlier = clause_before(prose, earliest, end.start())
        yield from earlier.range(len(earlier) - SHORT, len(earlier))


def values_after(mention: Mention, prose: str, has_value: bool) -> Iterator[Range]:
    """As in `I changed the password. It's now X`. A short sentence, such as `Sorry!`, may come between."""
    label, sentences = mention.label, _sentences(mention, prose)
    own, passed = next(sentences), 0
    for part in list(clauses(prose, *own.span("text")))[1:]:
        yield from _pointed_to(part, label)
    for previous, sentence in pairwise(chain([own], sentences if own["stop"] else ())):
        parts = list(clauses(prose, *sentence.span("text")))
        for part in parts:
            yield from _pointed_to(part, label)
        yield from _cued(parts[0], label)
        is_asked = previous is own and not _QUESTION_MARKS.isdisjoint(own["stop"])
        if is_asked or not has_value:
            last = previous["text"].rstrip().rpartition(" ")[2]  # Nothing, if the label ended the sentence.
            is_awaited = not last or last.endswith(":") or last in label.pointers
            yield from _answer(sentence, is_asked, is_awaited)
        if (passed := passed + sum(map(len, parts))) > SHORT:
            return


def cued_values(mention: Mention, prose: str) -> Iterator[Range]:
    """As in `type X at the password prompt`, `when it wants a password, type X` and `with the password X`."""
    label, before = mention.label, clause_before(prose, max(0, mention.start - _REACH), mention.start)
    # What runs up to the label only describes it: `use strong passwords`.
    yield from (value for value in _cued(before, label) if value[1] < before.spans[-1][1])
    after, *later = clauses(prose, *next(_sentences(mention, prose)).span("text"))
    is_cued = not label.cues.isdisjoint(before.words[-_NEAR:])
    if (is_cued or len(after) <= _NEAR) and prose.startswith(" ", mention.end) and not _is_said_of_it(after, label):
        yield from after.long_words(0)
    for part in later:
        yield from _cued(part, label)


def _is_said_of_it(after: Clause, label: Label) -> bool:
    return after.has(label.remarks, 0) or after.has(label.topics, 0) or not label.verbs.isdisjoint(after.words[:FEW])


def _leads_to_label(before: Clause, at: int, label: Label) -> bool:
    length = before.phrase(label.verbs, at) or before.phrase(label.roles, at)
    is_comparison = before.has(label.comparisons, at - 1) or before.has(label.comparisons, at + length)
    is_near = length > 0 and len(before) - at - length <= FEW + 1  # An article, too.
    return is_near and not is_comparison and not before.has(label.remarks, at + length)


def _pointed_to(part: Clause, label: Label) -> Iterator[Range]:
    """What follows a pointer near the clause's start, with its verb on either side, or with a link."""
    leads = label.verbs | label.links
    for pointer in (at for at in range(FEW) if part.has(label.pointers, at)):
        ends = [at + length for at in range(pointer, pointer + FEW) if (length := part.phrase(leads, at))]
        if label.is_verbless or part.has(label.verbs, pointer - 1):
            ends.append(pointer + 1)
        if not ends or part.has(label.remarks, ends[0]):
            continue
        if len(part) - ends[0] <= SHORT:
            yield from part.range(ends[0], len(part))
        else:  # A word such as `now` may come first.
            yield from chain(part.long_words(ends[0]), part.long_words(ends[0] + 1))


def _cued(part: Clause, label: Label) -> Iterator[Range]:
    for at in range(FEW):
        if part.has(label.cues, at):
            yield from part.long_words(at + 1)


def _answer(sentence: regex.Match[str], is_asked: bool, is_awaited: bool) -> Iterator[Range]:
    """A few words that answer a question or follow a colon, or make no sentence where a value is awaited."""
    lead_in = _LEAD_IN.match(sentence.string, *sentence.span("text"))
    answer = clause(sentence.string, *(lead_in.span("line") if lead_in else sentence.span("text")))
    if len(answer) <= SHORT and (is_asked or lead_in or (is_awaited and not sentence["stop"])):
        yield from answer.range(0, SHORT)


def _sentences(mention: Mention, prose: str) -> Iterator[regex.Match[str]]:
    """The rest of the label's own, and those after it."""
    return _SENTENCE.finditer(prose, mention.end, mention.end + _REACH)
