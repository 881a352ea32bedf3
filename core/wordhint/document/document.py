"""A text that is being written: its language, and the words that may come next at a cursor.

Reading the whole text takes milliseconds, so a keystroke does not: it works from the last reading and the paragraph
at the cursor. Call `prepare` between keystrokes to keep that reading fresh. Without it, a request brings it up to
date once the text has changed by a sentence or two.
"""

from dataclasses import dataclass

from wordhint.detect.detector import Detector
from wordhint.detect.result import Identification, Span
from wordhint.detect.tracker import Tracker
from wordhint.document.verdict import Verdict, judge
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import rules_of
from wordhint.models.loading import STARTER_LANGUAGES, Suggesters
from wordhint.suggest.choice import Choice, Setting, Suggester
from wordhint.suggest.cursor import REACH
from wordhint.text.buffer import Buffer
from wordhint.text.declaration import HEAD, find_declaration
from wordhint.text.formats.format import Format
from wordhint.text.secrets.blanking import Secret, blank, blank_pieces, blank_secrets
from wordhint.text.secrets.buffered import BufferSecrets
from wordhint.text.secrets.values import LONGEST_VALUE
from wordhint.text.sentences import is_mid_sentence, last_sentence
from wordhint.text.words import LONGEST_WORD, WORD, begun_word

PATIENCE = 120
"""How many characters may change before a request reads the text again; a fifth of the text, if that is fewer."""
FIRST_LETTERS = 3
"""A text's first letters tell little, and following each would load one language's counts after another."""
LOOK_BACK = 400
"""How much of the prose before the cursor tells its language."""


@dataclass
class _Focus:
    """The stretch at the cursor, in one language. Typing within it leaves what the draft knows of the rest as it is."""

    start: int
    end: int
    around: str | None
    language: str
    labels_from: int
    """Where the earliest label may stand whose secret reaches into the stretch."""


