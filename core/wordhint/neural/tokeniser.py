"""The model's tokens: of a text, and the first of each word in a vocabulary."""

import hashlib
from contextlib import suppress
from io import StringIO
from itertools import islice, zip_longest
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from wordhint.neural.manifest import TOKENIZER
from wordhint.neural.questions import FirstTokensOf
from wordhint.suggest.rescoring.answers import FirstTokens

_BATCH = 4096
"""Words encoded at once. More would only take more memory."""
_OPENING = "\n"
"""Some tokenisers put a space before any text, so each word is encoded after this."""


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        tokenizer.padding = tokenizer.truncation = None
        self._folder, self._compiled = folder, tokenizer.compile()
        self._skipped = len(self.encode(_OPENING))

    def __len__(self) -> int:
        return int(self._compiled.get_vocab_size())

    def encode(self, text: str) -> list[int]:
        """`<|endoftext|>` in a text is only text."""
        return list(self._compiled.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def encode_word(self, form: str) -> list[int]:
        return self.encode(_OPENING + form)[self._skipped :]

    def first_tokens(self, vocabulary: FirstTokensOf) -> FirstTokens:
        """Those of a starter take a second, and are worked out only once."""
        if not vocabulary.is_public:
            return self._first_tokens(vocabulary)
        digest = hashlib.sha256((vocabulary.words + vocabulary.capitalised).encode()).hexdigest()
        kept = self._folder / f"first-tokens-{digest[:16]}.npy"
        with suppress(OSError, ValueError, EOFError):  # A file that is cut short is written anew.
            found: FirstTokens = np.load(kept)
            return found
        found = self._first_tokens(vocabulary)
        with suppress(OSError):
            np.save(kept, found)
        return found

    def _first_tokens(self, vocabulary: FirstTokensOf) -> FirstTokens:
        found = np.zeros((2, 2, vocabulary.words.count("\n")), np.int32)
        lines = zip_longest(StringIO(vocabulary.words), StringIO(vocabulary.capitalised), fillvalue="")
        for start in range(0, found.shape[-1], _BATCH):
            pairs = [(word[:-1], own[:-1] or word[0].upper() + word[1:-1]) for word, own in islice(lines, _BATCH)]
            for spaces, capital in np.ndindex(2, 2):
                texts = [_OPENING + " " * spaces + pair[capital] for pair in pairs]
                encoded = self._compiled.encode_batch(texts, add_special_tokens=False)
                firsts = [each.ids[: self._skipped + 1][-1] for each in encoded]
                found[spaces, capital, start : start + _BATCH] = firsts
        return found
