"""The language of a document and of its passages, as diagnostics and for a status bar."""

from dataclasses import dataclass

from lsprotocol import types

from wordhint.detect.result import Span
from wordhint.document.percent import percent
from wordhint.document.verdict import Verdict
from wordhint.languages.names import UNDETERMINED, language_name
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json
from wordhint_server.server import Server

STATUS = "wordhint/language"
MAX_PASSAGES = 20


@dataclass(frozen=True)
class Label:
    """What a diagnostic says, and the range that it marks."""

    start: int
    end: int
    language: str
    message: str
    passage: Span | None = None


def shown_verdict(server: Server, opened: OpenDocument) -> Verdict | None:
    if opened.document.format.is_code and not server.settings.code_diagnostics:
        return None
    return opened.document.verdict()


def labels(server: Server, opened: OpenDocument, verdict: Verdict) -> list[Label]:
    """The document's own, then the longest passages' in their order. Each marks one word, to keep the page calm."""
    first_word, declaration = opened.document.first_word, verdict.declaration
    start, end = (declaration.start, declaration.end) if declaration else first_word(0)
    found = [Label(start, end, verdict.language, _describe(verdict))]
    passages = verdict.passages if server.settings.passages else ()
    longest = sorted(passages, key=lambda span: span.start - span.end)[:MAX_PASSAGES]
    for span in sorted(longest, key=lambda span: span.start):
        message = f"Passage in {language_name(span.language)}"
        found.append(Label(*first_word(span.start), span.language, message, span))
    return found


def _describe(verdict: Verdict) -> str:
    detected = verdict.identification
    reading = f"{language_name(detected.language)} ({percent(detected.confidence)})"
    if verdict.declaration:
        declared = f"{language_name(verdict.language)} (declared)"
        return f"{declared}, but the text reads as {reading}" if verdict.contradicted else declared
    return "Not sure of the language" if verdict.language == UNDETERMINED else reading


def publish(server: Server, opened: OpenDocument) -> None:
    """Tell the editor whatever has changed."""
    verdict, severity = shown_verdict(server, opened), server.settings.severity
    diagnostics = [
        {
            "range": opened.positions.range(label.start, label.end),
            "severity": severity,
            "code": label.language,
            "source": "wordhint",
            "message": label.message,
            "data": {"scope": "passage" if label.passage else "document"},
        }
        for label in (labels(server, opened, verdict) if verdict and severity else [])
    ]
    if diagnostics != opened.diagnostics:
        _send(server, opened, diagnostics)
    _send_status(server, opened, verdict)


def clear(server: Server, closed: OpenDocument) -> None:
    if closed.diagnostics:
        _send(server, closed, [])
    _send_status(server, closed, None)


def _send(server: Server, opened: OpenDocument, diagnostics: list[Json]) -> None:
    opened.diagnostics = diagnostics
    server.protocol.tell(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, {"uri": opened.uri, "diagnostics": diagnostics})


def _send_status(server: Server, opened: OpenDocument, verdict: Verdict | None) -> None:
    status: Json = {"uri": opened.uri, "language": None, "name": None, "confidence": 0, "declared": False}
    if verdict:
        status["language"] = verdict.language
        status["name"] = "Not sure" if verdict.language == UNDETERMINED else language_name(verdict.language)
        status["declared"] = verdict.declaration is not None
        status["confidence"] = 1 if verdict.declaration else round(min(verdict.identification.confidence, 0.99), 2)
    if server.options.get("statusNotifications") is True and status != opened.status:
        opened.status = status
        server.protocol.tell(STATUS, status)
