"""What there is to say about a document's languages, and where: an editor's diagnostics and the lines of `check`."""

import heapq
from dataclasses import dataclass

from wordhint.detect.result import Span
from wordhint.document.document import Document
from wordhint.document.percent import percent
from wordhint.document.verdict import Verdict
from wordhint.languages.names import UNDETERMINED, language_name

SHOWN_CANDIDATES = 3


@dataclass(frozen=True)
class Finding:
    """A message and the range that it marks, which is one word or the declaration, to keep the page calm."""

    start: int
    end: int
    language: str
    message: str
    passage: Span | None = None
    """None for the finding about the whole document."""


def findings(document: Document, passages: bool = True, most: int | None = None) -> list[Finding]:
    """The document's own, then its passages'. A text that is merely too short to tell has none."""
    verdict, own = document.verdict(), own_finding(document)
    if not verdict or not own or (verdict.language == UNDETERMINED and verdict.identification.is_too_short):
        return []
    return [own, *(passage_findings(document, most) if passages else [])]


def own_finding(document: Document) -> Finding | None:
    """The language of the whole, on its declaration or else its first word."""
    if not (verdict := document.verdict()):
        return None
    declaration = verdict.declaration
    start, end = (declaration.start, declaration.end) if declaration else document.first_word(0)
    return Finding(start, end, verdict.language, _describe(verdict))


def passage_findings(document: Document, most: int | None = None) -> list[Finding]:
    """The passages in other languages, or the `most` longest of them, in their order."""
    spans = verdict.passages if (verdict := document.verdict()) else []
    if most is not None:
        spans = sorted(heapq.nlargest(most, spans, key=lambda span: span.end - span.start))
    return [
        Finding(*document.first_word(span.start), span.language, f"Passage in {language_name(span.language)}", span)
        for span in spans
    ]


def details(document: Document, finding: Finding) -> str | None:
    """The candidates for what a finding is about, and each language's share of the document."""
    verdict = document.verdict()
    if not verdict or not verdict.identification.candidates:
        return None
    found = document.identify(finding.passage) if finding.passage else verdict.identification
    candidates = [f"{language_name(key)} {percent(chance)}" for key, chance in found.candidates[:SHOWN_CANDIDATES]]
    shares = [f"{language_name(key)} {share:.0%}" for key, share in verdict.identification.shares.items()]
    return f"Candidates: {', '.join(candidates)}\nShares of the document: {', '.join(shares)}"


def _describe(verdict: Verdict) -> str:
    detected = verdict.identification
    reading = f"{language_name(detected.language)} ({percent(detected.confidence)})"
    if verdict.declaration:
        declared = f"{language_name(verdict.language)} (declared)"
        return f"{declared}, but the text reads as {reading}" if verdict.contradicted else declared
    return "Not sure of the language" if verdict.language == UNDETERMINED else reading
