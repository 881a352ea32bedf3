"""One progress bar in the editor."""

from concurrent.futures import Future
from itertools import count

from lsprotocol import types
from pygls.lsp.server import LanguageServer

_serial = count(1)


class ProgressBar:
    """Begins as soon as the editor has agreed to show it, even if the work has ended by then."""

    def __init__(self, server: LanguageServer, title: str) -> None:
        self._progress = server.work_done_progress
        self._title = title
        self._token = f"wordhint-{next(_serial)}"
        self._begun = self._ended = False
        request = types.WorkDoneProgressCreateParams(self._token)
        server.window_work_done_progress_create(request).add_done_callback(self._begin)

    def report(self, done: int, total: int) -> None:
        if self._begun and total:
            value = types.WorkDoneProgressReport(message=f"{done}/{total} files", percentage=100 * done // total)
            self._progress.report(self._token, value)

    def end(self) -> None:
        self._ended = True
        if self._begun:
            self._progress.end(self._token, types.WorkDoneProgressEnd())

    def _begin(self, reply: Future[None]) -> None:
        if not reply.cancelled() and not reply.exception():
            self._begun = True
            self._progress.begin(self._token, types.WorkDoneProgressBegin(title=self._title, percentage=0))
            if self._ended:
                self.end()
