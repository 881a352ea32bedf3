"""Ghost text of a few words, where the model is sure of them."""

from functools import partial

from lsprotocol import types

from wordhint_server.completion import Trigger, is_welcome
from wordhint_server.protocol import Json
from wordhint_server.server import Server


def register(server: Server) -> None:
    server.handle(types.TEXT_DOCUMENT_INLINE_COMPLETION, partial(complete, server), types.InlineCompletionOptions())


def complete(server: Server, params: types.InlineCompletionParams) -> Json:
    """Unasked, it shows only where the menu would open by itself, and if it says more than the menu's first row."""
    opened = server.documents.get(params.text_document.uri)
    if not opened or not server.settings.phrases:
        return {"items": []}
    completer, cursor = opened.completer, opened.positions.offset(params.position)
    begun = completer.begun(cursor)
    is_asked = params.context.trigger_kind == types.InlineCompletionTriggerKind.Invoked
    welcome = is_welcome(server, opened, cursor, begun, Trigger.Invoked if is_asked else Trigger.TriggerCharacter)
    if not welcome or not (phrase := completer.phrase(cursor)):
        return {"items": []}
    if not is_asked and server.settings.suggestions:
        first_row = completer.suggest(cursor, server.settings.suggestions)[:1]
        if [choice.word for choice in first_row] == [phrase]:
            return {"items": []}
    return {"items": [{"insertText": phrase, "range": opened.positions.range(cursor - len(begun), cursor)}]}
