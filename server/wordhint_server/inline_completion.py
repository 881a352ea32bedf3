"""Ghost text of a few words, where the model is sure of them."""

from functools import partial

from lsprotocol import types

from wordhint_server.protocol import Json
from wordhint_server.server import Server

INVOKED = types.InlineCompletionTriggerKind.Invoked.value


def register(server: Server) -> None:
    server.handle(types.TEXT_DOCUMENT_INLINE_COMPLETION, partial(complete, server), types.InlineCompletionOptions())


def complete(server: Server, params: Json) -> Json:
    items: list[Json] = []
    opened = server.document(params)
    if opened and server.settings.phrases:
        document, cursor = opened.document, opened.positions.offset(params["position"])
        begun = document.begun(cursor)
        requested = (params.get("context") or {}).get("triggerKind", INVOKED) == INVOKED
        welcome = requested or (not document.format.is_code and (begun or document.in_sentence(cursor)))
        if welcome and (phrase := document.phrase(cursor)):
            items = [{"insertText": phrase, "range": opened.positions.range(cursor - len(begun), cursor)}]
    return {"items": items}
