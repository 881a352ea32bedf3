"""A text that is being written: its language, and the words that may come next at a cursor.

Reading the whole text takes milliseconds, so a keystroke does not: it works from the last reading and the block at
the cursor. Call `prepare` between keystrokes to keep that reading fresh. Without it, a request brings it up to
date once the text has changed by a sentence or two.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordhint.detect.detector import Detector
from wordhint.detect.tracker import Tracker
from wordhint.languages import UNDETERMINED
from wordhint.predict.draft import Draft
from wordhint.predict.predictor import Predictor
from wordhint.predict.suggestion import Suggestion
from wordhint.text.buffer import Buffer
from wordhint.text.declaration import find_declaration
from wordhint.text.formats.format import Format
from wordhint.text.marks import BREAK, SKIP
from wordhint.text.tokens import split_elision
from wordhint.text.words import LONGEST_WORD, WORD, begun_word, standardise
from wordhint.verdict import Verdict, judge

PATIENCE = 120
"""How many characters may change before a request reads the text again; a fifth of the text, if that is fewer."""

_LAST_SENTENCE = re.compile(rf"(?s).*(?:[.!?…]\s|[\n{BREAK}])")
_SPACE_IN_SENTENCE = re.compile(rf"[^\s.!?…。！？؟।)\]\"”»«“'’](?:[ \xa0\u202f]?[)\]\"”»«“'’{SKIP}])*+[ {SKIP}]?\Z")


@dataclass
class _Focus:
    """The stretch at the cursor that is in one block and one language. Typing within it leaves the rest as it is."""

    block: int
    start: int
    end: int
    around: str | None
    language: str


class Document:
    def __init__(self, text: str, format: Format, detector: Detector, predictor: Callable[[str], Predictor]) -> None:
        self.buffer = Buffer(text, format)
        self.format = format
        self._detector, self._tracker = detector, Tracker(detector)
        self._predictor = predictor
        self._drafts: dict[str, Draft] = {}
        self._surroundings: dict[str, tuple[list[str], list[str]]] = {}
        self._verdict: Verdict | None = None
        self._off = False
        self._unread = len(text) + 1
        self._focus: _Focus | None = None
        self._cursor: int | None = None
        self._guess: tuple[tuple[str, str | None], str] | None = None

    def use(self, detector: Detector, predictor: Callable[[str], Predictor]) -> None:
        """Change to newer models, keeping what does not depend on them."""
        if detector is not self._detector:
            self._detector, self._tracker = detector, Tracker(detector)
            self._unread += 1
            self._focus = self._guess = None
        if predictor != self._predictor:
            self._predictor, self._surroundings, self._focus = predictor, {}, None

    def edit(self, start: int, end: int, new: str) -> None:
        focus, layout = self._focus, self.buffer.layout_version
        self.buffer.edit(start, end, new)
        self._unread += end - start + len(new)
        self._cursor = start + len(new)
        patient = self._unread <= min(PATIENCE, len(self.buffer) // 5)
        if focus and patient and focus.start <= start and end <= focus.end and layout == self.buffer.layout_version:
            focus.end += len(new) - (end - start)
        else:
            self._focus = None

    def verdict(self) -> Verdict | None:
        """None for a text that has neither words nor a declaration, or says `wordhint: off`."""
        if self._unread:
            declaration = find_declaration(self.buffer.slice(0, len(self.buffer)), self.format)
            self._off = bool(declaration and declaration.off)
            self._verdict, self._focus = None, None
            if not self._off and (declaration or self.first_word(0) != (0, 0)):
                found = self._tracker.update([block.prose for block in self.buffer.blocks])
                self._verdict = judge(found, declaration, self._detector.languages)
            self._unread = 0
        return self._verdict

    def prepare(self) -> None:
        """Do now what the next request would have to."""
        if self.format.is_code:
            return
        verdict = self.verdict()
        if self._cursor is not None:
            self.context(self._cursor)
        elif verdict and verdict.language != UNDETERMINED:
            self._predictor(verdict.language)

    def suggest(self, offset: int, top: int = 3) -> list[Suggestion]:
        """Words to replace `begun(offset)`, best first."""
        draft, before, after = self.context(offset)
        return draft.suggest(before, after, top) if draft else []

    def phrase(self, offset: int) -> str:
        """One or more words to replace `begun(offset)`, or nothing unless the model is sure."""
        draft, before, after = self.context(offset)
        return draft.phrase(before, after) if draft else ""

    def language_at(self, offset: int) -> str:
        """The language of the suggestions at a cursor: a best guess, never `und`."""
        return self._focus_at(offset, *self._sides(offset)).language

    def begun(self, offset: int) -> str:
        return begun_word(self._sides(offset)[1])

    def in_sentence(self, offset: int) -> bool:
        """Whether the cursor stands one space after the words of an unfinished sentence."""
        before = self._sides(offset)[1][-20:]
        return before.endswith(" ") and _SPACE_IN_SENTENCE.search(before) is not None

    def word_at(self, offset: int) -> str:
        """The word of prose that a cursor touches, if any, without an elided article."""
        _, before, after = self._sides(offset)
        word = WORD.match(begun_word(before) + after[:LONGEST_WORD])
        return split_elision(standardise(word[0]))[1] if word else ""

    def first_word(self, offset: int) -> tuple[int, int]:
        """The range of the first word from `offset` on, cut short in a script without spaces."""
        first, at = self.buffer.locate(offset)
        for index in range(first, len(self.buffer.blocks)):
            if word := WORD.search(self.buffer.blocks[index].prose, at if index == first else 0):
                start = self.buffer.start_of(index) + word.start()
                return start, start + min(len(word[0]), LONGEST_WORD // 2)
        return offset, offset

    def _sides(self, offset: int) -> tuple[int, str, str]:
        """The block at a cursor, and its prose on either side."""
        index, at = self.buffer.locate(offset)
        prose = self.buffer.blocks[index].prose
        return index, prose[:at], prose[at:]

    def context(self, offset: int) -> tuple[Draft | None, str, str]:
        """The draft to ask at a cursor, None where nothing may be suggested, and the prose on either side."""
        self._cursor = offset
        if not self.buffer.is_prose(offset):
            return None, "", ""
        block, before, after = self._sides(offset)
        focus = self._focus_at(offset, block, before, after)
        before = before[max(0, len(before) - (offset - focus.start)) :]
        return None if self._off else self._drafts[focus.language], before, after[: focus.end - offset]

    def _focus_at(self, offset: int, block: int, before: str, after: str) -> _Focus:
        focus = self._focus
        near = focus and focus.block == block and focus.start <= offset <= focus.end
        if focus and near and self._language(before, focus.around) == focus.language:
            return focus
        verdict = self.verdict()
        spans = [span for span in verdict.identification.spans if span.language != UNDETERMINED] if verdict else []
        nearest = next((span for span in reversed(spans) if span.start < offset), spans[0] if spans else None)
        around = nearest.language if nearest else verdict.language if verdict and verdict.declaration else None
        language = self._language(before, around)
        foreign = [(span.start, span.end) for span in spans if verdict and verdict.honouring(span.language) != language]
        start, end = offset - len(before), offset + len(after)
        for low, high in foreign:
            if high <= offset:
                start = max(start, high)
            elif low >= offset:
                end = min(end, low)
        if any(low < offset <= high for low, high in foreign):  # a sentence too young to be a passage of its own
            sentences = _LAST_SENTENCE.match(before)
            start, end = offset - len(before) + (sentences.end() if sentences else 0), offset
        self._surround(language, [*self._prose(0, start, foreign)], [*self._prose(end, len(self.buffer), foreign)])
        self._focus = _Focus(block, start, end, around, language)
        return self._focus

    def _language(self, before: str, around: str | None) -> str:
        verdict = self._verdict
        if verdict and verdict.declaration and verdict.language not in self._detector.languages:
            return verdict.language
        evidence = before.removesuffix(begun_word(before)) if around else before  # so, mostly, once a word
        if not self._guess or self._guess[0] != (evidence, around):
            self._guess = (evidence, around), self._tracker.language_at(evidence, around)
        return verdict.honouring(self._guess[1]) if verdict else self._guess[1]

    def _surround(self, language: str, earlier: list[str], later: list[str]) -> None:
        draft = self._drafts.get(language)
        if not draft or draft.is_bloated or language not in self._surroundings:
            draft = self._drafts[language] = Draft(self._predictor(language), draft.gate if draft else None)
        elif self._surroundings[language] == (earlier, later):
            return
        draft.surround(earlier, later)
        self._surroundings[language] = earlier, later

    def _prose(self, start: int, end: int, omitted: list[tuple[int, int]]) -> Iterator[str]:
        """The prose of a range, block by block, without the omitted ranges, which are in order."""
        for low, high in [*omitted, (end, end)]:
            if start < min(low, end):
                (first, cut), (last, stop) = self.buffer.locate(start), self.buffer.locate(min(low, end))
                pieces = [block.prose for block in self.buffer.blocks[first : last + 1]]
                pieces[-1] = pieces[-1][:stop]
                pieces[0] = pieces[0][cut:]
                yield from filter(None, pieces)
            start = max(start, high)
