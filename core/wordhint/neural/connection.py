"""One life of the model's process, as its parent sees it. Asking never blocks."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any

from wordhint.neural.questions import FirstTokensOf, NextToken
from wordhint.suggest.packed_words import PackedWords
from wordhint.suggest.rescoring.answers import Vocabulary

SILENT_SECONDS = 2
"""A process that owes an answer for so long hangs, or is starved of time, and no keystroke should wait for it."""

Message = tuple[int, NextToken | Vocabulary]


class Connection:
    """The process starts at once, and is ended when it has not been asked anything for `idle_seconds`."""

    def __init__(self, folder: Path, stamp: str, idle_seconds: float) -> None:
        self._is_loaded = self.has_ended = self.has_crashed = False
        self._owing_since = 0.0
        self._outbox: SimpleQueue[Message | None] = SimpleQueue()
        self._unanswered: dict[int, Future[Any]] = {}
        self._serials, self._lock = count(), threading.Lock()
        self._life = threading.Thread(target=self._run, args=[folder, stamp, idle_seconds], name="neural", daemon=True)
        self._life.start()

    @property
    def is_responsive(self) -> bool:
        is_silent = self._unanswered and monotonic() - self._owing_since > SILENT_SECONDS
        return self._is_loaded and not self.has_ended and not is_silent

    def ask(self, question: NextToken | Vocabulary) -> Future[Any]:
        """The answer is None if the process drops the question, or ends."""
        answer: Future[Any] = Future()
        with self._lock:
            if self.has_ended:
                answer.set_result(None)
            else:
                self._owing_since = self._owing_since if self._unanswered else monotonic()
                self._unanswered[serial := next(self._serials)] = answer
                self._outbox.put((serial, question))
        return answer

    def close(self, has_crashed: bool = False) -> None:
        with self._lock:
            if self.has_ended:
                return
            self.has_crashed, self.has_ended = has_crashed, True
            unanswered, self._unanswered = self._unanswered, {}
        self._outbox.put(None)
        for answer in unanswered.values():
            answer.set_result(None)

    def join(self) -> None:
        """Wait until the closed process is gone, and with it its hold on the model's files."""
        self._life.join()

    def _run(self, folder: Path, stamp: str, idle_seconds: float) -> None:
        # -P keeps the working directory, which is usually the workspace, off the path that modules are loaded from.
        command = [sys.executable, "-P", "-m", "wordhint.neural.process", str(folder), stamp]
        one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}
        try:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=one_thread)
        except OSError:
            self.close(has_crashed=True)
            return
        assert process.stdin
        threading.Thread(target=self._listen, args=[process.stdout], name="neural answers", daemon=True).start()
        with suppress(OSError), process.stdin:
            while message := self._next_message(idle_seconds):
                pickle.dump((message[0], _packed(message[1])), process.stdin, pickle.HIGHEST_PROTOCOL)
                process.stdin.flush()
            self.close()
        process.kill()
        process.wait()

    def _next_message(self, idle_seconds: float) -> Message | None:
        while True:
            try:
                return self._outbox.get(timeout=idle_seconds)
            except Empty:
                if self._is_loaded:
                    return None

    def _listen(self, answers: IO[bytes]) -> None:
        with answers, suppress(EOFError, pickle.UnpicklingError):
            while True:
                serial, value = pickle.load(answers)
                self._is_loaded, self._owing_since = True, monotonic()
                with self._lock:
                    answer = self._unanswered.pop(serial, None)
                if answer:
                    answer.set_result(value)
        self.close(has_crashed=True)


def _packed(question: NextToken | Vocabulary) -> NextToken | FirstTokensOf:
    if isinstance(question, NextToken):
        return question
    return FirstTokensOf(_lines(question.words), _lines(question.capitalised), question.is_public)


def _lines(words: Iterable[str]) -> str:
    """A starter's words are so already, and as separate strings they would take tens of megabytes."""
    return str((words if isinstance(words, PackedWords) else PackedWords.of(words)).text.data, "utf-8")
