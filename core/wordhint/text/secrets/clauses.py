"""A stretch of prose as words, for the rules that look for a verb or count words."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import regex

from wordhint.languages.rules import rules_of
from wordhint.text.marks import BREAK, GAP, SKIP
from wordhint.text.words import normalise

Range = tuple[int, int]

FEW = 4
"""The most words that qualify a label: `Password for the guest network`, `The old office wifi password`."""
SHORT = 6
"""The most words in a value that only a link such as `to` announces, or that stands away from its label."""
ENDS = regex.escape(rules_of("").sentence_ends)

_SHORTEST_PASSWORD = 5
"""Letters. The words that join a sentence, such as `and`, `with` and `when`, mostly have fewer."""
_CLITIC = r"['’](?:s|ll)\b"
"""It counts as a word, since it may be a verb."""
_TOKEN = regex.compile(rf"{_CLITIC}|[\p{{L}}\p{{M}}\p{{N}}{GAP}]+(?:(?!{_CLITIC})['’.-][\p{{L}}\p{{M}}\p{{N}}]+)*")
_EARLIER = regex.compile(rf"(?r)(?:[^{ENDS},;\n{BREAK}]|[{ENDS},](?=[^\s{SKIP}])|(?<=\S[ \r]*)\n(?=[ \t]*[\w{SKIP}]))*")
"""It may be wrapped, and a value may hold a full stop or a comma."""
_PAUSE = regex.compile(rf"[,;](?=[\s{SKIP}])|\Z")


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    spans: list[Range]
    words: list[str]
    """In lower case."""

    def __len__(self) -> int:
        return len(self.words)

    def phrase(self, phrases: Collection[str], at: int) -> int:
        """How many words from the one at `at` on make one of the phrases."""
        pair = self.words[at : at + 2]
        return len(pair) if " ".join(pair) in phrases else int(self.has(phrases, at))

    def has(self, words: Collection[str], at: int) -> bool:
        return 0 <= at < len(self.words) and self.words[at] in words

    def range(self, first: int, stop: int) -> Iterator[Range]:
        """That of the words between two indices, if there are any."""
        if spans := self.spans[max(0, first) : max(0, stop)]:
            yield spans[0][0], spans[-1][1]

    def long_words(self, first: int) -> Iterator[Range]:
        """The range of those in a row from `first` on that could be a password."""
        words = [*self.words[first : first + SHORT], ""]
        return self.range(first, first + next(at for at, word in enumerate(words) if len(word) < _SHORTEST_PASSWORD))


def clause(prose: str, start: int, end: int) -> Clause:
    tokens = list(_TOKEN.finditer(prose, start, end))
    return Clause(start, end, [token.span() for token in tokens], [normalise(token[0]) for token in tokens])


def clauses(prose: str, start: int, end: int) -> Iterator[Clause]:
    """The parts of a sentence between its commas and semicolons. There is at least one."""
    for pause in _PAUSE.finditer(prose, start, end):
        yield clause(prose, start, pause.start())
        start = pause.end()


def clause_before(prose: str, earliest: int, end: int) -> Clause:
    found = _EARLIER.match(prose, earliest, end)
    return clause(prose, found.start() if found else end, end)
