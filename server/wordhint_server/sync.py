"""Opening, editing and closing documents."""

from functools import partial
from urllib.parse import unquote

from lsprotocol import types

from wordhint.document.completer import Completer
from wordhint.document.document import Document
from wordhint.text.formats.registry import format_of
from wordhint.text.surrogates import well_formed
from wordhint_server import diagnostics
from wordhint_server.added_space import AddedSpace
from wordhint_server.limits import MAX_CHARACTERS
from wordhint_server.open_document import OpenDocument
from wordhint_server.paths import path_of
from wordhint_server.positions import Positions
from wordhint_server.server import Server
from wordhint_server.upkeep import Upkeep


def register(server: Server, upkeep: Upkeep) -> None:
    server.handle(types.TEXT_DOCUMENT_DID_OPEN, partial(did_open, server, upkeep))
    server.handle(types.TEXT_DOCUMENT_DID_CHANGE, partial(did_change, server, upkeep))
    server.handle(types.TEXT_DOCUMENT_DID_CLOSE, partial(did_close, server))


def did_open(server: Server, upkeep: Upkeep, params: types.DidOpenTextDocumentParams) -> None:
    uri, text = params.text_document.uri, params.text_document.text
    _close(server, uri)
    if len(text) > MAX_CHARACTERS:
        _refuse(server, uri)
        return
    path, text_format = path_of(uri), format_of(params.text_document.language_id, _name(uri))
    detector, suggesters = server.detector(), server.suggesters_for(path)

    def read() -> OpenDocument:
        document = Document(well_formed(text), text_format, detector)
        positions = Positions(document.buffer.slice, len(text), server.workspace.position_encoding or "utf-16")
        return OpenDocument(uri, path, document, Completer(document, suggesters), positions, AddedSpace(document.text))

    server.turns.read(uri, len(text), read, upkeep.opened)


def did_change(server: Server, upkeep: Upkeep, params: types.DidChangeTextDocumentParams) -> None:
    if not (opened := server.documents.get(params.text_document.uri)):
        return

    def changed(fits: bool) -> None:
        if not fits:
            _close(server, opened.uri)
            _refuse(server, opened.uri)
            return
        if opened.space.going is not None:
            _delete(server, opened, params.text_document.version, opened.space.going)
        upkeep.edited(opened)

    changes = params.content_changes
    server.turns.read(
        opened.uri, sum(len(each.text) for each in changes), lambda: all(map(opened.apply, changes)), changed
    )


def did_close(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    _close(server, params.text_document.uri)


def _close(server: Server, uri: str) -> None:
    if closed := server.documents.pop(uri, None):
        diagnostics.clear(server, closed)


def _delete(server: Server, opened: OpenDocument, version: int, offset: int) -> None:
    """Ask the editor to delete a character. It refuses if the text has changed since `version`."""
    start, end = (types.Position(**opened.positions.position(at)) for at in (offset, offset + 1))
    document = types.OptionalVersionedTextDocumentIdentifier(opened.uri, version)
    edit = types.TextDocumentEdit(document, [types.TextEdit(types.Range(start, end), "")])
    server.workspace_apply_edit(types.ApplyWorkspaceEditParams(types.WorkspaceEdit(document_changes=[edit])))


def _refuse(server: Server, uri: str) -> None:
    server.warn_once(f"wordhint leaves {_name(uri)} alone: it is over the limit of {MAX_CHARACTERS:,} characters.")


def _name(uri: str) -> str:
    return unquote(uri.partition("?")[0].rpartition("/")[2])
