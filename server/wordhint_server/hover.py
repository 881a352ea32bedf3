"""The candidates and the shares by language, on hovering over a diagnostic."""

from functools import partial

from lsprotocol import types

from wordhint.languages import language_name
from wordhint.verdict import Verdict
from wordhint_server.diagnostics import describe, labels, percent, shown_verdict
from wordhint_server.protocol import Json
from wordhint_server.server import Server

MAX_CANDIDATES = 3


def register(server: Server) -> None:
    server.handle(types.TEXT_DOCUMENT_HOVER, partial(hover, server))


def hover(server: Server, params: Json) -> Json | None:
    opened = server.document(params)
    if not opened or not opened.diagnostics or not (verdict := shown_verdict(server, opened)):
        return None
    cursor = opened.positions.offset(params["position"])
    for label in labels(server, opened, verdict):
        if label.start <= cursor <= label.end:
            contents = {"kind": "plaintext", "value": _explanation(verdict)}
            return {"contents": contents, "range": opened.positions.range(label.start, label.end)}
    return None


def _explanation(verdict: Verdict) -> str:
    found = verdict.identification
    candidates = [f"{language_name(c.language)} {percent(c.probability)}" for c in found.candidates[:MAX_CANDIDATES]]
    shares = [f"{language_name(language)} {share:.0%}" for language, share in found.shares.items()]
    rows = {"Document": [describe(verdict)], "Candidates": candidates, "Shares of the text": shares}
    return "\n".join(f"{title}: {', '.join(parts)}" for title, parts in rows.items() if parts)
