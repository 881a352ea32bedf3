"""A pygls server that does no work: what any server built on pygls pays for a launch and a keystroke."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer

server = LanguageServer("idle", "0")
START = types.Range(types.Position(0, 0), types.Position(0, 1))


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def opened(params: types.DidOpenTextDocumentParams) -> None:
    diagnostics = [types.Diagnostic(START, "Some language")]
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, diagnostics))


@server.feature(types.TEXT_DOCUMENT_COMPLETION)
def completed(params: types.CompletionParams) -> types.CompletionList:
    edits = [types.TextEdit(types.Range(params.position, params.position), word) for word in "abcde"]
    return types.CompletionList(True, [types.CompletionItem(edit.new_text, text_edit=edit) for edit in edits])


if __name__ == "__main__":
    server.start_io()
