"""Opening, editing and closing documents."""

from functools import partial
from urllib.parse import unquote

from lsprotocol import types

from wordhint.document.document import Document
from wordhint.text.formats.registry import format_of
from wordhint.text.surrogates import well_formed
from wordhint_server import diagnostics
from wordhint_server.limits import MAX_CHARACTERS
from wordhint_server.open_document import OpenDocument
from wordhint_server.paths import path_of
from wordhint_server.positions import Positions
from wordhint_server.protocol import Json
from wordhint_server.server import Server
from wordhint_server.upkeep import Upkeep


def register(server: Server, upkeep: Upkeep) -> None:
    server.handle(types.TEXT_DOCUMENT_DID_OPEN, partial(did_open, server, upkeep))
    server.handle(types.TEXT_DOCUMENT_DID_CHANGE, partial(did_change, server, upkeep))
    server.handle(types.TEXT_DOCUMENT_DID_CLOSE, partial(did_close, server))


def did_open(server: Server, upkeep: Upkeep, params: Json) -> None:
    did_close(server, params)
    item = params["textDocument"]
    uri, text = item["uri"], item["text"]
    if len(text) > MAX_CHARACTERS:
        _refuse(server, uri)
        return
    path = path_of(uri)
    text_format = format_of(item.get("languageId"), _name(uri))
    document = Document(well_formed(text), text_format, server.detector(), server.models_for(path).draft)
    positions = Positions(document.buffer.slice, len(text), server.workspace.position_encoding or "utf-16")
    opened = server.documents[uri] = OpenDocument(uri, path, document, positions)
    diagnostics.publish(server, opened)
    upkeep.edited(opened)


def did_change(server: Server, upkeep: Upkeep, params: Json) -> None:
    if not (opened := server.document(params)):
        return
    for change in params["contentChanges"]:
        length, new = len(opened.document.buffer), change["text"]
        start, end = opened.positions.offsets(change["range"]) if change.get("range") else (0, length)
        if length - (end - start) + len(new) > MAX_CHARACTERS:
            did_close(server, params)
            _refuse(server, opened.uri)
            return
        opened.edit(start, end, new)
    upkeep.edited(opened)


def did_close(server: Server, params: Json) -> None:
    if closed := server.documents.pop(params["textDocument"]["uri"], None):
        diagnostics.clear(server, closed)


def _refuse(server: Server, uri: str) -> None:
    server.warn_once(f"wordhint leaves {_name(uri)} alone: it is over the limit of {MAX_CHARACTERS:,} characters.")


def _name(uri: str) -> str:
    return unquote(uri.partition("?")[0].rpartition("/")[2])
