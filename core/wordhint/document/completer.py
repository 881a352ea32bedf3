"""The words that may come next at a cursor in a document.

A keystroke works from the document's last reading and the paragraph at the cursor. Call `prepare` between keystrokes
to keep that reading fresh. Without it, a request has it read again once the text has changed by a sentence or two.
"""

from dataclasses import dataclass

from wordhint.document.document import Changes, Document
from wordhint.document.first_word import first_word_language
from wordhint.document.surroundings import Surroundings
from wordhint.languages.names import UNDETERMINED
from wordhint.languages.rules import Rules, languages_with_rules, rules_of
from wordhint.models.loading import Suggesters
from wordhint.suggest.choice import Choice, Setting, Suggester
from wordhint.suggest.term_choices import glued
from wordhint.text.sentences import is_mid_sentence, last_sentence
from wordhint.text.words import WORD, begun_word

PATIENCE = 120
"""How many characters may change before a request reads the text again; a fifth of the text, if that is fewer."""
LOOK_BACK = 400
"""How much of the prose before the cursor tells its language."""


@dataclass(frozen=True)
class _Focus:
    """The stretch at the cursor, in one language. Typing within it leaves what the model knows of the rest as it is."""

    head: int
    tail: int
    """How many characters stand before it and after it."""
    around: str | None
    language: str
    since: Changes
    heard_from: int
    """The prose before this offset says nothing of the language, since a passage that declares its own starts here."""


class Completer:
    def __init__(self, document: Document, suggesters: Suggesters) -> None:
        self._document, self._suggesters = document, suggesters
        self._surroundings = Surroundings(document)
        self._working: dict[str, Suggester] = {}
        self._settings: dict[str, Setting] = {}
        """What each language's suggester was last told, unless the models have changed since."""
        self._focus: _Focus | None = None
        self._first_word = "", ""
        """Its letters when it was last asked about, and their language."""

    @property
    def languages(self) -> list[str]:
        """Those that it has suggested in."""
        return list(self._working)

    def use(self, suggesters: Suggesters) -> None:
        """Change to newer models, which take over from the old."""
        self._first_word = "", ""
        if suggesters != self._suggesters:
            self._suggesters, self._settings, self._focus = suggesters, {}, None

    def suggest(self, offset: int, top: int = 3, by_savings: bool = True) -> list[Choice]:
        """Words to replace `begun(offset)`, best first."""
        suggester, before, after = self.context(offset)
        return suggester.choose(before, after, top, by_savings) if suggester else []

    def phrase(self, offset: int) -> str:
        """One or more words to replace `begun(offset)`, or nothing unless the model is sure."""
        suggester, before, after = self.context(offset)
        return suggester.phrase(before, after) if suggester else ""

    def context(self, offset: int) -> tuple[Suggester | None, str, str]:
        """The suggester to ask at a cursor, None where nothing may be suggested, and the prose on either side."""
        document = self._document
        if not document.buffer.is_prose(offset):
            return None, "", ""
        focus = self._focus_at(offset)
        before, after = self._surroundings.within(focus.head, offset, len(document.buffer) - focus.tail)
        return None if document.is_off else self._working[focus.language], before, after

    def prepare(self, cursor: int | None) -> None:
        """Do now what the next request would have to. Before any edit, a long text is likeliest to go on at its end."""
        document = self._document
        if document.format.is_code:
            return
        for language in languages_with_rules():  # Any may be next, and a forgotten word is checked against all.
            rules_of(language)
        verdict = document.verdict()
        if cursor is not None:
            self.context(cursor)
        elif not document.is_off and not self._focus:
            is_known = verdict and verdict.language != UNDETERMINED
            language = verdict.language if verdict and is_known else document.guess_language("", None)
            end = len(document.buffer)
            self._surround(language, end, end, end)

    def language_at(self, offset: int) -> str:
        """The language of the suggestions at a cursor: a best guess, never `und`."""
        return self._focus_at(offset).language

    def rules_at(self, offset: int) -> Rules:
        return rules_of(self.language_at(offset))

    def before(self, offset: int) -> str:
        """The last few sentences of prose before a cursor."""
        if self._document.format.is_code:
            self._document.buffer.read_around(offset)
        return self._document.prose(max(0, offset - LOOK_BACK), offset)

    def begun(self, offset: int) -> str:
        return begun_word(self.before(offset))

    def glued(self, offset: int) -> str:
        return glued(self.before(offset))

    def in_sentence(self, offset: int) -> bool:
        """Whether the cursor stands one space after the words of an unfinished sentence."""
        return is_mid_sentence(self.before(offset), self.rules_at(offset))

    def _focus_at(self, offset: int) -> _Focus:
        document, focus = self._document, self._focus
        if (
            focus
            and self._holds(focus, offset)
            and self._guess(focus.heard_from, offset, focus.around) == focus.language
        ):
            return focus
        verdict = document.verdict()
        low, high, declared = document.declared_at(offset)
        around = declared or (verdict.language_near(offset) if verdict else None)
        heard_from = low if declared else 0
        language = self._guess(heard_from, offset, around)
        start, end = document.block_at(offset)
        start, end = max(start, low), min(end, high)
        for span in verdict.foreign_to(language, start, end) if verdict else []:
            if span.end < offset:
                start = max(start, span.end)
            elif span.start >= offset:
                end = min(end, span.start)
            else:  # the sentence being typed is too young to be a passage of its own
                start, end = offset - len(last_sentence(document.prose(start, offset), rules_of(language))), offset
        self._surround(language, start, offset, end)
        self._focus = _Focus(start, len(document.buffer) - end, around, language, document.changes, heard_from)
        return self._focus

    def _guess(self, heard_from: int, offset: int, around: str | None) -> str:
        document = self._document
        before = document.prose(max(heard_from, offset - LOOK_BACK), offset)
        if around or not (begun := begun_word(before)) or WORD.search(before.removesuffix(begun)):
            return document.guess_language(before, around)
        if begun != self._first_word[0]:
            self._first_word = begun, first_word_language(begun, document, self._suggesters)
        return self._first_word[1]

    def _holds(self, focus: _Focus, offset: int) -> bool:
        """Whether the cursor and all edits have kept within the stretch, and were few."""
        changes, length = self._document.changes, len(self._document.buffer)
        return (
            changes is focus.since
            and changes.characters <= min(PATIENCE, length // 5)
            and focus.head <= min(offset, changes.head)
            and focus.tail <= min(length - offset, changes.tail)
        )

    def _surround(self, language: str, start: int, cursor: int, end: int) -> None:
        setting = self._surroundings.around(start, cursor, end, language)
        if language not in self._settings:
            self._working[language] = self._suggesters(language, self._working.get(language))
        elif self._settings[language] == setting:
            return
        self._working[language].surround(setting)
        self._settings[language] = setting
