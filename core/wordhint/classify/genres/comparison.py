"""Every genre method side by side: on a collection by leave-one-out, or on new scripts."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from wordhint.classify.confusion import Confusion, confusion
from wordhint.classify.genres import lsi
from wordhint.classify.genres.best import BestModel
from wordhint.classify.genres.markov import MarkovModels
from wordhint.classify.genres.script import Matrix, Script
from wordhint.errors import WordhintError

COMMONEST_WORDS = 500
MOST_CELLS = 25_000_000
NO_GENRE = "(none)"

_AXES_SHOWN, _WORDS_SHOWN, _VALUES_SHOWN = 4, 10, 25


@dataclass(frozen=True)
class LsiOptions:
    """Without a dictionary, the commonest words are used. A weighting without ranks takes them from its bends."""

    dictionary: Collection[str] | None = None
    stop_words: Collection[str] = ()
    count_ranks: lsi.Ranks | None = None
    z_ranks: lsi.Ranks | None = None


@dataclass(frozen=True)
class LsiRun:
    """What one weighting makes of the whole collection."""

    weighting: str
    ranks: lsi.Ranks
    singular_values: tuple[float, ...]
    axes: tuple[lsi.Axis, ...]

    @property
    def methods(self) -> list[str]:
        return [f"lsi-{self.weighting}-{rank}" for rank in self.ranks]


@dataclass(frozen=True)
class Comparison:
    scripts_by_genre: dict[str, int]
    confusions: dict[str, Confusion]
    """By method."""
    lsi_words: int
    lsi_runs: tuple[LsiRun, ...]

    @property
    def majority_share(self) -> float:
        return max(self.scripts_by_genre.values()) / sum(self.scripts_by_genre.values())


class GenreModels:
    """The methods, fitted to one collection. If it is too small for LSI, `without_lsi` says so."""

    def __init__(self, scripts: Sequence[Script], options: LsiOptions) -> None:
        self._scripts = scripts
        self._sizes = _genre_sizes(scripts)
        self._genres = list(self._sizes)
        numbers = np.array([self._genres.index(script.genre) for script in scripts])
        self._words = _lsi_words(scripts, options)
        self._runs: list[tuple[LsiRun, lsi.Index]] = []
        self.without_lsi: str | None = None
        self._fit_lsi(options)
        self._markov = MarkovModels(scripts, numbers)
        self._best = BestModel(scripts, numbers)

    def compare(self, progress: Callable[[int, int], None] = lambda done, total: None) -> Comparison:
        """Leave each script out in turn. `progress` hears how many of LSI's folds are done."""
        actual = [script.genre for script in self._scripts]
        predicted = {"markov": self._named(self._markov.left_out_scores())}
        for number, (run, index) in enumerate(self._runs):
            for done, neighbours in enumerate(index.leave_one_out(run.ranks), start=number * len(actual) + 1):
                for method, genre in zip(run.methods, self._genres_of(neighbours), strict=True):
                    predicted.setdefault(method, []).append(genre)
                progress(done, len(self._runs) * len(actual))
        predicted["best"] = self._named(self._best.left_out_scores())
        return Comparison(
            self._sizes,
            {method: confusion(actual, genres) for method, genres in predicted.items()},
            len(self._words),
            tuple(run for run, _ in self._runs),
        )

    def classify(self, script: Script) -> dict[str, str]:
        """The genre that each method gives a new script."""
        if all(script.words.keys().isdisjoint(known.words) for known in self._scripts):
            raise WordhintError(f"{script.name} shares no word with the collection. Is it in the same language?")
        genres = {"markov": self._genres[self._markov.scores(script).argmax()]}
        counts = self._lsi_counts(script)
        for run, index in self._runs:
            genres.update(zip(run.methods, self._genres_of(index.neighbours(counts, run.ranks)), strict=True))
        return genres | {"best": self._genres[self._best.scores(script).argmax()]}

    def _fit_lsi(self, options: LsiOptions) -> None:
        counts = np.array([self._lsi_counts(script) for script in self._scripts])
        highest = lsi.highest_rank(*counts.shape)
        for (name, weighting), ranks in zip(
            lsi.WEIGHTINGS.items(), (options.count_ranks, options.z_ranks), strict=True
        ):
            needed = max(ranks) if ranks else lsi.LOWEST_RANK + 1
            if needed > highest:
                shortage = _shortage(needed, *counts.shape)
                if ranks:
                    raise WordhintError(shortage)
                self.without_lsi = f"LSI is left out. {shortage}"
                continue
            index = lsi.build_index(counts, weighting)
            ranks = ranks or lsi.bends(index.whole.values, highest)
            values = index.whole.values[: max(_VALUES_SHOWN, max(ranks) + 5)]
            values = values[values > 1e-9 * values[0]]  # The others are zero but for rounding.
            axes = [index.axis(number, self._words, _WORDS_SHOWN) for number in range(min(_AXES_SHOWN, max(ranks)))]
            self._runs.append((LsiRun(name, ranks, tuple(values.tolist()), tuple(axes)), index))

    def _lsi_counts(self, script: Script) -> Matrix:
        return np.array([script.words.get(word, 0) for word in self._words], dtype=np.float64)

    def _named(self, scores: Matrix) -> list[str]:
        return [self._genres[number] for number in scores.argmax(axis=1)]

    def _genres_of(self, rows: Iterable[int | None]) -> list[str]:
        return [NO_GENRE if row is None else self._scripts[row].genre for row in rows]


def _genre_sizes(scripts: Sequence[Script]) -> dict[str, int]:
    sizes = Counter(sorted(script.genre for script in scripts))
    for script in scripts:
        if sizes[script.genre] == 1:
            raise WordhintError(
                f"The genre {script.genre} has only one script, {script.name}, so leaving it out leaves nothing "
                "to learn from. Add another script, or remove the genre."
            )
    return dict(sizes)


def _lsi_words(scripts: Sequence[Script], options: LsiOptions) -> list[str]:
    totals: Counter[str] = Counter()
    for script in scripts:
        totals.update(script.words)
    words = sorted(totals.keys() - set(options.stop_words), key=lambda word: (-totals[word], word))
    if options.dictionary is None:
        return words[:COMMONEST_WORDS]
    words = [word for word in words if word in options.dictionary]
    if not words:
        raise WordhintError("No word of the dictionary occurs in the scripts, stop words aside. Give another one.")
    if len(words) * len(scripts) > MOST_CELLS:
        raise WordhintError(
            f"The scripts hold {len(words):,} of the dictionary's words, and LSI takes at most "
            f"{MOST_CELLS // len(scripts):,} for {len(scripts):,} scripts. Give a shorter dictionary."
        )
    return words


def _shortage(rank: int, scripts: int, words: int) -> str:
    if scripts < rank + 2:
        cause = f"Too few scripts for rank {rank}: it needs {rank + 2} and there are {scripts}. Add scripts"
    else:
        cause = f"Too few different words for rank {rank}: it needs {rank} and there are {words}. Add words"
    return f"{cause}, or choose lower ranks."
