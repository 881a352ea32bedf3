"""Values that stand away from their label: before it, or in a later clause or sentence that points back to it."""

from collections.abc import Iterator
from functools import cached_property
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


class Vicinity:
    """The words around a label, which are cut once for all the rules that look at them."""

    def __init__(self, mention: Mention, prose: str) -> None:
        self.mention, self.prose, self.earliest = mention, prose, max(0, mention.start - _REACH)

    @cached_property
    def before(self) -> Clause:
        """The label's clause, up to the label."""
        return clause_before(self.prose, self.earliest, self.mention.start)

    @cached_property
    def after(self) -> list[Clause]:
        """The rest of that clause, and the later ones of its sentence."""
        return list(clauses(self.prose, *next(self.sentences()).span("text")))

    def sentences(self) -> Iterator[regex.Match[str]]:
        """The rest of the label's own, and those after it."""
        return _SENTENCE.finditer(self.prose, self.mention.end, self.mention.end + _REACH)


def values_before(near: Vicinity, is_field: bool) -> Iterator[Range]:
    """As in `X is the new password`, `use X as the password`, `X — пароль` and `X, that's the password`."""
    mention, prose, label, before = near.mention, near.prose, near.mention.label, near.before
    verbs = [at for at in range(max(0, len(before) - SHORT - 1), len(before)) if _leads_to_label(before, at, label)]
    for at in verbs:
        yield from before.range(at - SHORT, at)
    if is_field or len(near.after[0]) > SHORT or _is_said_of_it(near.after[0], label):
        return
    starts = [*(start for start, _ in before.spans), mention.start]
    for at in range(max(1, len(before) - _NEAR), len(before) + 1):
        between = prose[before.spans[at - 1][1] : starts[at]]
        if _DASH.search(between) or ("(" in between and prose.startswith(")", mention.end)):
            yield from before.range(at - SHORT, at)
    if not _LATIN.search(label.text):  # Whatever the language, passwords are mostly typed in Latin letters.
        yield from (span for span in before.spans[-SHORT:] if _LATIN.match(prose, *span))
    points_back = before.has(label.pointers, 0) and verbs and verbs[0] <= 1
    if points_back and (end := _CLAUSE_END.match(prose, near.earliest, starts[0])):
        earlier = clause_before(prose, near.earliest, end.start())
        yield from earlier.range(len(earlier) - SHORT, len(earlier))


def values_after(near: Vicinity, has_value: bool) -> Iterator[Range]:
    """As in `I changed the password. It's now X`. A short sentence, such as `Sorry!`, may come between."""
    label, sentences = near.mention.label, near.sentences()
    own, passed = next(sentences), 0
    for part in near.after[1:]:
        yield from _pointed_to(part, label)
    for previous, sentence in pairwise(chain([own], sentences if own["stop"] else ())):
        parts = list(clauses(near.prose, *sentence.span("text")))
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


def cued_values(near: Vicinity) -> Iterator[Range]:
    """As in `type X at the password prompt`, `when it wants a password, type X` and `with the password X`."""
    mention, prose, label, before = near.mention, near.prose, near.mention.label, near.before
    # What runs up to the label only describes it: `use strong passwords`.
    yield from (value for value in _cued(before, label) if value[1] < before.spans[-1][1])
    after, *later = near.after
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