class Document:
    def __init__(self, text: str, format: Format, detector: Detector, suggesters: Suggesters) -> None:
        self.buffer = Buffer(text, format)
        self.format = format
        self._secrets = BufferSecrets(self.buffer)
        self._detector, self._tracker = detector, Tracker(detector)
        self._suggesters = suggesters
        self._drafts: dict[str, Suggester] = {}
        self._surroundings: dict[str, Setting] = {}
        self._verdict: Verdict | None = None
        self._off = False
        self._unread = len(text) + 1
        self._focus: _Focus | None = None
        self._cursor: int | None = None

    def use(self, detector: Detector, suggesters: Suggesters) -> None:
        """Change to newer models, keeping what does not depend on them."""
        if detector is not self._detector:
            self._detector, self._tracker = detector, Tracker(detector)
            self._unread += 1
            self._focus = None
        if suggesters != self._suggesters:
            self._suggesters, self._surroundings, self._focus = suggesters, {}, None

    def edit(self, start: int, end: int, new: str) -> None:
        focus = self._focus
        self.buffer.edit(start, end, new)
        self._unread += end - start + len(new)
        self._cursor = start + len(new)
        patient = self._unread <= min(PATIENCE, len(self.buffer) // 5)
        if focus and patient and focus.start <= start and end <= focus.end:
            focus.end += len(new) - (end - start)
        else:
            self._focus = None

    def verdict(self) -> Verdict | None:
        """None for a text that has neither words nor a declaration, or says `wordhint: off`."""
        if self._unread:
            declaration = find_declaration(self.head(), self.format)
            self._off = bool(declaration and declaration.off)
            self._verdict, self._focus = None, None
            if not self._off and (declaration or self.first_word(0) != (0, 0)):
                found = self._tracker.update([block.prose for block in self.buffer.blocks])
                self._verdict = judge(found, declaration, self._detector.languages)
            self._unread = 0
        return self._verdict

    def identify(self, span: Span) -> Identification:
        """What one span reads as by itself."""
        return self._detector.identify(self.prose(span.start, span.end))

    def head(self) -> str:
        """As much of the text's start as may hold a declaration."""
        return self.buffer.slice(0, min(HEAD, len(self.buffer)))

    def prepare(self) -> None:
        """Do now what the next request would have to."""
        if self.format.is_code:
            return
        verdict = self.verdict()
        if self._cursor is not None:
            self.context(self._cursor)
        elif not self._off:  # The cursor could be anywhere, but of a long text it is likeliest near either end.
            language = verdict.language if verdict and verdict.language != UNDETERMINED else STARTER_LANGUAGES[0]
            foreign = verdict.foreign_to(language) if verdict else []
            blocks = self._blocks(0, len(self.buffer), foreign, self._secrets.all())
            self._surround(language, blocks, blocks)

    def suggest(self, offset: int, top: int = 3, by_savings: bool = True) -> list[Choice]:
        """Words to replace `begun(offset)`, best first."""
        draft, before, after = self.context(offset)
        return draft.choose(before, after, top, by_savings) if draft else []

    def phrase(self, offset: int) -> str:
        """One or more words to replace `begun(offset)`, or nothing unless the model is sure."""
        draft, before, after = self.context(offset)
        return draft.phrase(before, after) if draft else ""

    def context(self, offset: int) -> tuple[Suggester | None, str, str]:
        """The draft to ask at a cursor, None where nothing may be suggested, and the prose on either side."""
        self._cursor = offset
        if not self.buffer.is_prose(offset):
            return None, "", ""
        focus = self._focus_at(offset)
        draft = None if self._off else self._drafts[focus.language]
        before, after = self.prose(focus.start, offset), self.prose(offset, focus.end)
        if secrets := self._secrets.labelled_in(focus.labels_from, focus.end):
            begun = begun_word(before)  # It is only completed, not counted.
            before, after = (
                blank(before.removesuffix(begun), secrets, focus.start) + begun,
                blank(after, secrets, offset),
            )
        return draft, before, after

    def language_at(self, offset: int) -> str:
        """The language of the suggestions at a cursor: a best guess, never `und`."""
        return self._focus_at(offset).language

    def begun(self, offset: int) -> str:
        return begun_word(self._before(offset))

    def in_sentence(self, offset: int) -> bool:
        """Whether the cursor stands one space after the words of an unfinished sentence."""
        return is_mid_sentence(self._before(offset), rules_of(self.language_at(offset)))

    def text(self, start: int, end: int) -> str:
        """As written. The range may run past the text's end."""
        return self.buffer.slice(start, min(end, len(self.buffer)))

    def paragraph_before(self, offset: int) -> str:
        return self.prose(offset - self.buffer.locate(offset)[1], offset)

    def first_word(self, offset: int) -> tuple[int, int]:
        """The range of the first word from `offset` on, cut short in a script without spaces."""
        first, at = self.buffer.locate(offset)
        for index in range(first, len(self.buffer.blocks)):
            if word := WORD.search(self.buffer.blocks[index].prose, at if index == first else 0):
                start = self.buffer.start_of(index) + word.start()
                return start, start + min(len(word[0]), LONGEST_WORD // 2)
        return offset, offset

    def _focus_at(self, offset: int) -> _Focus:
        focus, before = self._focus, self._before(offset)
        if focus and focus.start <= offset <= focus.end and self._language(before, focus.around) == focus.language:
            return focus
        verdict = self.verdict()
        around = verdict.language_near(offset) if verdict else None
        language = self._language(before, around)
        foreign = verdict.foreign_to(language) if verdict else []
        index, at = self.buffer.locate(offset)
        start, end = offset - at, offset - at + len(self.buffer.blocks[index].prose)
        for span in foreign:
            if span.end < offset:
                start = max(start, span.end)
            elif span.start >= offset:
                end = min(end, span.start)
            else:  # the sentence being typed is too young to be a passage of its own
                start, end = offset - len(last_sentence(self.prose(start, offset), rules_of(language))), offset
        secrets, near = self._secrets.all(), start - LONGEST_VALUE
        earlier, later = self._blocks(0, start, foreign, secrets), self._blocks(end, len(self.buffer), foreign, secrets)
        self._surround(language, earlier, later)
        labels_from = min([near, *(secret.label for secret in secrets if secret.end >= near)])
        self._focus = _Focus(start, end, around, language, labels_from)
        return self._focus

    def _language(self, before: str, around: str | None) -> str:
        verdict = self._verdict
        if verdict and verdict.declaration and verdict.language not in self._detector.languages:
            return verdict.language
        if not around and len(begun := begun_word(before)) <= FIRST_LETTERS and begun.isascii():
            before = before.removesuffix(begun)
        guess = self._tracker.language_at(before, around, favoured=STARTER_LANGUAGES)
        if not around and guess not in STARTER_LANGUAGES:
            # So far there may be only a greeting and a name, and this guess would have nothing to suggest.
            guess = self._tracker.language_at(before, STARTER_LANGUAGES[0], favoured=STARTER_LANGUAGES)
        return verdict.honouring(guess) if verdict else guess

    def _surround(self, language: str, earlier: list[str], later: list[str]) -> None:
        declaration = self._verdict and self._verdict.declaration
        setting = Setting(earlier, later, getattr(declaration, "variant", None), self._code())
        if language not in self._surroundings:
            self._drafts[language] = self._suggesters(language, self._drafts.get(language))
        elif self._surroundings[language] == setting:
            return
        self._drafts[language].surround(setting)
        self._surroundings[language] = setting

    def _code(self) -> str:
        """What a comment or a commit message is about, as far as it is near the cursor."""
        if not self.format.is_code and self.format.name != "commit":
            return ""
        cursor = self._cursor or 0
        return blank_secrets(self.buffer.slice(max(0, cursor - REACH // 4), min(len(self.buffer), cursor + REACH // 4)))

    def _before(self, offset: int) -> str:
        return self.prose(max(0, offset - LOOK_BACK), offset)

    def prose(self, start: int, end: int) -> str:
        return "".join(self._pieces(start, end))

    def _blocks(self, start: int, end: int, omitted: list[Span], secrets: list[Secret]) -> list[str]:
        """The prose of a range, block by block, without some spans and the secrets."""
        starts, ends = [0, *(span.end for span in omitted)], [*(span.start for span in omitted), end]
        kept = ((max(low, start), min(high, end)) for low, high in zip(starts, ends, strict=True))
        return [
            piece
            for low, high in kept
            if low < high
            for piece in blank_pieces(self._pieces(low, high), secrets, low)
            if piece
        ]

    def _pieces(self, start: int, end: int) -> list[str]:
        (first, cut), (last, stop) = self.buffer.locate(start), self.buffer.locate(end)
        pieces = [block.prose for block in self.buffer.blocks[first : last + 1]]
        pieces[-1] = pieces[-1][:stop]
        pieces[0] = pieces[0][cut:]
        return pieces
