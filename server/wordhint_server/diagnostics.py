"""The language of a document and of its passages, as diagnostics and for a status bar."""

from lsprotocol import types

from wordhint.document.findings import Finding, findings
from wordhint.document.verdict import Verdict
from wordhint.languages.names import UNDETERMINED, language_name
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json
from wordhint_server.server import Server

STATUS = "wordhint/language"
MAX_PASSAGES = 20


def shown_verdict(server: Server, opened: OpenDocument) -> Verdict | None:
    if opened.document.format.is_code and not server.settings.code_diagnostics:
        return None
    opened.document.buffer.read_on(len(opened.document.buffer))
    return opened.document.verdict()


def shown_findings(server: Server, opened: OpenDocument) -> list[Finding]:
    if not server.settings.severity or not shown_verdict(server, opened):
        return []
    return findings(opened.document, server.settings.passages, MAX_PASSAGES)


def publish(server: Server, opened: OpenDocument) -> None:
    """Tell the editor whatever has changed."""
    diagnostics = [
        {
            "range": opened.positions.range(finding.start, finding.end),
            "severity": server.settings.severity,
            "code": finding.language,
            "source": "wordhint",
            "message": finding.message,
            "data": {"scope": "passage" if finding.passage else "document"},
        }
        for finding in shown_findings(server, opened)
    ]
    if diagnostics != opened.diagnostics:
        _send(server, opened, diagnostics)
    _send_status(server, opened, shown_verdict(server, opened))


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
