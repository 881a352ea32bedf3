"""The starter's word counts for one language, from text of several kinds and from word lists."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from starter.corpus import Source, cased_words, write_texts
from starter.prediction_words import word_frequencies
from starter.word_classes import cluster
from wordhint.languages.rules import Rules, rules_of
from wordhint.models.loading import STARTER_LANGUAGES
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers, NgramCounts, count_ngrams
from wordhint.suggest.counts import ORDER, WordCounts, count_spellings
from wordhint.suggest.starter_counts import CLASSES, StarterCounts, endings_of, no_ngrams
from wordhint.suggest.starter_pack import pack_starter
from wordhint.suggest.vocabulary import vocabulary
from wordhint.text.tokens import MARKS, UNKNOWN, Tokens, tokenize
from wordhint.text.words import normalise, sort_key
from wordhint_store.packs import STARTER, write_pack

CORPORA = {
    "general": {"dialogue", "everyday", "encyclopaedia", "debate", "prose", "gloss"},
    "technical": {"technical"},
}
"""The kinds of text in each word model."""

COMMON_WORDS = 32_000
CLASS_COUNT = 512
CLASS_ORDER = 3
CLUSTERED_FROM = 20
"""A rarer word takes the class of its ending."""
ENDING_FROM = 25
"""An ending has a class of its own if so many rare words of the corpus have it."""
MOST_NGRAMS = {"general": 900_000, "technical": 250_000, CLASSES: 450_000}
"""Each costs memory and time at launch. Those seen once always go, and the longest go next."""
MINIMUMS = ((1, 2, 2, 2), (1, 2, 2, 3), (1, 2, 3, 3), (1, 2, 3, 4), (1, 3, 3, 4), (1, 3, 4, 5), (1, 3, 5, 6))
OVERUSE = 3
"""A word counts in general text at most so many times as often as wordfreq expects."""


def build(cache: Path) -> None:
    for language in STARTER_LANGUAGES:
        counts = build_starter(language, by_kind(write_texts(language, cache)), cased_words(language, cache))
        write_pack(STARTER / f"words-{language}.sqlite", pack_starter(counts))


def by_kind(files: Iterable[tuple[Source, Path]]) -> dict[str, str]:
    """The prose of each kind, from files of one paragraph a line."""
    texts: defaultdict[str, str] = defaultdict(str)
    for source, path in files:
        texts[source.kind] += path.read_text("utf-8").replace("\n", "\n\n")
    return texts


def build_starter(language: str, texts: Mapping[str, str], cased: Mapping[str, int]) -> StarterCounts:
    """`texts` holds the prose of each kind, and `cased` a spelling dictionary with a count for each form."""
    tokens = {kind: tokenize(text, rules_of(language)) for kind, text in texts.items()}
    counted: Counter[str] = Counter()
    spelled: Counter[str] = Counter()
    for kind, each in tokens.items():
        for form, total in zip(each.forms, np.bincount(each.ids, minlength=len(each.forms)).tolist(), strict=True):
            counted[normalise(form, rules_of(language))] += total
        if kind != "technical":  # Manuals give capitals to the names of menus and buttons.
            spelled.update(count_spellings(each))

    listed = word_frequencies(language, counted, set(map(normalise, cased)))
    total = counted.total()
    ranked = sorted(listed, key=lambda word: -listed[word] - counted[word] / total)
    words = vocabulary(ranked[:COMMON_WORDS]) + sorted(ranked[COMMON_WORDS:], key=sort_key)
    symbols = {word: symbol for symbol, word in enumerate(words)}
    streams = {kind: _stream(each, symbols) for kind, each in tokens.items()}
    everything = _joined(streams, set(streams))

    marks = np.bincount(_joined(streams, CORPORA["general"]))
    marks = marks[: len(MARKS)] / marks.sum()
    frequencies = np.array([listed[word] for word in words[len(MARKS) :]])
    frequencies = np.append(marks, frequencies * (1 - marks.sum()) / frequencies.sum()).astype(np.float32)

    capitals, spellings = _spellings(words, spelled, cased, rules_of(language))
    classes, ending_classes = _classes(words, capitals, everything)
    common = len(MARKS) + COMMON_WORDS
    ngrams = {}
    for name, kinds in CORPORA.items():
        stream = _joined(streams, kinds)
        kept = (stream < common) & (_within_expectation(stream, frequencies) if name == "general" else True)
        ngrams[name] = _pruned(count_ngrams(np.where(kept, stream, symbols[UNKNOWN]), common, ORDER), name)
    ngrams[CLASSES] = _pruned(count_ngrams(classes[everything], CLASS_COUNT, CLASS_ORDER), CLASSES)
    return StarterCounts(
        words, common, frequencies, capitals, spellings, classes, ending_classes, list(CORPORA), ngrams.__getitem__
    )


def _stream(tokens: Tokens, symbols: Mapping[str, int]) -> Integers:
    return np.array([symbols.get(normalise(form, tokens.rules), symbols[UNKNOWN]) for form in tokens.forms], np.int32)[
        tokens.ids
    ]


def _joined(streams: Mapping[str, Integers], kinds: set[str]) -> Integers:
    return np.concatenate([[0], *(stream[1:] for kind, stream in streams.items() if kind in kinds)])


def _within_expectation(stream: Integers, frequencies: Floats) -> NDArray[np.bool_]:
    """Thins out the pet words of a source, such as a parliament's `rapporteur` or a game's `orcs`."""
    allowed = OVERUSE * frequencies * len(stream) / np.maximum(1, np.bincount(stream, minlength=len(frequencies)))
    kept: NDArray[np.bool_] = np.random.default_rng(0).random(len(stream)) < allowed[stream]
    return kept


def _pruned(counts: NgramCounts, name: str) -> NgramCounts:
    for minimums in MINIMUMS:
        pruned = counts.pruned(minimums[: len(counts.levels)])
        if sum(len(level.keys) for level in pruned.levels) <= MOST_NGRAMS[name]:
            break
    return pruned


def _spellings(
    words: list[str], spelled: Counter[str], cased: Mapping[str, int], rules: Rules
) -> tuple[Floats, Mapping[str, str]]:
    """By the corpus, where the dictionary has one more vote. A word that neither holds follows its ending."""
    found = WordCounts.from_spelled(words, no_ngrams(len(words)), spelled + Counter(cased.keys()), rules)
    capitals, unknown = found.capitals, np.isnan(found.capitals)
    _, endings = np.unique([word[-3:] for word in words], return_inverse=True)
    usual = (np.bincount(endings, np.nan_to_num(capitals)) + 0.5) / (np.bincount(endings, ~unknown) + 1)
    capitals[unknown] = 0.25 + 0.5 * usual[endings[unknown]]
    share = dict(zip(words, capitals.tolist(), strict=True))
    return capitals, {word: form for word, form in found.spellings.items() if share[word] > 0.2}


def _classes(words: list[str], capitals: Floats, stream: Integers) -> tuple[Integers, dict[str, int]]:
    """Clusters the frequent words and, in place of the rare ones, their endings."""
    totals = np.bincount(stream, minlength=len(words))
    rare = {
        symbol: endings_of(words[symbol], capitals[symbol] > 0.5)
        for symbol in range(len(MARKS), len(words))
        if totals[symbol] < CLUSTERED_FROM
    }
    seen = Counter(ending for symbol, endings in rare.items() if totals[symbol] for ending in endings)
    stand_ins = list(words)
    for symbol, endings in rare.items():
        stand_ins[symbol] = next((ending for ending in endings if seen[ending] >= ENDING_FROM), endings[-1])
    units = {unit: index for index, unit in enumerate(dict.fromkeys([*stand_ins, "a-", "A-"]))}
    unit_of = np.array([units[unit] for unit in stand_ins])
    classes = cluster(unit_of[stream], len(units), len(MARKS), CLASS_COUNT)
    return classes[unit_of], {unit: int(classes[index]) for unit, index in units.items() if "-" in unit}
