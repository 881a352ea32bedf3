"""The model's process: takes questions from its standard input, answers on its standard output, and ends with them."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

import numpy as np
import psutil

from wordhint.neural.manifest import read_manifest
from wordhint.neural.questions import FirstTokensOf, NextToken
from wordhint.neural.tokeniser import Tokeniser
from wordhint.neural.transformer import Transformer
from wordhint.ngrams.backoff import Floats
from wordhint.suggest.rescoring.answers import SecondTokens

GUESS_DELAY = 0.002
"""Seconds in which the server's reply reaches the editor, before a guess takes up the processors."""


class Answering:
    """Only the latest question about a next token is answered, since the writer has gone past the others."""

    def __init__(self, tokeniser: Tokeniser, transformer: Transformer, output: IO[bytes]) -> None:
        self._tokeniser, self._transformer, self._output = tokeniser, transformer, output
        self._changed, self._writing = threading.Condition(), threading.Lock()
        self._waiting: tuple[int, NextToken] | None = None
        self._is_guessing = False

    def listen(self, questions: IO[bytes]) -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                serial, question = pickle.load(questions)
                if isinstance(question, FirstTokensOf):
                    threading.Thread(target=self._spell, args=[serial, question]).start()
                else:
                    self._take(serial, question)
        os._exit(0)

    def predict_for_ever(self) -> None:
        while True:
            with self._changed:
                while not self._waiting:
                    self._changed.wait()
                if self._waiting[1].is_guess:
                    self._changed.wait(GUESS_DELAY)
                (serial, question), self._waiting = self._waiting, None
                self._is_guessing = question.is_guess
                self._transformer.interrupt(False)
            self._answer(serial, self._predict(question))

    def _predict(self, question: NextToken) -> Floats | SecondTokens | None:
        words = list(map(self._tokeniser.encode_word, question.forms))
        found = self._transformer.predict(self._tokeniser.encode(question.text) + (words[0][:1] if words else []))
        if found is None or not words:
            return found
        seconds, numbers = np.unique([word[1] if word[1:] else -1 for word in words], return_inverse=True)
        ending = max(0, 1 - found[seconds[seconds >= 0]].sum())
        return SecondTokens(numbers.astype(np.int32), np.where(seconds < 0, ending, found[seconds])[numbers])

    def _take(self, serial: int, question: NextToken) -> None:
        with self._changed:
            dropped, self._waiting = self._waiting, (serial, question)
            self._transformer.interrupt(self._is_guessing)
            self._changed.notify()
        if dropped:
            self._answer(dropped[0], None)

    def _spell(self, serial: int, vocabulary: FirstTokensOf) -> None:
        self._answer(serial, self._tokeniser.first_tokens(vocabulary))

    def _answer(self, serial: int, answer: object) -> None:
        with self._writing, suppress(OSError):
            pickle.dump((serial, answer), self._output, pickle.HIGHEST_PROTOCOL)
            self._output.flush()


def main(folder: Path, stamp: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the parent, whose end is ours too.
    threading.excepthook = _die
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    manifest = read_manifest(folder)
    if not manifest or manifest.stamp != stamp:  # Another model's tokens would not fit the parent's tables.
        sys.exit("wordhint: the language model has been removed or replaced.")
    threads = int(os.environ.get("WORDHINT_NEURAL_THREADS") or psutil.cpu_count() or 1)
    answering = Answering(Tokeniser(folder), Transformer(folder, manifest, threads), output)
    threading.Thread(target=answering.listen, args=[sys.stdin.buffer], daemon=True).start()
    answering.predict_for_ever()


def _die(failure: threading.ExceptHookArgs) -> None:
    """Or the parent would wait for an answer that never comes."""
    threading.__excepthook__(failure)
    os._exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
