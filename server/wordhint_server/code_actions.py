"""Declaring a document's language, and forgetting a word."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

from lsprotocol import types

from wordhint.document.findings import own_finding
from wordhint.document.verdict import Verdict
from wordhint.languages.names import UNDETERMINED, language_name
from wordhint.text.declaration import declare
from wordhint_server.diagnostics import shown_verdict
from wordhint_server.learning import Learning
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json
from wordhint_server.server import Server

FORGET = "wordhint.forgetWord"
QUICK_FIX = types.CodeActionKind.QuickFix.value
AUTOMATIC = types.CodeActionTriggerKind.Automatic.value
PLAUSIBLE = 0.1
"""A candidate this likely is offered for declaring as well."""


def register(server: Server, learning: Learning) -> None:
    options = types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix])
    server.handle(types.TEXT_DOCUMENT_CODE_ACTION, partial(code_actions, server), options)
    server.handle_command(FORGET, partial(forget, learning))


def code_actions(server: Server, params: Json) -> list[Json]:
    opened, context = server.document(params), params.get("context") or {}
    if not opened or QUICK_FIX not in (context.get("only") or [QUICK_FIX]):
        return []
    start, end = opened.positions.offsets(params["range"])
    actions = list(_declaring(server, opened, start, end))
    # Unasked, forgetting would light a bulb on every word; on a diagnostic, it would be one slip from losing "the".
    on_diagnostic = any(found.get("source") == "wordhint" for found in context.get("diagnostics") or [])
    if context.get("triggerKind") != AUTOMATIC and not on_diagnostic and (word := opened.document.word_at(start)):
        title = f"Forget “{word}” and never suggest it"
        command = {"title": title, "command": FORGET, "arguments": [word]}
        actions.append({"title": title, "kind": QUICK_FIX, "command": command})
    return actions


def forget(learning: Learning, params: Json) -> Future[None]:
    (word,) = params["arguments"]
    return learning.forget(word)


def _declaring(server: Server, opened: OpenDocument, start: int, end: int) -> Iterator[Json]:
    if not (verdict := shown_verdict(server, opened)):
        return
    own = own_finding(opened.document)
    if not own or end < own.start or own.end < start:
        return
    for language in _declarable(verdict):
        if change := declare(opened.document.head(), opened.document.format, language):
            edit = {"range": opened.positions.range(change[0], change[1]), "newText": change[2]}
            verb = "Change the declared language to" if verdict.declaration else "Declare the language as"
            yield {
                "title": f"{verb} {language_name(language)}",
                "kind": QUICK_FIX,
                "diagnostics": opened.diagnostics[:1],
                "edit": {"changes": {opened.uri: [edit]}},
            }


def _declarable(verdict: Verdict) -> list[str]:
    found = verdict.identification
    if verdict.declaration:
        return [found.language] if verdict.contradicted else []
    plausible = [candidate.language for candidate in found.candidates if candidate.probability >= PLAUSIBLE]
    return [language for language in dict.fromkeys([found.language, *plausible]) if language != UNDETERMINED]
