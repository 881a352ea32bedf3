"""Next words, and completions of a begun one."""

from functools import partial

from lsprotocol import types

from wordhint.document.document import Document
from wordhint.text.words import APOSTROPHES
from wordhint_server.protocol import Json
from wordhint_server.server import Server

INVOKED = types.CompletionTriggerKind.Invoked.value
CONTINUED = types.CompletionTriggerKind.TriggerForIncompleteCompletions.value
CLOSING = tuple(",.;:!?)]…")
TEXT = types.CompletionItemKind.Text.value


def register(server: Server) -> None:
    options = types.CompletionOptions(trigger_characters=[" ", *APOSTROPHES])
    server.handle(types.TEXT_DOCUMENT_COMPLETION, partial(complete, server), options)


def complete(server: Server, params: Json) -> Json:
    """Always an incomplete list, so that the editor asks again after each letter and does not filter an old one."""
    items: list[Json] = []
    opened = server.document(params)
    if opened and server.settings.suggestions:
        document, cursor = opened.document, opened.positions.offset(params["position"])
        begun = document.begun(cursor)
        if _welcome(server, document, cursor, begun, (params.get("context") or {}).get("triggerKind", INVOKED)):
            replaced = opened.positions.range(cursor - len(begun), cursor)
            items = [
                {
                    "label": suggestion.word,
                    "kind": TEXT,
                    "sortText": f"{rank:02}",
                    # Each matches the typed letters equally well, so editors keep our order, and `ecol` keeps `école`.
                    "filterText": begun + suggestion.word[len(begun) :],
                    "textEdit": {"range": replaced, "newText": suggestion.word},
                }
                for rank, suggestion in enumerate(document.suggest(cursor, server.settings.suggestions))
            ]
    return {"isIncomplete": True, "items": items}


def _welcome(server: Server, document: Document, cursor: int, begun: str, trigger: int) -> bool:
    """Unasked, a menu after a sentence's end would take the Enter that was meant for a new line."""
    if begun:
        return trigger in (INVOKED, CONTINUED) or not document.format.is_code
    if trigger == INVOKED:  # a word would be glued to closing punctuation
        return not document.buffer.slice(max(0, cursor - 1), cursor).endswith(CLOSING)
    return server.settings.trigger_on_space and not document.format.is_code and document.in_sentence(cursor)
