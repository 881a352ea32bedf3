"""Next words, and completions of a begun one."""

from functools import partial

from lsprotocol import types

from wordhint.document.accepting import accept, closers, lacks_space
from wordhint.text.words import APOSTROPHES, LONGEST_WORD
from wordhint_server.added_space import Offer
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json
from wordhint_server.server import Server

Trigger = types.CompletionTriggerKind
TEXT = types.CompletionItemKind.Text.value
NEVER_TYPED = "~"
"""It ends every `filterText`, because VS Code, nvim-cmp and blink.cmp move an exact match to the top."""


def register(server: Server) -> None:
    options = types.CompletionOptions(trigger_characters=[" ", *APOSTROPHES])
    server.handle(types.TEXT_DOCUMENT_COMPLETION, partial(complete, server), options)


def complete(server: Server, params: types.CompletionParams) -> Json:
    """Always an incomplete list, so that the editor asks again after each letter and does not filter an old one."""
    items: list[Json] = []
    opened = server.documents.get(params.text_document.uri)
    if opened and server.settings.suggestions and opened.space.going is None:
        cursor = opened.positions.offset(params.position)
        begun = opened.completer.begun(cursor)
        if is_welcome(
            server, opened, cursor, begun, params.context.trigger_kind if params.context else Trigger.Invoked
        ):
            items = _items(server, opened, cursor, begun)
    return {"isIncomplete": True, "items": items}


def is_welcome(server: Server, opened: OpenDocument, cursor: int, begun: str, trigger: Trigger) -> bool:
    """Unasked, a menu after a sentence's end would take the Enter that was meant for a new line."""
    document = opened.document
    if begun:
        return trigger != Trigger.TriggerCharacter or not document.format.is_code
    if trigger == Trigger.Invoked:
        return not _would_glue(opened, cursor)
    return server.settings.trigger_on_space and not document.format.is_code and opened.completer.in_sentence(cursor)


def _would_glue(opened: OpenDocument, cursor: int) -> bool:
    """Whether the cursor stands directly after closing punctuation. The quick tests come first."""
    document, completer = opened.document, opened.completer
    if document.text(max(0, cursor - 1), cursor).isspace() or not document.buffer.is_prose(cursor):
        return False
    return lacks_space(completer.before(cursor), completer.rules_at(cursor))


def _items(server: Server, opened: OpenDocument, cursor: int, begun: str) -> list[Json]:
    completer, positions, settings = opened.completer, opened.positions, server.settings
    if not (choices := completer.suggest(cursor, settings.suggestions)):
        return []
    rules, after = completer.rules_at(cursor), opened.document.text(cursor, cursor + LONGEST_WORD)
    marks = closers(completer.before(cursor), rules) if settings.add_space else ""
    glued = completer.glued(cursor)  # Helix and Eglot filter by all of a term.
    start = cursor - len(glued + begun)
    typed = positions.range(start, cursor)
    items, spaced = [], []
    for rank, choice in enumerate(choices):
        taken = accept(choice.word, begun, after, rules, settings.add_space)
        replaced = typed | {"end": positions.position(cursor + taken.replaced_after)} if taken.replaced_after else typed
        item: Json = {
            "label": glued + " ".join(choice.word.split()),
            "kind": TEXT,
            "sortText": f"{rank:02}",
            # Each matches the typed letters equally well, so editors keep our order, and `teh` keeps `the`.
            "filterText": glued + begun + choice.word[len(begun) :] + NEVER_TYPED,
            "textEdit": {"range": replaced, "newText": glued + taken.text},
        }
        if taken.replaced_after:  # for Neovim's own menu, which ignores where a range ends
            item["data"] = {"rest": after[: taken.replaced_after]}
        if taken.adds_space:
            item["data"] = item.get("data", {}) | {"closers": marks}
            spaced.append(glued + taken.text)
        items.append(item)
    if spaced and server.takes_space_back:
        opened.space.offer = Offer(start, spaced, marks)
    return items
