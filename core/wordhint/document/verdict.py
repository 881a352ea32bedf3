"""A document's language: what was detected, weighed against what it declares."""

from bisect import bisect_left, bisect_right
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from wordhint.detect.contradiction import contradicts
from wordhint.detect.result import Identification, Span
from wordhint.languages.names import UNDETERMINED
from wordhint.text.declaration import Declaration

SETTLED = 0.97
"""Below this confidence, the language of a text does not lean on the sentence being typed."""

PLAUSIBLE = 0.1
"""A candidate this likely is offered for declaring as well."""

_START, _END = attrgetter("start"), attrgetter("end")


@dataclass(frozen=True)
class Verdict:
    language: str
    """The declared language, else the detected one."""
    identification: Identification
    declaration: Declaration | None
    contradicted: bool

    @property
    def passages(self) -> list[Span]:
        """The spans in other languages than the document's."""
        own = (self.language, self.identification.language, UNDETERMINED)
        return [span for span in self.identification.spans if span.language not in own]

    @property
    def declarable(self) -> list[str]:
        """The languages worth offering to declare, best first."""
        found = self.identification
        if self.declaration:
            return [found.language] if self.contradicted else []
        plausible = [candidate.language for candidate in found.candidates if candidate.probability >= PLAUSIBLE]
        return [language for language in dict.fromkeys([found.language, *plausible]) if language != UNDETERMINED]

    def language_near(self, offset: int) -> str | None:
        """The language of the last passage that begins before `offset`, unless the text is still too short to tell."""
        spans = self._named_spans
        if not spans or (len(spans) == 1 and self.identification.confidence < SETTLED):
            return self.language if self.declaration else None
        return spans[max(0, bisect_left(spans, offset, key=_START) - 1)].language

    def foreign_to(self, language: str, start: int, end: int) -> list[Span]:
        """The spans that touch a range, and whose words do not belong among suggestions in a language."""
        spans = self._named_spans if self.language_near(0) else []
        touching = spans[bisect_left(spans, start, key=_END) : bisect_right(spans, end, key=_START)]
        return [span for span in touching if self.honouring(span.language) != language]

    @cached_property
    def _named_spans(self) -> list[Span]:
        return [span for span in self.identification.spans if span.language != UNDETERMINED]

    def honouring(self, detected: str) -> str:
        """The language to write in where `detected` was detected.

        A declaration corrects the main language, unless the text contradicts it or also has the declared one.
        """
        found = self.identification
        corrects = self.declaration and not self.contradicted and self.language not in found.shares
        return self.language if detected == UNDETERMINED or (corrects and detected == found.language) else detected


def judge(found: Identification, declaration: Declaration | None, detectable: Container[str]) -> Verdict:
    """Only a language that could have been detected can be contradicted: Scots will always read as English."""
    if not declaration or not declaration.language:
        return Verdict(found.language, found, None, contradicted=False)
    contradicted = declaration.language in detectable and contradicts(found, declaration.language)
    return Verdict(declaration.language, found, declaration, contradicted)
