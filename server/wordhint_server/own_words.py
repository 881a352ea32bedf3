"""Adding a word to the writer's own, forgetting one, and taking that back."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial

from lsprotocol import types

from wordhint.document.touched import term_at, word_at
from wordhint_server.learning import Learning
from wordhint_server.open_document import OpenDocument
from wordhint_server.protocol import Json
from wordhint_server.server import Server

ADD, FORGET, UNDO = "wordhint.addWord", "wordhint.forgetWord", "wordhint.undoForget"
UNDO_BUTTON = types.MessageActionItem("Undo")


class OwnWords:
    def __init__(self, server: Server, learning: Learning) -> None:
        self._server, self._learning = server, learning
        self._forgotten: set[str] = set()
        """Since the server started. Their counts can still be brought back."""
        server.handle_commands({ADD: self._add, FORGET: self._forget, UNDO: self._undo})

    def commands(self, opened: OpenDocument, offset: int) -> Iterator[Json]:
        """What can be done about the word at a cursor, the harmless first."""
        document = opened.document
        if document.format.is_code and not document.buffer.is_prose(offset):
            return
        rules, added = opened.completer.rules_at(offset), self._server.models_for(opened.path).learned.words
        term = term_at(document, offset, rules)
        word = term if term in added else word_at(document, offset, rules)
        if undoable := self._forgotten & {term, word}:
            yield from (_command(f"Undo forgetting “{text}”", UNDO, text) for text in sorted(undoable))
            return
        if term and term not in added:
            yield _command(f"Add “{term}” to your own words", ADD, term)
        if word:
            yield _command(f"Forget “{word}” and never suggest it", FORGET, word)

    def _add(self, text: str) -> Future[None]:
        self._forgotten.discard(text)
        return self._learning.add_word(text)

    def _forget(self, text: str) -> Future[None]:
        """The message does not wait for the store: the word has left the suggestions already."""
        stored = self._learning.forget(text)
        self._forgotten.add(text)
        message = f"wordhint will no longer suggest “{text}”."
        if self._server.editor_can("window.show_message"):
            question = types.ShowMessageRequestParams(types.MessageType.Info, message, [UNDO_BUTTON])
            self._server.window_show_message_request(question).add_done_callback(partial(self._answered, text))
        else:
            message += " Undo is among the word's code actions."
            self._server.window_show_message(types.ShowMessageParams(types.MessageType.Info, message))
        return stored

    def _answered(self, text: str, reply: Future[types.MessageActionItem | None]) -> None:
        if not reply.cancelled() and not reply.exception() and reply.result() == UNDO_BUTTON:
            self._undo(text)

    def _undo(self, text: str) -> Future[None]:
        self._forgotten.discard(text)
        return self._learning.undo_forget(text)


def _command(title: str, name: str, text: str) -> Json:
    return {"title": title, "command": name, "arguments": [text]}
