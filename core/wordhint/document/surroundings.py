"""The prose of a document that suggestions may draw on: near the cursor, in its language, and without secrets."""

from collections.abc import Sequence

from wordhint.detect.result import Span
from wordhint.document.document import Document
from wordhint.suggest.choice import Setting
from wordhint.suggest.cursor import REACH
from wordhint.suggest.term_choices import last_term
from wordhint.text.secrets.blanking import Secret, blank, blank_pieces, blank_secrets
from wordhint.text.secrets.buffered import BufferSecrets
from wordhint.text.secrets.values import LONGEST_VALUE
from wordhint.text.words import begun_word

WINDOW = 2 * REACH
"""How far to look on each side. It is more than a model reads, since some will be markup or in other languages."""
CODE_REACH = REACH // 4


class Surroundings:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._secrets = BufferSecrets(document.buffer)
        self._labels_from = 0
        """Where the earliest label may stand whose secret reaches into the stretch."""

    def around(self, start: int, cursor: int, end: int, language: str) -> Setting:
        """All but a stretch, which `within` then reads at each keystroke."""
        document, verdict = self._document, self._document.verdict()
        low, high = document.block_at(start - WINDOW)[0], document.block_at(end + WINDOW)[1]
        foreign = verdict.foreign_to(language, low, high) if verdict else []
        secrets, near = self._secrets.only_in(low, high), start - LONGEST_VALUE
        self._labels_from = min([near, *(secret.label for secret in secrets if secret.end >= near)])
        earlier, later = self._blocks(low, start, foreign, secrets), self._blocks(end, high, foreign, secrets)
        variant = verdict.declaration.variant if verdict and verdict.declaration else None
        return Setting(earlier, later, variant, self._code(cursor))

    def within(self, start: int, cursor: int, end: int) -> tuple[str, str]:
        """The stretch's prose before the cursor and after it. The begun word is only completed, so it stays."""
        before, after = self._document.prose(start, cursor), self._document.prose(cursor, end)
        if not (secrets := self._secrets.labelled_in(self._labels_from, end)):
            return before, after
        begun = begun_word(before)
        return blank(before.removesuffix(begun), secrets, start) + begun, blank(after, secrets, cursor)

    def _blocks(self, start: int, end: int, omitted: Sequence[Span], secrets: list[Secret]) -> list[str]:
        starts, ends = [0, *(span.end for span in omitted)], [*(span.start for span in omitted), end]
        kept = ((max(low, start), min(high, end)) for low, high in zip(starts, ends, strict=True))
        return [
            piece
            for low, high in kept
            if low < high
            for piece in blank_pieces(self._document.pieces(low, high), secrets, low)
            if piece
        ]

    def _code(self, cursor: int) -> str:
        """What a comment or a commit message is about, as far as it is near, without the name that is being typed."""
        document = self._document
        if not document.format.is_code and document.format.name != "commit":
            return ""
        before = document.text(max(0, cursor - CODE_REACH), cursor)
        return blank_secrets(before.removesuffix(last_term(before)) + document.text(cursor, cursor + CODE_REACH))
