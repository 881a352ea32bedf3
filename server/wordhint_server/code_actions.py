"""Declaring a document's language, and what can be done about a word."""

from collections.abc import Iterator
from functools import partial

from lsprotocol import types

from wordhint.document.findings import own_finding
from wordhint.languages.names import language_name
from wordhint.text.declaration import declare
from wordhint_server.diagnostics import shown_verdict
from wordhint_server.open_document import OpenDocument
from wordhint_server.own_words import OwnWords
from wordhint_server.protocol import Json
from wordhint_server.server import Server

QUICK_FIX = types.CodeActionKind.QuickFix


def register(server: Server, words: OwnWords) -> None:
    options = types.CodeActionOptions(code_action_kinds=[QUICK_FIX])
    server.handle(types.TEXT_DOCUMENT_CODE_ACTION, partial(code_actions, server, words), options)


def code_actions(server: Server, words: OwnWords, params: types.CodeActionParams) -> list[Json]:
    """Unasked, only a diagnostic has any: a bulb would otherwise light on every word."""
    opened, context = server.documents.get(params.text_document.uri), params.context
    is_asked = context.trigger_kind != types.CodeActionTriggerKind.Automatic
    if not opened or QUICK_FIX not in (context.only or [QUICK_FIX]):
        return []
    if not is_asked and not any(
        params.range.start.line <= own["range"]["end"]["line"] for own in opened.diagnostics[:1]
    ):
        return []  # VS Code asks after every key, which must not have the text read again.
    start, end = opened.positions.offsets(params.range)
    commands = words.commands(opened, start) if is_asked else ()
    about_word = [{"title": command["title"], "kind": QUICK_FIX, "command": command} for command in commands]
    return [*_declaring(server, opened, start, end), *about_word]


def _declaring(server: Server, opened: OpenDocument, start: int, end: int) -> Iterator[Json]:
    if not (verdict := shown_verdict(server, opened)):
        return
    own = own_finding(opened.document)
    if not own or end < own.start or own.end < start:
        return
    for language in verdict.declarable:
        if change := declare(opened.document.head(), opened.document.format, language):
            edit = {"range": opened.positions.range(change[0], change[1]), "newText": change[2]}
            verb = "Change the declared language to" if verdict.declaration else "Declare the language as"
            yield {
                "title": f"{verb} {language_name(language)}",
                "kind": QUICK_FIX,
                "diagnostics": opened.diagnostics[:1],
                "edit": {"changes": {opened.uri: [edit]}},
            }
