"""The candidates and the shares by language, on hovering over a diagnostic."""

from functools import partial

from lsprotocol import types

from wordhint.document.findings import details
from wordhint_server.diagnostics import shown_findings
from wordhint_server.protocol import Json
from wordhint_server.server import Server


def register(server: Server) -> None:
    server.handle(types.TEXT_DOCUMENT_HOVER, partial(hover, server))


def hover(server: Server, params: types.HoverParams) -> Json | None:
    """Over a passage, the candidates are its own, and the range shows how far it goes."""
    if not (opened := server.documents.get(params.text_document.uri)):
        return None
    cursor = opened.positions.offset(params.position)
    finding = next((found for found in shown_findings(server, opened) if found.start <= cursor <= found.end), None)
    if not finding or not (text := details(opened.document, finding)):
        return None
    end = finding.passage.end if finding.passage else finding.end
    return {"contents": {"kind": "plaintext", "value": text}, "range": opened.positions.range(finding.start, end)}
