"""A text that is being written, and its language.

Reading the whole text takes milliseconds, so an edit does not: `verdict` reads it again when it is next asked for.
"""

from dataclasses import dataclass
from math import exp

from wordhint.detect.arrays import NAT
from wordhint.detect.caret import language_at
from wordhint.detect.detector import Detector
from wordhint.detect.result import Identification, Span
from wordhint.detect.tracker import Tracker
from wordhint.document.off import OffDirectives
from wordhint.document.verdict import Verdict, judge
from wordhint.text.buffer import Buffer
from wordhint.text.declaration import HEAD, declared_stretch, find_declaration
from wordhint.text.formats.format import Format
from wordhint.text.words import LONGEST_WORD, WORD

MARKUP_REACH = 3000
"""Further than this from where a passage's language is declared, its words tell it well enough."""


@dataclass(eq=False)
class Changes:
    """What edits have done since one reading of the text. The next reading starts a new one."""

    characters: int
    head: int
    tail: int
    """How many characters at the text's start and at its end they have left alone."""


class Document:
    changes: Changes

    def __init__(self, text: str, format: Format, detector: Detector) -> None:
        self.buffer = Buffer(text, format)
        self.format = format
        self.is_off = False
        """Whether it said `wordhint: off` when it was last read."""
        self._offs = OffDirectives(self.buffer, text)
        self._verdict: Verdict | None = None
        self._readings = 0
        self._start_over(detector)

    def use(self, detector: Detector) -> None:
        if detector is not self._detector:
            self._start_over(detector)

    def edit(self, start: int, end: int, new: str) -> None:
        changes = self.changes
        changes.characters += end - start + len(new)
        changes.head, changes.tail = min(changes.head, start), min(changes.tail, len(self.buffer) - end)
        self.buffer.edit(start, end, new)
        self._offs.edited(start, end, len(new))

    def verdict(self) -> Verdict | None:
        """None for a text that has neither words nor a declaration, or says `wordhint: off`."""
        if self.changes.characters or self._readings != self.buffer.readings:
            self._readings = self.buffer.readings
            declaration = find_declaration(self.head(), self.format)
            self.is_off = bool(declaration and declaration.off) or self._offs.any_meant()
            self._verdict = None
            if not self.is_off and (declaration or self.first_word(0) != (0, 0)):
                found = self._tracker.update([block.prose for block in self.buffer.blocks])
                self._verdict = judge(found, declaration, self._detector.languages)
            self.changes = Changes(0, len(self.buffer), len(self.buffer))
        return self._verdict

    def declared_at(self, offset: int) -> tuple[int, int, str | None]:
        """What markup such as `\\foreignlanguage` declares at a cursor, if anything, and for which range."""
        low = max(0, offset - MARKUP_REACH)
        start, end, language = declared_stretch(self.text(low, offset + MARKUP_REACH), self.format, offset - low)
        return low + start, low + end, language

    def guess_language(self, before: str, around: str | None) -> str:
        """The language of the sentence that `before` ends in, amid text in the language `around`. Never `und`."""
        verdict = self._verdict
        if verdict and verdict.declaration and verdict.language not in self._detector.languages:
            return verdict.language
        guess = language_at(self._detector, before, around)
        return verdict.honouring(guess) if verdict else guess

    def prior(self, language: str) -> float:
        """The odds of a detectable language against the most written one, before a word is read."""
        detector = self._detector
        return exp(-detector.judge.priors.item(detector.judge.columns[detector.languages.index(language)]) / NAT)

    def identify(self, span: Span) -> Identification:
        """What one span reads as by itself."""
        return self._detector.identify(self.prose(span.start, span.end))

    def head(self) -> str:
        """As much of the text's start as may hold a declaration."""
        return self.text(0, HEAD)

    def text(self, start: int, end: int) -> str:
        """As written. The range may run past the text's end."""
        return self.buffer.slice(start, min(end, len(self.buffer)))

    def prose(self, start: int, end: int) -> str:
        return "".join(self.pieces(start, end))

    def pieces(self, start: int, end: int) -> list[str]:
        """The prose of a range, block by block."""
        (first, cut), (last, stop) = self.buffer.locate(start), self.buffer.locate(end)
        pieces = [block.prose for block in self.buffer.blocks[first : last + 1]]
        pieces[-1] = pieces[-1][:stop]
        pieces[0] = pieces[0][cut:]
        return pieces

    def block_at(self, offset: int) -> tuple[int, int]:
        """The range of the block that holds an offset, or that is nearest to it."""
        index, _ = self.buffer.locate(max(0, offset))
        return self.buffer.start_of(index), self.buffer.start_of(index + 1)

    def first_word(self, offset: int) -> tuple[int, int]:
        """The range of the first word from `offset` on, cut short in a script without spaces."""
        first, at = self.buffer.locate(offset)
        for index in range(first, len(self.buffer.blocks)):
            if word := WORD.search(self.buffer.blocks[index].prose, at if index == first else 0):
                start = self.buffer.start_of(index) + word.start()
                return start, start + min(len(word[0]), LONGEST_WORD // 2)
        return offset, offset

    def _start_over(self, detector: Detector) -> None:
        self._detector, self._tracker = detector, Tracker(detector)
        self.changes = Changes(len(self.buffer) + 1, 0, 0)
