"""Words known only by their salted hashes. The server unpickles them, so this imports no SQL."""

import hashlib
import os
from dataclasses import dataclass, field


@dataclass(frozen=True)
class HashedWords:
    """A set of normalised words that can be asked about but not listed."""

    salt: bytes = field(default_factory=lambda: os.urandom(16), compare=False)
    hashes: frozenset[bytes] = frozenset()

    def hash(self, word: str) -> bytes:
        return hashlib.blake2b(word.encode(errors="replace"), salt=self.salt, digest_size=16).digest()

    def __contains__(self, word: object) -> bool:
        return bool(self.hashes) and self.hash(str(word)) in self.hashes
