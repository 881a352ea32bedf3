"""One language's word counts, from its text, wordfreq's list and its spelling dictionaries."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from starter.words.classes import word_classes
from starter.words.correspondence import product_names
from starter.words.dictionaries import irregular_forms
from starter.words.letter_case import capitals_in_context, capitals_of
from starter.words.material import Material, material_of
from starter.words.pruning import (
    GAP_SYMBOL,
    most_telling,
    thinned,
    without_pet_words,
    without_story_words,
    without_strays,
)
from starter.words.training import trained
from starter.words.usage import LETTERS, TECHNICAL, Usage, has_own_case, usage_of
from starter.words.word_list import ENGLISH, WordList, word_list
from wordhint.languages.rules import Rules, rules_of
from wordhint.ngrams.backoff import Floats
from wordhint.ngrams.counts import Integers, NgramCounts, count_ngrams
from wordhint.suggest.starter_counts import CLASSES, CLOSINGS, GENERAL, GREETINGS, StarterCounts
from wordhint.suggest.starter_pack import pack_starter
from wordhint.suggest.vocabulary import vocabulary
from wordhint.suggest.weights import Weights
from wordhint.suggest.word_counts import ORDER
from wordhint.text.tokens import MARKS, Tokens, tokenize
from wordhint.text.words import normalise, sort_key
from wordhint_store.packs import write_pack

WEIGHTS = Path(__file__).with_name("weights.json")
"""Written by `python -m starter.fitting`."""
COMMON_WORDS = 32_000
"""N-grams are made of so many words. A keystroke costs time for each."""
CLASS_ORDER = 3
AMPLE = 1_000_000
"""With so many tokens of other text, manuals get a corpus of their own. With fewer, they must lend their grammar."""
MOST_NGRAMS = {GENERAL: 950_000, TECHNICAL: 140_000, CLASSES: 180_000}
MOST_NGRAMS_IF_SCARCE = {GENERAL: 250_000, CLASSES: 60_000}
"""Each costs about two bytes in the wheel, and time on a language's first use."""
LETTERS_VOTES = 10
"""The letters count so many times for a word's case in context: only they have the polite `Ihre`."""
LEAST_COUNTS = (1, 1, 2, 2)
OVERUSE, TECHNICAL_OVERUSE = 3, 20
"""A word counts in general and in technical text at most so many times as often as the language has it."""
WORLDS_OF_THEIR_OWN = ("dialogue", "debate", TECHNICAL)
"""The kinds whose pet words do not count in general text at all."""


@dataclass(frozen=True)
class Built:
    counts: StarterCounts
    held_out: Mapping[str, list[str]]
    streams: Mapping[str, Integers]
    """Each kind of text as symbols of `counts.words`, whole. `counts.classes[stream]` is its classes."""


def write_words(language: str, cache: Path, folder: Path) -> None:
    write_pack(folder / f"words-{language}.sqlite", pack_starter(build(language, cache).counts))


def build(language: str, cache: Path, hold_out: bool = False) -> Built:
    return count_material(language, material_of(language, cache, hold_out), cache)


def count_material(language: str, material: Material, cache: Path) -> Built:
    rules = rules_of(language)
    tokens = {kind: tokenize("\n\n".join(texts), rules) for kind, texts in material.texts.items()}
    usage = usage_of(tokens)
    listed = word_list(language, usage, cache)
    words, common = _ordered(listed, usage)
    symbols = {word: symbol for symbol, word in enumerate(words)}
    symbols |= {
        slip: symbols[meant] for slip, meant in listed.corrections.items() if meant in symbols and slip not in symbols
    }
    streams = {kind: _stream(each, symbols) for kind, each in tokens.items()}
    everything = _joined(streams.values())
    frequencies = _frequencies(words, listed, everything)

    capitals, spellings = _capitals(words, listed, usage, rules, cache)
    classes, ending_classes = word_classes(words, capitals, everything, cache)
    pairs, class_capitals = _capitals_in_context(tokens, streams, capitals, classes)

    is_ample = sum(len(stream) for kind, stream in streams.items() if kind != TECHNICAL) >= AMPLE
    most = MOST_NGRAMS if is_ample else MOST_NGRAMS_IF_SCARCE
    corpora = _corpora(streams, frequencies, is_ample) | {
        GREETINGS: _stream(tokenize(material.greetings, rules), symbols),
        CLOSINGS: _stream(tokenize(material.closings, rules), symbols),
    }
    ngrams = {
        name: _counted(np.where(stream < common, stream, GAP_SYMBOL), common, ORDER, most.get(name))
        for name, stream in corpora.items()
    }
    ngrams[CLASSES] = _counted(classes[everything], int(classes.max()) + 1, CLASS_ORDER, most[CLASSES])
    capital_pairs = {(words[first], words[second]): share for (first, second), share in pairs.items()}
    counts = StarterCounts(
        words, common, frequencies, capitals, spellings, classes, ending_classes, list(corpora), ngrams.__getitem__,
        listed.variants, capital_pairs, class_capitals, trained(streams, classes, common, cache / "networks"),
        fitted_weights(is_ample),
    )  # fmt: skip
    return Built(counts, material.held_out, streams)


