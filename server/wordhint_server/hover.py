"""The candidates and the shares by language, on hovering over a diagnostic."""

from functools import partial

from lsprotocol import types

from wordhint.document.percent import percent
from wordhint.languages.names import language_name
from wordhint_server.diagnostics import labels, shown_verdict
from wordhint_server.protocol import Json
from wordhint_server.server import Server

MAX_CANDIDATES = 3


def register(server: Server) -> None:
    server.handle(types.TEXT_DOCUMENT_HOVER, partial(hover, server))


def hover(server: Server, params: Json) -> Json | None:
    """Over a passage, the candidates are its own, and the range shows how far it goes."""
    opened = server.document(params)
    if not opened or not opened.diagnostics or not (verdict := shown_verdict(server, opened)):
        return None
    cursor = opened.positions.offset(params["position"])
    label = next((label for label in labels(server, opened, verdict) if label.start <= cursor <= label.end), None)
    if not label or not verdict.identification.candidates:
        return None
    found = opened.document.identify(label.passage) if label.passage else verdict.identification
    candidates = [f"{language_name(key)} {percent(chance)}" for key, chance in found.candidates[:MAX_CANDIDATES]]
    shares = [f"{language_name(key)} {share:.0%}" for key, share in verdict.identification.shares.items()]
    text = f"Candidates: {', '.join(candidates)}\nShares of the document: {', '.join(shares)}"
    end = label.passage.end if label.passage else label.end
    return {"contents": {"kind": "plaintext", "value": text}, "range": opened.positions.range(label.start, end)}