def fitted_weights(is_ample: bool) -> Weights:
    return Weights(**json.loads(WEIGHTS.read_text("utf-8"))["ample" if is_ample else "scarce"])


def _ordered(listed: WordList, usage: Usage) -> tuple[list[str], int]:
    """The vocabulary, and how many of its first words n-grams are made of. Those of the letters all are."""
    total = max(1, usage.counts.total())
    ranked = sorted(
        listed.frequencies,
        key=lambda word: (word not in usage.in_letters, -listed.frequencies[word] - usage.counts[word] / total),
    )
    common = vocabulary(ranked[:COMMON_WORDS])
    return common + sorted(ranked[COMMON_WORDS:], key=sort_key), len(common)


def _stream(tokens: Tokens, symbols: Mapping[str, int]) -> Integers:
    return np.array([symbols.get(normalise(form, tokens.rules), GAP_SYMBOL) for form in tokens.forms], np.int32)[
        tokens.ids
    ]


def _joined(streams: Iterable[Integers]) -> Integers:
    return np.concatenate([np.zeros(1, np.int32), *(stream[1:] for stream in streams)])


def _frequencies(words: list[str], listed: WordList, stream: Integers) -> Floats:
    """The marks are as frequent as in our text, and the words share the rest."""
    marks = (np.bincount(stream, minlength=len(MARKS))[: len(MARKS)] + 1) / (len(stream) + len(MARKS) + 1)
    frequencies = np.array([listed.frequencies[word] for word in words[len(MARKS) :]])
    return np.append(marks, frequencies * (1 - marks.sum()) / frequencies.sum()).astype(np.float32)


def _capitals(
    words: list[str], listed: WordList, usage: Usage, rules: Rules, cache: Path
) -> tuple[Floats, dict[str, str]]:
    capitals, spellings = capitals_of(
        words, listed.cases, irregular_forms(ENGLISH, rules_of("en"), cache), usage, rules
    )
    products = product_names()
    capitals[[word in products for word in words]] = 1
    spellings |= products
    return capitals, {word: form for word, form in spellings.items() if form != rules.capitalise(word)}


def _capitals_in_context(
    tokens: Mapping[str, Tokens], streams: Mapping[str, Integers], capitals: Floats, classes: Integers
) -> tuple[dict[tuple[int, int], float], Floats]:
    previous, symbols, is_capital = [], [], []
    for kind in sorted(tokens.keys() - {TECHNICAL}):
        at = np.flatnonzero(has_own_case(tokens[kind]) & (np.roll(streams[kind], 1) != GAP_SYMBOL))
        at = np.repeat(at, LETTERS_VOTES if kind == LETTERS else 1)
        previous.append(streams[kind][at - 1])
        symbols.append(streams[kind][at])
        is_capital.append(np.array([not form.islower() for form in tokens[kind].forms])[tokens[kind].ids[at]])
    return capitals_in_context(
        np.concatenate(previous), np.concatenate(symbols), np.concatenate(is_capital), capitals, classes
    )


def _corpora(streams: Mapping[str, Integers], frequencies: Floats, is_ample: bool) -> dict[str, Integers]:
    """The kinds of text, gathered into those that get n-grams."""
    apart = {LETTERS: streams[LETTERS]}
    if is_ample and TECHNICAL in streams:
        apart[TECHNICAL] = thinned(without_strays(streams[TECHNICAL], frequencies), frequencies, TECHNICAL_OVERUSE)
    if "dialogue" in streams:
        streams = {**streams, "dialogue": without_story_words(streams["dialogue"], frequencies, streams[LETTERS])}
    general = _joined(
        without_pet_words(stream, frequencies) if kind in WORLDS_OF_THEIR_OWN else stream
        for kind, stream in streams.items()
        if kind not in apart
    )
    return {GENERAL: thinned(general, frequencies, OVERUSE), **apart}


def _counted(stream: Integers, size: int, order: int, most: int | None) -> NgramCounts:
    counts = count_ngrams(stream, size, order)
    return counts if most is None else most_telling(counts.pruned(LEAST_COUNTS[:order]), most)
